import { parseBlock, parseExpression, parseReset } from '../../../grammar/parse.ts';
import { schemaAt } from '../../../grammar/schema-walk.ts';
import type { Locate, Place } from '../../../grammar/source.ts';
import type { Rules } from '../../language/check/model/rules.ts';
import { writtenOf } from '../../language/load/entries.ts';
import { usesBase } from '../../language/load/merge/merge.ts';
import type { Scalar } from '../../language/load/yaml/tree.ts';
import { flatBlock, flatExpression } from '../../report/sheet/flattening-printer.ts';
import type { RulePath, SheetValue } from '../../report/sheet/sheet-data.ts';
import type { Draft } from './draft.ts';
import { isOwn, scalarAt, versionsOf } from './merged.ts';
import { hasMoved } from './refusal.ts';

/** A stretch of the text that one layer gives a key. */
export type Stretch = Pick<SheetValue, 'path' | 'written' | 'start' | 'end'>;

const holdsSteps = (path: RulePath): boolean => schemaAt('ruleset', path)?.['x-syntax'] === 'statements';

/** Its places are offsets into `text`. */
export function syntaxOf(text: string, path: RulePath): unknown {
  const source = { path: path.join('.'), text };
  const locate: Locate = (start, end) => ({ source, start, end });
  const isReset = schemaAt('ruleset', path)?.['x-syntax'] === 'resets';
  return (holdsSteps(path) ? parseBlock : isReset ? parseReset : parseExpression)(text, locate).syntax;
}

/** Each node of a syntax tree, in written order. */
export function* nodesIn(syntax: unknown): Generator<{ readonly kind: string; readonly at: Place }> {
  if (typeof syntax !== 'object' || syntax === null) return;
  if ('kind' in syntax && 'at' in syntax) yield syntax as { kind: string; at: Place };
  for (const [key, inner] of Object.entries(syntax)) if (key !== 'at') yield* nodesIn(inner);
}

/** In brackets, unless it reads as one thing without them. */
function fitted({ path, written, start, end }: Stretch, text: string): string {
  const around = (middle: string): string => written.slice(0, start) + middle + written.slice(end);
  const nodes = [...nodesIn(syntaxOf(around(text), path))];
  const isWhole =
    around('').trim() === '' || nodes.some(({ at }) => at.start === start && at.end === start + text.length);
  return around(isWhole ? text : `(${text})`);
}

/** `top` with each `base` written out, and `version` saying `text`. */
function flattened(top: Scalar, version: Scalar, text: string, path: RulePath): string {
  const syntax = syntaxOf(text, path);
  if (!syntax) return text;
  const swapped = (each: Scalar): Scalar =>
    each === version ? { ...each, text, syntax } : { ...each, base: swapped(each.base!) };
  if (!holdsSteps(path)) return flatExpression(writtenOf(swapped(top)));
  const lines = flatBlock(writtenOf(swapped(top)));
  return lines.length > 1 ? `${lines.join('\n')}\n` : lines[0]!;
}

export const writtenOut = (top: Scalar, path: RulePath): string =>
  usesBase(top) ? flattened(top, top, top.text, path) : top.text;

/** Has the house rule give this text to a key, or say nothing there if that is what it would inherit. */
export function write(rules: Rules, draft: Draft, path: RulePath, text: string): void {
  const top = scalarAt(rules, path);
  const inherited = top && isOwn(rules, top.at) ? top.base : top;
  const isInherited = inherited && writtenOut(inherited, path).trim() === text.trim();
  draft.put(path, isInherited ? undefined : text);
}

/** Puts other text in a stretch of a rule. */
export function rewrite(rules: Rules, draft: Draft, stretch: Stretch, replacement: string): void {
  const { path, written } = stretch;
  const top = scalarAt(rules, path);
  const version = top && versionsOf(top).find(({ text }) => text === written);
  if (!top || !version) throw hasMoved();
  const text = fitted(stretch, replacement);
  if (text === written) return;
  const standsAlone = version === top && (isOwn(rules, top.at) || !usesBase(top));
  write(rules, draft, path, standsAlone ? text : flattened(top, version, text, path));
}
