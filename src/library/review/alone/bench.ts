import type { Place } from '../../../../grammar/source.ts';
import { SECONDS_IN } from '../../../../grammar/time.ts';
import type { DiceSource } from '../../../core/dice/dice-source.ts';
import { seededDice } from '../../../core/dice/seeds.ts';
import { evaluate, ONE } from '../../../core/expressions.ts';
import type { Body, Expr, Program, Slot } from '../../../core/program.ts';
import { Interpreter } from '../../../engines/run/interpreter.ts';
import type { PlainValue } from '../../../engines/run/play.ts';
import { Vigil } from '../../../engines/run/vigil.ts';
import { checkSequel } from '../../../language/check/check-sequel.ts';
import type { Scenario, Steps, Term, Variable } from '../../../language/check/model/rules.ts';
import { DURATION } from '../../../language/check/model/types.ts';
import { everyStep } from '../../../language/check/model/walk.ts';
import { readBlock } from '../../../language/load/typed-text.ts';
import { type Blank, OpenLowering, POOL_STARTS } from '../../../language/lower/open.ts';
import { isError } from '../../error.ts';
import { settable } from '../../project/loaded.ts';
import { ALLOWED, type Case, type Move, type Stage } from './cases.ts';
import { DURATION_RANGE, HALF, has, healthOf, type Lever, ONE_SHORT } from './levers.ts';
import { type Verb, WAIT } from './verbs.ts';

/** A play that needs more is no quick look at one rule. */
const MOST_STEPS = 30_000;
const LONGEST_CASE = 10 * SECONDS_IN.year;

/** What a case came to. */
export interface Seen {
  /** `stopped` is at a fault. A case that is `unsound` cannot begin, or goes on too long. */
  readonly ending: 'finished' | 'stopped' | 'unsound';
  /** How far each of the stage's gauges moved, then whether the last action was allowed, then the time taken. */
  readonly figures: readonly number[];
  readonly refusals: number;
  /** The patient ends with all their health, so some healing may have been lost. */
  readonly isFull?: boolean;
  /** No dice were rolled, so every trial comes to this. */
  readonly isCertain?: boolean;
}

/** Where some givens leave a play before its first move. There is no `gauges` if it cannot begin. */
interface Start {
  readonly givens: Case['givens'];
  /** Only if it rolled dice. */
  readonly trial: number | undefined;
  readonly state: readonly number[];
  readonly steps: number;
  readonly reached: ReadonlySet<Place>;
  readonly gauges: readonly number[] | undefined;
}

interface Routine {
  readonly body: Body;
  readonly allowed: Expr;
  readonly inputs: ReadonlyMap<string, Blank>;
  readonly seconds: Blank | undefined;
}

const UNSOUND: Seen = { ending: 'unsound', figures: [], refusals: 0 };
const STOPPED: Seen = { ending: 'stopped', figures: [], refusals: 0 };

/** One side's rules, ready to play any case in microseconds. It only says where to look: no figure of it is shown. */
export class Bench {
  private readonly lowering: OpenLowering;
  private readonly routines = new Map<string, Routine>();
  private readonly reading: {
    readonly body: Body;
    readonly gauges: readonly (Expr | undefined)[];
    readonly room?: Expr;
  };
  private readonly setters = new Map<string, (state: number[], value: PlainValue) => void>();
  private readonly poolSlots = new Map<string, Slot>();
  private readonly main: Body[number][] = [];
  private readonly program: Program;
  private readonly vigil: Vigil;
  private readonly initial: readonly number[];
  /** Beginning is most of a short play, and one play often has the givens of the one before. */
  private latest: Start | undefined;
  private hasRolled = false;

  /** Some rules need their numbers outright, and throw `CannotLower` unless `isOpen` is false. */
  constructor(
    private readonly scenario: Scenario,
    stage: Stage,
    isOpen: boolean,
  ) {
    const { rules } = scenario;
    const ranges = [...(isOpen ? stage.levers.values() : [])].flatMap(({ key, range }) => {
      const own = settable(rules, key);
      return own && 'type' in own ? [[own, range] as const] : [];
    });
    this.lowering = new OpenLowering(scenario, new Map(ranges));
    for (const verb of stage.verbs) this.prepare(verb, stage, isOpen);
    for (const lever of stage.levers.values()) this.connect(lever, isOpen);
    const known = stage.gauges.filter(({ needs }) => !needs || has(rules, needs));
    const lets = known.map(({ text }, index) => `let gauge_${index} = ${text}`);
    const health = healthOf(rules);
    if (health?.kind === 'pool' && health.max && stage.health.endsWith(`.${health.name}`))
      lets.push(`let gauge_of_room = ${stage.health}.missing`);
    const [body, values] = this.lowering.performing(this.checked(lets.join('\n')) ?? []);
    this.reading = {
      body,
      gauges: stage.gauges.map((gauge) => values[known.indexOf(gauge)]),
      room: values[known.length],
    };

    const program = this.lowering.finish(LONGEST_CASE);
    this.vigil = new Vigil(program, false);
    this.program = { ...program, main: this.main };
    this.initial = program.slots.map(({ initial }) => initial);
  }

  /**
   * Each `trial` has other dice. `reached` hears of the rules and branches that the play came to. The pool that `undone`
   * names is put back after each move, and its figure is all that it moved by.
   */
  play({ givens, moves }: Case, trial = 0, reached?: (place: Place) => void, undone?: string): Seen {
    const begun = this.start(givens, trial);
    const start = begun.gauges;
    if (!start) return UNSOUND;
    const state = begun.state.slice();
    const interpreter = this.interpreterOn(state, trial);
    interpreter.steps = begun.steps;
    this.hasRolled = begun.trial !== undefined;
    let [allowed, refusals, moved] = [1, 0, 0];
    const slot = undone === undefined ? undefined : this.poolSlots.get(undone);
    const hurt = state[slot!]!;
    for (const move of moves) {
      const routine = this.routines.get(move.verb.key);
      if (routine) this.give(move, routine, state);
      interpreter.dice = this.diceFor(move.dice, trial);
      if (routine && !this.run(interpreter, routine.body))
        return interpreter.steps > MOST_STEPS || interpreter.verdict !== undefined ? UNSOUND : STOPPED;
      if (move.verb.action) allowed = routine ? evaluate(routine.allowed, state) : 0;
      refusals += 1 - allowed;
      if (slot !== undefined) [moved, state[slot]] = [moved + state[slot]! - hurt, hurt];
    }
    if (slot !== undefined) state[slot] = hurt + moved;
    const end = moves.length > 0 ? this.read(interpreter)?.map((value, at) => value - start[at]!) : start;
    if (reached) {
      for (const place of begun.reached) reached(place);
      for (const place of interpreter.reached) if (!begun.reached.has(place)) reached(place);
    }
    if (!end) return UNSOUND;
    const isFull = this.reading.room && evaluate(this.reading.room, state) === 0;
    const figures = end.concat(allowed, interpreter.elapsed);
    return { ending: 'finished', figures, refusals, isFull, isCertain: !this.hasRolled };
  }

  private start(givens: Case['givens'], trial: number): Start {
    const { latest } = this;
    if (latest?.givens === givens && (latest.trial ?? trial) === trial) return latest;
    const state = this.initial.slice();
    for (const key in givens) this.setters.get(key)?.(state, givens[key]!);
    const interpreter = this.interpreterOn(state, trial);
    this.hasRolled = false;
    const gauges = this.run(interpreter, this.lowering.opening) ? this.read(interpreter) : undefined;
    const { steps, reached } = interpreter;
    this.latest = { givens, trial: this.hasRolled ? trial : undefined, state, steps, reached, gauges };
    return this.latest;
  }

  private interpreterOn(state: number[], trial: number): Interpreter {
    const interpreter = new Interpreter(this.program, this.diceFor(0, trial), undefined, this.vigil, state);
    interpreter.mostSteps = MOST_STEPS;
    return interpreter;
  }

  private run(interpreter: Interpreter, body: Body): boolean {
    this.main[0] = { op: 'if', test: ONE, yes: body, no: [] };
    return interpreter.play() === undefined;
  }

  private read(interpreter: Interpreter): number[] | undefined {
    const { body, gauges } = this.reading;
    return this.run(interpreter, body) ? gauges.map((gauge) => (gauge ? interpreter.value(gauge) : 0)) : undefined;
  }

  private diceFor(dice: number, trial: number): DiceSource {
    let source: DiceSource | undefined;
    // Most moves roll nothing, and seeding takes longer than they do.
    return {
      face: (sides, firstFace) => {
        this.hasRolled = true;
        source ??= seededDice('', dice + trial * 1_000_003);
        return source.face(sides, firstFace);
      },
    };
  }

  private give({ inputs, seconds }: Move, routine: Routine, state: number[]): void {
    const fill = ({ isGiven, value }: Blank, given: PlainValue | undefined): void => {
      state[isGiven] = +(given !== undefined);
      if (given !== undefined) state[value] = this.numberOf(given);
    };
    for (const [name, blank] of routine.inputs) fill(blank, Object.hasOwn(inputs, name) ? inputs[name] : undefined);
    if (routine.seconds) fill(routine.seconds, seconds);
  }

  private numberOf(value: PlainValue): number {
    return typeof value === 'string' ? this.lowering.layout.optionNumber(value) : +value;
  }

  private checked(text: string): Steps | undefined {
    const { written, problems } = readBlock(text);
    const sequel = checkSequel(this.scenario, [], written);
    return [...problems, ...sequel.problems].some(isError) ? undefined : sequel.play;
  }

  /** A verb that makes no sense under these rules has no routine, and counts as refused. */
  private prepare(verb: Verb, stage: Stage, isOpen: boolean): void {
    const { lowering } = this;
    if (!isOpen && (verb.situation ?? verb.meanwhile?.situation)) return;
    const isTimed = verb === WAIT || verb.action?.takes !== undefined;
    const statement = stage.statement({ verb, inputs: {}, seconds: isTimed ? LONGEST_CASE : undefined }, true, false);
    const steps = this.checked(`let ${ALLOWED} = false\n${statement.join('\n')}`);
    if (!steps) return;
    const [blanks, inputs] = [new Map<Term, Blank>(), new Map<string, Blank>()];
    const seconds = isTimed ? lowering.blank({ type: DURATION }, DURATION_RANGE) : undefined;
    for (const step of everyStep(steps)) {
      if (step.kind === 'wait') blanks.set(step.duration, seconds!);
      if (step.kind === 'after') blanks.set(step.delay, seconds!);
      if (step.kind === 'set' && step.target.kind === 'name' && step.target.of.kind === 'situation') {
        const { key, range } = verb.inputs[0]!;
        inputs.set(key, lowering.blank(step.target.of, range));
        blanks.set(step.amount, inputs.get(key)!);
      }
      if (step.kind !== 'act') continue;
      if (step.interruptedAfter) blanks.set(step.interruptedAfter, seconds!);
      const isGivenInputs = isOpen && step.invocation.action.name === (verb.meanwhile ?? verb).action?.name;
      for (const { key, range } of isGivenInputs ? verb.inputs : []) {
        const input: Variable = step.invocation.action.inputs.get(key)!;
        inputs.set(key, lowering.blank(input, range));
        blanks.set(step.invocation.inputs.get(input) ?? input.default!, inputs.get(key)!);
      }
    }
    const [body, [allowed]] = lowering.performing(steps, blanks);
    this.routines.set(verb.key, { body, allowed: allowed!, inputs, seconds });
  }

  private connect({ key, of, owner }: Lever, isOpen: boolean): void {
    const { lowering, setters } = this;
    const { cast, party } = lowering.layout;
    const { rules } = this.scenario;
    const preference = of.kind === 'option' ? lowering.preferences.get(of.name) : undefined;
    if (preference !== undefined)
      setters.set(key, (state) => {
        state[preference] = 1;
      });
    const character = [...cast, party].find(({ name }) => name === owner)!;
    const part = character === party ? rules.partyPools.get(of.name) : settable(rules, key);
    if (!part || part.kind === 'list') return;
    if (part.kind === 'pool') {
      const { how, amount } = lowering.poolBlanks.get(key)!;
      this.poolSlots.set(key, character.pools.get(part)!.slot);
      setters.set(key, (state, value) => {
        state[how] =
          typeof value === 'number' ? POOL_STARTS.at : value === HALF ? POOL_STARTS.half : POOL_STARTS.belowMax;
        state[amount] = typeof value === 'number' ? value : +(value === ONE_SHORT);
      });
      return;
    }
    if (part.kind !== 'condition' && !isOpen) return;
    const held = part.kind === 'condition' ? character.conditions.get(part)! : undefined;
    const slots = held
      ? [held.level, held.applications[0]?.level ?? held.level]
      : [
          character
            ? lowering.slotOf(part as Variable, character)
            : lowering.layout.situation.get(part as Variable)!.value,
        ];
    setters.set(key, (state, value) => {
      for (const slot of slots) state[slot] = this.numberOf(value);
    });
  }
}
