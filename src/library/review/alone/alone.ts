import type { Place } from '../../../../grammar/source.ts';
import { runAsync } from '../../../core/task.ts';
import type { ReviewChange, ReviewFinding } from '../../../report/review/review-data.ts';
import type { Change } from '../../changes/changes.ts';
import { attempt, PoulticeError } from '../../error.ts';
import { listed } from '../../reasons/words.ts';
import { type Studied, type Study, studied, type Yield } from '../study.ts';
import type { Subject } from '../subject.ts';
import { Blame, type Culprit, START } from './blame.ts';
import { Breeder } from './breeder.ts';
import { type About, CaseStudies } from './case-study.ts';
import { ruleName, titleOfCase, whereOf } from './case-words.ts';
import { type Case, Stage } from './cases.ts';
import { type Lever, naming } from './levers.ts';
import { Loopholes } from './loopholes.ts';
import { Pair } from './pair.ts';
import { type Find, PLAIN, Search } from './search.ts';
import { typical } from './typical.ts';
import { isEvent } from './verbs.ts';

/** A first look, for the first lines. */
const FIRST_PLAYS = 150;
const ENOUGH_TO_CALL_USELESS = 8;
const MOST_OF_ONE_RULE = 2;
/** What counts against a find, beside its oddness. */
const AGAINST = { slight: 4, secondHand: 4, elsewhere: 1.5, start: 3, toldOf: 3 };
/** A rule tried alone says less than a whole scenario, and less still the more there is against its case. */
const [WEIGHT, WEIGHT_AGAINST] = [0.8, 0.8];
/** With more against it than this, a find is told only if its rule has no other. */
const WORTH_TELLING = 9;

/** Tries the actions and triggers that the house rules can reach, each on cases made up for it. */
export class Alone {
  private readonly stage: Stage;
  private readonly pair: Pair;
  private readonly blame: Blame;
  private readonly breeder: Breeder;
  private readonly search: Search;
  private readonly studies: CaseStudies;
  private readonly weighed = new Set<Find>();
  /** The action or trigger of each case that has shown a change. */
  private readonly told: Culprit[] = [];
  /** The cases, the figures and the changes that have been told of. */
  private readonly worded = new Set<string>();
  private tries = 0;

  constructor(private readonly subject: Subject) {
    this.stage = new Stage(subject);
    this.pair = new Pair(subject, this.stage);
    this.blame = new Blame(subject, this.stage, this.pair);
    this.breeder = new Breeder(subject, this.stage);
    this.search = new Search(subject, this.stage, this.pair, this.blame, this.breeder);
    this.studies = new CaseStudies(subject, this.stage, this.pair);
  }

  get reached(): ReadonlySet<Place> {
    return this.search.reached;
  }

  get played(): number {
    return this.search.played;
  }

  /** The changes to actions and triggers for which no case came out differently. */
  get idle(): Change[] {
    const { subject, search, blame } = this;
    const rules = search.finds.flatMap(({ culprit, moves }) => [
      [`${culprit.kind}s`, culprit.name],
      ...moves.flatMap(({ verb }) => (verb.action ? [['actions', verb.action.name]] : [])),
    ]);
    const isAtWork = new Set(rules.flatMap((rule) => blame.changesReadBy(rule)));
    return subject.changes.filter(
      (change) => change.path[0] === 'actions' && change.path[2] !== 'roles' && !isAtWork.has(change),
    );
  }

  /** The simplest difference that a short search finds. */
  async *first(): AsyncGenerator<Studied> {
    await runAsync(this.search.run(FIRST_PLAYS, false), this.subject.signal);
    if (this.search.finds.some((find) => this.against(find) <= PLAIN)) yield* this.weigh(1);
  }

  async *rest(): AsyncGenerator<Studied | Yield> {
    const { subject, search, stage, pair } = this;
    await runAsync(search.run(subject.effort.plays, true), subject.signal);
    yield* this.weigh(subject.effort.cases);
    const weighed = [...this.weighed].map(({ culprit }) => culprit.name);
    const names = search.finds
      .filter(({ culprit: { name, isDirect } }) => isDirect && name !== START && !weighed.includes(name))
      .map(({ culprit }) => ruleName(subject.after, culprit.name));
    const text = `It may also change ${listed(names)}, for which only a thorough review works out figures.`;
    const findings: ReviewFinding[] = names.length > 0 ? [{ kind: 'not-covered', text }] : [];
    const loopholes = new Loopholes(subject, stage, pair);
    for (const verb of stage.verbs) {
      const isPlayed = !verb.isSelf && !verb.meanwhile && !(verb.isLopsided && isEvent(verb));
      if (!isPlayed || !subject.reached.actions.includes(verb.key)) continue;
      const found = search.finds.flatMap(({ givens, moves }) =>
        moves.at(-1)?.verb === verb ? { givens, moves: moves.slice(-1) } : [],
      );
      const cases = [...(search.working.get(verb) ?? []), ...found].filter(({ moves }) => !moves[0]!.seconds);
      const loophole = attempt(() => loopholes.in(cases));
      if (loophole && !(loophole instanceof PoulticeError)) findings.push(loophole);
      const { before = 0, after } = search.heals.get(verb) ?? {};
      if (before >= ENOUGH_TO_CALL_USELESS && !after && !verb.isLopsided) {
        const health = stage.gauges.find(({ text }) => text === stage.health)!.label;
        const brief = `${ruleName(subject.after, verb.key)} no longer restores ${health}.`;
        const text = `${brief} It did so in ${before} of the made-up cases, and now does in none.`;
        findings.push({ kind: 'best-play', text, brief });
      }
    }
    yield { findings };
  }

  private timesTold({ name }: Culprit): number {
    return this.told.filter((each) => each.name === name).length;
  }

  /** Faults come first, then the plainest that say most, and one for each rule before a second. */
  private against(find: Find): number {
    const { figure, culprit } = find;
    if (figure === undefined) return -1;
    return (
      this.stage.oddness(find) +
      AGAINST.slight * (1 - this.stage.importanceOf(figure)) +
      (culprit.isDirect ? 0 : AGAINST.secondHand) +
      (this.isBesideThePoint(culprit) ? AGAINST[culprit.name === START ? 'start' : 'elsewhere'] : 0) +
      AGAINST.toldOf * this.timesTold(culprit)
    );
  }

  /** Where the house rules write actions or triggers, those are what their author has in mind. */
  private isBesideThePoint({ kind, name }: Culprit): boolean {
    const writesRules = this.subject.changes.some(({ path }) => path[0] === 'actions' || path[0] === 'triggers');
    return writesRules && !this.blame.holdsAChange([`${kind}s`, name]);
  }

  private isWorthTelling(find: Find): boolean {
    const { figure, culprit } = find;
    const earlier = this.timesTold(culprit);
    if (this.weighed.has(find) || earlier >= MOST_OF_ONE_RULE || this.worded.has(`${culprit.name} ${figure}`))
      return false;
    return this.against(find) <= WORTH_TELLING || this.told.length === 0 || (culprit.isDirect && earlier === 0);
  }

  /** Works out the odds of the finds in turn, until `most` show a change. */
  private async *weigh(most: number): AsyncGenerator<Studied> {
    const { stage, pair, blame, told, worded } = this;
    while (told.length < most && this.tries < 2 * most + 1) {
      const [find] = this.search.finds
        .filter((each) => this.isWorthTelling(each))
        .sort((one, other) => this.against(one) - this.against(other));
      if (!find) return;
      this.weighed.add(find);
      const { figure, culprit } = find;
      const made = figure === undefined ? find : typical(stage, pair, find, figure, this.hardiness);
      const words = titleOfCase(made) + whereOf(stage, made);
      if (worded.has(words)) continue;
      worded.add(words);
      this.tries++;
      const isItsDoing = (index: number): boolean =>
        stage.hasPartIn(made, index) &&
        (made.moves.length > 0 || !stage.gauges[index]?.needs) &&
        (!stage.gauges[index] || blame.idle(made, index) === made);
      const gaps = pair
        .gaps(made)
        .flatMap((gap, index) => (gap > 0 && index !== figure && isItsDoing(index) ? index : []));
      const weightOf = (index: number): number =>
        stage.gauges[index]?.importance ?? (index === stage.figure.allowed ? 3 : index === figure ? 2 : 0);
      const figures =
        figure === undefined ? [] : [figure, ...gaps].sort((one, other) => weightOf(other) - weightOf(one));
      if (worded.has(`${culprit.name} ${figures[0]}`)) continue;
      const weight = WEIGHT * WEIGHT_AGAINST ** Math.max(0, this.against({ ...find, ...made }));
      const result = await this.weighCase(made, figures, { ...culprit, weight });
      if (!result) continue;
      // A second case of one rule is told only for what is new in it.
      const keyOf = ({ measure, statistic, before, after }: ReviewChange): string =>
        `${culprit.name} ${measure} ${statistic} ${Number(after) > Number(before)}`;
      const changes = result.changes.filter((change) => !worded.has(keyOf(change)));
      for (const change of changes) worded.add(keyOf(change));
      if (changes.length > 0) told.push(culprit);
      if (changes.length + result.findings.length > 0)
        for (const each of figures.length > 0 ? figures : [figure]) worded.add(`${culprit.name} ${each}`);
      yield { ...result, changes };
    }
  }

  /** Those that the house rules do not name come first. */
  private get hardiness(): Lever[] {
    return this.breeder.hardiness.toSorted((one, other) => +this.isNamed(one) - +this.isNamed(other));
  }

  /** How hardy someone is decides what a given blow does to them, which is no news about a rule that does not name it. */
  private axesFor(made: Case, figure: number): Lever[] {
    const { stage, breeder, pair } = this;
    const isHealing = stage.gauges[figure]!.text === stage.health && pair.after.play(made).figures[figure]! >= 0;
    return breeder
      .leversBearingOn(made)
      .filter(
        (lever) => isHealing || made.moves.length === 0 || this.isNamed(lever) || !breeder.hardiness.includes(lever),
      );
  }

  private isNamed({ of }: Lever): boolean {
    return naming(this.subject.changedTexts, of.name).length > 0;
  }

  private async weighCase(made: Case, figures: readonly number[], culprit: About): Promise<Studied | undefined> {
    const { subject, stage, studies } = this;
    const play = async (make: () => Study | undefined): Promise<Studied | undefined> => {
      const study = attempt(make);
      return study && !(study instanceof PoulticeError) ? studied(subject, study) : undefined;
    };
    const isRefusal = figures[0] === stage.figure.allowed;
    const waiting = isRefusal ? await play(() => studies.ofWaiting(made, culprit)) : undefined;
    if (waiting?.changes.length) return waiting;
    const wantsChart = this.told.length < subject.effort.charts && stage.gauges[figures[0]!]?.isAmount;
    const axis = wantsChart ? studies.axisFor(made, figures[0]!, this.axesFor(made, figures[0]!)) : undefined;
    const charted = axis && (await play(() => studies.of(made, figures, culprit, axis)));
    return charted?.changes.length ? charted : play(() => studies.of(made, figures, culprit));
  }
}
