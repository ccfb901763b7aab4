import { FOR_EVER, horizonOf, noteTrend, type Standing, type Trend } from '../../core/ending.ts';
import { ANY_NUMBER, add, constant, le, max, slotValue, sub, ZERO } from '../../core/expressions.ts';
import type { Expr } from '../../core/program.ts';
import type { Engine } from './engine.ts';
import { visitOutcomes } from './factors/read-out.ts';
import type { World } from './factors/world.ts';
import type { LoopInstruction } from './instructions.ts';
import type { Fates } from './loops/fates.ts';
import { Sieve } from './loops/sieve.ts';
import type { StandingPlan } from './plan.ts';

export interface Reading {
  readonly trends: readonly Trend[];
  readonly isCutShort?: boolean;
  /** The seconds of a step that the clock has already taken, and that the plays are cut off inside. */
  readonly step?: Expr;
}

/** Reads the plays that do not finish. */
export class Endings {
  readonly standings: Standing[];
  /** Set while the plays in hand are all proved unable to finish. */
  proved: readonly Trend[] | undefined;

  constructor(
    readonly fates: Fates,
    private readonly plan: StandingPlan,
  ) {
    this.standings = plan.measures.map(() => ({ chances: new Map(), asOf: Infinity, rising: false }));
  }

  sieveFor(engine: Engine, loop: LoopInstruction, start: World): Sieve | undefined {
    return loop.open === undefined ? undefined : new Sieve(engine, this, loop, start);
  }

  /** For plays that a step has taken past the engine's limit. */
  cut(engine: Engine, world: World, step: Expr): void {
    for (const [index, part] of world.fork(le(constant(FOR_EVER), step)).entries()) {
      if (part) this.read(engine, part, { trends: this.fates.trendsAtCut(index === 0, this.proved), step });
    }
  }

  read(engine: Engine, world: World, { trends, isCutShort, step }: Reading): void {
    const { program, ledger } = engine;
    ledger[isCutShort ? 'cutShort' : 'unfinished'] += world.mass;
    if (engine.isApart) {
      // These plays can be read only at their true time, so no chain may take this pass.
      ledger.latest = Infinity;
      return;
    }
    const clock = slotValue(world.clock, ANY_NUMBER);
    const horizon = constant(horizonOf(program));
    if (this.plan.rest !== undefined) {
      world.assign(this.plan.rest, world.reduce(step ? max(sub(add(horizon, step), clock), ZERO) : ZERO));
    }
    const readAt = step ? horizon.least : world.residue(isCutShort ? clock : max(clock, horizon)).least;
    if (!engine.run(this.plan.instructions, world.copy())) return;
    for (const [index, { standing }] of program.measures.entries()) {
      if (!standing) continue;
      const into = this.standings[index]!;
      // Any fault has been counted already.
      engine.apart(() => {
        const [known] = engine.run(this.plan.measures[index]!.instructions, world.copy())?.fork(standing.known) ?? [];
        if (!known) return;
        noteTrend(into, trends[index]!, readAt);
        visitOutcomes(known, [standing.value, standing.divisor], ([top, bottom], chance) =>
          engine.record(into.chances, top! / bottom!, chance),
        );
      });
    }
  }
}
