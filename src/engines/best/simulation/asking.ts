import { FOR_EVER, mayNotFinish } from '../../../core/ending.ts';
import { ANY_NUMBER, constant, lt, slotValue, ZERO } from '../../../core/expressions.ts';
import type { Body, Draw, Program } from '../../../core/program.ts';
import type { Task } from '../../../core/task.ts';
import { replacing } from '../../../core/walk.ts';
import { compiling } from '../../sample/generate/compile.ts';
import type { Compiled } from '../../sample/generate/machine.ts';
import { replacingChoices, stoppingAtChoices } from '../choices.ts';
import { SPEED_UP } from '../measure.ts';
import { pilot, unwatched } from '../pilot.ts';
import type { Site } from '../sites.ts';
import { type Sharing, streamsOf } from './streams.ts';

/** None of the sampler's own questions has these numbers. */
export const [CHOICE, ROLL] = [-1, -2];

/** A program in compiled code that asks what to take at each choice, and for fresh dice before each roll. */
export interface Asking {
  readonly compiled: Compiled;
  /** What proofs that a play never finishes are made of. */
  readonly proved: Program;
  /** For each site, the places in its state that are handed over, in order, after the program's own slots. */
  readonly places: readonly (readonly number[])[];
  readonly streams: Record<Sharing, readonly number[]>;
  /** The budget's steps from one choice to the next. They are counted, so that every machine gives the same answer. */
  readonly stepsForChoice: number;
}

/** `plain` is the same scenario with no trace and no tallies, whose work does not depend on who asks. */
export function* asking(program: Program, plain: Program, sites: readonly Site[]): Task<Asking> {
  const answer = program.slots.length;
  // Only what has a name can be gone by, and the rest would take time to hand over.
  const shown = sites.map(({ slots }) => [...slots.keys()].filter((place) => program.slots[slots[place]!]!.label));
  const giveUp = mayNotFinish(program) ? [{ op: 'elapse', seconds: constant(FOR_EVER) } as const] : [];
  const choosing = replacingChoices(program, (stmt) => {
    const site = sites.find((each) => each.stmt === stmt);
    if (!site) return [stmt];
    const seen = shown[site.index]!.map((place) => slotValue(site.slots[place]!, program.slots[site.slots[place]!]!));
    const values = [...seen, ...stmt.allowed];
    const question = [constant(CHOICE), slotValue(program.elapsed, ANY_NUMBER), constant(site.index)];
    const given = slotValue(answer, ANY_NUMBER);
    return [
      { op: 'consult', slots: values.map((_, place) => answer + place), values, question, into: answer },
      { op: 'if', test: lt(given, ZERO), yes: giveUp, no: [] },
      { op: 'set', slot: stmt.into, value: given },
    ];
  });
  const { numbers, streams } = streamsOf(program);
  const seeded = (draw: Draw): Body => [
    { op: 'consult', slots: [], values: [], question: [ROLL, 0, numbers.get(draw) ?? 0].map(constant), into: answer },
    draw,
  ];
  const [main, ...procedures] = [choosing.main, ...choosing.procedures].map((body) => replacing(body, 'draw', seeded));
  const slots = [...program.slots, { ...ANY_NUMBER, initial: 0 }];
  const proved = stoppingAtChoices(unwatched(program));
  return {
    compiled: yield* compiling({ ...choosing, main: main!, procedures, slots }, proved),
    proved,
    places: sites.map(({ slots, stmt, index }) => [
      ...shown[index]!,
      ...stmt.allowed.map((_, option) => slots.length + option),
    ]),
    streams,
    stepsForChoice:
      (yield* pilot(plain)).stepsForChoice / SPEED_UP + Math.max(...sites.map(({ stmt }) => 8 + stmt.allowed.length)),
  };
}
