import { memoised } from '../../../grammar/maps.ts';
import type { Named, Step, StepOf, Steps, Term } from '../check/model/rules.ts';
import { everyStep, everyTerm, valueNamed } from '../check/model/walk.ts';

// What a scenario's measures owe to the clock and to its `let`s.

/** A name, or the time since the play began. */
export type Source = Named | 'time';

/** All that a term or a step itself reads, through formulas and tables. */
export const sourcesOf = memoised((whole: Term | Step): ReadonlySet<Source> => {
  const sources = new Set<Source>();
  for (const part of everyTerm(whole, valueNamed)) {
    if (part.kind === 'elapsed' || part.kind === 'day') sources.add('time');
    else if (part.kind === 'name') sources.add(part.of);
  }
  return sources;
});

/** The names that carry the time: they are set from it, or under an `if` that tests it. */
export function timeCarriers(play: Steps): Set<Source> {
  const carriers = new Set<Source>(['time']);
  const carries = (part: Term | Step): boolean => [...sourcesOf(part)].some((source) => carriers.has(source));
  for (let before = 0; before < carriers.size; ) {
    before = carriers.size;
    for (const step of everyStep(play)) {
      if (step.kind === 'let' && carries(step.value)) carriers.add(step.local);
      const changes = step.kind === 'if' ? (carries(step.test) ? [...everyStep([step])] : []) : [step];
      for (const change of changes.filter(changesName)) {
        if (change !== step || carries(change.amount)) carriers.add(change.target.of);
      }
    }
  }
  return carriers;
}

type NameChange = StepOf<'raise' | 'lower' | 'set'> & { readonly target: { readonly kind: 'name' } };

const changesName = (step: Step): step is NameChange => 'amount' in step && step.target.kind === 'name';

/** What a step adds to a name, if that is what it does. */
function addedBy({ kind, target, amount }: NameChange): Term | undefined {
  if (kind !== 'set') return kind === 'raise' ? amount : undefined;
  if (amount.kind !== 'arithmetic' || amount.operator !== '+') return undefined;
  const isTarget = (term: Term): boolean => term.kind === 'name' && term.of === target.of;
  return isTarget(amount.left) ? amount.right : isTarget(amount.right) ? amount.left : undefined;
}

/** The `let`s that loops with no set end only ever add to. One is idle if nothing in the play goes by it. */
export function countsIn(play: Steps): Map<Named, { readonly isIdle: boolean }> {
  const steps = [...everyStep(play)];
  const loops = steps.filter((step) => step.kind === 'repeat' && step.how !== 'times');
  const changes = [...everyStep(loops)].filter(changesName).filter(({ target }) => target.of.kind === 'local');
  if (changes.length === 0) return new Map();
  const read = new Set(
    steps.flatMap((step) => [...sourcesOf(changesName(step) ? (addedBy(step) ?? step.amount) : step)]),
  );
  const counts = new Map(changes.map(({ target }) => [target.of, { isIdle: !read.has(target.of) }]));
  for (const change of changes) if (!addedBy(change)) counts.delete(change.target.of);
  return counts;
}
