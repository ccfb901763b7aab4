import { oneLine } from '../../../grammar/phrases.ts';
import { textAt } from '../../../grammar/source.ts';
import { SECONDS_IN } from '../../../grammar/time.ts';
import type { Local, Term, TermOf } from '../../language/check/model/rules.ts';
import type { Statistic, Target } from '../../language/check/targets.ts';
import { beyondOf, formatChance, formatMean, formatNever, formatShare, formatValue } from '../../report/format.ts';
import { atMost, ROUNDING, totalChance, unseenChance } from '../../report/odds/statistics.ts';
import type { MeasureOdds, OddsResult, TargetVerdict } from '../../report/results.ts';
import type { LoadedScenario } from '../project/loaded.ts';
import { readings } from '../readings.ts';

// A statistic is no exact fraction, so targets are worked out here, in floating point, and not by a play.

type Value = number | string;

/** A mean time says nothing of plays that never finish, so it may hide no more of them than this. */
const NEGLIGIBLE = 1e-6;

function ordered({ operator, order }: TermOf<'compare'>, left: Value, right: Value): boolean {
  const [one, other] = [left, right].map((value) => order?.indexOf(value as string) ?? value) as [number, number];
  const isSame = one === other || Math.abs(one - other) <= ROUNDING * Math.min(Math.abs(one), Math.abs(other));
  if (operator === '==' || operator === '!=') return isSame === (operator === '==');
  return isSame ? operator.endsWith('=') : operator.startsWith('<') ? one < other : one > other;
}

const ARITHMETIC: Readonly<Record<TermOf<'arithmetic'>['operator'], (left: number, right: number) => number>> = {
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  '*': (left, right) => left * right,
  '/': (left, right) => left / right,
  mod: (left, right) => left - right * Math.floor(left / right),
};

/** Whether some odds of a scenario meet each of its targets. */
export function judgeTargets({ checked: scenario }: LoadedScenario, { measures }: OddsResult): TargetVerdict[] {
  const fixed = new Map<Term, Value>();
  return scenario.targets.map(verdict);

  function evaluate(term: Term, names: ReadonlyMap<unknown, Value>): Value {
    const of = (part: Term): number => evaluate(part, names) as number;
    if (term.kind === 'literal') return term.numerator / term.denominator;
    if (term.kind === 'option') return term.name;
    if (term.kind === 'name' && names.has(term.of)) return names.get(term.of)!;
    if (term.kind === 'duration' && term.unit !== 'round') return of(term.amount) * SECONDS_IN[term.unit];
    if (term.kind === 'bracket') return of(term.inner);
    if (term.kind === 'negate') return -of(term.inner);
    if (term.kind === 'not') return +!of(term.inner);
    if (term.kind === 'and') return of(term.left) && of(term.right);
    if (term.kind === 'or') return of(term.left) || of(term.right);
    if (term.kind === 'arithmetic') return ARITHMETIC[term.operator](of(term.left), of(term.right));
    if (term.kind === 'compare') return +ordered(term, of(term.left), of(term.right));
    if (term.kind === 'in') return +(term.options.map(of).includes(of(term.item)) !== term.negated);
    if (term.kind === 'math' && (term.name === 'abs' || term.name === 'min' || term.name === 'max'))
      return Math[term.name](...(term.args.map(of) as [number]));
    if (!fixed.has(term)) {
      const [value] = readings(scenario, [term]).values;
      fixed.set(term, typeof value === 'boolean' ? +value : value!);
    }
    return fixed.get(term)!;
  }

  /** The figure, then the least and the most that it may be, 19 times in 20. Never is infinite. */
  function figure(statistic: Statistic, odds: MeasureOdds): { values: number[]; shown: string } {
    const { distribution, unit, trials, mean, standardError = 0, bounds } = odds;
    const beyond = beyondOf(odds);
    const pairs = beyond > 0 ? [...distribution, [Infinity, beyond] as const] : distribution;
    const total = totalChance(pairs);
    const counted = trials && trials * (odds.given?.share ?? 1) * total;
    const spread = (share: number): number[] => {
      const margin = counted ? Math.max(2 * Math.sqrt((share * (1 - share)) / counted), unseenChance(counted)) : 0;
      return [share, Math.max(0, share - margin), Math.min(1, share + margin)];
    };
    if (total === 0) return { values: [Number.NaN], shown: 'unknown, since no play has that measure' };
    if (statistic.kind === 'mean') {
      const margins = bounds ?? [mean! - 2 * standardError, mean! + 2 * standardError];
      return { values: beyond > NEGLIGIBLE ? [Number.NaN] : [mean!, ...margins], shown: formatMean(odds) };
    }
    if (statistic.kind === 'chance') {
      const passes = ([value]: readonly [number, number]): unknown =>
        evaluate(statistic.test, new Map([[statistic.value, unit.kind === 'name' ? unit.names[value]! : value]]));
      const share = totalChance(pairs.filter(passes)) / total;
      return { values: spread(share), shown: counted ? formatShare(share, Math.round(counted)) : formatChance(share) };
    }
    const reached = atMost(pairs);
    const values = spread(statistic.percent / 100).map(
      (share) => pairs.at(reached.findIndex((sum) => sum >= (share - ROUNDING) * total))![0],
    );
    return { values, shown: values[0] === Infinity ? formatNever(odds) : formatValue(values[0]!, unit) };
  }

  function verdict({ entry, test, statistics }: Target): TargetVerdict {
    const figures = [...statistics].map(([local, each]) => ({ local, ...figure(each, measures[each.measure]!) }));
    const holds = (names: Map<Local, number>): boolean =>
      ![...names.values()].some(Number.isNaN) && evaluate(test, names) === 1;
    const best = new Map(figures.map(({ local, values }) => [local, values[0]!]));
    const meets = holds(best);
    const isClose = figures.some(({ local, values }) =>
      values.some((value) => holds(new Map(best).set(local, value)) !== meets),
    );
    return {
      name: entry.name,
      title: entry.title ?? entry.name,
      test: oneLine(entry.is.text).trim(),
      meets,
      ...(isClose && { isClose }),
      figures: figures.map(({ local, shown }) => `${textAt(local.at)} is ${shown}`).join('; '),
    };
  }
}
