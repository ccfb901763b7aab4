import type { Program } from '../../core/program.ts';

// Options and labels are texts, in which a character is a word.

/** Splits a text so that each name is a part, and joining the parts gives it back. */
export const wordsOf = (text: string): string[] => text.split(/([\p{L}\p{M}\p{N}_]+)/u);

export function castOf({ slots }: Program): Set<string> {
  return new Set(slots.flatMap(({ owner }) => owner ?? []));
}

export const namesIn = (text: string, cast: ReadonlySet<string>): string[] =>
  wordsOf(text).filter((word) => cast.has(word));
