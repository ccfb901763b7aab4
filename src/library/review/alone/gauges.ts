import { titleOf } from '../../../../grammar/phrases.ts';
import type { Condition, Rules } from '../../../language/check/model/rules.ts';
import type { Entry } from '../../../language/load/documents.ts';
import { ownWords } from '../../../report/sheet/words/clauses.ts';
import type { Subject } from '../subject.ts';
import { has, healthOf, PARTY, PATIENT, stepsIn } from './levers.ts';

/** Something to read before and after. */
export interface Gauge {
  readonly name: string;
  readonly owner: string;
  /** The name of the pool, condition, list or stat that it reads. */
  readonly part: string;
  readonly text: string;
  readonly label: string;
  /** An amount is measured by how far it moves, and anything else by how it ends. */
  readonly isAmount: boolean;
  /** It is the game's measure of health, and counts wounds up from none. */
  readonly isHarm: boolean;
  /** How much a change in it says, from 0 to 1. */
  readonly importance: number;
  /** What must exist for it to be read, if only one side has that. */
  readonly needs?: string;
}

/** What the house rules add is mostly their own bookkeeping, and a plain condition that runs out keeps time. */
export const IMPORTANCE = { vital: 1, other: 0.6, derived: 0.4, added: 0.3, timer: 0.15 };
const SHARE_FOR_OTHERS = 0.9;

export const readingOf = ({ text, needs, isAmount }: Gauge): string =>
  needs ? `(if exists(${needs}) then ${text} else ${isAmount ? 0 : false})` : text;

/** Conditions that some rule applies and none ends, as death is. */
function fatesIn(rules: Rules): Set<unknown> {
  const [applied, ended] = [new Set<unknown>(), new Set<unknown>(rules.changing)];
  for (const [, step] of stepsIn(rules)) {
    if (step.kind === 'apply' && !step.target.which) applied.add(step.target.subjects[0]);
    if (step.kind === 'remove' && !step.target.which) ended.add(step.target.subjects[0]);
  }
  return new Set([...applied].filter((each) => !ended.has(each) && !(each as Condition).levels));
}

const stateWords = (entry: Entry): string => ownWords(entry, true)?.replace(/^(is|has) /, '') ?? titleOf(entry);

export function gaugesOf({ before, after }: Subject, cast: readonly string[]): Gauge[] {
  const [fates, health] = [fatesIn(after), healthOf(before)];
  const importanceOf = (name: string): number => {
    const condition = after.conditions.get(name);
    if (name === health?.name) return IMPORTANCE.vital;
    if (condition && !condition.levels && after.changing.has(condition)) return IMPORTANCE.timer;
    if (!has(before, name)) return condition && fates.has(condition) ? IMPORTANCE.other : IMPORTANCE.added;
    if (after.stats.has(name)) return IMPORTANCE.derived;
    return fates.has(condition) ? IMPORTANCE.vital : IMPORTANCE.other;
  };
  const gauge = (owner: string, part: string, text: string, label: string, isAmount = true, field = ''): Gauge => ({
    ...{ name: `${owner}_${part}${field && `__${field}`}`, owner, part, text, label, isAmount },
    isHarm:
      part === health?.name &&
      (health.kind === 'list' || !health.max || (health.start?.kind === 'literal' && health.start.numerator === 0)),
    importance: importanceOf(part) * (owner === PATIENT ? 1 : SHARE_FOR_OTHERS),
    ...(!has(before, part) && { needs: part }),
  });
  const poolsOf = (owner: string, pools: Rules['pools']): Gauge[] =>
    [...pools.values()].map(({ name, entry }) => gauge(owner, name, `${owner}.${name}`, entry.says ?? titleOf(entry)));
  const personal = (who: string): Gauge[] => [
    ...poolsOf(who, after.pools),
    ...[...after.conditions.values()].map(({ name, entry, levels }) =>
      levels && (before.conditions.get(name)?.levels ?? !has(before, name))
        ? gauge(who, name, `${who}.${name}.level`, `levels of ${titleOf(entry)}`)
        : gauge(who, name, `${who}.${name}`, stateWords(entry), false),
    ),
    ...[...after.lists.values()].flatMap(({ name, entry, fields }) => [
      gauge(who, name, `size(${who}.${name})`, titleOf(entry)),
      ...[...fields.values()]
        .filter((field) => before.lists.get(name)?.fields.has(field.name))
        .flatMap(({ name: field, type: { kind }, entry: own }) => {
          const text = `${kind === 'whole' ? 'sum' : 'count'}(each.${field} for each in ${who}.${name})`;
          const label =
            kind === 'whole' ? `${titleOf(own)} of ${titleOf(entry)}` : `${titleOf(entry)} (${stateWords(own)})`;
          return kind === 'whole' || kind === 'yes/no' ? gauge(who, name, text, label, true, field) : [];
        }),
    ]),
    ...[...after.stats.values()].flatMap(({ name, entry, derived, type: { kind } }) =>
      derived && before.stats.get(name)?.type.kind === kind && (kind === 'whole' || kind === 'yes/no')
        ? gauge(who, name, `${who}.${name}`, stateWords(entry), kind === 'whole')
        : [],
    ),
  ];
  return [...cast.flatMap(personal), ...poolsOf(PARTY, after.partyPools)];
}
