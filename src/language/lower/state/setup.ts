import { isFirstEdition } from '../../../../grammar/edition.ts';
import { LIMITS } from '../../../../grammar/limits.ts';
import type { Place } from '../../../../grammar/source.ts';
import { constant, lt, max, min, union, YES_OR_NO, ZERO } from '../../../core/expressions.ts';
import { formatValue } from '../../../core/format.ts';
import type { Body, Expr, Fault, Range, Slot, SlotInfo } from '../../../core/program.ts';
import { visitOwnReads, visitReachable } from '../../../core/walk.ts';
import type { Condition, List, Pool, Term, Variable } from '../../check/model/rules.ts';
import { CannotLower } from '../emit/builder.ts';
import { FAULTS } from '../emit/faults.ts';
import { STORED, STORED_NOT_NEGATIVE } from '../emit/numbers.ts';
import { hoisted, isKnown, type Scalar, scalar } from '../emit/values.ts';
import { type Lowering, outermost, type Scope, scalarOf, seenThrough, storedOf } from '../scope.ts';
import { DURATION, figure, NUMBER, say } from '../trace/text.ts';
import type { Application, Character, ConditionState, ListState, PoolState } from './layout.ts';
import { followBounds } from './pools.ts';
import { boundsOf, outsideBounds, ownStat, selfScope } from './state.ts';
import { liveView, Store, startingView } from './views.ts';

// The state at the start of a play, all of which is worked out before the play begins.

const USUAL_LIST_LENGTH = 20;

export class Setup {
  private readonly scope: Scope;
  private readonly maxima = new Map<Slot, { pool: Pool; character: Character; working: Body }>();

  constructor(private readonly lowering: Lowering) {
    this.scope = outermost(lowering, startingView(lowering.code));
  }

  placeEverything(): void {
    const { rules, layout, code } = this.lowering;
    for (const variable of [
      ...layout.scenario.parameters.values(),
      ...rules.settings.values(),
      ...rules.situation.values(),
    ])
      if (!variable.rolls) this.setting(variable);
    for (const list of rules.lists.values()) {
      const leaving = code.slot({ least: 0, most: LIMITS.listEntries });
      layout.orders.set(list, { store: new Store(), leaving, adjusters: [] });
    }
    for (const { givens, fixedStats } of layout.cast) {
      for (const [subject, term] of givens) {
        if (subject.kind === 'stat') fixedStats.set(subject, this.fixed(term));
      }
    }
    for (const character of layout.cast) {
      const owner = character.name;
      for (const each of rules.conditions.values()) character.conditions.set(each, this.condition(each, character));
      for (const list of rules.lists.values()) character.lists.set(list, this.list(list, character));
      for (const action of [...rules.actions.values()].filter((each) => layout.changes(each))) {
        const slot = code.slot(
          { least: 0, most: LIMITS.programSize },
          { label: `doing(${action.name}, ${owner})`, format: NUMBER, owner },
        );
        character.doing.set(action, { store: new Store(), slot, interrupted: code.slot(YES_OR_NO, { owner }) });
      }
    }
    for (const [pool, owner] of layout.pools()) this.pool(pool, owner);
    for (const [pool, owner] of layout.pools()) this.pool(pool, owner).store.begin?.();
    for (const [pool, owner] of layout.pools()) this.holdToBounds(pool, owner);
    const bounded = [...rules.stats.values()].filter(
      ({ min, max, among, derived }) => (min ?? max ?? among) && !derived,
    );
    for (const character of layout.cast) for (const stat of bounded) this.checkStat(stat, character);
  }

  /** A term that reads nothing but the start of the play. */
  known(term: Term, scope: Scope = this.scope): Scalar {
    return this.outright(
      this.atStart(term.at, () => storedOf(term, scope)),
      term.at,
    );
  }

  /** As `known`, for what needs no slot, and so may hold part of a second, or follow from what is varying. */
  private fixed(term: Term, scope: Scope = this.scope): Scalar {
    return this.atStart(term.at, () => scalarOf(term, scope));
  }

  /** A setting, or a situation as it starts. */
  setting(variable: Variable): Scalar {
    const { layout, code } = this.lowering;
    const earlier = layout.settings.get(variable);
    if (earlier) return earlier;
    const term = layout.scenario.givens.get(variable) ?? variable.default!;
    const start = layout.changes(variable) ? this.known(term) : this.fixed(term);
    // Its bounds may read it, through those of another setting.
    layout.settings.set(variable, start);
    this.checkBounds(variable, start, term.at);
    if (layout.changes(variable)) {
      const details = { initial: start.value.least, label: variable.name, format: layout.formatOf(variable.type) };
      const divisors = { least: 1, most: variable.type.kind === 'fraction' ? STORED.most : 1 };
      layout.situation.set(variable, {
        store: new Store(),
        value: code.slot(layout.rangeOf(variable.type), details),
        divisor: code.slot(divisors, { initial: start.divisor.least }),
      });
    }
    return start;
  }

  pool(pool: Pool, character: Character): PoolState {
    const placed = character.pools.get(pool);
    if (placed) return placed;
    const { code } = this.lowering;
    const owner = pool.ofParty ? undefined : character.name;
    const details = { label: `${character.name}.${pool.name}`, format: NUMBER, owner };
    // It is placed before its range is known, since two pools may bound each other.
    const slot = code.slot(STORED, details);
    const store = new Store();
    character.pools.set(pool, { store, slot });
    store.begin = () => {
      store.begin = undefined;
      this.startAt({ store, slot }, this.start(pool, character));
    };
    const follow = followBounds(pool, character, this.lowering);
    const view = liveView(code, (read) => read.followers.add(follow));
    const [body, { min, max }] = code.captureAnswer(() => boundsOf(pool, character, seenThrough(view, this.scope)));
    code.slots[slot] = { ...code.slots[slot]!, least: min.least, most: max?.most ?? STORED.most };
    if (max) this.maxima.set(slot, { pool, character, working: [...body, { op: 'set', slot, value: max }] });
    return { store, slot };
  }

  /** Gives `full` to each pool whose maximum reads nothing that changes in this play. */
  withFulls(slots: readonly SlotInfo[], changing: ReadonlySet<Slot>): SlotInfo[] {
    return slots.map((info, slot) => {
      const maximum = this.maxima.get(slot);
      if (!maximum) return info;
      const read: Slot[] = [];
      visitReachable(maximum.working, this.lowering.code.procedures, (stmt) =>
        visitOwnReads(stmt, (each) => read.push(each)),
      );
      const isFixed = !read.some((each) => changing.has(each));
      return isFixed ? { ...info, full: this.bound('max', maximum.pool, maximum.character).least } : info;
    });
  }

  private bound(side: 'min' | 'max', pool: Pool, character: Character): Expr {
    const work = (): Scalar => scalar(boundsOf(pool, character, this.scope)[side] ?? constant(STORED.most));
    return this.atStart(pool.entry.at, work).value;
  }

  private start(pool: Pool, character: Character): Expr {
    const term = character.givens.get(pool) ?? pool.start;
    if (term) return this.atStart(term.at, () => storedOf(term, this.scopeOf(character))).value;
    return pool.max ? this.bound('max', pool, character) : ZERO;
  }

  private startAt({ store, slot }: PoolState, start: Expr): void {
    const { code } = this.lowering;
    store.lateStart = start.op === 'const' ? undefined : start;
    if (start.op === 'const') code.slots[slot] = { ...code.slots[slot]!, initial: start.value };
  }

  /** A start that the rules give is brought within bounds; one that the scenario gives must be there already. */
  private holdToBounds(pool: Pool, character: Character): void {
    const state = character.pools.get(pool)!;
    const [least, most] = [this.bound('min', pool, character), this.bound('max', pool, character)];
    const start = this.scope.view.read(state.store, state.slot);
    const given = character.givens.get(pool);
    if (given) this.holdWithin(start, least, most, `${character.name}'s \`${pool.name}\``, given.at);
    this.startAt(state, max(least, min(most, start)));
    const { code } = this.lowering;
    if (state.store.lateStart) code.set(state.slot, state.store.lateStart, code.opening);
  }

  private checkStat(stat: Variable, character: Character): void {
    const given = character.givens.get(stat);
    const value = this.fixed(ownStat(stat, this.lowering), this.scopeOf(character));
    // A default goes out of bounds through what the scenario gives, so that is the place to mend it.
    this.checkBounds(stat, value, (given ?? this.lowering.layout.scenario.cast[character.index]!).at, character);
  }

  private condition(condition: Condition, character: Character): ConditionState {
    const { code, layout } = this.lowering;
    const owner = character.name;
    const label = `${owner}.${condition.name}`;
    const most = this.size(condition.levels, 1, STORED.most, `\`levels\` of \`${condition.name}\``, character);
    const given = character.givens.get(condition);
    const range = { least: 0, most };
    const what = `${character.name}'s level of \`${condition.name}\``;
    const initial = given ? this.within(this.known(given), range, what, given.at) : 0;
    const details: Partial<SlotInfo> = condition.levels
      ? { initial, label: `${label}.level`, format: NUMBER }
      : { initial, label, format: { kind: 'yes/no' } };
    const level = code.slot(range, { ...details, owner });
    const timer = (whose: string, isCountdown = false): Slot =>
      code.slot(STORED_NOT_NEGATIVE, { label: `the timer of ${whose}`, format: DURATION, owner, isCountdown });
    const application = (_: unknown, index: number): Application => {
      const whose = `application ${index + 1} of ${label}`;
      const own = { initial: index === 0 ? initial : 0, label: `the level of ${whose}`, format: NUMBER, owner };
      return { level: code.slot(range, own), timer: timer(whose) };
    };
    const overlapping = isFirstEdition(condition.entry.at) ? 1 : Math.min(most, LIMITS.applications);
    const length = layout.changes(condition) ? overlapping : 0;
    const applications = length === 1 ? [{ level, timer: timer(label, true) }] : Array.from({ length }, application);
    return { store: new Store(), level, applications };
  }

  private list(list: List, character: Character): ListState {
    const { code, layout } = this.lowering;
    const owner = character.name;
    const label = `${owner}.${list.name}`;
    const most = this.size(list.most, USUAL_LIST_LENGTH, LIMITS.listEntries, `\`most\` of \`${list.name}\``, character);
    const entries = layout.scenario.cast[character.index]!.lists.get(list) ?? [];
    if (entries.length > most) this.refuse(FAULTS.listFull(character.name, list.name, most, entries[most]!.at));
    const column = (field: Variable): Slot => {
      const starts = entries.map((entry) => {
        const term = entry.fields.get(field) ?? field.default!;
        const value = this.known(term, this.scopeOf(character));
        this.checkBounds(field, value, term.at, character);
        return value.value.least;
      });
      return code.row(most, union(layout.rangeOf(field.type), ZERO), (index) => ({
        initial: starts[index] ?? 0,
        label: `${field.name} of entry ${index + 1} of ${label}`,
        format: layout.formatOf(field.type),
        owner,
      }));
    };
    const timing = (index: number): Partial<SlotInfo> => ({
      label: `the timer of entry ${index + 1} of ${label}`,
      owner,
    });
    return {
      store: new Store(),
      most,
      length: code.slot(
        { least: 0, most },
        { initial: entries.length, label: `size(${label})`, format: NUMBER, owner },
      ),
      fields: new Map([...list.fields.values()].map((field) => [field, column(field)])),
      timers: layout.changes(list) ? code.row(most, STORED_NOT_NEGATIVE, timing) : undefined,
    };
  }

  private size(term: Term | undefined, usual: number, most: number, what: string, character: Character): number {
    return term ? this.within(this.known(term, this.scopeOf(character)), { least: 1, most }, what, term.at) : usual;
  }

  private scopeOf(character: Character): Scope {
    return selfScope(this.lowering, character, this.scope.view);
  }

  private within({ value }: Scalar, { least, most }: Range, what: string, at: Place): number {
    this.holdWithin(value, constant(least), constant(most), what, at);
    return value.least;
  }

  private holdWithin(value: Expr, least: Expr, most: Expr, what: string, at: Place): void {
    const { code } = this.lowering;
    const fault = (word: string, bound: Expr) => (): Fault =>
      FAULTS.outOfBounds(say`${what} is ${figure(value)}, and must be at ${word} ${figure(bound)}`, at);
    this.atStart(at, () => {
      code.failIf(lt(value, least), fault('least', least));
      code.failIf(lt(most, value), fault('most', most));
      return scalar(ZERO);
    });
  }

  private checkBounds(variable: Variable, value: Scalar, at: Place, character?: Character): void {
    this.atStart(at, () => {
      const { test, text } = outsideBounds(variable, value, character ? this.scopeOf(character) : this.scope);
      this.lowering.code.failIf(test, () => FAULTS.outOfBounds(text, at));
      return value;
    });
  }

  private atStart(at: Place, work: () => Scalar): Scalar {
    const { code, narrator, varying } = this.lowering;
    const { draws } = code;
    const [body, [value]] = code.captureAnswer(() => narrator.accountFor(work));
    for (const stmt of body) {
      if (stmt.op === 'stop') this.refuse(stmt.fault);
      if (stmt.op === 'reach') code.emit(stmt, code.opening);
    }
    return varying && code.draws === draws ? hoisted(body, value, code) : this.outright(value, at);
  }

  private outright(value: Scalar, at: Place): Scalar {
    if (isKnown(value)) return value;
    const hint = 'Give a fixed value here, and change it with `set` as the play starts.';
    throw new CannotLower('not-fixed', 'This must be known before the play starts, so it can roll no dice.', hint, at);
  }

  private refuse({ code, message, hint, at }: Fault): never {
    const { calendar } = this.lowering.layout;
    const words = message.map((part) =>
      typeof part === 'string' || part.part !== 'value'
        ? String(part)
        : formatValue(part.value.least, part.format, calendar, part.divisor?.least),
    );
    throw new CannotLower(code, words.join(''), hint, at);
  }
}
