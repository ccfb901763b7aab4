import { LIMITS } from '../../../grammar/limits.ts';
import type { DieChange } from '../../../grammar/syntax.ts';
import { type DiceSource, handfulFrom } from './dice-source.ts';
import { changedValue, matches, type Reading, readerOf, testOf } from './readings.ts';
import type { Roll, RollOf } from './roll.ts';

export interface Die {
  readonly sides: number;
  readonly firstFace: number;
  readonly value: number;
  /** How it came by its value: `4`; rerolled, `1→4`; held to a bound, `1 as 2`; exploded, `6!`; compounded, `6!+3`. */
  readonly story: string;
  readonly dropped: boolean;
}

type Keep = RollOf<number, 'keep' | 'drop'>;
type Take = (die: Die) => void;

function plainDie(sides: number, firstFace: number, value: number): Die {
  return { sides, firstFace, value, story: String(value), dropped: false };
}

/** The places of the dice that a keep or a drop leaves standing, in order. Of two that tie, the earlier stays. */
export function keptPlaces(dice: readonly { readonly value: number }[], roll: Keep): number[] {
  const named = Math.min(Math.max(roll.count, 0), dice.length);
  const sign = (roll.kind === 'keep') === (roll.end === 'highest') ? -1 : 1;
  return [...dice.keys()]
    .sort((one, other) => sign * (dice[one]!.value - dice[other]!.value))
    .slice(0, roll.kind === 'keep' ? named : dice.length - named)
    .sort((one, other) => one - other);
}

function withDropped(dice: readonly Die[], roll: Keep): Die[] {
  const standing = dice.filter((die) => !die.dropped);
  const kept = new Set(keptPlaces(standing, roll));
  let place = 0;
  return dice.map((die) => (die.dropped || kept.has(place++) ? die : { ...die, dropped: true }));
}

/** Hands on each die as soon as it is rolled, so that one is finished before the next is begun. */
class Roller {
  /** Compounded faces count as dice; a die that is rerolled once counts once. */
  private rolled = 0;

  constructor(
    private readonly source: DiceSource,
    private readonly held: (slot: number) => readonly Die[],
  ) {}

  get tooMany(): boolean {
    return this.rolled > LIMITS.diceInRoll;
  }

  all(roll: Roll<number>): Die[] {
    const dice: Die[] = [];
    this.each(roll, (die) => dice.push(die));
    return dice;
  }

  private each(roll: Roll<number>, take: Take): void {
    switch (roll.kind) {
      case 'dice': {
        const { count, sides, firstFace } = roll;
        if (count <= 0 || !this.makeRoom(count)) break;
        const next = handfulFrom(this.source, sides, firstFace);
        for (let index = 0; index < count && !this.tooMany; index++) take(plainDie(sides, firstFace, next()));
        break;
      }
      case 'held': {
        const dice = this.held(roll.slot);
        if (this.makeRoom(dice.filter((die) => !die.dropped).length)) for (const die of dice) take(die);
        break;
      }
      case 'join':
        for (const part of roll.parts) this.each(part, take);
        break;
      case 'keep':
      case 'drop':
        for (const die of withDropped(this.all(roll.of), roll)) take(die);
        break;
      default:
        this.each(roll.of, (die) => take(die.dropped ? die : this.change(die, roll, take)));
    }
  }

  private makeRoom(count: number): boolean {
    this.rolled += count;
    return !this.tooMany;
  }

  private another({ sides, firstFace }: Die): Die {
    return plainDie(sides, firstFace, this.source.face(sides, firstFace));
  }

  /** Gives what the die has become, or the last of those that it brings. Any before that go to `take`. */
  private change(first: Die, change: DieChange<number>, take: Take): Die {
    let die = first;
    switch (change.kind) {
      case 'explode':
      case 'explode_once':
        while (matches(change.test, die.value) && this.makeRoom(1)) {
          take({ ...die, story: `${die.story}!` });
          die = this.another(die);
          if (change.kind === 'explode_once') break;
        }
        return die;
      case 'reroll':
        return matches(change.test, die.value) ? this.reroll(die) : die;
      case 'reroll_while':
        while (matches(change.test, die.value) && this.makeRoom(1)) die = this.reroll(die);
        return die;
      case 'compound': {
        let { value, story } = die;
        for (let face = value; matches(testOf(change, die), face) && this.makeRoom(1); ) {
          face = this.another(die).value;
          value += change.penetrates ? face - 1 : face;
          story += `${face < 0 ? '!' : '!+'}${face}${change.penetrates ? '−1' : ''}`;
        }
        return { ...die, value, story };
      }
      case 'each_at_least':
      case 'each_at_most': {
        const value = changedValue(change, die.value);
        return value === die.value ? die : { ...die, value, story: `${die.story} as ${value}` };
      }
    }
  }

  private reroll(die: Die): Die {
    const again = this.another(die);
    return { ...again, story: `${die.story}→${again.story}` };
  }
}

/** All the dice of a roll, dropped ones too, or nothing if they pass the limit on dice in a roll. */
export function rollDice(
  roll: Roll<number>,
  source: DiceSource,
  held: (slot: number) => readonly Die[] = () => [],
): Die[] | undefined {
  const roller = new Roller(source, held);
  const dice = roller.all(roll);
  return roller.tooMany ? undefined : dice;
}

/** A `faces` reading is 0: the caller keeps the dice themselves. */
export function readDice(dice: readonly Die[], reading: Reading<number>): number {
  const { worth, combine } = readerOf(reading);
  let read: number | undefined;
  for (const { dropped, value } of dice)
    if (!dropped) read = read === undefined ? worth(value) : combine(read, worth(value));
  return read ?? 0;
}
