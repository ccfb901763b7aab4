import type { PlainValue } from '../../../engines/run/play.ts';
import type { Case, Stage } from './cases.ts';
import { DURATIONS, type Lever } from './levers.ts';
import { type Pair, simplest, withMove, without } from './pair.ts';

// A search finds a difference on some odd character. This finds the most ordinary one who shows it.

/** A plainer case will do if it shows this share of the difference. */
const ENOUGH = 0.15;
const FAR_OUT = [5, 10, 20, 50, 100];

const given = (made: Case, key: string, value: PlainValue): Case => ({
  ...made,
  givens: { ...made.givens, [key]: value },
});

/** An input may name a condition that the patient is given, and the two then change together. */
function withInput({ levers, cast }: Stage, made: Case, at: number, key: string, value: PlainValue): Case {
  const { inputs } = made.moves[at]!;
  const [was, is] = [inputs[key], value].map((word) => `${cast[0]}.${word}`) as [string, string];
  const givens =
    was in made.givens && levers.has(is)
      ? { ...without(made.givens, was), [is]: levers.get(is)!.values[0]! }
      : made.givens;
  return withMove({ ...made, givens }, at, { inputs: { ...inputs, [key]: value } });
}

/** The case with someone else as the healer, who has the same stats and supplies. */
function helped({ cast, levers, verbs, health }: Stage, made: Case): Case {
  const own = Object.entries(made.givens).filter(([key]) => levers.get(key)!.owner === cast[0] && key !== health);
  const copied = own.filter(([key]) => levers.get(key)!.of.kind !== 'condition');
  return {
    givens: {
      ...made.givens,
      ...Object.fromEntries(copied.map(([key, value]) => [key.replace(cast[0]!, cast[1]!), value])),
    },
    moves: made.moves.map((move) =>
      move.verb.isSelf ? { ...move, verb: verbs.find(({ key }) => key === move.verb.action!.name)! } : move,
    ),
  };
}

/** The case with its first move or one given left out, and in its place a harder blow or the like, or a patient who is merely hurt. */
function* traded({ levers, health }: Stage, made: Case): Iterable<Case> {
  const hurts = made.moves.length > 1 ? (levers.get(health)?.values.slice(0, 3) ?? []) : [];
  for (const value of hurts) yield given({ ...made, moves: made.moves.slice(1) }, health, value);
  for (const key in made.givens)
    for (const [at, { verb, inputs }] of made.moves.entries())
      for (const lever of verb.inputs.filter((each) => each.key in inputs))
        for (const value of lever.values)
          yield withMove({ ...made, givens: without(made.givens, key) }, at, {
            inputs: { ...inputs, [lever.key]: value },
          });
  for (const key in levers.has(health) && !(health in made.givens) ? made.givens : {})
    yield given({ ...made, givens: without(made.givens, key) }, health, levers.get(health)!.values[0]!);
}

/** The case with its conditions as the game's own triggers leave them at once. No play is in any other state. */
function settled({ gauges, levers }: Stage, pair: Pair, made: Case): Case {
  const { figures } = pair.before.play({ givens: made.givens, moves: [] });
  const givens = { ...made.givens };
  for (const [index, { owner, part, needs, isAmount }] of gauges.entries()) {
    const key = `${owner}.${part}`;
    if (needs || levers.get(key)?.of.kind !== 'condition') continue;
    if (figures[index]) givens[key] = isAmount ? figures[index] : true;
    else delete givens[key];
  }
  return { ...made, givens };
}

/** `hardiness` are the stats that bear on how much health there can be, the most harmless first. */
export function typical(stage: Stage, pair: Pair, found: Case, figure: number, hardiness: readonly Lever[]): Case {
  const { allowed } = stage.figure;
  const mayRefuse = figure === allowed || found.moves.some(({ verb }) => verb.isLopsided) || pair.gaps(found)[allowed];
  const strength = (each: Case): number => {
    const gaps = stage.withoutBystanders(each) === each ? pair.gaps(each) : [];
    if (gaps.length === 0 || (gaps[allowed]! > 0 && !mayRefuse)) return 0;
    return stage.gauges[figure] || figure === allowed ? gaps[figure]! : Math.sign(gaps[figure]!);
  };
  const least = Math.min(ENOUGH * strength(found), 0.25);
  const shows = (each: Case): boolean => strength(each) > least;
  const withHelp = found.moves.some(({ verb }) => verb.isSelf) && helped(stage, found);
  let made = simplest(withHelp && shows(withHelp) ? withHelp : found, shows);
  made = [...traded(stage, made)].find(shows) ?? made;
  /** Takes the first value that shows this share of the most that any does. */
  const settle = (values: readonly PlainValue[], share: number, put: (value: PlainValue) => Case): void => {
    const enough = share && share * Math.max(strength(made), ...values.map((value) => strength(put(value))));
    const value = values.find((each) => strength(put(each)) > Math.max(least, enough));
    if (value !== undefined) made = put(value);
  };
  // Someone who is merely hurt is plainer than someone below zero, who may be dying as well.
  const [hurt] = stage.levers.get(stage.health)?.values ?? [];
  const isOnFeet =
    Number(made.givens[stage.health]) >= 0 || (stage.health in made.givens && shows(given(made, stage.health, hurt!)));
  if (isOnFeet && Number(made.givens[stage.health]) < 0) made = given(made, stage.health, hurt!);
  for (const key in made.givens) {
    const { values: usual, of } = stage.levers.get(key)!;
    const values = [
      ...usual.filter((value) => !(key === stage.health && isOnFeet && Number(value) < 0)),
      ...(of.kind === 'stat' && !of.among ? FAR_OUT.filter((value) => value < +made.givens[key]!) : []),
    ];
    settle(values, key === stage.health ? 0.5 : of.kind === 'pool' ? 0.25 : 0, (value) => given(made, key, value));
  }
  for (const [at, { verb, inputs, seconds }] of made.moves.entries()) {
    for (const { key, values } of verb.inputs.filter((lever) => lever.key in inputs))
      settle(values, 0, (value) => withInput(stage, made, at, key, value));
    if (seconds !== undefined)
      settle(DURATIONS, verb.action ? 0.4 : 0, (value) => withMove(made, at, { seconds: value as number }));
  }
  made = simplest(made, shows);
  const calm = settled(stage, pair, made);
  if (Object.keys(made.givens).some((key) => !(key in calm.givens)) && shows(calm)) made = calm;
  // Healing that is lost to the maximum would understate a change, or make one of a mere change in the dice.
  if (stage.gauges[figure]?.text !== stage.health || !(stage.health in made.givens) || !pair.fills(made)) return made;
  const hardier = [false, true].flatMap((isFarOut) =>
    hardiness.flatMap(({ key, values, range }) =>
      (isFarOut ? [...FAR_OUT.filter((value) => value < range.most), range.most] : values)
        .toSorted((one, other) => +one - +other)
        .map((value) => given(made, key, value)),
    ),
  );
  return hardier.find((each) => !pair.fills(each) && shows(each)) ?? made;
}
