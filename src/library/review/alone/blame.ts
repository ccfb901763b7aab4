import type { Place } from '../../../../grammar/source.ts';
import { isInner } from '../../../language/check/declarations/inner-actions.ts';
import { type Change, entryOf, keyOf, type Path } from '../../changes/changes.ts';
import { isUse, RuleGraph } from '../../changes/reach.ts';
import type { Subject } from '../subject.ts';
import type { Case, Stage } from './cases.ts';
import type { Pair } from './pair.ts';
import { WAIT } from './verbs.ts';

// Which action or trigger a difference is the work of.

/** What a case with no action goes by. */
export const START = 'start';
const GLANCE = 6;
/** Two gaps within this share of each other have one cause. */
const ALIKE = 0.25;

export interface Culprit {
  readonly kind: 'action' | 'trigger';
  readonly name: string;
  /** It holds or reads a change itself, and does not only take another action that does. */
  readonly isDirect: boolean;
}

const upTo = (made: Case, length: number): Case => ({ ...made, moves: made.moves.slice(0, length) });

export class Blame {
  private readonly reads = new Map<string, Set<string>>();

  constructor(
    private readonly subject: Subject,
    private readonly stage: Stage,
    private readonly pair: Pair,
  ) {}

  /** The case as far as the first move after which the sides differ, and the figures that then do. */
  parting(made: Case, figures: readonly number[]): [Case, readonly number[]] {
    for (let length = 1; length < made.moves.length; length++) {
      const early = this.pair.differing(upTo(made, length));
      if (early) return [upTo(made, length), early];
    }
    return [made, figures];
  }

  /** The case with a wait for each action that matters only for the time that it takes. */
  idle(found: Case, figure: number): Case {
    const { pair, subject, stage } = this;
    let made = found;
    for (const [at, { verb, dice }] of found.moves.entries()) {
      const { action, isLopsided } = verb;
      if (!action?.takes || (!isLopsided && subject.reached.triggers.length === 0)) continue;
      const bench = subject.before.actions.has(action.name) ? pair.before : pair.after;
      const [start = 0, end = 0] = [at, at + 1].map(
        (length) => bench.play(upTo(made, length)).figures[stage.figure.time],
      );
      if (end <= start) continue;
      const waited = { ...made, moves: made.moves.with(at, { verb: WAIT, inputs: {}, seconds: end - start, dice }) };
      if (isLopsided) {
        // No time passes on the side that lacks the action, so whatever time does would seem to be its doing.
        if (
          Array.from({ length: GLANCE }).some(
            (_, trial) => bench.play({ ...waited, moves: [waited.moves[at]!] }, trial).figures[figure],
          )
        )
          made = waited;
        continue;
      }
      const [was = 0, is = 0] = [made, waited].map((each) => pair.gaps(each, GLANCE)[figure]);
      if (is > 0 && (Math.abs(is - was) <= ALIKE * was || !this.holdsAChange(['actions', action.name]))) made = waited;
    }
    return made;
  }

  /** The action at which the sides part, if the house rules reach it, or else a trigger of theirs that has fired by then. */
  culprit(found: Case, figures: readonly number[]): Culprit {
    const { subject, pair } = this;
    const [made] = this.parting(found, figures);
    const verb = made.moves.at(-1)?.verb;
    const of = (kind: Culprit['kind'], name: string): Culprit => ({
      kind,
      name,
      isDirect: name === START || this.changesReadBy([`${kind}s`, name]).length > 0,
    });
    const actions = [verb?.meanwhile?.action, verb?.action].flatMap((each) => each?.name ?? []);
    const fired = new Set<Place>();
    for (const bench of verb ? [pair.after, pair.before] : []) bench.play(made, 0, (place) => fired.add(place));
    const triggers = [...subject.after.triggers, ...subject.before.triggers]
      .filter(({ name, entry }) => subject.reached.triggers.includes(name) && fired.has(entry.at))
      .map(({ name }) => name);
    const suspects = [
      ...actions.filter((name) => subject.reached.actions.includes(name)).map((name) => of('action', name)),
      ...triggers.map((name) => of('trigger', name)),
    ];
    return (
      suspects.find(({ kind, name }) => this.holdsAChange([`${kind}s`, name])) ??
      suspects.find(({ isDirect }) => isDirect) ??
      suspects[0] ??
      of('action', made.moves.findLast((move) => move.verb.action)?.verb.action?.name ?? START)
    );
  }

  /** The changes that an action or a trigger comes to without taking another action that a player could take. */
  changesReadBy(entry: Path): Change[] {
    const { before, after, changes } = this.subject;
    if (!this.reads.has(keyOf(entry))) {
      const read = [before, after].flatMap((rules) => {
        const isPart = ([section, name, part]: Path): boolean =>
          section !== 'actions' || part !== undefined || isInner(rules.actions.get(name!)!);
        return [...RuleGraph.of(rules).spread([entry], (link) => isUse(link) && isPart(link.to))];
      });
      this.reads.set(keyOf(entry), new Set(read));
    }
    const read = this.reads.get(keyOf(entry))!;
    return changes.filter(({ path }) => read.has(keyOf(entryOf(path))) || read.has(keyOf(path.slice(0, 2))));
  }

  holdsAChange(entry: Path): boolean {
    return this.subject.changes.some(({ path }) => keyOf(path.slice(0, 2)) === keyOf(entry));
  }
}
