import { isFirstEdition } from '../../../../grammar/edition.ts';
import { LIMITS } from '../../../../grammar/limits.ts';
import { headingOf } from '../../../../grammar/phrases.ts';
import * as core from '../../../core/expressions.ts';
import { constant, ONE, YES_OR_NO, ZERO } from '../../../core/expressions.ts';
import type { Expr, Slot, Text } from '../../../core/program.ts';
import type { Action, Condition, List, Local, Pool, Trigger } from '../../check/model/rules.ts';
import { FAULTS } from '../emit/faults.ts';
import { Numbers, STORED_NOT_NEGATIVE } from '../emit/numbers.ts';
import { type Scalar, scalar, type Value } from '../emit/values.ts';
import { Frame } from '../expressions/frame.ts';
import { inner, type Lowering, type Scope, scalarOf, wholeOf } from '../scope.ts';
import { type Character, DUE, IDLE, type PoolState } from '../state/layout.ts';
import { selfScope } from '../state/state.ts';
import { liveView } from '../state/views.ts';
import { steering, withRollsTold } from '../trace/accounts.ts';
import { DURATION, joinThose, say } from '../trace/text.ts';

/** A trigger that a change of state sets off, for one character. */
interface Reaction {
  readonly trigger: Trigger;
  readonly character: Character;
  /** Brings its memory up to date, and gives whether it is to fire. */
  isSetOff(): Expr;
  readonly procedure: number;
}

export interface Periodic {
  readonly trigger: Trigger & { readonly event: { readonly kind: 'every' } };
  readonly character: Character;
  readonly timer: Slot;
}

/** Each character has a procedure that fires triggers until none is left, unless the rules tie characters together. */
export class Triggers {
  readonly periodic: Periodic[] = [];
  /** Each slot in which a trigger remembers a pool, with that pool's own. */
  readonly remembered = new Map<Slot, Slot>();
  private readonly settlers = new Map<number, number>();
  /** Triggers do not interrupt each other. */
  isFiring = false;

  constructor(private readonly lowering: Lowering) {}

  prepare(): void {
    const { rules, layout, code } = this.lowering;
    const pairs = rules.triggers.flatMap((trigger) => layout.cast.map((character) => ({ trigger, character })));
    for (const { trigger, character } of pairs) this.watch(trigger, character);
    let isShared = false;
    const reactions = pairs.flatMap(({ trigger, character }) => {
      layout.unsettled = new Set();
      const reaction = this.reaction(trigger, character);
      isShared ||= [...layout.unsettled].some((index) => index !== character.index);
      return reaction ?? [];
    });
    for (const circle of isShared ? [layout.cast] : layout.cast.map((character) => [character])) {
      const settler = code.procedure(() => this.settle(circle, reactions));
      for (const { index } of circle) this.settlers.set(index, settler);
    }
    layout.unsettled = new Set();
  }

  settling(emit: () => void): void {
    const { layout, code } = this.lowering;
    if (this.isFiring) {
      emit();
      return;
    }
    const outer = layout.unsettled;
    layout.unsettled = new Set(outer);
    emit();
    const indexes = [...layout.unsettled].sort((one, other) => one - other);
    for (const settler of new Set(indexes.flatMap((index) => this.settlers.get(index) ?? [])))
      code.callChanging(settler);
    layout.unsettled = outer;
  }

  /** Tests every character's triggers, whatever has changed. */
  settleAll(): void {
    const { layout } = this.lowering;
    this.settling(() => {
      for (const { index } of layout.cast) layout.unsettled.add(index);
    });
  }

  fireAfter(action: Action, scope: Scope): void {
    for (const trigger of this.lowering.rules.triggers) {
      const { event } = trigger;
      if (event.kind === 'after' && event.action === action) this.settling(() => this.fire(trigger, scope));
    }
  }

  fireFor(trigger: Trigger, character: Character, extra: Iterable<readonly [Local, Value]> = []): void {
    this.fire(trigger, inner(this.scopeOf(character), extra), character);
  }

  fireForAll(trigger: Trigger): void {
    for (const character of this.lowering.layout.cast) this.settling(() => this.fireFor(trigger, character));
  }

  expiring(subject: Condition | List): Trigger[] {
    return this.lowering.rules.triggers.filter(({ event }) => event.kind === 'expires' && event.subject === subject);
  }

  private poolOf(pool: Pool, character: Character): PoolState {
    return (pool.ofParty ? this.lowering.layout.party : character).pools.get(pool)!;
  }

  private scopeOf(character: Character): Scope {
    return selfScope(this.lowering, character, liveView(this.lowering.code));
  }

  private fire(trigger: Trigger, outer: Scope, character?: Character): void {
    const { code, narrator } = this.lowering;
    const wasFiring = this.isFiring;
    this.isFiring = true;
    const frame = new Frame(outer);
    frame.defineValues(trigger.values.values());
    const draws = code.draws;
    const test = trigger.if
      ? code.pin(steering(trigger.if, frame.scope, (text) => frame.tell(trigger.if!.at, text)))
      : ONE;
    const heading = (): Text => say`${headingOf(trigger.entry)}${character ? ` for ${character.name}` : ''}`;
    // Dice are always shown, even if they say that nothing happens.
    code.when(code.draws > draws ? ONE : test, () => {
      narrator.note('trigger', trigger.entry.at, heading, ['every', 'new day', 'time'].includes(trigger.event.kind));
      narrator.beneath(() => frame.catchUp());
    });
    code.when(test, () => {
      narrator.reach(trigger.entry.at);
      narrator.beneath(() => this.lowering.perform(trigger.do, frame.scope));
    });
    this.isFiring = wasFiring;
  }

  /** Notes which state a trigger's test reads, by lowering it once and throwing the statements away. */
  private watch(trigger: Trigger, character: Character): void {
    const { code } = this.lowering;
    const { event } = trigger;
    if ('pool' in event) this.poolOf(event.pool, character).store.watchers.add(character.index);
    const test = event.kind === 'when' ? event.test : event.kind === 'every' ? event.while : undefined;
    const view = liveView(code, (store) => store.watchers.add(character.index));
    if (test) code.capture(() => wholeOf(test, selfScope(this.lowering, character, view)));
    if (event.kind !== 'every') return;
    const timer = code.slot(STORED_NOT_NEGATIVE, {
      label: `the timer of ${trigger.name} for ${character.name}`,
      format: DURATION,
      owner: character.name,
    });
    this.periodic.push({ trigger: trigger as Periodic['trigger'], character, timer });
  }

  private reaction(trigger: Trigger, character: Character): Reaction | undefined {
    const { code } = this.lowering;
    const { event } = trigger;
    if (event.kind === 'when') {
      const held = code.slot(YES_OR_NO, { owner: character.name });
      const isSetOff = (): Expr => {
        const holds = code.pin(steering(event.test, this.scopeOf(character)));
        code.set(held, core.and(code.read(held), holds));
        return core.and(holds, core.not(code.read(held)));
      };
      const procedure = code.procedure(() => {
        code.set(held, ONE);
        this.fireFor(trigger, character);
      });
      return { trigger, character, isSetOff, procedure };
    }
    if (!('pool' in event)) return undefined;
    const { slot, store } = this.poolOf(event.pool, character);
    const seen = code.slot(code.slots[slot]!, { initial: code.slots[slot]!.initial, owner: character.name });
    if (store.lateStart) code.set(seen, store.lateStart, code.opening);
    this.remembered.set(seen, slot);
    const [low, high] =
      event.kind === 'rises' ? [code.read(seen), code.read(slot)] : [code.read(slot), code.read(seen)];
    const isSetOff = (): Expr => {
      code.set(seen, core.binary(event.kind === 'rises' ? 'min' : 'max', low, high));
      return core.lt(low, high);
    };
    const procedure = code.procedure(() => {
      const amount = code.pin(core.narrowed(core.sub(high, low), { least: 1, most: Infinity }));
      code.set(seen, code.read(slot));
      this.fireFor(trigger, character, [[event.amount, scalar(amount)]]);
    });
    return { trigger, character, isSetOff, procedure };
  }

  /** A periodic trigger's timer runs while its test holds, and starts afresh after a break. */
  private wind({ trigger: { event }, character, timer }: Periodic): void {
    const { code } = this.lowering;
    const scope = this.scopeOf(character);
    const numbers = new Numbers(code, event.period.at);
    let carry: Slot[] = [];
    const start = (): void => {
      const worked = withRollsTold(event.period.at, scope, () => scalarOf(event.period, scope));
      const period = scalar(numbers.span(worked.value), code.pin(worked.divisor));
      code.failIf(core.lt(period.value, period.divisor), () => FAULTS.noPeriod(event.period.at));
      let seconds = period.value;
      if (!core.isConstant(period.divisor, 1)) [seconds, carry] = this.carrying(period, numbers);
      code.setWithin(timer, core.add(seconds, constant(DUE)));
    };
    code.when(
      event.while ? steering(event.while, scope) : ONE,
      () => code.when(core.eq(code.read(timer), constant(IDLE)), start),
      () => {
        for (const slot of [timer, ...carry]) code.clear(slot);
      },
    );
  }

  /**
   * The clock has only whole seconds, so a period ends at the next one, and the time by which that is late is taken off
   * the period after it. Gives the seconds to wait, and the slots that hold the carry.
   */
  private carrying(period: Scalar, numbers: Numbers): [seconds: Expr, carry: Slot[]] {
    const { code } = this.lowering;
    const isSteady = period.divisor.op === 'const';
    const late = code.slot(isSteady ? { least: 0, most: period.divisor.most - 1 } : STORED_NOT_NEGATIVE);
    const parts = code.slot(isSteady ? period.divisor : { least: 1, most: STORED_NOT_NEGATIVE.most });
    const due = isSteady
      ? scalar(core.sub(period.value, code.read(late)), period.divisor)
      : numbers.lowestTerms(numbers.arithmetic('-', period, scalar(code.read(late), code.read(parts))));
    const [value, divisor] = [code.pin(due.value), code.pin(numbers.storable(due.divisor))];
    code.setWithin(late, core.mod(core.sub(ZERO, value), divisor));
    code.setWithin(parts, divisor);
    return [numbers.math('ceil', [scalar(value, divisor)]).value, [late, parts]];
  }

  /** After each trigger that fires, testing starts again from the first character. */
  private settle(circle: readonly Character[], all: readonly Reaction[]): void {
    const { code, narrator } = this.lowering;
    const reactions = all.filter(({ character }) => circle.includes(character));
    const wind = (some: readonly Character[]): void => {
      for (const each of this.periodic) if (some.includes(each.character)) this.wind(each);
    };
    if (reactions.length === 0) {
      wind(circle);
      return;
    }
    const most = LIMITS.triggersInARow * new Set(reactions.map(({ character }) => character)).size;
    const firings = code.slot({ least: 0, most: most + 1 });
    const lastFiring = reactions.map(() => code.slot(narrator.explains ? { least: 0, most } : ZERO));
    const fired = code.slot(YES_OR_NO);
    for (const slot of [firings, ...lastFiring]) code.clear(slot);
    const noneFired = core.not(code.read(fired));
    const fireFirstOf = (some: readonly Character[]): void => {
      wind(some);
      const tests = reactions.map((each) => (some.includes(each.character) ? each.isSetOff() : ZERO));
      for (const [index, test] of tests.entries()) {
        code.when(core.and(noneFired, test), () => {
          code.set(fired, ONE);
          if (narrator.explains) code.set(lastFiring[index]!, code.read(firings));
          code.callChanging(reactions[index]!.procedure);
        });
      }
    };
    const turns = isFirstEdition(reactions[0]!.trigger.entry.at) ? [circle] : circle.map((character) => [character]);
    const fireFirst = (): Expr => {
      code.set(fired, ZERO);
      for (const [turn, some] of turns.entries()) code.when(turn > 0 ? noneFired : ONE, () => fireFirstOf(some));
      return code.read(fired);
    };
    code.loop(fireFirst, () => {
      code.setWithin(firings, core.add(code.read(firings), ONE));
      code.failIf(core.lt(constant(most), code.read(firings)), () => {
        const names = reactions.map(({ trigger, character }, index) => ({
          test: narrator.explains ? core.lt(constant(most >> 1), code.read(lastFiring[index]!)) : ONE,
          text: [`\`${trigger.name}\` for ${character.name}`],
        }));
        return FAULTS.triggerCycle(joinThose(names, ', '), reactions[0]!.trigger.entry.at);
      });
    });
  }
}
