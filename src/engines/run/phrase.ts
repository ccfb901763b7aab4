import type { Die } from '../../core/dice/roller.ts';
import { evaluate } from '../../core/expressions.ts';
import { formatDice, formatValue } from '../../core/format.ts';
import type { Calendar, Fold, Format, Slot, Text } from '../../core/program.ts';

export interface Figure {
  readonly value: number;
  readonly divisor: number;
  readonly format: Format;
  readonly fold: Fold | undefined;
}

/** A text with its values worked out. What is not a string may differ between ticks that fold together. */
export type Phrase = readonly Piece[];
export type Piece = string | Figure | readonly Die[];

export function phraseOf(
  text: Text,
  state: ArrayLike<number>,
  held: (slot: Slot) => readonly Die[],
  phrase: Piece[] = [],
): Phrase {
  for (const part of text) {
    if (typeof part === 'string') {
      phrase.push(part);
    } else if (part.part === 'dice') {
      const dice = held(part.slot);
      // A roll of no dice shows nothing, nor the space that would have stood before its faces.
      if (dice.length > 0) phrase.push(dice);
      else if (typeof phrase.at(-1) === 'string') phrase.push((phrase.pop() as string).trimEnd());
    } else if (part.part === 'if') {
      phraseOf(evaluate(part.test, state) ? part.yes : part.no, state, held, phrase);
    } else {
      const { format, fold } = part;
      const value = evaluate(part.value, state);
      const divisor = part.divisor ? evaluate(part.divisor, state) : 1;
      phrase.push(format.kind === 'name' ? (format.names[value] ?? String(value)) : { value, divisor, format, fold });
    }
  }
  return phrase;
}

export function isFigure(piece: Piece): piece is Figure {
  return typeof piece !== 'string' && 'format' in piece;
}

export function showPiece(piece: Piece, calendar: Calendar): string {
  if (typeof piece === 'string') return piece;
  return isFigure(piece) ? formatValue(piece.value, piece.format, calendar, piece.divisor) : formatDice(piece);
}

export function showPhrase(phrase: Phrase, calendar: Calendar): string {
  return phrase.reduce<string>((text, piece) => text + showPiece(piece, calendar), '');
}
