import { add, allOf, constant, eq, le, mul, ne, slotValue, sumOf } from '../../../core/expressions.ts';
import type { Expr, Program, Slot } from '../../../core/program.ts';
import { type Candidate, choosingBy } from '../choices.ts';
import { firstOption, isAllowed, type Policy, type Site, type State } from '../sites.ts';
import { type Family, type Gauge, type Member, read, type Topic } from './vocabulary.ts';

export interface Condition {
  readonly feature: number;
  readonly is: '<=' | '>=' | '==' | '!=';
  readonly value: number;
}

/** The greatest of a feature comes first or, with a sign of -1, the least. */
export interface SortKey {
  readonly feature: number;
  readonly sign: 1 | -1;
}

/** Picks the first in some order of a family's options that are allowed, and takes it if the conditions hold of it. */
export interface Rule {
  readonly family: Family;
  readonly order: readonly SortKey[];
  readonly conditions: readonly Condition[];
}

/** For each topic, a decision list: the first rule that applies is followed, or else the first option that is allowed. */
export type Advice = ReadonlyMap<Topic, readonly Rule[]>;

export const MOST_LINES = 7;

export function lengthOf(advice: Advice): number {
  const wordsIn = ({ family, order, conditions }: Rule): number =>
    1 + conditions.length + Math.max(order.length, family.size > 1 ? 0.5 : 0);
  return [...advice.values()].flat().reduce((sum, rule) => sum + wordsIn(rule), 0);
}

export function holds({ is, value }: Condition, actual: number): boolean {
  return is === '<=' ? actual <= value : is === '>=' ? actual >= value : (actual === value) === (is === '==');
}

/** A later key only breaks ties, so long as its values differ by less than this. */
const KEY_WEIGHT = 1e6;
const NO_KEY: Gauge = { place: 0, scale: 0, offset: 0 };

export type Picker = (site: Site, state: State) => Member | undefined;

/** Finds the first in an order, of at most two keys, of a family's options that are allowed. */
export function pickerOf({ family, order }: Omit<Rule, 'conditions'>): Picker {
  // Millions of picks are made, so each member's keys are laid out in one run of numbers.
  const keys = family.members.map((members) =>
    Float64Array.from(
      members!.flatMap(({ gauges }) =>
        [KEY_WEIGHT, 1].flatMap((weight, rank) => {
          const { place, scale, offset } = order[rank] ? gauges[order[rank].feature]! : NO_KEY;
          const times = weight * (order[rank]?.sign ?? 0);
          return [place, times * scale, times * offset];
        }),
      ),
    ),
  );
  return (site, state) => {
    const members = family.members[site.index];
    const own = keys[site.index]!;
    let picked: Member | undefined;
    for (let index = 0, at = 0, most = -Infinity; members && index < members.length; index++, at += 6) {
      if (!isAllowed(site, state, members[index]!.option)) continue;
      const first = own[at + 1]! * state[own[at]! | 0]! + own[at + 2]!;
      const score = first + own[at + 4]! * state[own[at + 3]! | 0]! + own[at + 5]!;
      if (score <= most) continue;
      picked = members[index];
      most = score;
    }
    return picked;
  };
}

function allHold(conditions: readonly Condition[], { gauges }: Member, state: State): boolean {
  for (const condition of conditions) if (!holds(condition, read(gauges[condition.feature]!, state))) return false;
  return true;
}

function bySite(advice: Advice): (readonly Rule[] | undefined)[] {
  const lists: (readonly Rule[])[] = [];
  for (const [{ sites }, rules] of advice) for (const { index } of sites) lists[index] = rules;
  return lists;
}

/** Each rule that is followed is added to `used`. */
export function policyOf(advice: Advice, used?: Set<Rule>): Policy {
  const lists = bySite(advice).map((rules) => rules!.map((rule) => ({ rule, pick: pickerOf(rule) })));
  return (site, state) => {
    for (const { rule, pick } of lists[site.index] ?? []) {
      const member = pick(site, state);
      if (!member || !allHold(rule.conditions, member, state)) continue;
      used?.add(rule);
      return member.option;
    }
    return firstOption(site, state);
  };
}

export function expressionOf({ place, scale, offset }: Gauge, { slots }: Site, program: Program): Expr {
  if (scale === 0) return constant(offset);
  return add(mul(slotValue(slots[place]!, program.slots[slots[place]!]!), constant(scale)), constant(offset));
}

/** The same program, with each choice taken as the advice says. */
export function followingAdvice(program: Program, advice: Advice): Program {
  const lists = bySite(advice);
  const sites = [...advice.keys()].flatMap((topic) => topic.sites);
  return choosingBy(program, sites, (site) =>
    lists[site.index]!.map(({ family, order, conditions }) =>
      (family.members[site.index] ?? []).map(({ option, gauges }): Candidate => {
        const featureAt = (feature: number): Expr => expressionOf(gauges[feature]!, site, program);
        const keys = order.map(({ feature, sign }, rank) =>
          mul(featureAt(feature), constant(sign * KEY_WEIGHT ** (order.length - 1 - rank))),
        );
        const tests = conditions.map(({ feature, is, value }) =>
          is === '>='
            ? le(constant(value), featureAt(feature))
            : { '<=': le, '==': eq, '!=': ne }[is](featureAt(feature), constant(value)),
        );
        return { option, score: sumOf(keys), isTaken: allOf(tests) };
      }),
    ),
  );
}

export function slotsReadBy(advice: Advice): Set<Slot> {
  const slots = [...advice].flatMap(([{ sites }, rules]) =>
    rules.flatMap(({ family, order, conditions }) =>
      sites.flatMap(({ index, slots }) =>
        (family.members[index] ?? [])
          .flatMap(({ gauges }) => [...order, ...conditions].map(({ feature }) => gauges[feature]!))
          .flatMap(({ place, scale }) => (scale === 0 ? [] : [slots[place]!])),
      ),
    ),
  );
  return new Set(slots);
}
