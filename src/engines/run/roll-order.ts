import { oneLine } from '../../../grammar/phrases.ts';
import { type Place, textAt } from '../../../grammar/source.ts';
import type { Die } from '../../core/dice/roller.ts';
import { isFigure, type Phrase } from './phrase.ts';

type Dice = readonly Die[];

interface Rolled {
  readonly dice: Dice;
  readonly at: Place;
}

/** A play that is not explained shows no dice, so they must not pile up. */
const MOST_UNSHOWN = 1000;

const storyOf = (dice: Dice): string => dice.map(({ story }) => story).join();

/**
 * A line is written when its sum is done, which may be after the lines of values that it needed on the way. This finds
 * the dice that must then be shown ahead of their own line, so that faces first appear in the order of rolling.
 */
export class RollOrder {
  private readonly unshown: Rolled[] = [];
  /** The rolls that are shown by showing these dice. */
  private readonly origins = new WeakMap<Dice, readonly Rolled[]>();

  /** `earlier` are the rolls that these dice were picked from or added to. */
  add(dice: Dice, at: Place, earlier: readonly Dice[]): void {
    const isOld = earlier.length > 0 ? storyOf(dice) === storyOf(earlier.flat()) : dice.length === 0;
    const own = isOld ? [] : [{ dice, at }];
    this.origins.set(dice, [...this.unshownIn(earlier), ...own]);
    if (this.unshown.push(...own) > MOST_UNSHOWN) this.unshown.shift();
  }

  /** What must be said before this phrase. */
  before(phrase: Phrase): { at: Place; phrase: Phrase }[] {
    if (this.unshown.length === 0) return [];
    const shown = this.unshownIn(
      phrase.filter((piece): piece is Dice => typeof piece !== 'string' && !isFigure(piece)),
    );
    const due = this.unshown.splice(0, this.unshown.findLastIndex((each) => shown.includes(each)) + 1);
    // The last ones can be left to the phrase, as far back as it has them in order.
    for (const each of shown.toReversed()) if (each === due.at(-1)) due.pop();
    return due.map(({ dice, at }) => ({ at, phrase: [`rolled first: ${oneLine(textAt(at)).trim()} `, dice] }));
  }

  private unshownIn(rolls: readonly Dice[]): Rolled[] {
    if (rolls.length === 0) return [];
    const origins = new Set(rolls.flatMap((dice) => this.origins.get(dice) ?? []));
    return [...origins].filter((each) => this.unshown.includes(each));
  }
}
