import { doubles } from '../../../core/doubles.ts';
import { constant, le, max, mul, ONE, select, sumOf, ZERO } from '../../../core/expressions.ts';
import type { Expr, Program } from '../../../core/program.ts';
import type { Task } from '../../../core/task.ts';
import { expressionOf } from '../advice/rules.ts';
import type { Topic } from '../advice/vocabulary.ts';
import { choosingBy } from '../choices.ts';
import { type Example, isAllowed, type Met, type Policy, type Site, type State } from '../sites.ts';
import { type Stage, stagesOf, type Term, termsOf } from './terms.ts';

/** Scores are worked out in whole numbers of this size, in a program. */
const PRECISION = 1e11;
const [MOMENTUM, MEMORY] = [0.9, 0.995];
/** How fast each kind of weight learns. */
const RATES = { shared: 0.35, own: 0.15, stage: 0.3 };

/** The terms of one site, in the order of their options, laid out for speed. */
interface Sheet {
  readonly site: Site;
  readonly terms: readonly Term[];
  readonly stages: readonly Stage[];
  /** Where each option's terms begin, and where the last one's end. */
  readonly starts: Int32Array;
  readonly places: Int32Array;
  readonly scales: Float64Array;
  readonly offsets: Float64Array;
  /** For each combination of the stages and each term: the weights that add up to its own, their sum, and its slope. */
  readonly parts: readonly (readonly number[])[];
  readonly sums: Float64Array;
  readonly slopes: Float64Array;
}

/** Where the sums for the stages of a state begin. */
function rowOf({ stages, terms }: Sheet, state: State): number {
  let row = 0;
  for (const { place, values } of stages) {
    let rank = 0;
    while (rank + 1 < values.length && values[rank]! < state[place]!) rank++;
    row = row * values.length + rank;
  }
  return row * terms.length;
}

function scoreOf({ starts, places, scales, offsets, sums }: Sheet, row: number, option: number, state: State): number {
  let score = 0;
  for (let term = starts[option]!; term < starts[option + 1]!; term++) {
    const value = offsets[term]! + scales[term]! * state[places[term]!]!;
    score += sums[row + term]! * (value + Math.abs(value));
  }
  return score / 2;
}

/**
 * Takes the option with the highest index: a sum of piecewise linear functions of its features. Each is partly shared
 * with other options, and partly its own or its stage's. The weights are learnt by policy gradient, with Adam.
 */
export class IndexPolicy {
  private weights = new Float64Array(0);
  private readonly sheets: Sheet[] = [];
  private readonly rates: number[] = [];
  private readonly moments = [doubles(0), doubles(0)] as const;
  private readonly odds = doubles(0);
  private readonly totals = doubles(0);
  private updates = 0;
  private remembered = 0;

  /** `met` shows how far each feature ranges. */
  *addTopic(program: Program, topic: Topic, met: readonly Met[], favoured: ReadonlySet<string>): Task<void> {
    const numbers = new Map<string, number>();
    const weight = (name: string, rate: number): number =>
      numbers.get(name) ?? numbers.set(name, this.rates.push(rate) - 1).get(name)!;
    for (const [site, all] of termsOf(program, topic, met, favoured)) {
      yield;
      const terms = all.toSorted((one, other) => one.option - other.option);
      const stages = stagesOf(program, topic, site, met);
      const rows = stages.reduce(
        (some: string[][], { name, values }) => some.flatMap((row) => values.map((at) => [...row, `${name} ${at}`])),
        [[]],
      );
      const parts = rows.flatMap((row) =>
        terms.map(({ shared, own }) => [
          ...shared.map((name) => weight(name, RATES.shared)),
          weight(own, RATES.own),
          ...row.map((stage) => weight(`${shared[0]} at ${stage}`, RATES.stage)),
        ]),
      );
      const firsts = site.stmt.allowed.map((_, option) => terms.findIndex((term) => term.option === option));
      this.sheets[site.index] = {
        site,
        terms,
        stages,
        starts: Int32Array.from([...firsts, terms.length]),
        places: Int32Array.from(terms, ({ place }) => place),
        scales: Float64Array.from(terms, ({ scale, span }) => scale / span),
        offsets: Float64Array.from(terms, ({ offset, span }) => offset / span),
        parts,
        sums: new Float64Array(parts.length),
        slopes: new Float64Array(parts.length),
      };
    }
    this.weights = new Float64Array(this.rates.length);
  }

  /** The most terms that one choice adds up. */
  get size(): number {
    return Math.max(...this.sheets.map(({ terms }) => terms.length));
  }

  /** How many sums a step changes. */
  get breadth(): number {
    return this.sheets.reduce((sum, { parts }) => sum + parts.length, 0);
  }

  readonly policy: Policy = (site, state) => {
    const sheet = this.sheets[site.index]!;
    const row = rowOf(sheet, state);
    let best = 0;
    for (let option = 0, highest = -Infinity; option < site.stmt.allowed.length; option++) {
      const score = isAllowed(site, state, option) ? scoreOf(sheet, row, option, state) : -Infinity;
      if (score <= highest) continue;
      best = option;
      highest = score;
    }
    return best;
  };

  /** Draws an option from the softmax of the scores, by a number from 0 to 1. */
  drawn(site: Site, state: State, luck: number): number {
    const { odds } = this;
    let left = luck * this.weigh(site, state);
    let last = 0;
    for (let option = 0; left >= 0 && option < site.stmt.allowed.length; option++) {
      left -= odds[option]!;
      if (odds[option]! > 0) last = option;
    }
    return last;
  }

  /** Adds to the gradient of the softmax's regret, less its entropy times a temperature. */
  learn({ site, state, regrets, weight }: Example, temperature: number): void {
    const [sheet, all, { odds }] = [this.sheets[site.index]!, this.weigh(site, state), this];
    const [{ starts, places, scales, offsets, slopes }, row] = [sheet, rowOf(sheet, state)];
    const costs = regrets.map((regret, option) =>
      odds[option]! > 0 ? regret + temperature * Math.log(odds[option]!) : 0,
    );
    const mean = costs.reduce((sum, cost, option) => sum + cost * odds[option]!, 0) / all;
    for (let option = 0; option < costs.length; option++) {
      const slope = (weight * odds[option]! * (costs[option]! - mean)) / all;
      for (let term = starts[option]!; slope !== 0 && term < starts[option + 1]!; term++)
        slopes[row + term]! += slope * Math.max(0, offsets[term]! + scales[term]! * state[places[term]!]!);
    }
  }

  /** Goes down the gradient, and clears it. */
  step(rate: number): void {
    const { weights, rates, moments } = this;
    const gradient = new Float64Array(weights.length);
    for (const { parts, slopes } of this.sheets) {
      for (let sum = 0; sum < parts.length; sum++) for (const part of parts[sum]!) gradient[part]! += slopes[sum]!;
      slopes.fill(0);
    }
    const [warmFirst, warmSecond] = [1 - MOMENTUM ** ++this.updates, 1 - MEMORY ** this.updates];
    for (let part = 0; part < weights.length; part++) {
      const slope = gradient[part]!;
      moments[0][part] = MOMENTUM * (moments[0][part] ?? 0) + (1 - MOMENTUM) * slope;
      moments[1][part] = MEMORY * (moments[1][part] ?? 0) + (1 - MEMORY) * slope * slope;
      const size = Math.sqrt(moments[1][part]! / warmSecond) + 1e-12;
      weights[part]! -= (rate * rates[part]! * moments[0][part]!) / warmFirst / size;
    }
    this.addUp();
  }

  /** Counts the weights as they stand toward those that `settle` takes. */
  remember(): void {
    this.remembered++;
    for (const [part, weight] of this.weights.entries()) this.totals[part] = (this.totals[part] ?? 0) + weight;
  }

  /** The mean of the last weights has less of the dice's noise in it than any one of them. */
  settle(): void {
    this.weights = Float64Array.from(this.totals, (total) => total / this.remembered);
    this.addUp();
  }

  /** The same program, with each choice taken by this policy. */
  compiled(program: Program): Program {
    const sites = this.sheets.map(({ site }) => site);
    return choosingBy(program, sites, (site) => {
      const { terms, stages, sums } = this.sheets[site.index]!;
      const scoreAt = (option: number, row: number, [stage, ...later]: readonly Stage[]): Expr => {
        if (!stage) {
          const weighed = (term: Term, place: number): Expr => {
            const weight = Math.round((sums[row * terms.length + place]! * PRECISION) / term.span);
            return mul(max(ZERO, expressionOf(term, site, program)), constant(weight));
          };
          return sumOf(terms.flatMap((term, place) => (term.option === option ? weighed(term, place) : [])));
        }
        const { place, values } = stage;
        const now = expressionOf({ place, scale: 1, offset: 0 }, site, program);
        return values
          .map((_, rank) => scoreAt(option, row * values.length + rank, later))
          .reduceRight((above, score, rank) => select(le(now, constant(values[rank]!)), score, above));
      };
      return [site.stmt.allowed.map((_, option) => ({ option, score: scoreAt(option, 0, stages), isTaken: ONE }))];
    });
  }

  private addUp(): void {
    for (const { parts, sums } of this.sheets) {
      sums.fill(0);
      for (let sum = 0; sum < parts.length; sum++) for (const part of parts[sum]!) sums[sum]! += this.weights[part]!;
    }
  }

  /** Fills `odds` for the softmax, and gives their sum. */
  private weigh(site: Site, state: State): number {
    const { odds } = this;
    const sheet = this.sheets[site.index]!;
    const row = rowOf(sheet, state);
    const { length } = site.stmt.allowed;
    let highest = -Infinity;
    let all = 0;
    for (let option = 0; option < length; option++) {
      odds[option] = isAllowed(site, state, option) ? scoreOf(sheet, row, option, state) : -Infinity;
      highest = Math.max(highest, odds[option]!);
    }
    for (let option = 0; option < length; option++) {
      odds[option] = odds[option] === -Infinity ? 0 : Math.exp(odds[option]! - highest);
      all += odds[option]!;
    }
    return all;
  }
}
