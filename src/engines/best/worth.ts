import type { Program } from '../../core/program.ts';

/** Chances or losses nearer to each other than this share of their size are equal. */
const TOLERANCE = 1e-11;
/** A risk of not finishing that is below this does not outrank the goal. */
export const SLIGHT_RISK = 1e-6;
/** Shares of a goal that nobody at the table would miss. One of the state may be a chance of death. */
const SLIGHT_GAIN = { time: 1e-4, state: 1e-6 };

/** The value of a state under a policy. */
export interface Worth {
  /** The chance of finishing. */
  readonly finishes: number;
  /** The chance of coming to no fault and, for a goal on the state, of having a figure for it. */
  readonly sound: number;
  /** The chance of the plays that count toward the goal, times their mean loss. */
  readonly loss: number;
  /** The same for the goal's second place, toward which the plays that finish count. */
  readonly secondLoss: number;
}

export const HOPELESS: Worth = { finishes: 0, sound: 0, loss: 0, secondLoss: 0 };

export type Order = (one: Worth, other: Worth) => boolean;

const exceeds = (chance: number, other: number): boolean => chance > other * (1 + TOLERANCE);

/** A goal, and then any second one that breaks its ties. */
export type Aim = readonly {
  readonly measure: number;
  /** The loss is the measure times this. */
  readonly sign: 1 | -1;
  /** Only the plays that finish count toward it, so finishing comes before it. */
  readonly ofTime: boolean;
}[];

export function aimOf({ goal, measures }: Program): Aim {
  return [goal!, ...(goal!.second ? [goal!.second] : [])].map(({ direction, measure }, place) => ({
    measure,
    sign: direction === 'least' ? 1 : -1,
    ofTime: place > 0 || measures[measure]!.ofTime === true,
  }));
}

export interface Mean {
  /** Over all plays or, for a time, over those that finish. `null` if there are none. */
  readonly value: number | null;
  /** If it was sampled. */
  readonly standardError?: number;
}

/** What a way of playing comes to, for a whole play. */
export interface Result extends Mean {
  /** For a goal with a second place: its mean over the plays that finish. */
  readonly second?: Mean;
  readonly trials?: number;
  /** The chance of finishing. */
  readonly finishes: number;
  /** The chance of stopping at a fault or, for a goal on the state, of having no figure for it. */
  readonly stops: number;
}

export const riskDiffers = (chance: number, other: number): boolean => Math.abs(chance - other) >= SLIGHT_RISK;

function meanDiffers(mean: number, other: number, ofTime: boolean): boolean {
  const size = Math.max(1e-3, Math.abs(mean), Math.abs(other));
  return Math.abs(mean - other) > SLIGHT_GAIN[ofTime ? 'time' : 'state'] * size;
}

/** Sampled figures differ only by more than this many standard errors. */
const BEYOND_DOUBT = 2;

export function chanceDiffers(chance: number, other: number, trials = Infinity): boolean {
  const variance = Math.max(chance * (1 - chance), other * (1 - other)) / trials;
  return riskDiffers(chance, other) && Math.abs(chance - other) > BEYOND_DOUBT * Math.sqrt(variance);
}

const errorOf = (one: Mean, other: Mean): number => Math.hypot(one.standardError ?? 0, other.standardError ?? 0);

/** By enough to be worth a reader's trouble, and by more than the dice of a sample can explain. */
export function differs(one: Result, other: Result, ofTime: boolean): boolean {
  const trials = one.trials ?? other.trials;
  if (chanceDiffers(one.finishes, other.finishes, trials) || (!ofTime && chanceDiffers(one.stops, other.stops, trials)))
    return true;
  const apart = (mean: Mean, rival: Mean, isTime: boolean): boolean =>
    mean.value === null || rival.value === null
      ? mean.value !== rival.value
      : meanDiffers(mean.value, rival.value, isTime) &&
        Math.abs(mean.value - rival.value) > BEYOND_DOUBT * errorOf(mean, rival);
  return apart(one, other, ofTime) || (!!one.second && !!other.second && apart(one.second, other.second, true));
}

/** Results on the same dice are much nearer each other than their errors say. */
const SAME_DICE = 0.3;

/** By more than `share` of the goal or, by default, by enough to be worth a reader's trouble. With 0, by anything. */
export function isWorse(one: Result, other: Result, aim: Aim, share?: number): boolean {
  const trials = one.trials ?? other.trials;
  for (const [place, { sign, ofTime }] of aim.entries()) {
    const [chance, otherChance] = [one, other].map(({ finishes, stops }) => (ofTime ? finishes : 1 - stops));
    if (chanceDiffers(chance!, otherChance!, trials)) return chance! < otherChance!;
    const [mean, rival] = [one, other].map((result) => (place === 0 ? result : result.second));
    if (mean?.value == null || rival?.value == null) continue;
    const gap = sign * (mean.value - rival.value);
    if (share === 0 && place === aim.length - 1 && Math.abs(gap) > TOLERANCE * Math.abs(rival.value)) return gap > 0;
    const slack = Math.max(SAME_DICE * errorOf(mean, rival), (share ?? 0) * Math.abs(rival.value));
    if (meanDiffers(mean.value, rival.value, ofTime) && Math.abs(gap) > slack) return gap > 0;
  }
  return one.finishes < other.finishes && chanceDiffers(one.finishes, other.finishes, trials);
}

/**
 * A lexicographic order on worths. A goal on time counts the plays that finish, and one on the state all that are
 * sound. More of those comes first, then their mean loss, whichever chance has not yet had its say, and last any second goal.
 */
export class Ranking {
  constructor(
    readonly ofTime: boolean,
    /** If given, the chance of finishing does not come first, but is traded for loss at this rate. */
    private readonly priceOfRisk?: number,
  ) {}

  counted({ finishes, sound }: Worth): number {
    return this.ofTime ? finishes : sound;
  }

  mean(worth: Worth): number {
    return worth.loss / this.counted(worth);
  }

  resultOf(worth: Worth, [first, second]: Aim): Result {
    const meanOf = (loss: number, counted: number, sign: number): Mean => ({
      value: counted === 0 ? null : Number(((sign * loss) / counted).toPrecision(15)),
    });
    const rounded = (chance: number): number => (chance > 1 - 1e-12 ? 1 : chance);
    return {
      ...meanOf(worth.loss, this.counted(worth), first!.sign),
      ...(second && { second: meanOf(worth.secondLoss, worth.finishes, second.sign) }),
      finishes: rounded(worth.finishes),
      stops: 1 - rounded(worth.sound),
    };
  }

  readonly surer: Order = (one, other) => {
    const [chance, otherChance] = [this.counted(one), this.counted(other)];
    const { priceOfRisk } = this;
    if (priceOfRisk === undefined || exceeds(one.sound, other.sound) || exceeds(other.sound, one.sound))
      return exceeds(chance, otherChance);
    const isTrade = exceeds(chance, otherChance) || exceeds(otherChance, chance);
    return isTrade && one.loss - other.loss < priceOfRisk * (chance - otherChance);
  };

  readonly betterOnGoal: Order = (one, other) => {
    if (this.surer(one, other)) return true;
    if (this.surer(other, one) || this.counted(one) === 0) return false;
    const otherMean = this.mean(other);
    return this.mean(one) < otherMean - TOLERANCE * Math.max(1e-3, Math.abs(otherMean));
  };

  readonly better: Order = (one, other) => {
    if (this.betterOnGoal(one, other)) return true;
    const [chance, otherChance] = this.ofTime ? [one.sound, other.sound] : [one.finishes, other.finishes];
    const gains = one.secondLoss < other.secondLoss - TOLERANCE * Math.max(1e-3, Math.abs(other.secondLoss));
    const breaksTie = exceeds(chance, otherChance) || (gains && !exceeds(otherChance, chance));
    return breaksTie && !this.betterOnGoal(other, one);
  };

  /** For whole plays: by enough to be worth a reader's trouble. */
  readonly clearlyBetter: Order = (one, other) => {
    const [chance, otherChance] = [this.counted(one), this.counted(other)];
    if (riskDiffers(chance, otherChance) || chance === 0 || otherChance === 0) return chance > otherChance;
    if (meanDiffers(this.mean(one), this.mean(other), this.ofTime)) return this.mean(one) < this.mean(other);
    return one.finishes - other.finishes >= SLIGHT_RISK;
  };
}
