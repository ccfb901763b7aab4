import { sortKeysOf } from '../advice/decision-list.ts';
import { type Advice, type Condition, MOST_LINES, type Rule, type SortKey } from '../advice/rules.ts';
import { type Family, isFixed, type Topic } from '../advice/vocabulary.ts';
import type { Met } from '../sites.ts';
import { valuesMet } from './terms.ts';

// The lists of advice that are raced against each other.

const MOST_FAVOURITES = 4;
/** A threshold is moved by these shares of itself. */
const NUDGES = [-0.4, -0.15, 0.15, 0.4];
/** A new threshold parts the values that were met at one of these shares. */
const PARTINGS = [0.1, 0.25, 0.45, 0.7];

/** Each list has the families in their written order or with one moved to the front, all sorted by one feature. */
export function simpleAdvice(topics: readonly Topic[]): Advice[] {
  const families = topics.flatMap((topic) => topic.families);
  const nameOf = (family: Family, { feature, sign }: SortKey): string => `${sign} ${family.features[feature]!.name}`;
  const names = new Set(['', ...families.flatMap((family) => sortKeysOf(family).map((key) => nameOf(family, key)))]);
  const listOf = (topic: Topic, favourite: Family, name: string): Rule[] =>
    topic.families
      .toSorted((one, other) => +(other === favourite) - +(one === favourite))
      .map((family) => ({
        family,
        order: sortKeysOf(family).filter((key) => nameOf(family, key) === name),
        conditions: [],
      }));
  return [...names].flatMap((name) =>
    families
      .slice(0, MOST_FAVOURITES)
      .map((favourite) => new Map(topics.map((topic) => [topic, listOf(topic, favourite, name)]))),
  );
}

function variantsOf(rule: Rule): Rule[] {
  const { family, order, conditions } = rule;
  // The sums of stats are many and much alike, and the first race has chosen among them.
  const keys = sortKeysOf(family).filter(({ feature }) => !family.features[feature]!.name.includes('+'));
  const orders = [...keys.map((key) => [key]), ...(order.length > 1 ? [order.slice(0, 1)] : [])];
  const tests = conditions.flatMap((condition, place) => {
    const { feature, value } = condition;
    const nudges = family.features[feature]!.format.kind === 'number' ? NUDGES : [];
    const steps = new Set(nudges.map((share) => Math.sign(share) * Math.ceil(Math.abs(share * value) + 0.01)));
    return [
      conditions.toSpliced(place, 1),
      ...[...steps].map((step) => conditions.with(place, { ...condition, value: value + step })),
    ];
  });
  return [
    ...orders.map((other) => ({ ...rule, order: other })),
    ...tests.map((other) => ({ ...rule, conditions: other })),
  ];
}

/** Each list that differs in one key, one threshold or the order of two rules. */
export function neighboursOf(advice: Advice): Advice[] {
  return [...advice].flatMap(([topic, rules]) =>
    rules
      .flatMap((rule, place) => [
        ...variantsOf(rule).map((variant) => rules.with(place, variant)),
        ...(place > 0 ? [rules.toSpliced(place - 1, 2, rule, rules[place - 1]!), rules.toSpliced(place - 1, 1)] : []),
      ])
      .map((other) => new Map(advice).set(topic, other)),
  );
}

/** Each list with one line, one condition or one second key less. The last line of each family stays. */
export function shorterLists(advice: Advice): Advice[] {
  const without = (rules: readonly Rule[]): Rule[][] => [
    ...rules.flatMap(({ family }, place) =>
      rules.findLastIndex((other) => other.family === family) > place ? [rules.toSpliced(place, 1)] : [],
    ),
    ...rules.flatMap((rule, place) =>
      [
        ...rule.conditions.map((_, index) => ({ ...rule, conditions: rule.conditions.toSpliced(index, 1) })),
        ...(rule.order.length > 1 ? [{ ...rule, order: rule.order.slice(0, 1) }] : []),
      ].map((simpler) => rules.with(place, simpler)),
    ),
  ];
  return [...advice].flatMap(([topic, rules]) => without(rules).map((other) => new Map(advice).set(topic, other)));
}

/** Tests that part the states in which a family's options were met. */
function conditionsOn(family: Family, met: readonly Met[]): Condition[] {
  return family.features.flatMap(({ isRatio, isOfSomeone, format }, feature) => {
    if (isRatio || format.kind === 'name' || isFixed(family, feature) || (!isOfSomeone && format.kind === 'duration'))
      return [];
    const { all, spread } = valuesMet(family, feature, met);
    const values = new Set(spread > 0 ? PARTINGS.map((share) => all[Math.floor(share * all.length)]!) : []);
    return [...values]
      .filter((value) => value < all.at(-1)!)
      .flatMap((value): Condition[] => [
        { feature, is: '<=', value },
        { feature, is: '>=', value: value + 1 },
      ]);
  });
}

/** Gives each list that has one more rule at its head: a family in an order that the list uses, under one condition. */
export function longerLists(topics: readonly Topic[], met: readonly Met[]): (advice: Advice) => Advice[] {
  const tests = new Map(topics.flatMap(({ families }) => families.map((each) => [each, conditionsOn(each, met)])));
  return (advice) =>
    [...advice].flatMap(([topic, rules]) => {
      const lead = rules.find(({ conditions }) => conditions.length === 0);
      const keys = lead?.order.map(({ feature, sign }) => ({ name: lead.family.features[feature]!.name, sign })) ?? [];
      return (rules.length < MOST_LINES ? topic.families : []).flatMap((family) => {
        const order = keys
          .map(({ name, sign }) => ({ feature: family.features.findIndex((each) => each.name === name), sign }))
          .filter(({ feature }) => feature >= 0);
        if (family === rules[0]?.family && lead === rules[0]) return [];
        return tests
          .get(family)!
          .map((test) => new Map(advice).set(topic, [{ family, order, conditions: [test] }, ...rules]));
      });
    });
}
