import type { Program } from '../../core/program.ts';
import { runAsync, type Task } from '../../core/task.ts';
import { QUICK_BUDGET } from '../../engines/exact/budget.ts';
import { exactTask } from '../../engines/exact/exact.ts';
import type { PlainValue } from '../../engines/run/play.ts';
import { compilingFor, inStages, type Stage } from '../../engines/sample/stages.ts';
import { type Findings, oddsOf } from '../../report/odds/odds.ts';
import type { OddsResult } from '../../report/results.ts';
import type { ByTrial } from '../../report/review/pairing.ts';
import { lowered } from '../lowered.ts';
import { findOdds } from '../odds/find-odds.ts';
import type { LoadedScenario } from '../project/loaded.ts';
import type { SharedProgram } from './shared-program.ts';
import { CASE_FILE, SEED, type Subject } from './subject.ts';

export interface Played {
  readonly odds: OddsResult;
  readonly byTrial?: ByTrial;
}

interface OnAxis {
  readonly shared: SharedProgram;
  readonly value: PlainValue;
}

/** A small difference in a rule that is tried alone may show nowhere else, so it is worth this much more work. */
const PATIENCE_WITH_CASES = 2;

/** A scenario under the game or under the house rules. It is lowered once, and not at all if its odds were kept. */
export class Side {
  private lowered: Program | undefined;
  private playUpTo: ((trials: number) => Task<Stage>) | undefined;

  constructor(
    private readonly subject: Subject,
    private readonly scenario: LoadedScenario,
    private onAxis?: OnAxis,
  ) {}

  /** Nothing, unless that is quick. */
  exact(): Promise<Played | undefined> {
    const { subject, scenario } = this;
    return subject.keptFor(scenario, 'exact', async () => {
      const { program } = this;
      if (program.scripted) return this.asUsual(1);
      const patience = scenario.origin.document.at.source.path === CASE_FILE ? PATIENCE_WITH_CASES : 1;
      const steps = patience * subject.effort.exactSteps;
      const limits = { budget: { ...QUICK_BUDGET, steps, growingLoop: steps }, witness: false };
      const result = await runAsync(exactTask(program, limits), subject.signal);
      return result.kind === 'solved' ? { odds: this.oddsFrom({ outcomes: result.outcomes, notes: [] }) } : undefined;
    });
  }

  /** Every side has the same dice. Each call must ask for more trials than the last. */
  sampled(trials: number): Promise<Played> {
    return this.subject.keptFor(this.scenario, `sampled ${trials}`, () => this.sample(trials));
  }

  private async sample(trials: number): Promise<Played> {
    const { subject, program, onAxis } = this;
    if (program.scripted) return this.asUsual(1);
    const most = subject.effort.trials.at(-1)!;
    const compiling = program.varying ? onAxis!.shared.compiling(most) : compilingFor(program, most);
    this.playUpTo ??= inStages(program, await runAsync(compiling, subject.signal), SEED, most);
    const { outcomes, extremes, faultyTrial, values, finished } = await runAsync(this.playUpTo(trials), subject.signal);
    if (faultyTrial !== undefined && program.varying) {
      // Only the scenario's own program can say what is wrong, if anything is.
      this.onAxis = this.lowered = this.playUpTo = undefined;
      return this.sample(trials);
    }
    if (faultyTrial !== undefined) return this.asUsual(faultyTrial);
    const sampling = { trials, seed: SEED, extremes, whySampled: undefined, exact: [] };
    const measures = new Map(program.measures.map(({ name }, index) => [name, values[index]!]));
    return { odds: this.oddsFrom({ outcomes, notes: [], sampling }), byTrial: { measures, finished } };
  }

  private get program(): Program {
    this.lowered ??= this.onAxis?.shared.programAt(this.scenario, this.onAxis.value) ?? lowered(this.scenario);
    return this.lowered;
  }

  /** For fixed dice, and for a play that goes wrong, which this turns into an error. */
  private async asUsual(trials: number): Promise<Played> {
    const sampling = { method: 'sample', trials, seed: SEED, signal: this.subject.signal } as const;
    return { odds: this.oddsFrom(await findOdds(this.scenario, this.program, sampling)) };
  }

  private oddsFrom(findings: Findings): OddsResult {
    return oddsOf(this.scenario.checked.document, this.program, findings);
  }
}
