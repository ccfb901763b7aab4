import { Liveness, type Simple, type Sliced, type SlicedLoop } from '../../core/analysis/liveness.ts';
import type { SlotSet } from '../../core/analysis/slot-set.ts';
import { canGrow, heldSlots, partsOf } from '../../core/dice/roll.ts';
import { firstAllowed, slotValue } from '../../core/expressions.ts';
import type { Body, Expr, Loop, Measure, Program, Slot, Stmt, StmtOf } from '../../core/program.ts';
import { ownExpressions, slotsIn, visitOwnReads, visitOwnWrites } from '../../core/walk.ts';
import type { Work } from './budget.ts';
import { allInstructions, type Instruction, type Instructions, readsOf } from './instructions.ts';
import { strideOf } from './loops/stride.ts';

export interface PlanOptions {
  /** What is read when the play has finished. */
  readonly measures: readonly Measure[];
  /** Keeps tallies and observations, or the first alone. */
  readonly records?: boolean | 'tally';
  /** Keeps the draws that nothing reads. */
  readonly everyDraw?: boolean;
  /** Otherwise each `choose` takes its first allowed option. */
  readonly openChoices?: boolean;
  /** Keeps what `Program.measures` are read from in a play that does not finish, and these slots with it. */
  readonly standing?: boolean;
  readonly keeps?: readonly Slot[];
}

/** How to read a play that does not finish. */
export interface StandingPlan {
  /** With its faults and its looks, and no measure. */
  readonly instructions: Instructions;
  readonly measures: readonly { readonly instructions: Instructions; readonly inputs: readonly Slot[] }[];
  readonly inputs: Slot[];
  /** The slot `Program.reading.rest`, if it matters. */
  readonly rest: Slot | undefined;
}

export interface Plan {
  readonly instructions: Instructions;
  /** For each measure, what is left to work it out. Taken apart, measures over a whole party need no factor of it. */
  readonly endings: readonly Instructions[];
  /** Some instruction reads the clock; a measure does not count. */
  readonly readsClock: boolean;
  readonly standing: StandingPlan | undefined;
}

/** Statements that can matter though nothing reads what they write. */
const LOUD: readonly Stmt['op'][] = ['draw', 'elapse', 'choose', 'stop', 'tally', 'observe'];

function countsPasses({ head, body }: Loop, live: SlotSet): boolean {
  // A count may go through another slot on its way back to its own.
  const stepped = new Map<Slot, Slot>();
  return [...head, ...body].some((stmt) => {
    if (stmt.op !== 'set') return false;
    const { slot, value } = stmt;
    const isStep = (value.op === 'add' || value.op === 'sub') && value.right.op === 'const';
    const from =
      isStep && value.left.op === 'slot' ? value.left.slot : value.op === 'slot' ? stepped.get(value.slot) : undefined;
    if (from !== undefined) stepped.set(slot, from);
    return from === slot && live.has(slot);
  });
}

/** A block's instructions, after forgetting what was live on the way to it and is not live in it. */
function entering({ kept, live }: Sliced<Instruction>, before: SlotSet): Instructions {
  const slots = kept[0]?.op === 'stop' ? [] : before.list(live);
  return slots.length === 0 ? kept : [{ op: 'forget', slots }, ...kept];
}

/** Keeps what can change a result, and has each slot forgotten where it stops being live. */
class Planner extends Liveness<Instruction> {
  /** Live wherever a play may be cut off. */
  readonly whenCut = this.setOf();
  /** Each procedure is planned once for each set of its slots that are live after it. */
  private readonly calls = new Map<string, Sliced<Instruction>>();

  constructor(
    private readonly program: Program,
    private readonly options: PlanOptions,
    private readonly work: Work,
  ) {
    super(program);
  }

  override body(body: Body, live: SlotSet): Instruction[] {
    this.work.spend(body.length * (20 + this.program.slots.length / 100));
    return super.body(body, live);
  }

  protected override statement(stmt: Stmt, live: SlotSet, backward: Instruction[]): void {
    const isSettled = stmt.op === 'choose' && !this.options.openChoices;
    super.statement(
      isSettled ? { op: 'set', slot: stmt.into, value: firstAllowed(stmt.allowed) } : stmt,
      live,
      backward,
    );
  }

  protected override visitReads(stmt: Simple, visit: (slot: Slot) => void): void {
    visitOwnReads(stmt, visit);
    if (stmt.op === 'elapse') for (const slot of this.whenCut.list()) visit(slot);
  }

  protected matters(stmt: Simple | Loop): boolean {
    // A loop that the user did not write always ends, so it matters only through what it does.
    if (stmt.op === 'loop') return stmt.at !== undefined || LOUD.some((op) => this.effectsOf(stmt).ops.has(op));
    if (stmt.op === 'draw')
      return this.options.everyDraw || partsOf(stmt.roll).some((part) => canGrow(part) || part.kind === 'join');
    if (stmt.op === 'tally' || stmt.op === 'observe')
      return this.options.records === true || this.options.records === stmt.op;
    return LOUD.includes(stmt.op);
  }

  protected keepSimple(stmt: Simple, live: SlotSet, backward: Instruction[]): void {
    const dying = new Set<Slot>();
    const note = (slot: Slot): unknown => live.has(slot) || dying.add(slot);
    this.visitReads(stmt, note);
    visitOwnWrites(stmt, note);
    if (dying.size > 0) backward.push({ op: 'forget', slots: [...dying] });
    backward.push(this.instructionOf(stmt, live));
  }

  private instructionOf(stmt: Simple, liveAfter: SlotSet): Instruction {
    if (stmt.op === 'draw') {
      const hands = heldSlots(stmt.roll).map((slot) => slotValue(slot, { least: 0, most: Number.MAX_SAFE_INTEGER }));
      return {
        op: 'draw',
        roll: stmt.roll,
        readings: stmt.readings,
        at: stmt.at,
        amounts: [...ownExpressions(stmt), ...hands],
      };
    }
    if (stmt.op === 'choose') {
      const live = liveAfter.list().filter((slot) => slot !== stmt.into);
      return { op: 'choose', stmt, live: this.setOf([...live, ...slotsIn(...stmt.allowed)]).list() };
    }
    if (stmt.op === 'consult' || stmt.op === 'note' || stmt.op === 'reach' || stmt.op === 'queue') {
      throw new TypeError(`No ${stmt.op} statement matters to exact odds.`);
    }
    return stmt;
  }

  protected keepIf(stmt: StmtOf<'if'>, yes: Sliced<Instruction>, no: Sliced<Instruction>, live: SlotSet): Instruction {
    const { test } = stmt;
    const before = this.setOf(slotsIn(test));
    for (const arm of [yes, no]) before.addAll(arm.live);
    const stride = strideOf(stmt, this.program);
    return { op: 'if', test, yes: entering(yes, before), no: entering(no, before), liveAfter: live.copy(), stride };
  }

  protected override loop(stmt: Loop, live: SlotSet, backward: Instruction[]): void {
    super.loop(stmt, live, backward, this.openOf(stmt) === undefined ? undefined : this.whenCut);
  }

  private openOf(loop: Loop): number | undefined {
    return this.effectsOf(loop).ops.has('elapse') ? loop.open : undefined;
  }

  protected keepLoop(
    stmt: Loop,
    { head, body, liveBefore, liveAtTest }: SlicedLoop<Instruction>,
    live: SlotSet,
  ): Instruction {
    return {
      op: 'loop',
      head: entering(head, liveBefore),
      test: stmt.test,
      body: entering(body, liveAtTest),
      exit: entering({ kept: [], live }, liveAtTest),
      liveBefore,
      liveAtTest,
      liveAfter: live.copy(),
      effects: this.effectsOf(stmt),
      at: stmt.at,
      open: this.openOf(stmt),
      counted: countsPasses(stmt, liveBefore),
    };
  }

  protected call({ procedure }: StmtOf<'call'>, live: SlotSet, backward: Instruction[]): void {
    const body = this.program.procedures[procedure]!;
    const effects = this.effectsOf(body);
    const touches = effects.touches.copy();
    if (effects.ops.has('elapse')) touches.addAll(this.whenCut);
    const inside = live.within(touches);
    const key = `${procedure} ${inside.key}`;
    const planned = this.calls.get(key) ?? { kept: this.afresh(body, inside), live: inside };
    this.calls.set(key, planned);
    if (planned.kept.length === 0) return;
    live.become(planned.live.within(touches, live));
    backward.push({ op: 'call', instructions: planned.kept });
  }
}

/** Adds all that it reads to `whenCut`. */
function planStanding(program: Program, options: PlanOptions, work: Work, whenCut: SlotSet): StandingPlan {
  const { rest, body = [] } = program.reading ?? {};
  const planFor = (results: readonly Expr[], records: PlanOptions['records']): StandingPlan['measures'][number] => {
    const planner = new Planner(program, { measures: [], records }, work);
    const live = planner.setOf(slotsIn(...results));
    const instructions = planner.body(body, live);
    whenCut.addAll(live);
    return { instructions, inputs: live.list() };
  };
  const { instructions } = planFor([], options.records);
  const measures = program.measures.map(({ standing }) =>
    standing ? planFor([standing.known, standing.value, standing.divisor], false) : { instructions: [], inputs: [] },
  );
  for (const slot of options.keeps ?? []) whenCut.add(slot);
  const needsRest = rest !== undefined && whenCut.has(rest);
  if (needsRest) whenCut.delete(rest);
  return { instructions, measures, inputs: whenCut.list(), rest: needsRest ? rest : undefined };
}

export function plan(program: Program, options: PlanOptions, work: Work): Plan {
  const planner = new Planner(program, options, work);
  const standing = options.standing ? planStanding(program, options, work, planner.whenCut) : undefined;
  const isLoud = (stmt: Stmt): boolean =>
    [...planner.effectsOf(stmt).ops].some((op) => op === 'loop' || LOUD.includes(op));
  const end = program.main.findLastIndex(isLoud) + 1;
  const live = planner.setOf();
  const endings = options.measures.map(({ value, divisor }) => {
    const ending = planner.slice(program.main.slice(end), planner.setOf(slotsIn(value, divisor)));
    live.addAll(ending.live);
    return ending;
  });
  const endingInstructions = endings.map((ending) => (ending.kept.length > 0 ? entering(ending, live) : []));
  const instructions = planner.body(program.main.slice(0, end), live);
  // Nothing sets the clock, so it is live at the start if anything may read it.
  const readsClock =
    live.has(program.elapsed) &&
    allInstructions([instructions, ...endingInstructions].flat()).some((instruction) =>
      readsOf(instruction).includes(program.elapsed),
    );
  return { instructions, endings: endingInstructions, readsClock, standing };
}
