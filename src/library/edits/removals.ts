import { schemaAt } from '../../../grammar/schema-walk.ts';
import type { Rules } from '../../language/check/model/rules.ts';
import type { RulePath } from '../../report/sheet/sheet-data.ts';
import { type Draft, REMOVED } from './draft.ts';
import { isOwn, keysAt, pairAt, scalarAt } from './merged.ts';
import { stopNaming } from './namers.ts';
import { hasMoved } from './refusal.ts';

const isAdded = (rules: Rules, path: RulePath): boolean => {
  const pair = pairAt(rules, path);
  return pair !== undefined && isOwn(rules, pair.key.at);
};

const isWithin = (path: RulePath, outer: RulePath): boolean => outer.every((key, index) => key === path[index]);

/** A new limit that nothing counts toward is an error, so it goes with its last use. */
function dropIdleLimits(rules: Rules, draft: Draft, gone: RulePath): void {
  for (const limit of keysAt(rules, ['limits']).filter((name) => isAdded(rules, ['limits', name]))) {
    const uses = keysAt(rules, ['actions'])
      .map((action) => ['actions', action, 'counts_toward', limit])
      .filter((path) => pairAt(rules, path));
    if (isWithin(['limits', limit], gone)) for (const use of uses) draft.put(use);
    else if (uses.length > 0 && uses.every((use) => isWithin(use, gone))) draft.put(['limits', limit]);
  }
}

/** The house rule's steps that were placed beside one that goes are placed beside another. */
function keepStepsPlaced(rules: Rules, draft: Draft, gone: RulePath): void {
  const phase = gone.slice(0, -1);
  if (schemaAt('ruleset', phase)?.['x-keys'] !== 'step') return;
  const steps = keysAt(rules, phase).filter((step) => step !== gone.at(-1));
  const anchorOf = (step: string, side: string): string | undefined => {
    const anchor = scalarAt(rules, [...phase, step, side]);
    return anchor && isOwn(rules, anchor.at) ? anchor.text : undefined;
  };
  const fixed = steps.filter((step) => !anchorOf(step, 'before') && !anchorOf(step, 'after'));
  for (const [place, step] of steps.entries()) {
    const side = ['before', 'after'].find((each) => anchorOf(step, each) === gone.at(-1));
    if (!side) continue;
    const earlier = fixed.findLast((other) => steps.indexOf(other) < place);
    draft.put([...phase, step, side]);
    if (earlier ?? fixed[0]) draft.put([...phase, step, earlier ? 'after' : 'before'], earlier ?? fixed[0]);
  }
}

export function switchOff(rules: Rules, draft: Draft, path: RulePath): void {
  if (!pairAt(rules, path)) throw hasMoved();
  draft.put(path, isAdded(rules, path) ? undefined : REMOVED);
  dropIdleLimits(rules, draft, path);
  keepStepsPlaced(rules, draft, path);
  if (path[0] === 'actions' && path.length === 2 && isAdded(rules, path)) stopNaming(rules, draft, path[1]!);
}

export function restore(rules: Rules, draft: Draft, path: RulePath): void {
  draft.put(path);
  dropIdleLimits(rules, draft, path);
  if (isAdded(rules, path)) keepStepsPlaced(rules, draft, path);
}
