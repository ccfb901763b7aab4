import { isWithin, type Place } from '../../../grammar/source.ts';
import { LONGEST_PLAY, mayNotFinish } from '../../core/ending.ts';
import type { Measure, Program, Slot, SlotInfo } from '../../core/program.ts';
import type { Invocation, Local, Scenario, Steps, Variable } from '../check/model/rules.ts';
import { everyStep } from '../check/model/walk.ts';
import { Call, castsOf } from './actions/call.ts';
import { STORED } from './emit/numbers.ts';
import { asScalar, type Scalar, scalar } from './emit/values.ts';
import { ScenarioLowering } from './lower.ts';
import { inner, type Scope, valueOfName } from './scope.ts';
import { keepAges } from './state/entries.ts';
import type { ListState, UseCount } from './state/layout.ts';
import { sheetOf } from './trace/sheet.ts';

/** A program that goes on from the state that others have left. */
export interface Fragment extends Omit<Program, 'slots'> {
  /** How many of `LiveLowering.lasting` it knows of. It is out of date once there are more. */
  readonly sharedSlots: number;
  /** Its own, which follow those. */
  readonly ownSlots: readonly SlotInfo[];
  /** It has a loop that may go on for ever. */
  readonly isOpenEnded: boolean;
  /** To be filled before it runs. */
  readonly blanks: readonly Slot[];
}

const LARGEST_BLANK = 999_999_999;

/**
 * Lowers a play whose future is not known. The state, the triggers and the clock are lowered once, with nothing
 * assumed to stay as it is. Each fragment is written on top of them and then taken back, so that lowering does not grow
 * with the play. Only counts of uses are placed as they are first needed, since they may have too many keys to list.
 */
export class LiveLowering {
  /** Fires the first triggers, and runs the scenario's `play`. */
  readonly opening: Fragment;
  /** Does nothing, but has the characters' sheets, and the situation as its measures. */
  readonly reading: Fragment;
  /** What the scenario's `play` named with `let`. */
  readonly names: readonly Local[];
  private readonly lowering: ScenarioLowering;
  private readonly scope: Scope;
  private readonly giveUpAfter: number;
  private readonly lists: readonly ListState[];

  constructor(scenario: Scenario) {
    const situation = [...scenario.rules.situation.values()];
    const changing = new Set([...scenario.changing, ...situation]);
    const lowering = new ScenarioLowering({ ...scenario, changing }, { explain: true, openChoices: true });
    const { code, layout } = lowering;
    const { scope, giveUpAfter } = lowering.begin();
    [this.lowering, this.scope, this.giveUpAfter] = [lowering, scope, giveUpAfter];
    for (const [list, state] of layout.cast.flatMap(({ lists }) => [...lists]))
      keepAges(list, state, STORED.most, lowering);
    this.lists = layout.cast.flatMap(({ lists }) => [...lists.values()]);
    lowering.perform(scenario.play, scope);
    this.names = [...scope.names.keys()].flatMap((name) => (name.kind === 'local' ? this.settled(name) : []));
    const sheet = sheetOf(lowering);
    const measures = situation.map((variable) => {
      const { value, divisor } = layout.situation.get(variable)!;
      return this.measure(variable, scalar(code.read(value), code.read(divisor)));
    });
    const empty = this.fragment(() => []);
    const scripted = [...everyStep(scenario.play)].some(({ kind }) => kind === 'dice');
    this.opening = { ...empty, main: code.block.body, scripted, isOpenEnded: true };
    this.reading = { ...empty, sheet, measures };
  }

  /** The slots that carry over from one fragment to the next. They are only ever added to. */
  get lasting(): readonly SlotInfo[] {
    return this.lowering.code.slots;
  }

  /** Whether there is a place for what these statements change, or ask about. */
  provides({ changing, play }: Pick<Scenario, 'changing' | 'play'>): boolean {
    return (
      ![...everyStep(play)].some(({ kind }) => kind === 'decide') &&
      [...changing].every((subject) => this.lowering.layout.changes(subject))
    );
  }

  /**
   * The numbers at `blanks` are left open, so that one fragment serves for any amount. May throw `CannotLower`, and is
   * none the worse for it.
   */
  performing(statements: Steps, blanks: readonly Place[]): Fragment {
    const { lowering } = this;
    let slots: Slot[] = [];
    const fragment = this.fragment((scope) => {
      slots = blanks.map(() => lowering.code.temporary({ least: 0, most: LARGEST_BLANK }));
      lowering.standIn = (term) => {
        const slot = term.kind === 'literal' && slots[blanks.findIndex((blank) => isWithin(term.at, blank))];
        return slot ? lowering.narrator.recording(term, () => scalar(lowering.code.read(slot)), asScalar) : undefined;
      };
      lowering.perform(statements, scope);
      return [];
    });
    return { ...fragment, blanks: slots };
  }

  /** Measures what a call would take for one of its inputs, unless that is no plain value or rolls dice. */
  measuring(invocation: Invocation, input: Variable): Fragment {
    return this.fragment((scope) => {
      const { code } = this.lowering;
      const { draws } = code;
      // No requirement is asked, since one that fails may cut the working short.
      const action = { ...invocation.action, requires: [], while: [], limits: [] };
      const { frame } = new Call({ ...invocation, action }, castsOf(invocation, scope)[0]!.roles, scope, true);
      const value = valueOfName(input, frame.scope)!;
      return value.kind === 'scalar' && code.draws === draws ? [this.measure(input, value)] : [];
    });
  }

  /** A result or a roll is worked out as it is read, which a later fragment is too late for. A total can be kept. */
  private settled(name: Local): Local[] {
    if (name.type.kind !== 'roll') return name.type.kind === 'result' ? [] : [name];
    const total: Local = { ...name, type: { kind: 'whole' }, is: undefined };
    this.scope.names.set(total, asScalar(valueOfName(name, this.scope)!));
    return [total];
  }

  private measure({ name, type }: Variable, { value, divisor }: Scalar): Measure {
    return { name, value, divisor, format: this.lowering.layout.formatOf(type) };
  }

  private fragment(write: (scope: Scope) => Measure[]): Fragment {
    const { code, decider } = this.lowering;
    const [slots, takeBack] = [code.slots.length, this.mark()];
    try {
      const [main, measures] = code.captureAnswer(() => write(inner(this.scope)));
      code.writeLateProcedures();
      const sharedSlots = this.lastingEnd(slots);
      return {
        ...this.lowering.bare(this.giveUpAfter),
        sharedSlots,
        ownSlots: code.slots.slice(sharedSlots),
        isOpenEnded: mayNotFinish({ main, giveUpAfter: LONGEST_PLAY }),
        blanks: [],
        procedures: [...code.procedures],
        main,
        measures,
        choices: [...decider.choices],
      };
    } finally {
      takeBack();
    }
  }

  private get counts(): UseCount[] {
    return [...this.lowering.layout.uses.values()].flatMap((counts) => [...counts.values()]);
  }

  /** A new lasting slot keeps those before it too, which does no harm: a fragment sets its own before it reads them. */
  private lastingEnd(before: number): number {
    const ends = [
      ...this.counts.map(({ count, timers }) => Math.max(count, timers.at(-1) ?? 0) + 1),
      ...this.lists.map(({ tags, most }) => (tags === undefined ? 0 : tags + most)),
    ];
    return ends.reduce((one, other) => Math.max(one, other), before);
  }

  /** Gives a way to forget every mention of what is written from here on, but for new lasting slots. */
  private mark(): () => void {
    const { code, layout, decider, triggers } = this.lowering;
    const [slots, procedures, choices] = [code.slots.length, code.procedures.length, decider.choices.length];
    const { unsettled, rehearsed } = layout;
    const adjusted = [...layout.orders.values()].map(({ adjusters }) => [adjusters, adjusters.length] as const);
    const rewind = code.mark();
    return () => {
      for (const uses of this.counts) {
        for (const holder of uses.holders) if (holder >= slots) uses.holders.delete(holder);
        if (uses.starter && uses.starter.procedure >= procedures) uses.starter = undefined;
      }
      for (const list of this.lists)
        if (list.remover !== undefined && list.remover >= procedures) list.remover = undefined;
      for (const [adjusters, length] of adjusted) adjusters.length = length;
      decider.choices.length = choices;
      triggers.isFiring = false;
      this.lowering.standIn = undefined;
      Object.assign(layout, { unsettled, rehearsed });
      rewind(this.lastingEnd(slots));
    };
  }
}
