import { listOf } from '../../../grammar/phrases.ts';
import { counted, formatCount } from '../../core/format.ts';
import { isTurnOver, pause } from '../../core/task.ts';
import type { Review, ReviewChange, ReviewFinding } from '../../report/review/review-data.ts';
import { inOrder, ranked, verdictOf } from '../../report/review/verdict.ts';
import { attempt, PoulticeError } from '../error.ts';
import type { LoadedScenario } from '../project/loaded.ts';
import type { Project } from '../project/project.ts';
import { listed } from '../reasons/words.ts';
import type { FileInput } from '../types.ts';
import { Alone } from './alone/alone.ts';
import { addedAndRemoved, interactionAt, notCovered, overlaps, untried } from './parts.ts';
import { bestPlayIn, examplesIn, scenariosFor } from './scenarios.ts';
import { type Point, type Studied, studied, troubleWith, type Yield } from './study.ts';
import { Subject } from './subject.ts';
import { studyOf, targetsAt } from './written.ts';

export interface ReviewOptions {
  /** Tries more cases, more values and more plays. */
  readonly thorough?: boolean;
  /** Leaves out the scenarios and examples that people have written. */
  readonly alone?: boolean;
  readonly signal?: AbortSignal;
  /** Called with the share of the work done, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
  /** Called with the review so far, whenever it has more to say. */
  readonly onUpdate?: (review: Review) => void;
}

/** How far the work has got when each part ends. */
const PROGRESS = { first: 0.1, alone: 0.25, scenarios: 0.8, examples: 0.95 };
const MOST_INTERACTIONS = 2;

class Reviewing {
  private readonly changes = new Map<ReviewChange, Point | undefined>();
  private readonly findings: ReviewFinding[] = [];
  private readonly counts = { cases: 0, scenarios: 0, examples: 0 };
  private hasScenarios = false;

  constructor(
    private readonly subject: Subject,
    private readonly options: ReviewOptions,
  ) {}

  async run(): Promise<Review> {
    const { subject, options } = this;
    if (subject.changes.length === 0) return this.soFar(true);
    await this.add({ findings: [...addedAndRemoved(subject), ...overlaps(subject)] }, 0);
    const alone = attempt(() => new Alone(subject));
    if (alone instanceof PoulticeError) this.findings.push(troubleWith('The trial of each rule alone', alone));
    else {
      for await (const more of alone.first()) await this.add(more, PROGRESS.first);
      for await (const more of alone.rest()) await this.add(more, PROGRESS.alone);
      this.counts.cases = alone.played;
    }
    if (!options.alone) {
      await this.playScenarios();
      for await (const { played, findings } of examplesIn(subject)) {
        this.counts.examples = played;
        await this.add(
          { findings },
          PROGRESS.scenarios + (PROGRESS.examples - PROGRESS.scenarios) * (1 - 0.9 ** played),
        );
      }
    }
    const largest = [...this.changes]
      .sort(([one], [other]) => other.size - one.size)
      .filter(([{ statistic }]) => statistic === 'mean');
    for (const [change, point] of subject.rules.length > 1 ? largest.slice(0, MOST_INTERACTIONS) : [])
      await this.add(
        { findings: await interactionAt(subject, change, point!, change === largest[0]![0]) },
        PROGRESS.examples,
      );
    const hasChanged =
      this.changes.size > 0 || this.findings.some(({ kind }) => kind === 'fault' || kind === 'example');
    if (!(alone instanceof PoulticeError))
      this.findings.push(...notCovered(subject, alone.reached, hasChanged ? alone.idle : subject.changes));
    return this.soFar(true);
  }

  private async playScenarios(): Promise<void> {
    const { subject, counts } = this;
    const scenarios: LoadedScenario[] = [];
    for (const { title, isOwn, loaded } of scenariosFor(subject, 'standard')) {
      if (loaded instanceof PoulticeError) this.findings.push(troubleWith(`“${title}”`, loaded));
      else if (isOwn || loaded.checked.document.across) scenarios.push(loaded);
    }
    this.hasScenarios = scenarios.length > 0;
    if (!this.hasScenarios) {
      const text =
        'The game has no standard scenario, so each rule was only tried alone. One with `across` can be given beside the house rule.';
      this.findings.push({ kind: 'not-covered', text });
    }
    const wanted = scenarios.filter((each) => each.checked.targets.length > 0 || subject.canReach(each));
    const met: string[] = [];
    // The smaller come sooner.
    for (const [index, scenario] of wanted
      .sort((one, other) => one.checked.cast.length - other.checked.cast.length)
      .entries()) {
      const progress = PROGRESS.alone + ((PROGRESS.scenarios - PROGRESS.alone) * (index + 1)) / wanted.length;
      counts.scenarios++;
      if (scenario.hasGoal) {
        await this.add({ findings: await bestPlayIn(subject, scenario) }, progress);
        continue;
      }
      const study = studyOf(subject, scenario);
      const result = await studied(subject, study);
      const targets = targetsAt(study, result.points);
      met.push(...targets.met);
      await this.add({ ...result, findings: [...result.findings, ...targets.missed] }, progress);
    }
    const [lead] = [...this.changes]
      .filter(([{ kind }]) => kind === 'scenario')
      .sort(([one], [other]) => other.size - one.size);
    this.findings.push(...untried(subject, scenarios, lead?.[1]?.scenario));
    if (met.length > 0) this.findings.push({ kind: 'target', text: `Met, as in the game: ${listed(met)}.` });
  }

  private async add(
    { changes = [], findings = [], points = [] }: Yield & Partial<Studied>,
    progress: number,
  ): Promise<void> {
    const { onUpdate, onProgress, signal } = this.options;
    for (const change of changes)
      this.changes.set(
        change,
        points.find(({ set }) => set === change.at),
      );
    this.findings.push(...findings);
    onProgress?.(progress);
    const isNews = changes.length + findings.length > 0 || progress === 0;
    if (isNews) onUpdate?.(this.soFar(false));
    if ((isNews && onUpdate) || isTurnOver()) await pause();
    signal?.throwIfAborted();
  }

  private soFar(done: boolean): Review {
    const { subject, counts } = this;
    const houseRules = subject.after.document.layers.slice(1);
    const said = { changes: ranked([...this.changes.keys()]), findings: inOrder(this.findings), done };
    const facts = {
      restates: subject.changes.length === 0,
      hasScenarios: this.hasScenarios,
    };
    const tried = [
      ...(counts.cases > 0 ? [`${formatCount(counts.cases)} made-up cases`] : []),
      ...(counts.scenarios > 0 ? [counted(counts.scenarios, 'scenario')] : []),
      ...(counts.examples > 0 ? [counted(counts.examples, 'example')] : []),
    ];
    return {
      title: listOf(
        houseRules.map(({ name, title = name }) => title),
        'and',
      ),
      game: subject.game.name,
      houseRules: houseRules.map(({ name }) => name),
      verdict: verdictOf(said, facts),
      ...said,
      covered: tried.length > 0 ? `Tried on ${listOf(tried, 'and')}.` : '',
    };
  }
}

/**
 * What some house rules, stacked in order, do to their game. `files` may also hold scenarios to play.
 * Work on the base game is kept for as long as the project is, and its game's text stays the same.
 */
export async function review(
  project: Project,
  files: FileInput | readonly FileInput[],
  options: ReviewOptions = {},
): Promise<Review> {
  options.signal?.throwIfAborted();
  const given = [files].flat();
  if (given.length === 0) throw new RangeError('There must be a house rule to review.');
  const subject = new Subject(project, given, options.thorough ?? false, options.signal);
  const result = await new Reviewing(subject, options).run();
  options.onProgress?.(1);
  return result;
}
