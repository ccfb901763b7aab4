import { stringify } from 'yaml';
import { formatDuration } from '../../../core/format.ts';
import type { PlainValue } from '../../../engines/run/play.ts';
import type { Variable } from '../../../language/check/model/rules.ts';
import type { LoadedScenario } from '../../project/loaded.ts';
import { CASE_FILE, type Subject } from '../subject.ts';
import { type Gauge, gaugesOf } from './gauges.ts';
import { has, healthOf, isDuration, type Lever, leverOf, leversOf, PARTY, PATIENT } from './levers.ts';
import { actionsOf, isNeeded, type Verb, verbsOf } from './verbs.ts';

// A case is a small scenario that the review makes up. Here it is put into the language.

/** The one who is helped comes first, and takes the last role. */
const NAMES = [PATIENT, 'doc', 'bo', 'cy'];
export const [ALLOWED, TIME] = ['allowed', 'time'];

const ODDNESS = { health: 0.25, setting: 2, condition: 1.5, added: 2, unwellHelper: 1, farOut: 1 };

export interface Move {
  readonly verb: Verb;
  readonly inputs: Readonly<Record<string, PlainValue>>;
  /** How long a wait is, or how far into an action it is interrupted or something else happens. */
  readonly seconds?: number | undefined;
  /** A move keeps its own dice, whatever is put before it. */
  readonly dice: number;
}

export interface Case {
  readonly givens: Readonly<Record<string, PlainValue>>;
  readonly moves: readonly Move[];
}

const durationText = (seconds: number): string =>
  formatDuration(seconds)
    .replace(/(?<=[a-z]) /g, ' + ')
    .replaceAll(',', '');

const written = (value: PlainValue, lever: Lever): PlainValue =>
  isDuration(lever) ? durationText(value as number) : value;

/** Some value that a variable accepts. */
function anyValue(variable: Variable): PlainValue {
  const { type, entry } = variable;
  const lever = leverOf(variable);
  if (lever) return written(lever.values[0]!, lever);
  if (type.kind === 'entry') return `oldest(${PATIENT}.${type.list.name})`;
  if (type.kind === 'group') return `[${PATIENT}]`;
  return type.kind === 'character' ? PATIENT : type.kind === 'text' ? '"?"' : (entry.min?.text ?? 1);
}

const required = (variables: ReadonlyMap<string, Variable>): Variable[] =>
  [...variables.values()].filter((variable) => !variable.default);

const block = (opening: string, lines: readonly string[]): string[] => [
  opening,
  ...lines.map((line) => `  ${line}`),
  'end',
];

const rolesOf = (verb?: Verb): number => (verb?.isSelf ? 1 : (verb?.action?.roles.length ?? 1));

/** How many characters have a part in some moves. */
export const partsIn = (moves: readonly Move[]): number =>
  moves.reduce((most, { verb }) => Math.max(most, rolesOf(verb), rolesOf(verb.meanwhile)), 1);

/** The inputs that a verb cannot do without, each at its most ordinary. */
export const plainInputs = ({ inputs }: Verb): Move['inputs'] =>
  Object.fromEntries(inputs.filter(isNeeded).map(({ key, values }) => [key, values[0]!]));

/** The characters, levers, verbs and gauges that a game and its house rules give. */
export class Stage {
  readonly cast: readonly string[];
  readonly levers: ReadonlyMap<string, Lever>;
  readonly verbs: readonly Verb[];
  readonly gauges: readonly Gauge[];
  /** The key of the patient's health, if that is a pool. */
  readonly health: string;
  /** After the gauges come two more figures: whether the last action was allowed, and the time taken. */
  readonly figure: { readonly allowed: number; readonly time: number };
  /** The cast, and as many more as make up the largest group. */
  private readonly everyone: readonly string[];
  private readonly inBase: ReadonlySet<string>;

  constructor(private readonly subject: Subject) {
    const { before, after } = subject;
    this.cast = NAMES.slice(0, Math.max(1, ...actionsOf(subject).map(({ roles }) => roles.length)));
    this.inBase = new Set(leversOf(before, this.cast).map(({ key }) => key));
    const isNew = ({ of: { kind, name } }: Lever): boolean => kind === 'option' || !has(before, name);
    const levers = leversOf(after, this.cast).filter((lever) => this.inBase.has(lever.key) || isNew(lever));
    this.levers = new Map(levers.map((lever) => [lever.key, lever]));
    this.verbs = verbsOf(subject, levers);
    const length = Math.max(this.cast.length, ...this.verbs.map(({ crowd = 0 }) => crowd));
    this.everyone = Array.from({ length }, (_, place) => this.cast[place] ?? `friend_${place + 1}`);
    this.gauges = gaugesOf(subject, this.cast);
    this.health = `${PATIENT}.${healthOf(before)?.name}`;
    this.figure = { allowed: this.gauges.length, time: this.gauges.length + 1 };
  }

  /** How much a difference in one figure says. */
  importanceOf(figure: number): number {
    return this.gauges[figure]?.importance ?? 1;
  }

  /** The statements for a move, which with `notes` keep in `allowed` whether it was, and with `guards` test that it exists. */
  statement(move: Omit<Move, 'dice'>, notes = false, guards = true): string[] {
    const { verb, inputs, seconds } = move;
    const { action, list, situation, meanwhile } = verb;
    if (list) {
      const fields = required(list.fields).map((field) => `${field.name} = ${anyValue(field)}`);
      return [`add ${list.name} to ${PATIENT}${fields.length > 0 ? ` with ${fields.join(', ')}` : ''}`];
    }
    if (situation) {
      const { name } = situation;
      const guard = this.inBase.has(name) ? '' : `if exists(${name}) then `;
      return [
        `${guard}set ${name} to ${name in inputs ? written(inputs[name]!, verb.inputs[0]!) : anyValue(situation)}`,
      ];
    }
    if (!action) return [`wait ${durationText(seconds!)}`];
    if (meanwhile) {
      const [first, ...rest] = this.statement({ verb: meanwhile, inputs }, false, guards);
      const both = [`try ${this.call(verb, {})}`, `after ${durationText(seconds!)} do ${first}`, ...rest];
      return [...(notes ? [`set ${ALLOWED} to can ${this.call(verb, {})}`] : []), ...block('together', both)];
    }
    const cut = seconds === undefined ? '' : ` interrupted after ${durationText(seconds)}`;
    const attempt = `try ${this.call(verb, inputs)}${cut}`;
    const tests = [
      ...(guards && verb.isLopsided ? [`exists(${action.name})`] : []),
      ...required(action.inputs).flatMap(({ type }) =>
        type.kind === 'entry' ? `size(${PATIENT}.${type.list.name}) > 0` : [],
      ),
    ];
    const lines = notes ? [`let attempt = ${attempt}`, `set ${ALLOWED} to not attempt.refused`] : [attempt];
    return tests.length > 0 ? block(`if ${tests.join(' and ')} then`, lines) : lines;
  }

  call({ action, isSelf, crowd, inputs: levers }: Verb, inputs: Move['inputs']): string {
    const roles = action!.roles.map((_, index, all) =>
      isSelf ? PATIENT : (this.cast[all.length - 1 - index] ?? PATIENT),
    );
    const needed = required(action!.inputs).map((input) => [input.name, anyValue(input)] as const);
    const chosen = levers.flatMap((lever) =>
      lever.key in inputs ? [[lever.key, written(inputs[lever.key]!, lever)] as const] : [],
    );
    // A group that is left to its default might take in those who are only there to make a crowd.
    const size = crowd ?? (this.everyone.length > this.cast.length ? this.cast.length : 0);
    const groups = [...action!.inputs.values()].flatMap(({ name, type }) =>
      size > 0 && type.kind === 'group' ? [[name, `[${this.everyone.slice(0, size).join(', ')}]`] as const] : [],
    );
    const given = [...new Map<string, PlainValue>([...needed, ...groups, ...chosen])].map(
      ([name, value]) => `${name} = ${value}`,
    );
    return `${action!.name}(${[...roles, ...given].join(', ')})`;
  }

  /** A scenario's text, and the values that only the house rules know, which it cannot hold. */
  script(
    title: string,
    givens: Case['givens'],
    play: readonly string[] = [],
    measures: Readonly<Record<string, { title: string; is: string }>> = {},
  ): { text: string; set: Record<string, PlainValue> } {
    const { before, after, gameReference } = this.subject;
    const blank = (): Record<string, PlainValue> => ({});
    const characters = Object.fromEntries(this.everyone.map((name) => [name, blank()]));
    const shared = { setting: blank(), situation: blank(), pool: blank(), option: blank() };
    const set = blank();
    for (const stat of [...required(before.stats), ...required(after.stats)]) {
      for (const who of this.everyone) {
        if (before.stats.has(stat.name)) characters[who]![stat.name] = anyValue(stat);
        else set[`${who}.${stat.name}`] = anyValue(stat);
      }
    }
    // Options are preferred in the order in which they are written, which must be the same in every case.
    for (const lever of [...this.levers.values()].filter(({ key }) => key in givens)) {
      const { key, owner = PARTY, of } = lever;
      const value = written(givens[key]!, lever);
      if (!this.inBase.has(key) && of.kind !== 'option') set[key] = value;
      else (characters[owner] ?? shared[of.kind as keyof typeof shared])[of.name] = value;
    }
    const some = <Value extends object>(value: Value): Value | undefined =>
      Object.keys(value).length > 0 ? value : undefined;
    const document = {
      scenario: title,
      rules: gameReference,
      settings: some(shared.setting),
      situation: some(shared.situation),
      characters,
      party: some(shared.pool),
      decide: some(shared.option),
      play: play.length > 0 ? `${play.join('\n')}\n` : undefined,
      measure: some(measures),
    };
    return { text: stringify(document, { lineWidth: 0 }), set };
  }

  load({ text, set }: ReturnType<Stage['script']>): LoadedScenario {
    const { project, rules } = this.subject;
    return project.loadScenario({ path: CASE_FILE, text }, { with: rules, set });
  }

  /** The case less whatever it gives to someone who has no part in it. */
  withoutBystanders(made: Case): Case {
    const { givens, moves } = made;
    const parts = partsIn(moves);
    const kept = Object.entries(givens).filter(([key]) => this.cast.indexOf(this.levers.get(key)!.owner!) < parts);
    return kept.length < Object.keys(givens).length ? { moves, givens: Object.fromEntries(kept) } : made;
  }

  /** Whether a figure is that of someone who has a part in a case, or of no one. */
  hasPartIn({ moves }: Case, figure: number | undefined): boolean {
    return this.cast.indexOf(this.gauges[figure!]?.owner ?? PATIENT) < partsIn(moves);
  }

  /** A pool or a condition that only the house rules have. It is better left to arise than given. */
  isAdded(key: string): boolean {
    return !this.inBase.has(key) && ['pool', 'condition'].includes(this.levers.get(key)!.of.kind);
  }

  /** How far a case is from the plainest that there could be. */
  oddness({ givens, moves }: Case): number {
    const ofGiven = (key: string): number => {
      const { of, owner, values } = this.levers.get(key)!;
      if (key === this.health) return ODDNESS.health + (Number(givens[key]) < 0 ? ODDNESS.farOut : 0);
      const isFarOut = of.kind === 'condition' && values.indexOf(givens[key]!) > 2;
      const isUnwell = owner !== PATIENT && (of.kind === 'condition' || of === healthOf(this.subject.after));
      const own = of.kind === 'setting' || of.kind === 'condition' ? ODDNESS[of.kind] : 1;
      return (
        own +
        (isFarOut ? ODDNESS.farOut : 0) +
        (this.isAdded(key) ? ODDNESS.added : 0) +
        (isUnwell ? ODDNESS.unwellHelper : 0)
      );
    };
    const ofMove = ({ verb, inputs, seconds }: Move): number =>
      verb.action
        ? 1.5 +
          Object.keys(inputs).length / 2 +
          (verb.isSelf ? 1.5 : 0) +
          (seconds ? 1 : 0) +
          (verb.meanwhile ? 1.5 : 0)
        : 1;
    return [...Object.keys(givens).map(ofGiven), ...moves.map(ofMove)].reduce((sum, each) => sum + each, 0);
  }
}
