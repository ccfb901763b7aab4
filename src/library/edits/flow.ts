import { memoised } from '../../../grammar/maps.ts';
import type { Action, Pool, Rules, Steps, Term, Variable } from '../../language/check/model/rules.ts';
import { everyStep, everyTerm, valueNamed } from '../../language/check/model/walk.ts';

// Where an amount goes, which decides what is offered for it.

const namedBy = (term: Term): unknown => (term.kind === 'name' ? term.of : term.kind === 'outcome' && term.part);

export function termsOf({ actions, triggers }: Rules): Term[] {
  const inSteps = (steps: Steps): Term[] => [...everyStep(steps)].flatMap((step) => [...everyTerm(step)]);
  return [
    ...[...actions.values()].flatMap((action) => inSteps([...action.start, ...action.interrupted])),
    ...[...actions.values(), ...triggers].flatMap((rule) => [
      ...[...rule.values.values()].flatMap(({ term }) => [...everyTerm(term)]),
      ...inSteps(rule.do),
    ]),
  ];
}

/** The values whose dice some rule reads one by one. Half of such a roll, or that plus 2, has no dice to read. */
export const readDieByDie = memoised((rules: Rules): ReadonlySet<unknown> => {
  const [terms, read] = [termsOf(rules), new Set<unknown>()];
  const rollsIn = (term: Term): readonly Term[] => {
    if ('roll' in term) return [term.roll];
    if (term.kind === 'pool') return term.parts;
    if (term.kind === 'size') return [term.inner];
    const isCall = term.kind === 'formula' || term.kind === 'table';
    return isCall ? term.args.filter((_, place) => read.has(term.parameters[place])) : [];
  };
  for (let known = -1; known < read.size; ) {
    known = read.size;
    for (const roll of terms.flatMap(rollsIn))
      for (const part of everyTerm(roll, (each) => each.kind !== 'dice' && valueNamed(each)))
        if (part.type.kind === 'roll') read.add(namedBy(part));
  }
  return read;
});

/** Whether an action raises a pool by an amount that this input is a part of. */
export const raisesBy = (action: Action, pool: Pool | undefined, input: Variable): boolean =>
  [...everyStep(action.do)].some(
    (step) =>
      step.kind === 'raise' &&
      step.target.kind === 'state' &&
      step.target.subjects[0] === pool &&
      [...everyTerm(step.amount, valueNamed)].some((term) => namedBy(term) === input),
  );
