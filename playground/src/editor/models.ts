import type { Tab } from '../state/outline.ts';
import { typeInto } from '../state/work.ts';
import { editor, Range, Uri } from './monaco.ts';

export const LANGUAGE = 'poultice';

const models = new Map<string, editor.ITextModel>();

export function modelOf(path: string): editor.ITextModel | undefined {
  return models.get(path);
}

export function pathOf(uri: Uri): string {
  return uri.path.slice(1);
}

export function rangeIn(model: editor.ITextModel, { start, end }: { start: number; end: number }): Range {
  return Range.fromPositions(model.getPositionAt(start), model.getPositionAt(end));
}

/** Keeps one model for each tab, with the tab's text. */
export function mirror(tabs: readonly Tab[]): void {
  for (const [path, model] of models) {
    if (tabs.some((tab) => tab.path === path)) continue;
    model.dispose();
    models.delete(path);
  }
  for (const { path, text } of tabs) {
    const model = models.get(path) ?? createModel(path, text);
    if (model.getValue() !== text) rewrite(model, text);
  }
}

/** Replaces only the stretch that differs, so that the cursor and the scroll stay where they are. */
function rewrite(model: editor.ITextModel, text: string): void {
  const before = model.getValue();
  const shared = Math.min(before.length, text.length);
  let [start, kept] = [0, 0];
  while (start < shared && before[start] === text[start]) start++;
  // Whole lines, so that no character of two units is cut in half.
  start = before.slice(0, start).lastIndexOf('\n') + 1;
  while (start + kept < shared && before.at(-1 - kept) === text.at(-1 - kept)) kept++;
  while (kept > 0 && before.at(-kept) !== '\n') kept--;
  const range = rangeIn(model, { start, end: before.length - kept });
  model.pushStackElement();
  model.pushEditOperations([], [{ range, text: text.slice(start, text.length - kept) }], () => null);
  model.pushStackElement();
}

function createModel(path: string, text: string): editor.ITextModel {
  const model = editor.createModel(text, LANGUAGE, Uri.from({ scheme: LANGUAGE, path: `/${path}` }));
  model.setEOL(editor.EndOfLineSequence.LF);
  model.updateOptions({
    tabSize: 2,
    indentSize: 2,
    insertSpaces: true,
    bracketColorizationOptions: { enabled: false, independentColorPoolPerBracketType: false },
  });
  model.onDidChangeContent(({ isUndoing }) => typeInto(path, model.getValue(), isUndoing));
  models.set(path, model);
  return model;
}
