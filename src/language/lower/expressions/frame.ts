import { memoised } from '../../../../grammar/maps.ts';
import { titleOf } from '../../../../grammar/phrases.ts';
import type { Place } from '../../../../grammar/source.ts';
import {
  and,
  anyOf,
  constant,
  eq,
  indexed,
  lt,
  max,
  not,
  ONE,
  optionAt,
  select,
  sub,
  YES_OR_NO,
  ZERO,
} from '../../../core/expressions.ts';
import type { Expr, Slot, Stmt, Text } from '../../../core/program.ts';
import { followersOf } from '../../check/declarations/changed-values.ts';
import type { Named, NamedValue, Term, Type } from '../../check/model/rules.ts';
import { namesOfValue } from '../../check/model/walk.ts';
import type { Block } from '../emit/builder.ts';
import { Junction } from '../emit/junction.ts';
import { asType, isKnown, type ListEntry, type OwnedList, type Value } from '../emit/values.ts';
import { evaluate, inner, type Scope, seenThrough } from '../scope.ts';
import { GONE, longest, newRowTracker, newTracker, track } from '../state/entries.ts';
import { Snapshot } from '../state/views.ts';
import { accountOf, hasRolled, isTelling } from '../trace/accounts.ts';
import { label } from '../trace/labels.ts';
import { ifSo, say } from '../trace/text.ts';
import { ChangingValue } from './changing-value.ts';

/** What is worked out on first use, once. */
export interface Lazy {
  /** As a rule would write it. */
  readonly name?: string;
  readonly title: string;
  readonly type: Type;
  readonly at: Place;
  /** The rule that working it out reaches. */
  readonly rule?: Place;
  /** It has no line in the trace, unless it rolls. */
  readonly isQuiet?: boolean;
  work(): Value;
}

const followersOnce = memoised(followersOf);

/** One attempt at an action, or one firing of a trigger: its names, and the values that it has worked out. */
export class Frame {
  /** For its steps, which read the state as it is, and for its values, which read it as their phase found it. */
  readonly scope: Scope;
  readonly valueScope: Scope;
  /** Runs before anything else of the frame. */
  readonly prologue: Stmt[];
  readonly snapshot?: Snapshot;
  /** Lines for values that were needed before the heading could be written. */
  private readonly untold: { readonly happened: Slot; readonly at: Place; readonly text: Text }[] = [];
  private readonly hasHeading: Slot;

  /** A frame that only `asks` changes nothing, so its values read whatever `outer` does. */
  constructor(outer: Scope, options: { readonly asks?: boolean; readonly prologue?: Stmt[] } = {}) {
    const { code } = outer.lowering;
    this.prologue = options.prologue ?? code.placeholder();
    this.scope = inner(outer);
    this.snapshot = options.asks ? undefined : new Snapshot(code, outer.view);
    this.valueScope = seenThrough(this.snapshot ?? outer.view, this.scope);
    this.hasHeading = code.slot(YES_OR_NO);
    if (outer.lowering.narrator.explains) code.clear(this.hasHeading, this.prologue);
    this.beginPhase();
  }

  beginPhase(): void {
    this.snapshot?.take();
  }

  /** What is lowered from here on may run in any phase, or after the last. */
  leavePhases(): void {
    if (this.snapshot) this.snapshot.takenAt = -1;
  }

  define(name: Named, lazy: Lazy): void {
    let once: Once | undefined;
    this.scope.names.set(name, () => {
      once ??= new Once(this, lazy);
      return once.get();
    });
  }

  defineValues(values: Iterable<NamedValue>): void {
    const all = [...values].flatMap(namesOfValue);
    const followers = new Map(
      all.filter(({ changedAmong }) => changedAmong).map((each) => [each, followersOnce(each)]),
    );
    const following = new Set([...followers.values()].flat());
    const changing = new Map<NamedValue, ChangingValue>();
    for (const value of all) {
      const { entry, term } = value;
      const lazy: Lazy = {
        name: value.name,
        title: titleOf(entry),
        type: term.type,
        at: term.at,
        rule: entry.at,
        work: this.working(term),
      };
      const follows = following.has(value);
      if (followers.has(value) || follows) {
        const afterChange = (): void => {
          for (const follower of followers.get(value) ?? []) changing.get(follower)!.forget();
        };
        changing.set(value, new ChangingValue(this, lazy, follows, afterChange));
        this.scope.names.set(value, () => changing.get(value)!.get());
      } else this.define(value, lazy);
    }
  }

  /** Works a value out here, and tells of it. */
  workOut({ title, type, at, rule, isQuiet, work }: Lazy): Value {
    const { lowering } = this.scope;
    const { code, narrator } = lowering;
    if (rule) narrator.reach(rule);
    if (!narrator.explains) return asType(work(), type);
    const outdated = this.snapshot?.outdated ?? [];
    const earlierReads = outdated.length;
    const [worked, account] = narrator.accountFor(work);
    const before = ifSo(anyOf(outdated.splice(earlierReads)), [', as things stood before these steps']);
    const value = asType(worked, type);
    const isHouseRule = account && narrator.houseRuleAt(at);
    code.when(isQuiet ? hasRolled(account) : isHouseRule ? ONE : isTelling(account), () =>
      this.tell(at, say`${title}: ${accountOf(account, lowering)}${before}`),
    );
    return value;
  }

  working(term: Term): () => Value {
    return () => evaluate(term, this.valueScope);
  }

  /** Writes a line of the trace, or holds it back until the heading is there. */
  tell(at: Place, text: Text): void {
    const { code, narrator } = this.scope.lowering;
    const happened = code.slot(YES_OR_NO);
    code.clear(happened, this.prologue);
    this.untold.push({ happened, at, text });
    code.when(
      code.read(this.hasHeading),
      () => narrator.note('value', at, () => text),
      () => code.set(happened, ONE),
    );
  }

  /** To be called beneath the heading. */
  catchUp(): void {
    const { code, narrator } = this.scope.lowering;
    if (!narrator.explains) return;
    for (const { happened, at, text } of this.untold) {
      code.when(code.read(happened), () => narrator.note('value', at, () => text));
    }
    code.set(this.hasHeading, ONE);
  }
}

/**
 * The first use of a value is written out where it stands, and a use that surely follows one costs nothing.
 * Any other tests a flag and calls a procedure.
 */
class Once {
  private readonly readyIn: Block[] = [];
  private readonly ready: Slot;
  private known?: Value;
  private junction?: Junction;
  /** One for an entry, and a row for some of a list. */
  private trackers: Slot[] = [];
  private isGuarded = false;
  private shared?: { readonly procedure: number; readonly risks: number; readonly draws: number };

  constructor(
    private readonly frame: Frame,
    private readonly lazy: Lazy,
  ) {
    this.ready = frame.scope.lowering.code.slot(YES_OR_NO);
  }

  get(): Value {
    const { code } = this.frame.scope.lowering;
    if (!this.known && !this.readyIn.some((block) => code.follows(block))) {
      if (this.junction) this.unlessReady(() => this.callShared());
      else if (code.loopBegan > (this.frame.snapshot?.takenAt ?? Infinity)) this.unlessReady(() => this.workOut());
      else this.workOut();
      this.readyIn.push(code.block);
    }
    const value = this.known ?? this.junction!.value;
    return this.trackers.length === 0 ? value : { ...(value as ListEntry | OwnedList), tracker: this.trackers[0]! };
  }

  private unlessReady(emit: () => void): void {
    const { code } = this.frame.scope.lowering;
    code.when(not(code.read(this.ready)), emit);
    if (this.isGuarded) return;
    this.isGuarded = true;
    code.clear(this.ready, this.frame.prologue);
    this.junction?.add({ body: this.frame.prologue });
    for (const slot of this.trackers) code.clear(slot, this.frame.prologue);
  }

  private callShared(): void {
    const { code } = this.frame.scope.lowering;
    if (!this.shared) {
      const { snapshot } = this.frame;
      const [takenAt, risks, draws] = [snapshot?.takenAt ?? -1, code.risks, code.draws];
      this.frame.leavePhases();
      const procedure = code.procedure(() => this.workOut());
      if (snapshot) snapshot.takenAt = takenAt;
      this.shared = { procedure, risks: code.risks - risks, draws: code.draws - draws };
    }
    code.risks += this.shared.risks;
    code.draws += this.shared.draws;
    code.call(this.shared.procedure);
  }

  private workOut(): void {
    const { lowering } = this.frame.scope;
    const { code } = lowering;
    const { name, type, at } = this.lazy;
    const { body } = code.block;
    const lengthBefore = body.length;
    const value = this.frame.workOut(this.lazy);
    if (!this.junction && isKnown(value) && body.length === lengthBefore) {
      this.known = value;
      return;
    }
    const arm = { body: code.placeholder(), value };
    if (this.junction) this.junction.add(arm);
    else this.junction = new Junction(code, [arm], at);
    if (name) label(this.junction.value, { name, type }, lowering);
    const [held, { snapshot }] = [this.junction.value, this.frame];
    if (snapshot && held.kind === 'entry') this.keepEntry(held, snapshot);
    if (snapshot && held.kind === 'list' && held.only) this.keepEntries(held, held.only, snapshot);
    code.set(this.ready, ONE);
  }

  private keepEntry(entry: ListEntry, snapshot: Snapshot): void {
    const { lowering } = this.frame.scope;
    const { list, owner, index } = entry;
    this.trackers[0] ??= newTracker(list, owner, lowering);
    const tracker = this.trackers[0];
    lowering.code.set(snapshot.copyOf(tracker), index);
    const now = this.placesNow(entry, snapshot)?.(max(index, ZERO)) ?? index;
    lowering.code.set(tracker, select(lt(index, ZERO), GONE, now));
  }

  private keepEntries(some: OwnedList, only: readonly Expr[], snapshot: Snapshot): void {
    const { lowering } = this.frame.scope;
    const first = this.trackers[0] ?? newRowTracker(some.list, some.owner, lowering);
    this.trackers = only.map((_, place) => first + place);
    const placeNow = this.placesNow(some, snapshot);
    for (const [place, isIn] of only.entries()) {
      const movedHere = (wasIn: Expr, from: number): Expr =>
        from < place ? ZERO : and(wasIn, eq(placeNow!(constant(from)), constant(place)));
      lowering.code.set(snapshot.copyOf(first + place), isIn);
      lowering.code.set(first + place, placeNow ? anyOf(only.map(movedHere)) : isIn);
    }
  }

  /** Entries are picked from a list as the phase found it. If the steps may have removed some since, this finds each again. */
  private placesNow({ list, owner }: ListEntry | OwnedList, snapshot: Snapshot): ((then: Expr) => Expr) | undefined {
    const { lowering } = this.frame.scope;
    const { code, layout } = lowering;
    if (snapshot.isCurrent(layout.orders.get(list)!.store)) return undefined;
    const length = longest(list, lowering);
    const range = { least: -1, most: length - 1 };
    // Whose list it is may not be known when the snapshot is taken, so each owner's places are followed.
    const rows: Slot[] = [];
    for (let who = owner.least; who <= owner.most; who++) {
      const places = code.row(length, range);
      for (let place = 0; place < length; place++) {
        snapshot.onTake(places + place, constant(place));
        track(places + place, list, constant(who), 'entry', lowering);
      }
      rows.push(places);
    }
    return (then) =>
      optionAt(
        sub(owner, constant(owner.least)),
        rows.map((places) => indexed(places, length, then, range)),
      );
  }
}
