import { computed, effect, untracked } from '@preact/signals';
import { reveal, unreached, wantedStretch } from '../state/focus.ts';
import { openTab, outline, tabs } from '../state/outline.ts';
import { undoOrRedo } from '../state/shortcuts.ts';
import { theme } from '../state/theme.ts';
import { isTypingIn, opening } from '../state/work.ts';
import { hintForPage } from '../widgets/page-words.ts';
import { recolour, registerLanguage } from './language.ts';
import { LANGUAGE, mirror, modelOf, pathOf, rangeIn } from './models.ts';
import { editor, KeyCode, MarkerSeverity } from './monaco.ts';
import { defineThemes } from './themes.ts';

const OPTIONS: editor.IStandaloneEditorConstructionOptions = {
  model: null,
  automaticLayout: true,
  fontFamily: getComputedStyle(document.documentElement).getPropertyValue('--mono'),
  fontSize: 13.5,
  lineHeight: 22,
  padding: { top: 14, bottom: 14 },
  lineNumbersMinChars: 4,
  renderFinalNewline: 'on',
  lineDecorationsWidth: 14,
  minimap: { enabled: false },
  overviewRulerBorder: false,
  hideCursorInOverviewRuler: true,
  scrollBeyondLastLine: false,
  scrollbar: { verticalScrollbarSize: 10, useShadows: false },
  wordWrap: 'on',
  wrappingIndent: 'indent',
  fixedOverflowWidgets: true,

  wordBasedSuggestions: 'off',
  // Enter starts a new line, as people who do not program expect; Tab or a click takes a suggestion.
  acceptSuggestionOnEnter: 'off',
  'semanticHighlighting.enabled': true,
  ariaLabel: 'Rules editor. To leave it, press Escape and then Tab.',
  readOnlyMessage: { value: 'This file ships with Poultice. Make a house rule, or choose “Edit a copy”.' },
};

export function mountEditor(container: HTMLElement): void {
  defineThemes();
  registerLanguage();
  const view = editor.create(container, { ...OPTIONS, theme: theme.value });
  view.onDidChangeModelContent(() => queueMicrotask(() => recolour.fire()));

  effect(() => {
    editor.setTheme(theme.value);
    recolour.fire();
  });
  // The list of problems takes its room from the editor.
  view.onDidLayoutChange(() => {
    if (view.hasTextFocus()) view.revealPosition(view.getPosition()!, editor.ScrollType.Immediate);
  });
  view.onKeyDown(({ browserEvent }) => isTypingIn(openTab.value?.path) || undoOrRedo(browserEvent));
  followTabs(view);
  markProblems();
  dimUnreached(view);
  revealWhenAsked(view);
  releaseTabKeyOnEscape(view);
}

function followTabs(view: editor.IStandaloneCodeEditor): void {
  const places = new WeakMap<editor.ITextModel, editor.ICodeEditorViewState | null>();
  let mirrored = opening.value;
  effect(() => {
    const [all, open, current] = [tabs.value, openTab.value, opening.value];
    untracked(() => {
      // Undo must not bring back the text of another workspace's file with the same name.
      if (mirrored !== current) mirror([]);
      mirrored = current;
      mirror(all);
      const [leaving, arriving] = [view.getModel(), open && modelOf(open.path)];
      if (!arriving || arriving === leaving) return;
      if (leaving) places.set(leaving, view.saveViewState());
      view.setModel(arriving);
      view.restoreViewState(places.get(arriving) ?? null);
      view.updateOptions({ readOnly: open?.shippedName !== undefined });
    });
  });
}

function markProblems(): void {
  effect(() => {
    const diagnostics = outline.value?.diagnostics ?? [];
    for (const model of editor.getModels()) {
      const markers = diagnostics
        .filter(({ file }) => file === pathOf(model.uri))
        .map((diagnostic) => ({
          ...rangeIn(model, diagnostic),
          severity: diagnostic.severity === 'error' ? MarkerSeverity.Error : MarkerSeverity.Warning,
          message: `${diagnostic.message}\n${hintForPage(diagnostic.hint ?? '')}`.trim(),
        }));
      editor.setModelMarkers(model, LANGUAGE, markers);
    }
  });
}

function dimUnreached(view: editor.IStandaloneCodeEditor): void {
  const openPath = computed(() => openTab.value?.path);
  const dimmed = view.createDecorationsCollection();
  const options = { inlineClassName: 'unreached', hoverMessage: { value: 'No test reaches this.' } };
  effect(() => {
    const path = openPath.value;
    const model = path === undefined ? undefined : modelOf(path);
    const stretches = unreached.value.filter(({ file }) => file === path);
    if (model) dimmed.set(stretches.map((stretch) => ({ range: rangeIn(model, stretch), options })));
  });
}

function revealWhenAsked(view: editor.IStandaloneCodeEditor): void {
  editor.registerEditorOpener({
    openCodeEditor(_source, uri, target): boolean {
      const model = editor.getModel(uri);
      if (!model || !target) return false;
      const position =
        'lineNumber' in target ? target : { lineNumber: target.startLineNumber, column: target.startColumn };
      const offset = model.getOffsetAt(position);
      reveal({ file: pathOf(uri), start: offset, end: offset });
      return true;
    },
  });
  effect(() => {
    const stretch = wantedStretch.value;
    if (!stretch || openTab.value?.path !== stretch.file) return;
    wantedStretch.value = undefined;
    // On a narrow screen the editor has no size until its pane has been drawn.
    requestAnimationFrame(() => {
      const model = modelOf(stretch.file);
      if (!model) return;
      view.layout();
      view.setSelection(rangeIn(model, stretch));
      view.revealRangeInCenterIfOutsideViewport(rangeIn(model, stretch), editor.ScrollType.Immediate);
      view.focus();
    });
  });
}

/** Tab indents, so without this a keyboard could not leave the editor. */
function releaseTabKeyOnEscape(view: editor.IStandaloneCodeEditor): void {
  view.onKeyDown(({ keyCode }) => {
    if (keyCode !== KeyCode.Tab && keyCode !== KeyCode.Shift)
      view.updateOptions({ tabFocusMode: keyCode === KeyCode.Escape });
  });
}
