import type { ErrorCode } from '../../../grammar/codes.generated.ts';
import { LIMITS } from '../../../grammar/limits.ts';
import type { Unit } from '../../core/analysis/effects.ts';
import { mostDice } from '../../core/dice/roll.ts';
import { mayNotFinish, nextTimeToAsk } from '../../core/ending.ts';
import {
  ANY_NUMBER,
  add,
  anyOf,
  constant,
  firstAllowed,
  le,
  lt,
  ONE,
  select,
  slotValue,
  ZERO,
} from '../../core/expressions.ts';
import type { Body, Expr, Loop, Program, Slot, Stmt } from '../../core/program.ts';
import { loopLike, mapBlocks } from '../../core/walk.ts';
import { FIRST_REVIEW, Vigil } from '../run/vigil.ts';

/** A program on its way to JavaScript. It has no `elapse`, `choose`, `note`, `reach` or `queue`. */
export interface Script extends Unit {
  /** The slots that hold each measure's value and divisor when `main` ends. */
  readonly results: readonly (readonly [value: Slot, divisor: Slot])[];
  /** What the limits count. Nothing but their own tests reads these. `dice` is how many the last large roll had. */
  readonly counters: { readonly seconds: Slot; readonly passes: Slot; readonly steps: Slot; readonly dice: Slot };
}

/** The code of the fault that stands for giving up. */
export const UNFINISHED = 'unfinished';

/** What a trial may ask, with the time and the numbers that are named here. */
export const QUESTIONS = {
  /** Of a loop: its number, its passes and the steps so far. The answer is the play's limit, or below 0 to end it. */
  review: 0,
  /** The passes so far. */
  nextPass: 1,
  nextTime: 2,
  /** The seconds of a step that passes the limit. */
  cut: 3,
} as const;

/** Dice count as steps, but a few are not worth the counting. */
const FEW_DICE = 100;

/**
 * Writes the interpreter's limits out as ordinary statements, which later passes can fold away like any others.
 * Steps are counted low, so a trial that passes the limit here passes it in the interpreter too.
 */
export function withGuards(program: Program, proved = program): Script {
  const allSlots: Unit['slots'][number][] = [...program.slots];
  const newSlot = (initial = 0): Slot => allSlots.push({ initial }) - 1;
  const start = program.slots[program.elapsed]!.initial;
  const counters = { seconds: newSlot(start), passes: newSlot(), steps: newSlot(), dice: newSlot() };
  const counter = (slot: Slot): Expr => slotValue(slot, { least: 0, most: ANY_NUMBER.most });
  const raise = (slot: Slot, amount: Expr): Stmt => ({ op: 'set', slot, value: add(counter(slot), amount) });
  const stop = (code: ErrorCode): Stmt => ({ op: 'stop', fault: { code, message: [], at: program.at } });
  const when = (test: Expr, ...yes: Stmt[]): Stmt => ({ op: 'if', test, yes, no: [] });
  const count = (slot: Slot, amount: Expr, most: number): Stmt[] => [
    raise(slot, amount),
    when(lt(constant(most), counter(slot)), stop('too-many-steps')),
  ];

  const { fates, mostSteps } = new Vigil(proved);
  const [limit, now] = [newSlot(program.giveUpAfter), counter(counters.seconds)];
  const read = mayNotFinish(program) ? fates.reading.inputs : undefined;
  const consult = (slots: readonly Slot[], into: Slot, kind: keyof typeof QUESTIONS, ...numbers: Expr[]): Stmt => ({
    op: 'consult',
    slots,
    values: slots.map((slot) => slotValue(slot, ANY_NUMBER)),
    question: [constant(QUESTIONS[kind]), now, ...numbers],
    into,
  });
  /** What goes before an open loop, and at the end of each pass. */
  const watch = ({ open }: Loop): [Stmt[], Stmt[]] => {
    if (open === undefined || !fates.loops.has(open)) return [[], []];
    const [passes, duePass, dueTime] = [newSlot(), newSlot(), newSlot()];
    const set = (slot: Slot, value: number): Stmt => ({ op: 'set', slot, value: constant(value) });
    const isDue = anyOf([
      le(counter(duePass), counter(passes)),
      le(counter(dueTime), now),
      lt(constant(LIMITS.stepsInPlay), counter(counters.steps)),
    ]);
    const slots = [...new Set([...read!, ...(fates.slotsOf(open, 'whole') ?? [])])];
    const review = [
      consult(slots, limit, 'review', constant(open), counter(passes), counter(counters.steps)),
      when(lt(slotValue(limit, ANY_NUMBER), ZERO), stop(UNFINISHED)),
      consult([], duePass, 'nextPass', counter(passes)),
      consult([], dueTime, 'nextTime'),
    ];
    return [
      [set(passes, 0), set(duePass, FIRST_REVIEW), set(dueTime, nextTimeToAsk(program, 0))],
      [raise(passes, ONE), when(isDue, ...review)],
    ];
  };

  const procedureSteps = new Map<number, number>();
  const leastSteps = (body: Body): number => body.reduce((steps, stmt) => steps + 1 + stepsInside(stmt), 0);
  const stepsInside = (stmt: Stmt): number => {
    if (stmt.op === 'if') return Math.min(leastSteps(stmt.yes), leastSteps(stmt.no));
    if (stmt.op === 'loop') return leastSteps(stmt.head);
    if (stmt.op !== 'call') return 0;
    const steps = procedureSteps.get(stmt.procedure) ?? leastSteps(program.procedures[stmt.procedure]!);
    procedureSteps.set(stmt.procedure, steps);
    return steps;
  };

  const guard = (stmt: Stmt): Stmt | Stmt[] => {
    switch (stmt.op) {
      case 'if':
        return mapBlocks(stmt, (block) => block.flatMap(guard));
      case 'loop': {
        const steps = constant(1 + leastSteps(stmt.head) + leastSteps(stmt.body));
        const before = stmt.at ? count(counters.passes, ONE, LIMITS.passesWithoutTime) : [];
        const after = count(counters.steps, steps, mostSteps);
        const [start, review] = watch(stmt);
        const body = [...before, ...stmt.body.flatMap(guard), ...after, ...review];
        return [...start, loopLike(stmt, stmt.head.flatMap(guard), stmt.test, body)];
      }
      case 'draw': {
        if (mostDice(stmt.roll) <= FEW_DICE) return stmt;
        const readings = [...stmt.readings, { reading: { kind: 'size' }, into: counters.dice } as const];
        return [{ ...stmt, readings }, raise(counters.steps, counter(counters.dice))];
      }
      case 'elapse':
        return [
          when(
            lt(counter(limit), add(now, stmt.seconds)),
            ...(read ? [consult(read, limit, 'cut', stmt.seconds)] : []),
            stop(UNFINISHED),
          ),
          raise(counters.seconds, stmt.seconds),
          { op: 'set', slot: counters.passes, value: select(lt(ZERO, stmt.seconds), ZERO, counter(counters.passes)) },
          raise(program.elapsed, stmt.seconds),
        ];
      case 'choose':
        return { op: 'set', slot: stmt.into, value: firstAllowed(stmt.allowed) };
      case 'note':
      case 'reach':
      case 'queue':
        return [];
      case 'set':
      case 'set-indexed':
      case 'call':
      case 'stop':
      case 'tally':
      case 'observe':
      case 'consult':
        return stmt;
    }
  };

  const main = program.main.flatMap(guard);
  const keep = (value: Expr): Slot => {
    const slot = newSlot();
    main.push({ op: 'set', slot, value });
    return slot;
  };
  const results = program.measures.map(({ value, divisor }) => [keep(value), keep(divisor)] as const);
  const procedures = program.procedures.map((body) => body.flatMap(guard));
  const given = program.varying ? [program.varying] : [];
  return { slots: allSlots, procedures, main, results, elapsed: program.elapsed, given, counters };
}
