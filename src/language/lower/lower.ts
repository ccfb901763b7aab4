import { LIMITS } from '../../../grammar/limits.ts';
import type { Problem } from '../../../grammar/source.ts';
import { changingSlots } from '../../core/analysis/effects.ts';
import { LONGEST_PLAY, mayNotFinish } from '../../core/ending.ts';
import { constant, le, not, ONE } from '../../core/expressions.ts';
import type { Expr, Measure, Program, Slot } from '../../core/program.ts';
import type { Action, Invocation, Pool, Rules, Scenario, Term, Variable } from '../check/model/rules.ts';
import { everyStep } from '../check/model/walk.ts';
import { reasonsAgainst } from './actions/asking.ts';
import { Decider } from './actions/deciding.ts';
import { anyHolds } from './actions/reasons.ts';
import { perform } from './actions/steps.ts';
import { Builder, CannotLower } from './emit/builder.ts';
import { type Draft, tidy } from './emit/tidy.ts';
import { type Scalar, scalar, type Value } from './emit/values.ts';
import { lowerTerm } from './expressions/terms.ts';
import { type Gauge, observe, playAndMeasure, standingOf, usualMeasures } from './measures.ts';
import type { LowerOptions } from './options.ts';
import { type Lowering, outermost, type Scope, scopeWith } from './scope.ts';
import { type Character, Layout, type PoolState } from './state/layout.ts';
import { Setup } from './state/setup.ts';
import { liveView } from './state/views.ts';
import { Clock, type Looks } from './time/clock.ts';
import { Triggers } from './time/triggers.ts';
import { Narrator } from './trace/narrator.ts';
import { fixedStatsOf, sheetOf } from './trace/sheet.ts';

/** Joins the parts of lowering, and runs them in order. */
export class ScenarioLowering implements Lowering {
  readonly rules: Rules;
  readonly code: Builder;
  readonly narrator: Narrator;
  readonly layout: Layout;
  readonly varying: Slot | undefined;
  private readonly setup: Setup;
  readonly triggers: Triggers;
  readonly decider: Decider;
  clock!: Clock;
  /** Gives a value in place of a term's own, for what is left open. */
  standIn: ((term: Term, scope: Scope) => Value | undefined) | undefined;

  constructor(
    scenario: Scenario,
    private readonly options: LowerOptions,
  ) {
    this.rules = scenario.rules;
    this.code = new Builder(scenario.document.at);
    this.narrator = new Narrator(this.code, this.rules, options);
    this.layout = new Layout(this.code, scenario);
    const { varying } = options;
    this.varying = varying && this.code.temporary(varying.range);
    if (varying)
      this.standIn = ({ at }) => (at.source === varying.source ? scalar(this.code.read(this.varying!)) : undefined);
    this.setup = new Setup(this);
    this.triggers = new Triggers(this);
    this.decider = new Decider(options.openChoices ?? false);
  }

  readonly settingOf = (variable: Variable): Scalar => this.setup.setting(variable);
  readonly poolOf = (pool: Pool, character: Character): PoolState => this.setup.pool(pool, character);
  readonly perform = perform;
  readonly settling = (emit: () => void): void => this.triggers.settling(emit);
  readonly fireAfter = (action: Action, scope: Scope): void => this.triggers.fireAfter(action, scope);
  readonly can = (invocation: Invocation, scope: Scope): Expr => not(anyHolds(reasonsAgainst(invocation, scope)));

  evaluate(term: Term, scope: Scope): Value {
    return this.standIn?.(term, scope) ?? lowerTerm(term, scope);
  }

  /** Places the state, and writes the procedures of the triggers and the clock. */
  begin(): { scope: Scope; giveUpAfter: number; looks: Looks | undefined } {
    const { code } = this;
    const { scenario } = this.layout;
    const { every } = this.options;
    this.setup.placeEverything();
    const giveUpAfter = scenario.giveUpAfter
      ? Math.min(Math.max(0, this.setup.known(scenario.giveUpAfter).value.least), LONGEST_PLAY)
      : LONGEST_PLAY;
    const looks = every
      ? { every, moment: code.slot({ least: 0, most: LIMITS.observations }), procedure: code.procedure(() => {}) }
      : undefined;
    this.triggers.prepare();
    this.clock = new Clock(this, this.triggers, looks);
    this.triggers.settleAll();
    return { scope: scopeWith(outermost(this, liveView(code)), { inScenario: true }), giveUpAfter, looks };
  }

  /** All that has been written but `main`, with nothing to measure. */
  bare(giveUpAfter: number): Program {
    const { code, layout } = this;
    return {
      slots: code.slots,
      procedures: code.procedures,
      main: [],
      measures: [],
      tallies: this.narrator.tallies,
      choices: this.decider.choices,
      elapsed: layout.elapsed,
      giveUpAfter,
      calendar: layout.calendar,
      scripted: false,
      sheet: { prepare: [], lines: [] },
      at: layout.scenario.document.at,
    };
  }

  program(): Program {
    const { code, layout, narrator, varying } = this;
    const { scenario } = layout;
    const { openChoices } = this.options;
    const { scope, giveUpAfter, looks } = this.begin();
    let { measures, gauges } = playAndMeasure(scope);
    narrator.covers = false;
    const sheet = narrator.explains ? sheetOf(this) : { prepare: [], lines: openChoices ? fixedStatsOf(this) : [] };
    const rest = code.slot({ least: 0, most: LONGEST_PLAY });
    const canBeCut = mayNotFinish({ giveUpAfter, main: code.block.body });
    const whenCut = canBeCut ? code.procedures[code.procedure(() => this.clock.passPartOfStep(rest))] : undefined;
    const watch = (): void => {
      const seen = looks ? this.look(looks, measures, gauges) : [];
      if (!whenCut) return;
      const readAll = (): void => {
        measures = measures.map((measure, index) => {
          const standing = standingOf(gauges[index]!, this);
          if (!standing) return measure;
          if (looks && seen[index] && !measure.ofTime) {
            const isInTime = le(code.read(looks.moment), constant(Math.floor(giveUpAfter / looks.every)));
            code.when(isInTime, () => observe(index, { ...standing, read: () => standing }, looks.moment, true, this));
          }
          return { ...measure, standing };
        });
      };
      code.emit({ op: 'call', procedure: code.procedure(readAll) }, whenCut);
    };
    watch();
    code.writeLateProcedures();
    const draft: Draft = {
      slots: code.slots,
      procedures: code.procedures,
      main: code.block.body,
      elapsed: layout.elapsed,
      ...(whenCut && { whenCut }),
      given: [...(whenCut ? [rest] : []), ...(varying ? [varying] : [])],
    };
    let tidied = this.options.untidied ? draft : tidy(draft);
    if (measures.length === 0) {
      measures = usualMeasures(this, changingSlots(tidied));
      gauges = measures.map((measure) => ({
        known: ONE,
        read: () => measure,
        whenCut: measure.ofTime ? null : undefined,
      }));
      watch();
      if (looks) tidied = tidy(draft);
    }
    const { whenCut: body, given: _, ...played } = tidied;
    const [goal, second] = [scenario.document.goal, scenario.document.goal?.second].map(
      (place) =>
        place && {
          direction: place.direction,
          measure: measures.findIndex(({ name }) => name === place.measure.text),
        },
    );
    return {
      ...this.bare(giveUpAfter),
      ...played,
      ...(openChoices && { slots: this.setup.withFulls(played.slots, changingSlots(tidied)) }),
      ...(body && { reading: { rest, body } }),
      ...(looks && { looks: looks.moment }),
      ...(varying && { varying }),
      measures,
      sheet,
      goal: goal && { ...goal, ...(second && { second }) },
      scripted: [...everyStep(scenario.play)].some((step) => step.kind === 'dice'),
    };
  }

  /** Records the measures at each look, and their last values for every look after the play's end. Says which it can. */
  private look({ moment, procedure }: Looks, measures: readonly Measure[], gauges: readonly Gauge[]): boolean[] {
    const { code } = this;
    let seen: boolean[] = [];
    const lookAtAll = code.procedure(() => {
      seen = gauges.map((gauge, index) => observe(index, gauge, moment, false, this));
    });
    code.emit({ op: 'call', procedure: lookAtAll }, code.procedures[procedure]);
    for (const [index, measure] of measures.entries()) {
      if (seen[index]) observe(index, { known: ONE, read: () => measure }, moment, true, this);
    }
    return seen;
  }
}

/** Turns a checked scenario, which must have no errors, into the program that every engine runs. */
export function lower(scenario: Scenario, options: LowerOptions = {}): { program?: Program; problems: Problem[] } {
  try {
    return { program: new ScenarioLowering(scenario, options).program(), problems: [] };
  } catch (error) {
    if (error instanceof CannotLower) return { problems: [error.problem] };
    throw error;
  }
}
