import type { Task } from '../../../core/task.ts';
import type { Work } from '../../exact/budget.ts';
import { type Example, firstOption, isAllowed } from '../sites.ts';
import { type Condition, holds, MOST_LINES, pickerOf, type Rule, type SortKey } from './rules.ts';
import { type Family, isFixed, read, type Topic } from './vocabulary.ts';

// Grows a decision list greedily: each step puts in the one rule, at the one place, that saves the most regret.

const [MOST_ORDERS, MOST_CONDITIONS, MOST_STEPS] = [3, 3, 8];
const EXAMPLES_FOR_ORDERS = 3_000;
/** A second sort key must save this share of what the first does. */
const WORTH_A_KEY = 0.02;
/** A first condition that forgives mistakes can lead to a rule that a strict one would miss. */
const WEIGHTS_OF_MISTAKES = [1, 0.2];

/** A feature over all the examples. */
interface Column {
  readonly feature: number;
  readonly isOrdered: boolean;
  /** Its distinct values in rising order, and for each example the place of its own. */
  readonly values: readonly number[];
  readonly ranks: Uint32Array;
}

/** A family in one order, and what it comes to in each example. */
interface Move extends Omit<Rule, 'conditions'> {
  /** Weighted, and NaN where all of the family is refused. */
  readonly regrets: Float64Array;
  readonly columns: readonly Column[];
}

interface Line extends Rule {
  readonly move: Move;
  /** The examples to which it applies. */
  readonly covered: readonly number[];
}

type Found = (rules: readonly Rule[], regret: number) => void;

export function sortKeysOf({ features, size }: Family): SortKey[] {
  return features.flatMap(({ isOfSomeone, isRatio, format }, feature): SortKey[] => {
    if (size < 2 || !isOfSomeone || format.kind === 'name') return [];
    return (isRatio ? ([1] as const) : ([1, -1] as const)).map((sign) => ({ feature, sign }));
  });
}

/** A key is judged by this share of what it saves. One that only names a character in a roundabout way counts least. */
function plainnessOf(family: Family, { feature }: SortKey): number {
  const { name, isRatio } = family.features[feature]!;
  return isFixed(family, feature) ? 0.7 : !isRatio ? 1 : name.includes('+') ? 0.95 : 0.98;
}

/** The orders that best tell which of a family's options to take, the best first. */
function* ordersFor(family: Family, examples: readonly Example[], work: Work): Task<SortKey[][]> {
  const regretOf = (order: readonly SortKey[]): number => {
    const pick = pickerOf({ family, order });
    let total = 0;
    work.spend((examples.length * family.size) / 2);
    for (const { site, state, regrets, weight } of examples) {
      const member = pick(site, state);
      if (member) total += weight * regrets[member.option]!;
    }
    return total;
  };
  /** By what each saves on some regret; only those that save more than `least`. */
  function* ranked(
    keys: readonly SortKey[],
    before: readonly SortKey[],
    least: number,
  ): Task<{ key: SortKey; saved: number }[]> {
    const [regret, tried] = [keys.length > 0 ? regretOf(before) : 0, []] as [number, { key: SortKey; saved: number }[]];
    for (const key of keys) {
      tried.push({
        key,
        saved: Number(((regret - regretOf([...before, key])) * plainnessOf(family, key)).toPrecision(9)),
      });
      yield;
    }
    return tried.filter(({ saved }) => saved > least).sort((one, other) => other.saved - one.saved);
  }
  const keys = sortKeysOf(family);
  const isRatio = ({ feature }: SortKey): boolean => family.features[feature]!.isRatio === true;
  const firsts = yield* ranked(keys, [], 0);
  const orders: SortKey[][] = [];
  const unlike = firsts.filter(
    ({ key }, place) => !isRatio(key) || firsts.findIndex((other) => isRatio(other.key)) === place,
  );
  for (const { key, saved } of unlike.slice(0, MOST_ORDERS)) {
    const [second] = yield* ranked(
      keys.filter((each) => !isRatio(each)),
      [key],
      WORTH_A_KEY * saved,
    );
    orders.push(second ? [key, second.key] : [key]);
  }
  const regrets = new Map(orders.map((order) => [order, regretOf(order)]));
  const isClearlyBetter = (order: SortKey[]): boolean =>
    regrets.get(orders[0]!)! - regrets.get(order)! > 0.1 * firsts[0]!.saved;
  return orders.length > 0 ? orders.toSorted((one, other) => +isClearlyBetter(other) - +isClearlyBetter(one)) : [[]];
}

function moveOf(family: Family, order: readonly SortKey[], examples: readonly Example[], work: Work): Move {
  const pick = pickerOf({ family, order });
  const picks = examples.map(({ site, state }) => pick(site, state));
  const regrets = Float64Array.from(examples, ({ regrets, weight }, index) => {
    const member = picks[index];
    return member ? weight * regrets[member.option]! : Number.NaN;
  });
  work.spend(examples.length * (family.size + 2 * family.features.length));
  const columns = family.features.flatMap(({ isRatio, format }, feature): Column[] => {
    if (isRatio) return [];
    const all = picks.map((member, index) => member && read(member.gauges[feature]!, examples[index]!.state));
    const values = [...new Set(all)].filter((value) => value !== undefined).sort((one, other) => one - other);
    if (values.length < 2) return [];
    const rankOf = new Map<number | undefined, number>(values.map((value, rank) => [value, rank]));
    const ranks = new Uint32Array(all.map((value) => rankOf.get(value) ?? 0));
    return [{ feature, isOrdered: format.kind !== 'name', values, ranks }];
  });
  return { family, order, regrets, columns };
}

function narrowed(line: Line, condition: Condition): Line {
  const { values, ranks } = line.move.columns.find(({ feature }) => feature === condition.feature)!;
  const covered = line.covered.filter((example) => holds(condition, values[ranks[example]!]!));
  const others = line.conditions.filter(
    ({ feature, is }) => feature !== condition.feature || is !== condition.is || is === '!=',
  );
  return { ...line, conditions: [...others, condition], covered };
}

function lineOf(move: Move, conditions: readonly Condition[] = []): Line {
  const covered = [...move.regrets.keys()].filter((example) => !Number.isNaN(move.regrets[example]));
  return conditions.reduce(narrowed, { family: move.family, order: move.order, conditions: [], move, covered });
}

/** The condition that keeps the most of some gains, if that is more than all of them come to. */
function bestCondition({ move, covered }: Line, gains: Float64Array, least: number): Condition | undefined {
  let all = 0;
  for (const example of covered) all += gains[example]!;
  let best: { condition?: Condition; gain: number } = { gain: Math.max(0, all) };
  for (const { feature, isOrdered, values, ranks } of move.columns) {
    const sums = new Float64Array(values.length);
    for (const example of covered) sums[ranks[example]!]! += gains[example]!;
    const consider = (is: Condition['is'], rank: number, gain: number): void => {
      if (gain > best.gain + least) best = { condition: { feature, is, value: values[rank]! }, gain };
    };
    for (let rank = 0, upTo = 0; rank < values.length; rank++) {
      upTo += sums[rank]!;
      if (!isOrdered) {
        consider('==', rank, sums[rank]!);
        consider('!=', rank, all - sums[rank]!);
      } else if (rank + 1 < values.length) {
        consider('<=', rank, upTo);
        consider('>=', rank + 1, all - upTo);
      }
    }
  }
  return best.condition;
}

/** Tells `found` of a list and then of each better one that a step leads to. */
function* improve(
  start: readonly Line[],
  moves: readonly Move[],
  examples: readonly Example[],
  work: Work,
  found: Found,
): Task<void> {
  /** Of each example to which no line applies. */
  const defaults = Float64Array.from(
    examples,
    ({ site, state, regrets, weight }) => weight * regrets[firstOption(site, state)]!,
  );
  const spread = ({ site, state, regrets, weight }: Example): number =>
    weight * Math.max(...regrets.filter((_, option) => isAllowed(site, state, option)).map(Math.abs));
  /** A saving below this is rounding. */
  const least = 1e-12 * examples.reduce((sum, example) => sum + spread(example), 0);
  for (let step = 0, lines: readonly Line[] | undefined = start; lines; step++) {
    const rules = lines.map(({ family, order, conditions }) => ({ family, order, conditions }));
    found(rules, outcomeOf(lines).total);
    lines = step < MOST_STEPS ? yield* improved(lines) : undefined;
  }

  /** For each example, the line that it follows and its regret. */
  function outcomeOf(lines: readonly Line[]): { places: Uint16Array; regrets: Float64Array; total: number } {
    const [places, regrets] = [new Uint16Array(defaults.length).fill(lines.length), defaults.slice()];
    work.spend((places.length * (2 + lines.length)) / 4);
    for (let place = lines.length - 1; place >= 0; place--) {
      const { covered, move } = lines[place]!;
      for (const example of covered) {
        places[example] = place;
        regrets[example] = move.regrets[example]!;
      }
    }
    return { places, regrets, total: regrets.reduce((sum, regret) => sum + regret, 0) };
  }

  /** Without each condition, and each line that has any, that saves nothing. Lines with none stay as last resorts. */
  function pruned(lines: readonly Line[]): readonly Line[] {
    const tolerated = outcomeOf(lines).total + least;
    for (const [place, { move, conditions }] of lines.entries()) {
      const isRepeat = lines.slice(0, place).some((other) => other.move === move && other.conditions.length === 0);
      const simpler = [
        ...(isRepeat || conditions.length > 0 ? [lines.toSpliced(place, 1)] : []),
        ...conditions.map((_, index) => lines.with(place, lineOf(move, conditions.toSpliced(index, 1)))),
      ].find((other) => outcomeOf(other).total <= tolerated);
      if (simpler) return pruned(simpler);
    }
    return lines;
  }

  function* improved(lines: readonly Line[]): Task<readonly Line[] | undefined> {
    const { places, regrets } = outcomeOf(lines);
    const isFull = new Set(places).size >= MOST_LINES;
    let best: { lines?: readonly Line[]; gain: number } = { gain: least };
    for (const move of moves) {
      const whole = lineOf(move);
      const gains = regrets.map((regret, example) => regret - move.regrets[example]!);
      const lenient = WEIGHTS_OF_MISTAKES.map((weight) => gains.map((gain) => (gain < 0 ? weight * gain : gain)));
      for (const place of [...new Set(places)].sort((one, other) => one - other)) {
        const covered = whole.covered.filter((example) => places[example]! >= place && gains[example] !== 0);
        for (const first of lenient) {
          for (let line: Line | undefined = { ...whole, covered }, count = 0; line; count++) {
            const { conditions } = line;
            // Each condition must earn its words.
            const gain =
              line.covered.reduce((sum, example) => sum + gains[example]!, 0) * (1 - 0.05 * conditions.length);
            if (gain > best.gain + least) {
              const longer = lines.toSpliced(place, 0, lineOf(move, conditions));
              if (!isFull || new Set(outcomeOf(longer).places).size <= MOST_LINES) best = { lines: longer, gain };
            }
            work.spend(50 + (line.covered.length * (4 + move.columns.length)) / 6);
            const condition: Condition | undefined =
              count < MOST_CONDITIONS ? bestCondition(line, count === 0 ? first : gains, least) : undefined;
            line = condition && narrowed(line, condition);
          }
        }
        yield;
      }
    }
    return best.lines && pruned(best.lines);
  }
}

/** Tells `found` of ever better lists, from `start` on, or else from the families in their written order. */
export function* growLists(
  { families, singles }: Topic,
  examples: readonly Example[],
  work: Work,
  found: Found,
  start?: readonly Rule[],
): Task<void> {
  const moves: Move[] = [];
  const some = examples.filter((_, index) => index % Math.ceil(examples.length / EXAMPLES_FOR_ORDERS) === 0);
  const first: Line[] = [];
  for (const family of families) {
    const own: Move[] = [];
    for (const order of yield* ordersFor(family, some, work)) {
      own.push(moveOf(family, order, examples, work));
      yield;
    }
    moves.push(...own);
    first.push(lineOf(own[0]!));
  }
  const given = start?.map(({ family, order, conditions }) =>
    lineOf(moveOf(family, order, examples, work), conditions),
  );
  moves.unshift(...(given ?? []).map(({ move }) => move));
  // One of a pair may be best named, but advice for a larger party stays general.
  if (Math.max(...families.map(({ size }) => size)) === 2)
    for (const family of singles.filter(({ text }) => !families.some((other) => other.text === text)))
      moves.push(moveOf(family, [], examples, work));
  yield* improve(given ?? first, moves, examples, work, found);
}
