import { formatValue, plainValue } from '../../core/format.ts';
import type { Format, Program, Slot } from '../../core/program.ts';
import type { Task } from '../../core/task.ts';
import type { Advice, Condition, Rule } from '../../engines/best/advice/rules.ts';
import { type Feature, SOMEONE } from '../../engines/best/advice/vocabulary.ts';
import type { Decision } from '../../engines/best/policy.ts';
import type { PlainValue } from '../../engines/run/play.ts';
import { locate } from '../problems.ts';
import type { BestReport } from './best.ts';

const NUMBER: Format = { kind: 'number' };
const ROWS_IN_A_SLICE = 200;

/** As the language writes it. */
function conditionText({ name, format, least, most }: Feature, { is, value }: Condition, program: Program): string {
  if (format.kind === 'yes/no') return is === '>=' ? name : `not ${name}`;
  if (is === '>=' && value === 1 && least === 0 && most !== 1)
    return `${name} > ${formatValue(0, format, program.calendar)}`;
  const isEdge = is === '<=' ? value === least : is === '>=' && value === most;
  return `${name} ${isEdge ? '==' : is} ${formatValue(value, format, program.calendar)}`;
}

function ruleText({ family, order, conditions }: Rule, program: Program): string {
  const { text, features, size } = family;
  const keys = order.map(({ feature, sign }) => {
    const { name, format } = features[feature]!;
    const own = /\w\(/.test(name) ? name : name.replaceAll(`${SOMEONE}.`, '');
    if (format.kind === 'yes/no') return sign > 0 ? `${name} if there is one` : `not ${name} if there is one`;
    return `the ${sign > 0 ? 'most' : 'least'} ${own}`;
  });
  const whom =
    keys.length > 0 ? ` for the ${SOMEONE} with ${keys.join(', then ')}` : size > 1 ? ` for the first ${SOMEONE}` : '';
  const when = conditions.map((condition) => conditionText(features[condition.feature]!, condition, program));
  return text + whom + (when.length > 0 ? `${whom && ','} if ${when.join(' and ')}` : '');
}

export function adviceOf(program: Program, advice: Advice): BestReport['advice'] {
  return [...advice]
    .filter(([, rules]) => rules.length > 0)
    .map(([{ sites }, rules]) => {
      const { at } = program.choices[sites[0]!.stmt.choice]!;
      const file = at.source.path;
      const steps = rules.map((rule) => ruleText(rule, program));
      return { line: locate(at).line, ...(file !== program.at.source.path && { file }), steps };
    })
    .sort((one, other) => one.line - other.line);
}

export function* policyOf(program: Program, decisions: readonly Decision[]): Task<BestReport['policy']> {
  const first = new Map(decisions.map(({ site, state }) => [site, state]));
  const varies = new Set<Slot>();
  for (const { site, state } of decisions) {
    for (const [place, slot] of site.slots.entries()) if (state[place] !== first.get(site)![place]) varies.add(slot);
  }
  const lines = program.choices.map(({ at }) => locate(at).line);
  const rowOf = ({ site, state, option, visits }: Decision): BestReport['policy'][number] => {
    const named: [string, PlainValue][] = [];
    for (const [place, slot] of site.slots.entries()) {
      const { label, format = NUMBER } = program.slots[slot]!;
      const value = state[place]!;
      if (label || varies.has(slot))
        named.push([label ?? `#${slot}`, typeof value === 'number' ? plainValue(value, format) : value.join(', ')]);
    }
    const { choice } = site.stmt;
    return {
      line: lines[choice]!,
      state: Object.fromEntries(named),
      take: program.choices[choice]!.options[option]!.text,
      visits,
    };
  };
  const rows: BestReport['policy'][number][] = [];
  for (const decision of decisions.toSorted((one, other) => other.visits - one.visits))
    if (rows.push(rowOf(decision)) % ROWS_IN_A_SLICE === 0) yield;
  return rows;
}
