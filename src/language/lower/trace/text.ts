import { memoised } from '../../../../grammar/maps.ts';
import { oneLine } from '../../../../grammar/phrases.ts';
import { type Place, textAt } from '../../../../grammar/source.ts';
import { and, isConstant, ONE, or } from '../../../core/expressions.ts';
import type { Expr, Fold, Format, Text, TextPart } from '../../../core/program.ts';

// Ways to put together the words of a trace or a fault, whose values are filled in as the play runs.

export const NUMBER: Format = { kind: 'number' };
export const DURATION: Format = { kind: 'duration' };

export function say(words: TemplateStringsArray, ...insertions: readonly (Text | string)[]): Text {
  const parts: TextPart[] = [];
  for (let index = 0; index < words.length; index++) {
    if (words[index]) parts.push(words[index]!);
    const insertion = insertions[index];
    if (typeof insertion === 'object') for (const part of insertion) parts.push(part);
    else if (insertion) parts.push(insertion);
  }
  return parts;
}

export function figure(value: Expr, format: Format = NUMBER, fold?: Fold, divisor: Expr = ONE): Text {
  if (format.kind === 'name' && value.op === 'const') return [format.names[value.value]!];
  return [{ part: 'value', value, divisor: isConstant(divisor, 1) ? undefined : divisor, format, fold }];
}

export function ifSo(test: Expr, yes: Text, no: Text = []): Text {
  if (test.op === 'const') return test.value ? yes : no;
  return yes.length + no.length === 0 ? [] : [{ part: 'if', test, yes, no }];
}

export function joinTexts(texts: readonly Text[], separator: string): Text {
  return texts.flatMap((text, index) => (index === 0 ? text : [separator, ...text]));
}

/** Those of the texts whose tests hold. They are joined by halves, so that no test is deep. */
export function joinThose(items: readonly { readonly test: Expr; readonly text: Text }[], separator: string): Text {
  const join = (from: number, to: number): { test: Expr; text: Text } => {
    if (to - from === 1) return { test: items[from]!.test, text: ifSo(items[from]!.test, items[from]!.text) };
    const middle = (from + to) >> 1;
    const [early, late] = [join(from, middle), join(middle, to)];
    const between = ifSo(and(early.test, late.test), [separator]);
    return { test: or(early.test, late.test), text: [...early.text, ...between, ...late.text] };
  };
  return items.length > 0 ? join(0, items.length).text : [];
}

export const asWritten = memoised((at: Place): string => oneLine(textAt(at)).trim());
