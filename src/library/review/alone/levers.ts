import { SECONDS_IN } from '../../../../grammar/time.ts';
import type { Range } from '../../../core/program.ts';
import type { PlainValue } from '../../../engines/run/play.ts';
import type { Condition, List, Pool, Rules, Step, Steps, Term, Variable } from '../../../language/check/model/rules.ts';
import { unbracketed, writtenNumber } from '../../../language/check/model/types.ts';
import { everyStep } from '../../../language/check/model/walk.ts';
import { isWorkedOut } from '../../../language/lower/open.ts';
import type { Path } from '../../changes/changes.ts';

// What can be varied about a character, a scene or a call, judged from the shape of the rules alone.

/** An option of a `choose`, to be taken whenever it is open. */
export interface Preference {
  readonly kind: 'option';
  readonly name: string;
  readonly entry: { readonly name: string };
  /** The actions and triggers that offer it. */
  readonly offeredBy: readonly Path[];
}

export interface Lever {
  /** As `set` takes it, or an input's name. */
  readonly key: string;
  readonly owner?: string;
  readonly of: Variable | Pool | Condition | Preference;
  /** Those worth showing, the most ordinary first. A duration is seconds. */
  readonly values: readonly PlainValue[];
  /** For a number: all that a search may try. */
  readonly range: Range;
}

/** The one who is helped. */
export const PATIENT = 'ana';
export const PARTY = 'party';
export const HALF = 'floor(max / 2)';
export const ONE_SHORT = 'max - 1';

const { minute, hour, day, week, month, year } = SECONDS_IN;
export const DURATIONS: readonly number[] = [
  minute,
  hour,
  day,
  week,
  10 * minute,
  4 * hour,
  8 * hour,
  12 * hour,
  month,
  6,
  1,
];
export const DURATION_RANGE: Range = { least: 0, most: year };
const AMOUNTS = [5, 1, 3, 10, 20, 50];
const MOST_UNBOUNDED = 20;
const MOST_AMOUNT = 200;
const FEWEST_HIT_POINTS = 6;
const NO_RANGE: Range = { least: 0, most: 1 };

/** The first pool, or else the first list, is taken for what the game is about. */
export const healthOf = ({ pools, lists }: Rules): Pool | List | undefined => [...pools.values(), ...lists.values()][0];

export const has = (rules: Rules, name: string): boolean =>
  [rules.settings, rules.situation, rules.stats, rules.pools, rules.partyPools, rules.conditions, rules.lists].some(
    (each) => each.has(name),
  );

export const isDuration = ({ of }: Pick<Lever, 'of'>): boolean => 'type' in of && of.type.kind === 'duration';

/** Each step of each action and trigger. */
export function* stepsIn({ actions, triggers }: Rules): Iterable<[owner: Path, step: Step]> {
  const owners: (readonly [Path, Steps])[] = [
    ...[...actions.values()].map(
      (each) =>
        [
          ['actions', each.name],
          [...each.start, ...each.do, ...each.interrupted],
        ] as const,
    ),
    ...triggers.map((each) => [['triggers', each.name], each.do] as const),
  ];
  for (const [owner, steps] of owners) for (const step of everyStep(steps)) yield [owner, step];
}

const numberIn = (term: Term | undefined): number | undefined => term && writtenNumber(term);

const isWrittenOut = (term: Term): boolean =>
  ['literal', 'option', 'duration'].includes(unbracketed(term).kind) || writtenNumber(term) !== undefined;

/** At most `count` of some values, evenly spread, with both ends. */
export function spread<Value>(values: readonly Value[], count: number): Value[] {
  if (values.length <= count) return [...values];
  return Array.from({ length: count }, (_, index) => values[Math.round((index * (values.length - 1)) / (count - 1))]!);
}

function numbersFor(variable: Variable): Pick<Lever, 'values' | 'range'> {
  const { kind, among } = variable;
  if (among) return { values: among, range: { least: Math.min(...among), most: Math.max(...among) } };
  const [usual, min, max] = [variable.default, variable.min, variable.max].map(numberIn);
  const middle = usual ?? min ?? 3;
  const isAmount = kind === 'input' && usual === undefined;
  const least = min ?? (middle > 0 ? 1 : middle - 3);
  const most = Math.max(least, max ?? Math.max(kind === 'input' ? MOST_AMOUNT : MOST_UNBOUNDED, 2 * middle));
  const step = Math.max(1, Math.round(middle / 4));
  const near = [0, 1, 2, -1, -2].map((steps) => middle + steps * step);
  const across =
    max === undefined ? [] : [0.25, 0.5, 0.75, 1].map((share) => Math.floor(least + share * (most - least)));
  const values = isAmount
    ? [...AMOUNTS, least]
    : max === undefined
      ? [...near, ...(kind === 'input' ? AMOUNTS : [])]
      : [middle, least, ...across];
  return { values: [...new Set(values)].filter((value) => value >= least && value <= most), range: { least, most } };
}

export function leverOf(variable: Variable): Lever | undefined {
  const { type, name: key } = variable;
  if (type.kind === 'yes/no') return { key, of: variable, values: [true, false], range: NO_RANGE };
  if (type.kind === 'choice') return { key, of: variable, values: type.options, range: NO_RANGE };
  if (type.kind === 'duration') return { key, of: variable, values: DURATIONS, range: DURATION_RANGE };
  return type.kind === 'whole' && !variable.rolls ? { key, of: variable, ...numbersFor(variable) } : undefined;
}

function poolLever(pool: Pool): Lever {
  const least = numberIn(pool.min) ?? (pool.min ? -MOST_UNBOUNDED : 0);
  const below = least < 0 ? [-1, Math.ceil(least / 2)] : [];
  const values = pool.max ? [1, HALF, 0, 2, ONE_SHORT, 'max', ...below] : [...AMOUNTS, 0, ...below];
  return { key: pool.name, of: pool, values, range: { least, most: numberIn(pool.max) ?? MOST_UNBOUNDED } };
}

function conditionLever(condition: Condition): Lever {
  const most = condition.levels ? Math.min(numberIn(condition.levels) ?? 3, MOST_UNBOUNDED) : 1;
  const values = condition.levels ? Array.from({ length: most }, (_, index) => index + 1) : [true];
  return { key: condition.name, of: condition, values, range: { least: 1, most } };
}

/** The first option of a `choose` is taken unless another is preferred. */
function optionLevers(rules: Rules): Lever[] {
  const offers = new Map<string, Path[]>();
  for (const [owner, step] of stepsIn(rules)) {
    const options = step.kind === 'choose' ? [...everyStep(step.body)].filter((each) => each.kind === 'option') : [];
    for (const { name } of options.slice(1)) offers.set(name, [...(offers.get(name) ?? []), owner]);
  }
  return [...offers].map(([name, offeredBy]) => ({
    key: `decide ${name}`,
    of: { kind: 'option', name, entry: { name }, offeredBy },
    values: [true],
    range: NO_RANGE,
  }));
}

/** Where most stats are large, as percentages are, one that begins small can be as large as they. */
function toScale(stats: readonly Lever[]): Lever[] {
  const usual = stats.flatMap(({ values: [value] }) => (typeof value === 'number' ? value : [])).sort((a, b) => a - b);
  const middle = usual[usual.length >> 1] ?? 0;
  return stats.map((lever) => {
    const { of, values, range } = lever;
    const isSmall = of.kind === 'stat' && of.type.kind === 'whole' && !of.max && !of.among && range.most < middle;
    return isSmall
      ? { ...lever, values: [values[0]!, middle, 2 * middle], range: { ...range, most: 2 * middle } }
      : lever;
  });
}

/** A stat that is a count of hit points may be large enough to take any healing. A small one is more likely dice. */
function withRoom(rules: Rules, lever: Lever): Lever {
  const { of, values, range } = lever;
  const health = healthOf(rules);
  const isCount = of.kind === 'stat' && !of.max && !of.among && Number(values[0]) >= FEWEST_HIT_POINTS;
  const setsMaximum = health?.kind === 'pool' && naming([health.entry.max?.text ?? ''], of.name).length > 0;
  return isCount && setsMaximum ? { ...lever, range: { ...range, most: Math.max(range.most, MOST_AMOUNT) } } : lever;
}

/** Though it is worked out from others, its own bounds say what else it may be given. */
const isRanked = (stat: Variable): boolean =>
  stat.kind === 'stat' &&
  !stat.derived &&
  !stat.follows &&
  isWorkedOut(stat) &&
  [stat.min, stat.max].every((bound) => numberIn(bound) !== undefined);

/** Any other stat that is worked out from others is varied through them, and a setting only if it has few values. */
export function leversOf(rules: Rules, cast: readonly string[]): Lever[] {
  const switches = [...rules.settings.values()].filter(
    ({ type: { kind }, min, max, among }) =>
      kind === 'yes/no' || kind === 'choice' || (kind === 'whole' && (among ?? (min && max))),
  );
  const free = (variables: Iterable<Variable>): Lever[] =>
    [...variables].flatMap(
      (each) => ((!each.default || isWrittenOut(each.default) || isRanked(each)) && leverOf(each)) || [],
    );
  const personal = [
    ...toScale(free(rules.stats.values())).map((lever) => withRoom(rules, lever)),
    ...[...rules.pools.values()].map(poolLever),
    ...[...rules.conditions.values()].map(conditionLever),
  ];
  return [
    ...free([...switches, ...rules.situation.values()]),
    ...cast.flatMap((owner) => personal.map((lever) => ({ ...lever, owner, key: `${owner}.${lever.key}` }))),
    ...[...rules.partyPools.values()].map((pool) => ({
      ...poolLever(pool),
      owner: PARTY,
      key: `${PARTY}.${pool.name}`,
    })),
    ...optionLevers(rules),
  ];
}

/** The texts that read something by this name, alone or as someone's. `self.fever.level` does not read `level`. */
export function naming(texts: readonly string[], name: string): string[] {
  const own = name.split('.').at(-1);
  return texts.filter((text) =>
    text.match(/[\p{L}\d_.]+/gu)?.some((words) => words.split('.').slice(0, 2).includes(own!)),
  );
}

/** The numbers and lengths of time in some texts, and their neighbours. A difference often lies just there. */
export function landmarksIn(texts: readonly string[]): { numbers: number[]; seconds: number[] } {
  const found = [...texts.join('\n').matchAll(/(\d+)(?:\s*(second|round|minute|hour|day|week|month|year))?/g)];
  const lengths: Record<string, number> = { ...SECONDS_IN, round: 6 };
  const withNeighbours = (values: number[]): number[] => [...new Set(values.flatMap((at) => [at, at - 1, at + 1]))];
  return {
    numbers: withNeighbours(found.flatMap(([, digits, unit]) => (unit ? [] : Number(digits)))),
    seconds: found.flatMap(([, digits, unit]) => (unit ? Number(digits) * lengths[unit]! : [])),
  };
}
