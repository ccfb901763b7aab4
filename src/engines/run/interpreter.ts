import { LIMITS } from '../../../grammar/limits.ts';
import type { Place } from '../../../grammar/source.ts';
import type { DiceSource } from '../../core/dice/dice-source.ts';
import { mapReading } from '../../core/dice/readings.ts';
import { heldSlots, mapRoll } from '../../core/dice/roll.ts';
import { type Die, readDice, rollDice } from '../../core/dice/roller.ts';
import { nextTimeToAsk, writtenLimit } from '../../core/ending.ts';
import { evaluate } from '../../core/expressions.ts';
import type { Body, Draw, Expr, Loop, Program, Slot, Stmt, StmtOf, Text } from '../../core/program.ts';
import { runSync } from '../../core/task.ts';
import { DiceQueue } from './dice-queue.ts';
import { cutShort, gaveUp, Halt, stuck, timeStandsStill, tooManyDice, tooManySteps } from './halt.ts';
import { phraseOf, showPhrase } from './phrase.ts';
import { Trace } from './trace.ts';
import { FIRST_REVIEW, nextReview, type Verdict, Vigil } from './vigil.ts';

/** Picks one of the allowed options of `Program.choices[choice]`. */
export type Chooser = (choice: number, allowed: readonly boolean[], state: ArrayLike<number>) => number;

/** A loop that the user wrote, while it runs. */
interface RunningLoop {
  readonly at: Place;
  passes: number;
}

/** The reference for what a core program means. */
export class Interpreter {
  readonly tallies: number[];
  readonly reached = new Set<Place>();
  readonly trace: Trace;
  steps = 0;
  /** Lower for a play that is only a probe. */
  mostSteps: number;
  /** Set when the play has ended unfinished. */
  verdict: Verdict | undefined;
  /** One play has its trace instead, so only the sampler asks for this. */
  onObserve: ((measure: number, moment: number, value: number, onward: boolean) => void) | undefined;
  private readonly queue = new DiceQueue();
  private readonly heldDice = new Map<Slot, readonly Die[]>();
  private readonly loops: RunningLoop[] = [];
  private passesWithoutTime = 0;

  constructor(
    private readonly program: Program,
    public dice: DiceSource,
    private readonly chooser?: Chooser,
    private readonly vigil: Vigil = new Vigil(program, chooser === undefined),
    readonly state: number[] = program.slots.map((slot) => slot.initial),
  ) {
    vigil.begin();
    this.mostSteps = vigil.mostSteps;
    this.tallies = program.tallies.map(() => 0);
    this.trace = new Trace(program.calendar);
  }

  readonly value = (expr: Expr): number => evaluate(expr, this.state);
  private readonly held = (slot: Slot): readonly Die[] => this.heldDice.get(slot) ?? [];

  get elapsed(): number {
    return this.state[this.program.elapsed]!;
  }

  /** Plays to the end, or gives the reason why not. */
  play(): Halt | undefined {
    return this.attempt(() => {
      this.runBody(this.program.main);
      this.queue.checkAllUsed();
    });
  }

  /** Brings a play that does not finish to the time of its reading, and works out its measures. */
  readAsItStands({ readAt, rest, counted }: Verdict): Halt | undefined {
    const { reading, elapsed } = this.program;
    this.steps = 0;
    for (const [tally, amount] of counted.entries()) this.tallies[tally]! += amount;
    this.state[elapsed] = readAt;
    if (!reading) return undefined;
    this.state[reading.rest] = rest;
    return this.attempt(() => this.runBody(reading.body));
  }

  /** Works out what the characters' sheets read, however the play ended. */
  prepareSheet(): Halt | undefined {
    this.steps = 0;
    return this.attempt(() => this.runBody(this.program.sheet.prepare));
  }

  show(text: Text): string {
    return showPhrase(phraseOf(text, this.state, this.held), this.program.calendar);
  }

  private attempt(work: () => void): Halt | undefined {
    try {
      work();
      return undefined;
    } catch (thrown) {
      if (thrown instanceof Halt) return thrown;
      throw thrown;
    }
  }

  private runBody(body: Body): void {
    this.steps += body.length;
    if (this.steps > this.mostSteps) throw tooManySteps(this.busiestLoop());
    const { state } = this;
    // These two are most of any play.
    for (let index = 0; index < body.length; index++) {
      const stmt = body[index]!;
      if (stmt.op === 'set') state[stmt.slot] = evaluate(stmt.value, state);
      else if (stmt.op !== 'if') this.runStatement(stmt);
      else {
        const arm = evaluate(stmt.test, state) ? stmt.yes : stmt.no;
        if (arm.length > 0) this.runBody(arm);
      }
    }
  }

  private runStatement(stmt: Exclude<Stmt, StmtOf<'set' | 'if'>>): void {
    const { state } = this;
    switch (stmt.op) {
      case 'set-indexed':
        state[stmt.first + evaluate(stmt.index, state)] = evaluate(stmt.value, state);
        break;
      case 'loop':
        this.runLoop(stmt);
        break;
      case 'call':
        this.runBody(this.program.procedures[stmt.procedure]!);
        break;
      case 'draw':
        this.draw(stmt);
        break;
      case 'elapse':
        this.elapse(evaluate(stmt.seconds, state));
        break;
      case 'choose': {
        const allowed = stmt.allowed.map((test) => evaluate(test, state) !== 0);
        state[stmt.into] = this.chooser ? this.chooser(stmt.choice, allowed, state) : allowed.indexOf(true);
        break;
      }
      case 'stop':
        throw new Halt({ ...stmt.fault, message: this.show(stmt.fault.message) });
      case 'tally':
        this.tallies[stmt.tally]! += evaluate(stmt.amount, state);
        break;
      case 'observe':
        this.onObserve?.(
          stmt.measure,
          this.value(stmt.moment),
          this.value(stmt.value) / this.value(stmt.divisor),
          stmt.onward,
        );
        break;
      case 'note': {
        if (this.trace.isCut) break;
        const { note } = stmt;
        const phrase = phraseOf(note.text, state, this.held);
        this.trace.add({ note, depth: evaluate(note.depth, state), elapsed: this.elapsed, phrase });
        break;
      }
      case 'reach':
        this.reached.add(stmt.at);
        break;
      case 'queue':
        this.queue.add(stmt.faces);
        break;
      default:
        stmt.op satisfies 'consult';
    }
  }

  private runLoop(loop: Loop): void {
    const running = loop.at && { at: loop.at, passes: 0 };
    if (running) this.loops.push(running);
    const isWatched = this.vigil.watches(loop);
    let [passes, duePass, dueTime] = [0, FIRST_REVIEW, nextTimeToAsk(this.program, 0)];
    for (this.runBody(loop.head); evaluate(loop.test, this.state); this.runBody(loop.head)) {
      this.steps++;
      if (running) {
        running.passes++;
        if (++this.passesWithoutTime > LIMITS.passesWithoutTime) throw timeStandsStill(this.busiestLoop());
      }
      this.runBody(loop.body);
      if (!isWatched) continue;
      if (++passes < duePass && this.elapsed < dueTime && this.steps <= LIMITS.stepsInPlay) continue;
      const verdict = runSync(this.vigil.review(loop.open!, this.state, passes, this.steps));
      if (verdict) throw this.unfinished(verdict);
      [duePass, dueTime] = [nextReview(passes), nextTimeToAsk(this.program, this.elapsed)];
    }
    if (running) this.loops.pop();
  }

  private unfinished(verdict: Verdict): Halt {
    const [at, limit] = [this.busiestLoop(), writtenLimit(this.program)];
    this.verdict = verdict;
    if (verdict.isCutShort) return cutShort(verdict.readAt, at);
    return limit === undefined ? stuck(at) : gaveUp(limit, at);
  }

  /** The loop to blame for a play that goes on too long. */
  private busiestLoop(): Place {
    return this.loops.toSorted((one, other) => other.passes - one.passes)[0]?.at ?? this.program.at;
  }

  private draw({ roll, readings, at }: Draw): void {
    const source = this.program.scripted ? this.queue.sourceFor(at) : this.dice;
    const dice = rollDice(mapRoll(roll, this.value), source, this.held);
    if (!dice) throw tooManyDice(at);
    this.steps += dice.length;
    if (readings.some(({ reading }) => reading.kind === 'faces'))
      this.trace.rolls.add(dice, at, heldSlots(roll).map(this.held));
    const results = readings.map(({ reading }) => readDice(dice, mapReading(reading, this.value)));
    for (const [index, { reading, into }] of readings.entries()) {
      if (reading.kind === 'faces') this.heldDice.set(into, dice);
      else this.state[into] = results[index]!;
    }
  }

  private elapse(seconds: number): void {
    if (this.elapsed + seconds > this.vigil.limit) throw this.unfinished(this.vigil.cut(this.elapsed, seconds));
    this.state[this.program.elapsed]! += seconds;
    if (seconds > 0) this.passesWithoutTime = 0;
  }
}
