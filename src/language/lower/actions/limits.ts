import { LIMITS } from '../../../../grammar/limits.ts';
import { titleOf } from '../../../../grammar/phrases.ts';
import * as core from '../../../core/expressions.ts';
import { constant, ONE, ZERO } from '../../../core/expressions.ts';
import { formatValue } from '../../../core/format.ts';
import type { Expr, Text } from '../../../core/program.ts';
import type { Action, Limit, LimitUse, List, Term } from '../../check/model/rules.ts';
import { CannotLower } from '../emit/builder.ts';
import { FAULTS } from '../emit/faults.ts';
import { byCase, inEachCase } from '../emit/junction.ts';
import { Numbers, STORED_NOT_NEGATIVE } from '../emit/numbers.ts';
import { asScalar, scalar } from '../emit/values.ts';
import { evaluate, type Lowering, type Scope, wholeOf } from '../scope.ts';
import { tagOf } from '../state/entries.ts';
import type { UseCount, UseKey } from '../state/layout.ts';
import { Store } from '../state/views.ts';
import { DURATION, figure, ifSo, NUMBER, say } from '../trace/text.ts';

// Limits: a count of uses for each set of keys, taken when an action starts and settled when it ends.

const COUNTS = { least: 0, most: LIMITS.stepsInPlay };

/** Each value that a key may have, with the test for it. */
function casesOf(
  limit: Limit,
  subject: Expr,
  { type, at }: Term,
  { code, layout }: Lowering,
): { test: Expr; known: number }[] {
  const pinned = code.pin(subject);
  const choices = layout.candidates(type);
  const count = pinned.most - pinned.least + 1;
  if (!choices && count > Math.max(LIMITS.keysOfLimit, layout.cast.length)) {
    const message = `The limit \`${limit.name}\` is kept per a number that can have over ${LIMITS.keysOfLimit} values here.`;
    throw new CannotLower('too-many-keys', message, 'Give the number outright, or narrow it with `clamp`.', at);
  }
  return (choices ?? Array.from({ length: count }, (_, step) => pinned.least + step))
    .map((known) => ({ test: core.eq(pinned, constant(known)), known }))
    .filter(({ test }) => test.most === 1);
}

function possibleKeys(limit: Limit, term: Term, scope: Scope): { test: Expr; key: UseKey }[] {
  const { lowering } = scope;
  const { layout } = lowering;
  const value = evaluate(term, scope);
  if (value.kind !== 'entry') {
    return casesOf(limit, asScalar(value).value, term, lowering).map(({ test, known }) => {
      const shown = formatValue(known, layout.formatOf(term.type), layout.calendar);
      return { test, key: { shown, character: term.type.kind === 'character' ? known : undefined } };
    });
  }
  const { list } = value;
  const tags = casesOf(limit, tagOf(value, term.at, scope), term, lowering);
  return casesOf(limit, value.owner, term, lowering).flatMap(({ test: isOwner, known: character }) => {
    const shown = `${layout.cast[character]!.name}.${list.name}`;
    return tags.map(({ test, known: tag }) => ({
      test: core.and(isOwner, test),
      key: { shown, character, entry: { list, tag } },
    }));
  });
}

/** The count for each set of keys that the terms may come to, with the test for it. */
function possibleCounts(limit: Limit, terms: readonly Term[], scope: Scope): { test: Expr; uses: UseCount }[] {
  let sets: { test: Expr; keys: UseKey[] }[] = [{ test: ONE, keys: [] }];
  for (const term of terms) {
    const options = possibleKeys(limit, term, scope);
    sets = sets.flatMap((set) =>
      options.map(({ test, key }) => ({ test: core.and(set.test, test), keys: [...set.keys, key] })),
    );
  }
  return sets.map(({ test, keys }) => ({ test, uses: countFor(limit, keys, scope.lowering) }));
}

function countFor(limit: Limit, keys: readonly UseKey[], { code, layout }: Lowering): UseCount {
  const counts = layout.uses.get(limit) ?? new Map<string, UseCount>();
  layout.uses.set(limit, counts);
  const name = JSON.stringify(keys.map(({ shown, entry }) => [shown, entry?.tag]));
  if (!counts.has(name)) {
    const label = `used(${[limit.name, ...keys.map(({ shown }) => shown)].join(', ')})`;
    const owner = layout.cast[keys.findLast(({ character }) => character !== undefined)?.character ?? -1]?.name;
    const count = code.slot(COUNTS, { label, format: NUMBER, owner });
    counts.set(name, { id: counts.size + 1, store: new Store(), count, keys, holders: new Set(), timers: [] });
  }
  return counts.get(name)!;
}

/** The uses of a limit, leaving out that of the attempt under way. */
export function usesSoFar(limit: Limit, keys: readonly Term[], scope: Scope): Expr {
  const holder = scope.heldUses?.get(limit);
  const each = possibleCounts(limit, keys, scope).map(({ test, uses }) => {
    const own = holder === undefined ? ZERO : core.eq(scope.view.read(uses.store, holder), constant(uses.id));
    return core.select(test, core.sub(scope.view.read(uses.store, uses.count), own), ZERO);
  });
  return core.narrowed(core.sumOf(each), COUNTS);
}

function makeRoom(uses: UseCount, waiting: number, { code }: Lowering): void {
  const { label, owner } = code.slots[uses.count]!;
  const details = { label: `time until ${label} falls`, format: DURATION, owner };
  while (uses.timers.length < waiting) uses.timers.push(code.slot(STORED_NOT_NEGATIVE, details));
}

function whenItComesBack(limit: Limit, uses: UseCount, allowed: Expr, { code, layout }: Lowering): Text {
  const { resets } = limit;
  const at = (seconds: Expr): Text =>
    say`; it comes back in ${figure(seconds, DURATION)}, at ${figure(core.add(code.read(layout.elapsed), seconds), { kind: 'moment' })}`;
  if (resets.kind === 'daily') return at(code.read(layout.untilNewDay));
  if (resets.kind === 'after')
    return [`; it comes back after ${resets.actions.map((each) => titleOf(each.entry)).join(' or ')}`];
  if (resets.kind !== 'rolling') return ['; it does not come back'];
  const soonest = core.sumOf(
    uses.timers.map((timer, index) => core.mul(core.eq(allowed, constant(index + 1)), code.read(timer))),
  );
  return ifSo(core.lt(ZERO, soonest), at(soonest));
}

/** One action's claim on one limit, in one attempt. */
export class Claim {
  private readonly counts: readonly { readonly test: Expr; readonly uses: UseCount }[];

  constructor(
    readonly use: LimitUse,
    private readonly scope: Scope,
  ) {
    this.counts = possibleCounts(use.limit, use.keys, scope);
  }

  /** Whether no use is left, and how to say so. */
  spent(): { test: Expr; text: Text } {
    const { lowering, view } = this.scope;
    const { limit, uses: most } = this.use;
    const allowed = most && lowering.code.share(wholeOf(most, this.scope));
    const waiting = allowed ? Math.min(allowed.most, LIMITS.waitingUses) : LIMITS.waitingUsesIfUnstated;
    if (limit.resets.kind === 'rolling') for (const { uses } of this.counts) makeRoom(uses, waiting, lowering);
    if (!allowed) return { test: ZERO, text: [] };
    const each = this.counts.map(({ test, uses }) => {
      const count = view.read(uses.store, uses.count);
      const whose = uses.keys.length > 0 ? ` for ${uses.keys.map(({ shown }) => shown).join(' and ')}` : '';
      const back = ifSo(core.lt(ZERO, allowed), whenItComesBack(limit, uses, allowed, lowering));
      const text = say`${figure(count)} of ${figure(allowed)} used${whose}${back}.`;
      return { test: core.and(test, core.le(allowed, count)), text: ifSo(test, text) };
    });
    return { test: core.anyOf(each.map(({ test }) => test)), text: each.flatMap(({ text }) => text) };
  }

  take(): void {
    const { code, layout } = this.scope.lowering;
    const holder = this.scope.heldUses!.get(this.use.limit)!;
    for (const { test, uses } of this.counts) {
      uses.holders.add(holder);
      code.when(test, () => {
        code.setWithin(uses.count, core.add(code.read(uses.count), ONE));
        code.set(holder, constant(uses.id));
        layout.changed(uses.store);
      });
    }
  }

  /** Gives the use back unless it `counts`, or has been reset since. `spent` is how long the action ran. */
  settle(counts: Expr, spent: Expr): void {
    const { lowering } = this.scope;
    const { code, layout } = lowering;
    const { limit, at } = this.use;
    const holder = this.scope.heldUses!.get(limit)!;
    let stays = code.pin(counts);
    let wait = ZERO;
    if (limit.resets.kind === 'rolling') {
      const { from } = limit.resets;
      const delay = this.use.delay!;
      const seconds = (): Expr => new Numbers(code, delay.at).span(wholeOf(delay, this.scope));
      const whole = asScalar(byCase(code, stays, at, (known) => scalar(known ? seconds() : ZERO))).value;
      wait = code.pin(from === 'start' ? core.max(core.sub(whole, spent), ZERO) : whole);
      stays = core.lt(ZERO, wait);
    }
    for (const { uses } of this.counts) {
      code.when(core.eq(code.read(holder), constant(uses.id)), () =>
        code.when(
          stays,
          () => limit.resets.kind === 'rolling' && startWaiting(limit, uses, wait, lowering),
          () => code.setWithin(uses.count, core.sub(code.read(uses.count), ONE)),
        ),
      );
      layout.changed(uses.store);
    }
    code.set(holder, ZERO);
  }
}

/** Puts a timer among those of the count, which are kept longest first. */
function startWaiting(limit: Limit, uses: UseCount, seconds: Expr, { code }: Lowering): void {
  if (!uses.starter) {
    const carried = code.slot(STORED_NOT_NEGATIVE);
    const procedure = code.lateProcedure(() => {
      for (const timer of uses.timers) {
        const earlier = code.pin(code.read(timer));
        code.set(timer, core.max(earlier, code.read(carried)));
        code.set(carried, core.min(earlier, code.read(carried)));
      }
      code.failIf(core.lt(ZERO, code.read(carried)), () =>
        FAULTS.tooManyUses(limit.name, uses.timers.length, limit.entry.at),
      );
    });
    uses.starter = { procedure, seconds: carried };
  }
  code.set(uses.starter.seconds, seconds);
  code.call(uses.starter.procedure);
}

function reset(uses: UseCount, { code }: Lowering): void {
  for (const slot of [uses.count, ...uses.timers]) code.set(slot, ZERO);
  for (const holder of uses.holders) {
    code.set(holder, core.select(core.eq(code.read(holder), constant(uses.id)), ZERO, code.read(holder)));
  }
}

// What follows is for late procedures, since it must know every count that there is.

const countsOf = (limit: Limit, { layout }: Lowering): UseCount[] => [...(layout.uses.get(limit)?.values() ?? [])];

const allCounts = (lowering: Lowering): UseCount[] =>
  [...lowering.rules.limits.values()].flatMap((limit) => countsOf(limit, lowering));

export function resetDailyLimits(lowering: Lowering): void {
  for (const limit of lowering.rules.limits.values()) {
    if (limit.resets.kind === 'daily') for (const uses of countsOf(limit, lowering)) reset(uses, lowering);
  }
}

export function countDownWaitingUses(seconds: Expr, lowering: Lowering): void {
  const { code } = lowering;
  for (const uses of allCounts(lowering)) {
    for (const slot of uses.timers) {
      const timer = code.read(slot);
      const comesBack = core.and(core.lt(ZERO, timer), core.le(timer, seconds));
      code.setWithin(uses.count, core.sub(code.read(uses.count), comesBack));
      code.set(slot, core.max(core.sub(timer, seconds), ZERO));
    }
  }
}

export function forgetEntryUses(list: List, owner: number, tag: Expr, lowering: Lowering): void {
  for (const uses of allCounts(lowering)) {
    const own = uses.keys.filter(({ character, entry }) => character === owner && entry?.list === list);
    lowering.code.when(core.anyOf(own.map(({ entry }) => core.eq(tag, constant(entry!.tag)))), () =>
      reset(uses, lowering),
    );
  }
}

/** Resets the limits that come back after `action`, for `who`, who had its first role. */
export function resetAfter(action: Action, who: Expr | undefined, lowering: Lowering): void {
  const { code, rules } = lowering;
  for (const limit of rules.limits.values()) {
    if (limit.resets.kind !== 'after' || !limit.resets.actions.includes(action)) continue;
    // Of several keys, the one that is named like that role is meant.
    const named = limit.per.indexOf(action.roles[0]?.name ?? '');
    inEachCase(code, who ?? ZERO, (character) => {
      const isMeant = ({ keys }: UseCount): boolean => {
        const owners = (named < 0 ? keys : [keys[named]!]).flatMap((key) => key.character ?? []);
        return !who || owners.length === 0 || owners.includes(character);
      };
      code.callChanging(
        code.lateProcedure(() => {
          for (const uses of countsOf(limit, lowering).filter(isMeant)) reset(uses, lowering);
        }),
      );
    });
  }
}
