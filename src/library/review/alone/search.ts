import { memoised } from '../../../../grammar/maps.ts';
import { isWithin, type Place } from '../../../../grammar/source.ts';
import { SECONDS_IN } from '../../../../grammar/time.ts';
import type { Task } from '../../../core/task.ts';
import { isOnSheet, type Path } from '../../changes/changes.ts';
import type { Subject } from '../subject.ts';
import type { Seen } from './bench.ts';
import type { Blame, Culprit } from './blame.ts';
import type { Breeder, Target } from './breeder.ts';
import { type Case, type Move, plainInputs, type Stage } from './cases.ts';
import { IMPORTANCE } from './gauges.ts';
import { DURATIONS, PATIENT } from './levers.ts';
import { differing, type Pair, simplest, withMove } from './pair.ts';
import { isEvent, type Verb, WAIT } from './verbs.ts';

// Differential testing: make up cases round what a rule can reach, play each both ways on the same dice, and breed from
// those that get somewhere new.

const MOST_SIMPLIFIED = 40;
/** How many cases of one difference are made simple, in the hope of one with no more oddness than `PLAIN`. */
const MOST_ALIKE = 3;
export const PLAIN = 3;
const WORTH_OF_A_STRAY = 0.25;
/** While nothing has been found, the search goes on for this many times as long. */
const PATIENCE = 8;

/** A case in which the sides differ. With no `figure`, the house rules stop at a fault. */
export interface Find extends Case {
  readonly figure: number | undefined;
  readonly culprit: Culprit;
}

export class Search {
  readonly finds: Find[] = [];
  /** The rules and branches that some play under the house rules came to. */
  readonly reached = new Set<Place>();
  /** For each action, some cases of it alone that change something under the house rules. */
  readonly working = new Map<Verb, Case[]>();
  /** For each action, in how many cases it raised the patient's health under the game, and whether it ever did after. */
  readonly heals = new Map<Verb, { before: number; after: boolean }>();
  played = 0;
  private readonly examined = new Map<string, number>();
  /** Cases that are worth trying next. */
  private readonly leads: Case[] = [];
  private readonly targets: readonly Target[];
  private readonly met = new Set<unknown>();
  private readonly isChanged = memoised((place: Place) =>
    this.subject.changes.some(({ at }) => isWithin(place, at) || isWithin(at, place)),
  );
  private simplified = 0;
  /** How many cases had been played when one last found a difference or came to a new rule or branch. */
  private lastNews = 0;

  constructor(
    private readonly subject: Subject,
    private readonly stage: Stage,
    private readonly pair: Pair,
    private readonly blame: Blame,
    private readonly breeder: Breeder,
  ) {
    const { actions, triggers } = subject.reached;
    const wanted = (entry: Path): string | undefined =>
      blame.changesReadBy(entry).some(({ path }) => !isOnSheet(path)) ? entry[1] : undefined;
    const targets = [
      ...actions.map((name) => ({
        wanted: wanted(['actions', name]),
        verbs: stage.verbs.filter((verb) => [verb, verb.meanwhile].some((each) => each?.action?.name === name)),
        levers: this.breeder.leversReadBy(['actions', name]),
      })),
      ...triggers.map((name) => ({
        wanted: wanted(['triggers', name]),
        verbs: this.verbsToFire(name),
        levers: this.breeder.leversReadBy(['triggers', name]),
      })),
    ].filter(({ verbs }) => verbs.length > 0);
    const everything = { verbs: stage.verbs, levers: [...stage.levers.values()] };
    const isBroad = targets.length === 0 || subject.changes.some(({ path }) => path[0] === 'clock');
    this.targets = [...targets, ...(isBroad ? [everything] : [])].map((target) => ({
      ...target,
      stock: [],
      close: [],
    }));
  }

  /** Goes on until it has played this many cases in all: more if none has differed, and fewer once they show nothing new. */
  *run(plays: number, isPatient: boolean): Task<void> {
    if (this.played === 0) this.tryTheObvious();
    while (this.played < this.playsAllowed(plays, isPatient)) {
      const unmet = this.played % 3 > 0 ? this.unmet() : [];
      const target =
        unmet.length > 0 ? this.breeder.oneOf(unmet) : this.targets[Math.floor(this.played / 3) % this.targets.length]!;
      this.try(this.leads.pop() ?? this.breeder.next(target), target);
      if (this.played % 50 === 0) yield;
    }
  }

  private unmet(): Target[] {
    return this.targets.filter(({ wanted }) => wanted && !this.finds.some(({ culprit }) => culprit.name === wanted));
  }

  private playsAllowed(plays: number, isPatient: boolean): number {
    if (this.finds.length > 0)
      return this.unmet().length > 0 ? plays : Math.min(plays, this.lastNews + this.subject.effort.staleAfter);
    return isPatient ? plays * PATIENCE : plays;
  }

  /** The start of play, and then each verb on someone who is unhurt and on someone who is hurt, with what may follow. */
  private tryTheObvious(): void {
    const { stage } = this;
    this.try({ givens: {}, moves: [] }, this.targets[0]!);
    const hurts = stage.levers.get(stage.health)?.values.filter((value, at) => at < 3 || value === -1) ?? [];
    const plain = (verb: Verb, seconds = DURATIONS[0]): Move => ({
      verb,
      inputs: plainInputs(verb),
      seconds: verb === WAIT || verb.meanwhile ? seconds : undefined,
      dice: this.played,
    });
    const tried = new Set<Verb>();
    for (const target of this.targets) {
      for (const verb of target.verbs.filter((each) => !each.isSelf && !tried.has(each))) {
        tried.add(verb);
        for (const givens of [{}, ...hurts.map((value) => ({ [stage.health]: value }))])
          this.try({ givens, moves: [plain(verb)] }, target);
        const gifted = this.breeder.gifted({ givens: {}, moves: [plain(verb)] });
        if (target.wanted && verb.action) this.try({ givens: gifted, moves: [plain(verb)] }, target);
        if (!verb.action?.limits.length) continue;
        this.try({ givens: {}, moves: [plain(verb), plain(verb)] }, target);
        const late = plain(WAIT, 8 * SECONDS_IN.hour);
        this.try({ givens: {}, moves: [late, plain(verb), plain(WAIT, 12 * SECONDS_IN.hour), plain(verb)] }, target);
      }
    }
  }

  /** Time, the action that it follows, and unless it goes by the clock, whatever comes from outside the rules. */
  private verbsToFire(name: string): Verb[] {
    const { before, after } = this.subject;
    const events = [...after.triggers, ...before.triggers]
      .filter((each) => each.name === name)
      .map(({ event }) => event);
    const read = this.breeder.leversReadBy(['triggers', name]);
    return this.stage.verbs.filter(
      (verb) =>
        verb === WAIT ||
        verb.meanwhile ||
        (verb.situation && read.includes(verb.inputs[0]!)) ||
        events.some((event) =>
          event.kind === 'after'
            ? event.action.name === verb.action?.name
            : ['when', 'rises', 'falls'].includes(event.kind) && (verb.list ?? isEvent(verb)),
        ),
    );
  }

  private try(made: Case, target: Target): void {
    const { met, pair } = this;
    this.played++;
    const known = met.size;
    const aim = this.targets.indexOf(target);
    let changed = '';
    const after = pair.after.play(made, 0, (place) => {
      if (!this.reached.has(place)) this.lastNews = this.played;
      this.reached.add(place);
      met.add(`${aim} ${place.start} ${place.end}`);
      if (this.isChanged(place)) changed += ` ${place.start}`;
    });
    if (after.ending === 'unsound') return;
    const before = pair.before.play(made);
    if (before.ending !== 'finished') return;
    this.note(made, after, aim + changed);
    this.countHealing(made, { before, after });
    if (met.size > known) target.stock.push(made);
    if (met.size > known && changed) target.close.push(made);
    const figures = differing(made, before, after);
    if (!figures) return;
    const [parted, first] = this.blame.parting(made, figures);
    this.examine(parted, first, false);
    // A difference that is only bookkeeping is told by what comes of it.
    const isVital = (figure: number): boolean => this.stage.importanceOf(figure) >= IMPORTANCE.vital;
    const later = figures.filter((figure) => this.stage.gauges[figure] && isVital(figure));
    if (parted !== made && first.length > 0 && !first.some(isVital) && later.length > 0)
      this.examine(made, later, true);
  }

  /** Keeps the simplest form of a case for its weightiest figure, unless enough like it have been seen. */
  private examine(made: Case, figures: readonly number[], isSequel: boolean): void {
    const { stage, pair, blame, examined } = this;
    const { allowed } = stage.figure;
    const { key, action, isSelf } = made.moves.at(-1)?.verb ?? {};
    const keyFor = (figure?: number): string => `${isSequel || (isSelf ? action!.name : key)} ${figure}`;
    // All else follows from a refusal.
    const wanted = figures.includes(allowed) ? [allowed] : figures.length > 0 ? figures : [undefined];
    if (this.isCutForNothing(made)) return;
    // That the house rules add a pool is no news.
    const isNews = (figure?: number): boolean => made.moves.length > 0 || !stage.gauges[figure!]?.needs;
    const left = wanted.filter((each) => isNews(each) && (examined.get(keyFor(each)) ?? 0) < MOST_ALIKE);
    if (left.length === 0 || this.simplified++ > MOST_SIMPLIFIED * this.subject.effort.cases) return;
    const [figure] = left.toSorted((one, other) => stage.importanceOf(other!) - stage.importanceOf(one!));
    const shows = (each: Case): boolean => {
      const now = stage.withoutBystanders(each) === each && pair.differing(each);
      if (!now || figure === undefined) return !!now && now.length === 0;
      return now.includes(figure) && now.includes(allowed) === (figure === allowed);
    };
    const simple = simplest(made, shows);
    const small = stage.gauges[figure!] ? stage.withoutBystanders(blame.idle(simple, figure!)) : simple;
    // A case that turns out to be the work of something else says little of this verb.
    const isOwn = isSequel || small.moves.at(-1)?.verb === made.moves.at(-1)?.verb;
    const worth = !isOwn ? WORTH_OF_A_STRAY : !isSequel && stage.oddness(small) <= PLAIN ? MOST_ALIKE : 1;
    examined.set(keyFor(figure), (examined.get(keyFor(figure)) ?? 0) + worth);
    // What befalls a bystander could befall the patient, and is told of them.
    if (!stage.hasPartIn(small, figure) || (small !== simple && !pair.gaps(small)[figure!])) return;
    const culprit = blame.culprit(small, figures);
    if (
      culprit.kind === 'trigger' &&
      stage.cast.indexOf(stage.gauges[figure!]?.owner ?? PATIENT) > 0 &&
      small.moves.at(-1)!.verb === WAIT
    )
      return;
    // What the house rules add does nothing by being given, and its triggers have nothing to do with who is busy.
    const isIdle =
      culprit.kind === 'trigger' ? !stage.gauges[figure!] && figure !== undefined : small.moves.length === 0;
    if (isIdle && Object.keys(small.givens).some((each) => stage.isAdded(each))) return;
    this.lastNews = this.played;
    this.finds.push({ ...small, figure, culprit });
    // The same dice may show more on someone who has something to gain.
    if (action && stage.gauges[figure!]?.text !== stage.health)
      this.leads.push({ ...small, givens: { ...this.breeder.drained(small), ...small.givens } });
  }

  /** An action that has come to take longer is bound to differ when it is cut short. */
  private isCutForNothing(made: Case): boolean {
    const at = made.moves.length - 1;
    const { verb, seconds } = made.moves[at] ?? {};
    if (!verb?.action || verb.meanwhile || !seconds) return false;
    return !!this.pair.differing(withMove(made, at, { seconds: undefined }))?.includes(this.stage.figure.time);
  }

  private countHealing({ givens, moves }: Case, seen: Record<'before' | 'after', Seen>): void {
    const figure = this.stage.gauges.findIndex(({ text }) => text === this.stage.health);
    const verb = moves.at(-1)?.verb;
    if (!verb?.action || figure < 0 || seen.after.ending !== 'finished') return;
    const counts = this.heals.get(verb) ?? { before: 0, after: false };
    this.heals.set(verb, counts);
    if (moves.length === 1 && seen.before.figures[figure]! > 0) counts.before++;
    if (counts.after || !(seen.after.figures[figure]! > 0)) return;
    // Under the house rules it may need something done first.
    const earlier = moves.length > 1 ? this.pair.after.play({ givens, moves: moves.slice(0, -1) }).figures[figure]! : 0;
    counts.after = seen.after.figures[figure]! > earlier;
  }

  /** A case has got somewhere new if its last move changed some figure in a new direction. */
  private note(made: Case, { figures }: Seen, context: string): void {
    const verb = made.moves.at(-1)?.verb;
    const known = this.met.size;
    const kind = `${context} ${verb?.key} ${Math.min(made.moves.length, 2)}`;
    figures.forEach((figure, index) => {
      if (figure) this.met.add(`${kind} ${index} ${figure > 0}`);
    });
    if (made.moves.length === 1 && verb!.action && figures.at(-2) && this.met.size > known)
      this.working.set(verb!, [...(this.working.get(verb!) ?? []), made]);
  }
}
