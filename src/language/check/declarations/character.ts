import { LIMITS } from '../../../../grammar/limits.ts';
import type { Name } from '../../../../grammar/syntax.ts';
import { findCircle } from '../audits/circles.ts';
import { checkKey } from '../expressions/expressions.ts';
import * as say from '../messages/rules.ts';
import { CONSTANT, dependenciesOf, noInvolvement } from '../model/involvement.ts';
import type { Pool } from '../model/rules.ts';
import { type Checker, innerScope, report, type Scope, topScope } from '../model/scope.ts';
import { WHOLE } from '../model/types.ts';
import { define, need } from './definitions.ts';
import { checkBounds, defineVariable } from './variables.ts';

export const characterScope = (checker: Checker): Scope =>
  innerScope(topScope(checker, { inCharacter: true }), [checker.rules.self]);

export const partyScope = (checker: Checker): Scope => topScope(checker, { inParty: true });

const scopeOf = ({ ofParty }: Pool, checker: Checker): Scope => (ofParty ? partyScope : characterScope)(checker);
const allPools = ({ rules }: Checker): Pool[] => [...rules.pools.values(), ...rules.partyPools.values()];

export function defineCharacter(checker: Checker): void {
  const { stats, lists } = checker.rules;
  for (const stat of stats.values()) defineVariable(characterScope(checker), stat);
  for (const list of lists.values()) for (const field of list.fields.values()) defineVariable(topScope(checker), field);
  for (const pool of allPools(checker)) {
    for (const end of ['min', 'max'] as const) {
      const bound = pool.entry[end];
      if (!bound) continue;
      define(scopeOf(pool, checker), bound, `${pool.name}.${end}`, (scope) => {
        pool[end] = checkKey(scope, bound, WHOLE, "a pool's bound", ['dice', 'clock']);
      });
    }
  }
}

/** Checks the keys that no expression can name. */
export function finishCharacter(checker: Checker): void {
  const { stats, conditions, lists, document } = checker.rules;
  const scope = characterScope(checker);
  for (const stat of stats.values()) checkBounds(scope, stat);
  for (const condition of conditions.values()) {
    condition.levels = checkKey(scope, document.conditions.get(condition.name)!.levels, WHOLE, '`levels`', CONSTANT);
  }
  for (const list of lists.values()) {
    list.most = checkKey(topScope(checker), document.lists.get(list.name)!.most, WHOLE, '`most`', CONSTANT);
    for (const field of list.fields.values()) checkBounds(topScope(checker), field);
  }
  for (const { entry } of allPools(checker)) if (entry.show) checkShow(scope, entry.show);
  const startsFrom = new Map(allPools(checker).map((pool) => [pool, checkStart(scopeOf(pool, checker), pool)]));
  const found = findCircle(startsFrom, LIMITS.depth);
  if (found) {
    const path = found.path.map(({ name }) => name);
    report(scope, found.path[0]!.entry.at, found.isCircle ? say.startCircle(path) : say.chainTooLong(LIMITS.depth));
  }
}

const PLACEHOLDERS: readonly string[] = ['{value}', '{max}'];

function checkShow(scope: Scope, { text, at }: Name): void {
  const stray = text.match(/\{[^{}]*\}/g)?.find((placeholder) => !PLACEHOLDERS.includes(placeholder));
  if (stray) report(scope, at, say.unknownPlaceholder(stray));
}

/** Gives the pools whose starting values this one's needs. */
function checkStart(outer: Scope, pool: Pool): Pool[] {
  const { entry } = pool;
  const scope = { ...outer, involves: noInvolvement(), pool: pool.name };
  pool.start = checkKey(scope, entry.start, WHOLE, "a pool's start", ['dice', 'clock']);
  const involves = entry.start || !entry.max ? scope.involves : need(scope, entry.max, entry.at);
  return involves?.record ? [...dependenciesOf(involves).reads].filter((read) => read.kind === 'pool') : [];
}
