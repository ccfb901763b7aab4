import { oneLine, titleOf } from '../../../../grammar/phrases.ts';
import type { Place } from '../../../../grammar/source.ts';
import type { PlainValue } from '../../../engines/run/play.ts';
import { shownFigures } from '../../../report/review/contrast.ts';
import type { Evidence } from '../../../report/review/review-data.ts';
import type { LoadedScenario } from '../../project/loaded.ts';
import { pathOf } from '../../table/saved-table.ts';
import type { Axis, Study } from '../study.ts';
import type { Subject } from '../subject.ts';
import type { Told } from '../told.ts';
import { nounOf, ruleName, titleOfCase, whereOf, whose } from './case-words.ts';
import { ALLOWED, type Case, type Stage, TIME } from './cases.ts';
import { type Gauge, IMPORTANCE, readingOf } from './gauges.ts';
import { type Lever, naming, spread } from './levers.ts';
import { type Pair, without } from './pair.ts';
import { WAIT } from './verbs.ts';

// Turns a case into a real scenario, whose odds are the figures that a review shows.

/** For the figures of a case that it was not chosen for. */
const WEIGHT_BESIDE = 0.7;
const CHART_POINTS = 3;
const GLANCE = 6;
/** A stat that the house rules name is likelier to be what they turn on. */
const WEIGHT_OF_NAMED = 10;
const [GAIN_WORDS, HARM_WORDS] = [
  ['gained', 'lost'],
  ['taken', 'healed'],
];
const BY_THE_CLOCK = ['every', 'new day', 'time'];

/** Whose work a case shows, and how much that counts. */
export type About = Pick<Study, 'name' | 'kind' | 'weight'>;

export function caseEvidence(
  subject: Subject,
  { origin }: LoadedScenario,
  name: string,
  own: Readonly<Record<string, PlainValue>>,
): Study['evidence'] {
  const showOf = (set: Evidence['set']): string => [name, ...Object.values(set)].join(':');
  return ({ set, ...details }): Evidence => ({
    ...details,
    command: subject.command('--show', showOf(set)),
    show: showOf(set),
    view: 'compare',
    scenario: origin.document.at.source.path,
    text: origin.document.at.source.text,
    number: 1,
    with: subject.rules.map(pathOf),
    set: { ...own, ...set },
  });
}

export class CaseStudies {
  private readonly names = new Map<string, number>();

  constructor(
    private readonly subject: Subject,
    private readonly stage: Stage,
    private readonly pair: Pair,
  ) {}

  /** `figures` are those to measure, by their place in what a bench sees. */
  of(made: Case, figures: readonly number[], about: About, axis?: Axis): Study {
    const { stage } = this;
    const { moves } = made;
    const gauges = figures.flatMap((index) => stage.gauges[index] ?? []);
    const last = moves.findLast(({ verb }) => verb.action);
    const isLopsided = moves.some(({ verb }) => verb.isLopsided);
    const notes = figures.includes(stage.figure.allowed) && !isLopsided;
    const isMoved = ({ isAmount }: Gauge): boolean => isAmount && moves.length > 0;
    const setUp = this.setUpOf(made);
    const isTimed = figures.includes(stage.figure.time) && !isLopsided;
    const play = [
      ...moves.slice(0, setUp).flatMap((move) => stage.statement(move)),
      ...(isTimed && setUp > 0 ? ['let began = elapsed'] : []),
      ...gauges.filter(isMoved).map((gauge) => `let ${gauge.name}_at_first = ${readingOf(gauge)}`),
      ...(notes ? [`let ${ALLOWED} = false`] : []),
      ...moves.slice(setUp).flatMap((move) => stage.statement(move, notes && move === last)),
    ];
    const labelOf = ({ owner, label, isAmount }: Gauge): string =>
      (isAmount ? whose(stage, owner, moves) : whose(stage, owner, moves).replace(/'s $/, ' ')) + label;
    const measures = Object.fromEntries([
      ...(notes ? [[ALLOWED, { title: ALLOWED, is: ALLOWED }]] : []),
      ...gauges.map((gauge) => [
        gauge.name,
        isMoved(gauge)
          ? { title: `change in ${labelOf(gauge)}`, is: `${readingOf(gauge)} - ${gauge.name}_at_first` }
          : { title: `${labelOf(gauge)}${moves.length > 0 ? ' afterwards' : ''}`, is: readingOf(gauge) },
      ]),
      ...(isTimed ? [[TIME, { title: 'time taken', is: setUp > 0 ? 'elapsed - began' : 'elapsed' }]] : []),
    ]);
    const told: Study['told'] = (contrast, all) => {
      if (contrast.measure === ALLOWED) return { ...asAnswer(contrast), reason: this.refusalIn(made) };
      // All else follows from a refusal.
      if (all.some(({ measure, size }) => measure === ALLOWED && size > 0)) return undefined;
      const gauge = gauges.find(({ name }) => name === contrast.measure);
      const isEcho = ({ measure, before, after }: Told): boolean =>
        measure !== contrast.measure &&
        [before, after].every((side, at) => Math.abs(side!) === Math.abs([contrast.before, contrast.after][at]!));
      if (gauge && gauge !== gauges[0] && this.subject.after.stats.has(gauge.part) && all.some(isEcho))
        return undefined;
      // One side of an action that is new or gone does nothing, and so has no swing.
      if (contrast.statistic === 'spread' && (isLopsided || (gauge?.importance ?? 0) < 1)) return undefined;
      // That a rule changes at all says more than by how much.
      const share = Math.min(1, (gauge?.importance ?? 1) / stage.importanceOf(figures[0]!));
      const isMain = contrast.measure === (gauges[0]?.name ?? TIME) || gauge?.importance === IMPORTANCE.vital;
      const weighed = { ...contrast, size: contrast.size ** 0.15 * share * (isMain ? 1 : WEIGHT_BESIDE) };
      return gauge && isMoved(gauge)
        ? asGain(weighed, labelOf(gauge), gauge.isHarm ? HARM_WORDS : GAIN_WORDS)
        : asAnswer(weighed);
    };
    const title = this.titleOf(made, setUp, about);
    return this.study(made, about, title, stage.script(title, made.givens, play, measures), told, axis);
  }

  /** For a case whose last action is refused on one side: how long it is until that is allowed, where that is certain. */
  ofWaiting(made: Case, about: About): Study | undefined {
    const { stage } = this;
    const last = made.moves.at(-1);
    const earlier = made.moves.slice(0, made.moves.slice(0, -1).findLastIndex(({ verb }) => verb.action) + 1);
    if (!last?.verb.action || last.verb.isLopsided || earlier.length === 0) return undefined;
    const title = titleOfCase({ moves: earlier }, earlier.length - 1);
    // What is being asked is when the rules allow it, and not whether the patient still needs it.
    const hurt = stage.health in made.givens ? [stage.health] : [];
    const play = [
      ...hurt.map((key) => `let hurt = ${key}`),
      ...earlier.slice(0, -1).flatMap((move) => stage.statement(move)),
      'let began = elapsed',
      ...stage.statement(earlier.at(-1)!),
      ...hurt.map((key) => `set ${key} to hurt`),
      `wait until can ${stage.call(last.verb, last.inputs)}`,
    ];
    const next = earlier.at(-1)!.verb.action === last.verb.action ? 'the next' : titleOf(last.verb.action.entry);
    const measure = { title: `time from its start until ${next} is allowed`, is: 'elapsed - began' };
    // A mean of a short wait and a long one is no wait that anyone has.
    const told: Study['told'] = (contrast, all) =>
      contrast.measure === TIME &&
      contrast.statistic === 'mean' &&
      !contrast.scope &&
      all.every((each) => !each.standardError && (each.statistic === 'mean' || !(each.before || each.after)))
        ? contrast
        : undefined;
    return this.study(made, about, title, stage.script(title, made.givens, play, { [TIME]: measure }), told);
  }

  /** The stat on which one figure's change depends most, if it depends on any. */
  axisFor(made: Case, figure: number, levers: readonly Lever[]): Axis | undefined {
    const { pair, stage, subject } = this;
    const at = (key: string, value: PlainValue): Case => ({ ...made, givens: { ...made.givens, [key]: value } });
    const hasRoom = stage.gauges[figure]?.text === stage.health && stage.health in made.givens && !pair.fills(made);
    const written = subject.changes.flatMap(({ node }) => (node?.kind === 'scalar' ? node.text : []));
    const gaps = [...new Set(levers)].flatMap((lever) => {
      const { key, of, values, range } = lever;
      if (of.kind !== 'stat' || of.type.kind !== 'whole') return [];
      const isBounded = of.min && of.max && !of.among && range.most - range.least < 100;
      const whole = isBounded
        ? Array.from({ length: range.most - range.least + 1 }, (_, step) => range.least + step)
        : values;
      const usual = made.givens[key] ?? values[0]!;
      const sorted = [...new Set([...whole, usual])].sort((one, other) => Number(one) - Number(other));
      // One who cannot take the action shows nothing, and one with no room for the healing only their maximum.
      const isFair = (value: PlainValue): boolean =>
        value === usual ||
        ([pair.before, pair.after].some((bench) => bench.play(at(key, value)).refusals === 0) &&
          !(hasRoom && pair.fills(at(key, value))));
      const kept = sorted.slice(sorted.findIndex(isFair), sorted.findLastIndex(isFair) + 1);
      const ends = spread(kept, 2).map((value) => pair.gaps(at(key, value), GLANCE)[figure]);
      if (ends.includes(undefined)) return [];
      const label = whose(stage, lever.owner, made.moves) + nounOf(lever);
      const first = [...new Set([usual, ...spread(kept, subject.thorough ? 3 * CHART_POINTS : CHART_POINTS)])];
      const weight = naming(written, key).length > 0 ? WEIGHT_OF_NAMED : 1;
      return {
        axis: { name: key, label, values: kept, first, usual },
        gap: weight * Math.abs(ends[0]! - ends.at(-1)!),
      };
    });
    return gaps.filter(({ gap }) => gap > 1e-9).sort((one, other) => other.gap - one.gap)[0]?.axis;
  }

  /** A name of its own for each case of one action. */
  nameFor(name: string): string {
    const count = (this.names.get(name) ?? 0) + 1;
    this.names.set(name, count);
    return count > 1 ? `${name}-${count}` : name;
  }

  /** How many moves only set the scene. Figures are counted from there, and never leave out the last action. */
  private setUpOf(made: Case): number {
    const { moves } = made;
    const last = moves.findLastIndex(({ verb }) => verb.action);
    const isSame = (length: number): boolean =>
      this.pair.gaps({ ...made, moves: moves.slice(0, length) }, GLANCE).every((gap) => gap === 0);
    let length = 0;
    while (length < (last < 0 ? moves.length - 1 : last) && isSame(length + 1)) length++;
    // Several moves are best told in their order, after any wounds that they begin with.
    return length === moves.length - 1
      ? length
      : Math.min(
          length,
          Math.max(
            0,
            moves.findIndex(({ verb }) => !verb.list),
          ),
        );
  }

  private titleOf(made: Case, setUp: number, { kind, name }: About): string {
    const { before, after } = this.subject;
    const title = titleOfCase(made, setUp, ({ isLopsided, action }) =>
      isLopsided ? [after.actions.has(action!.name) ? 'new' : 'removed'] : [],
    );
    const rules = [after, before].find(({ triggers }) =>
      triggers.some((each) => each.name === name && BY_THE_CLOCK.includes(each.event.kind)),
    );
    const isWait = made.moves.length === setUp + 1 && made.moves[setUp]!.verb === WAIT;
    return rules && kind === 'trigger' && isWait
      ? title.replace('A wait of', () => `${ruleName(rules, name)}, over`)
      : title;
  }

  /** Why one side refuses a case's last action. */
  private refusalIn(made: Case): string | undefined {
    const { pair, subject, stage } = this;
    const { name } = made.moves.findLast(({ verb }) => verb.action)!.verb.action!;
    for (const side of ['after', 'before'] as const) {
      const action = subject[side].actions.get(name)!;
      const reached = new Set<Place>();
      if (pair[side].play(made, 0, (place) => reached.add(place)).figures[stage.figure.allowed]) continue;
      const failed = [...action.requires, ...action.while].find(({ entry }) => reached.has(entry.at))?.entry;
      const who = side === 'after' ? 'The house rule' : 'The game';
      const spent = action.limits.find(({ limit }) => reached.has(limit.entry.at))?.limit.entry;
      if (!failed) return spent && `${who} has a limit on ${spent.says ?? `it, “${titleOf(spent)}”`}.`;
      return `${who} ${failed.else ? `says “${oneLine(failed.else).trim()}”` : `requires “${titleOf(failed)}”.`}`;
    }
    return undefined;
  }

  private study(
    made: Case,
    { name, kind, weight }: About,
    title: string,
    script: ReturnType<Stage['script']>,
    told: Study['told'],
    axis?: Axis,
  ): Study {
    const { subject, stage } = this;
    const scenario = stage.load(script);
    return {
      name,
      kind,
      title,
      where: whereOf(stage, { ...made, givens: without(made.givens, axis?.name ?? '') }),
      scenario,
      axes: axis ? [axis] : [],
      points: CHART_POINTS,
      weight,
      told,
      evidence: caseEvidence(subject, scenario, this.nameFor(name), script.set),
    };
  }
}

function asGain(contrast: Told, label: string, [up, down]: readonly string[]): Told {
  const [before, after] = [contrast.before ?? 0, contrast.after ?? 0];
  if (contrast.statistic === 'spread') return { ...contrast, label };
  if (before >= 0 && after >= 0) return { ...contrast, label: `${label} ${up}` };
  if (before > 0 || after > 0) return contrast;
  return { ...contrast, label: `${label} ${down}`, shown: shownFigures([Math.abs(before), Math.abs(after)], contrast) };
}

function asAnswer(contrast: Told): Told {
  const sides = [contrast.before, contrast.after];
  const isCertain =
    contrast.unit.kind === 'yes/no' && !contrast.standardError && sides.every((side) => side === 0 || side === 1);
  if (!isCertain) return contrast.measure === ALLOWED ? { ...contrast, label: 'chance that it is allowed' } : contrast;
  if (contrast.measure !== ALLOWED) return { ...contrast, shown: sides.map((side) => (side ? 'yes' : 'no')) };
  return { ...contrast, label: '', shown: sides.map((side) => (side ? ALLOWED : 'refused')) };
}
