import type { Task } from '../../../core/task.ts';
import { unlessRefused, type Work } from '../../exact/budget.ts';
import type { Example, Policy } from '../sites.ts';
import { type Aim, isWorse, type Result } from '../worth.ts';
import { growLists } from './decision-list.ts';
import { type Advice, lengthOf, MOST_LINES, policyOf, type Rule } from './rules.ts';
import type { Topic } from './vocabulary.ts';

/** What following a policy to the letter comes to. */
export type Judge = (policy: Policy) => Task<Result>;

export interface Judged {
  readonly advice: Advice;
  /** Absent if that was too large to work out. */
  readonly result?: Result;
}

/** Advice with more rules, keys and conditions than this for each choice may give up a share of the goal to be shorter. */
const EASY_LENGTH = 9;
export const TOLERABLE_SHARE = 0.01;

/** Advice that falls short anyway may lose this share of the goal to be shorter, or this share of what it loses. */
const FOR_BREVITY = { ofGoal: 0.001, ofLoss: 0.15 };

/** Each option or, if there are too many to list, each family, in its written order. */
export function inWrittenOrder(topics: readonly Topic[]): Advice {
  const listed = ({ singles, families }: Topic): Rule[] =>
    (singles.length > 0 && singles.length <= MOST_LINES ? singles : families).map((family) => ({
      family,
      order: [],
      conditions: [],
    }));
  return new Map(topics.map((topic) => [topic, listed(topic)]));
}

const only = (advice: Advice, keeps: (rule: Rule) => boolean): Advice =>
  new Map([...advice].map(([topic, rules]) => [topic, rules.filter(keeps).slice(0, MOST_LINES)]));

/** Ever longer advice, learnt within `steps`. Lists whose regret is over `tolerance` more than the last one's are left out. */
export function* learntLists(
  topics: readonly Topic[],
  examples: readonly Example[],
  work: Work,
  steps: number,
  { tolerance = Infinity, start }: { tolerance?: number; start?: Advice },
): Task<Advice[]> {
  const lists: (readonly Rule[])[][] = [];
  for (const topic of topics) {
    const own = examples.filter(({ site }) => topic.sites.includes(site));
    const grown: { rules: readonly Rule[]; regret: number }[] = [];
    work.allow(steps / topics.length);
    if (own.length > 0)
      yield* unlessRefused(
        growLists(topic, own, work, (rules, regret) => grown.push({ rules, regret }), start?.get(topic)),
      );
    const hopeful = grown.filter(({ regret }) => regret <= grown.at(-1)!.regret + tolerance);
    lists.push(hopeful.length > 0 ? hopeful.map(({ rules }) => rules) : [inWrittenOrder([topic]).get(topic)!]);
  }
  work.allow(Infinity);
  return Array.from(
    { length: Math.max(1, ...lists.map(({ length }) => length)) },
    (_, step) => new Map(topics.map((topic, index) => [topic, lists[index]![step] ?? lists[index]!.at(-1)!])),
  );
}

/** Keeps all the advice that has been judged, so the best so far is at hand whenever the budget ends. */
export function adviserFor(topics: readonly Topic[], aim: Aim, judge: Judge) {
  const judged: Required<Judged>[] = [];
  let unjudged = only(inWrittenOrder(topics), () => true);
  return { top, best, consider, learn };

  /** However long. Something must have been judged. */
  function top(): Required<Judged> {
    return judged.reduce((one, other) => (isWorse(one.result, other.result, aim, 0) ? other : one));
  }

  /** The shortest that is as good as any, or a shorter still if that is long and gains little by it. */
  function best(ideal?: Result): Judged {
    if (judged.length === 0) return { advice: unjudged };
    const topmost = top().result;
    // Slight losses must not add up, so advice that is as good as the best is held to the best.
    const standard = ideal && !isWorse(topmost, ideal, aim) ? ideal : topmost;
    const shortest = judged.toSorted((one, other) => lengthOf(one.advice) - lengthOf(other.advice));
    const lost = ideal?.value && standard !== ideal ? Math.abs((topmost.value ?? 0) / ideal.value - 1) : undefined;
    const slack = lost && Math.max(FOR_BREVITY.ofGoal, FOR_BREVITY.ofLoss * lost);
    const asGood = shortest.find(({ result }) => !isWorse(result, standard, aim, slack || undefined))!;
    if (lengthOf(asGood.advice) <= EASY_LENGTH * topics.length) return asGood;
    const tolerable = shortest.filter(({ result }) => !isWorse(result, standard, aim, TOLERABLE_SHARE));
    return tolerable.findLast(({ advice }) => lengthOf(advice) <= EASY_LENGTH * topics.length) ?? tolerable[0]!;
  }

  /** Judges some advice, less the rules that are never come to. */
  function* consider(advice: Advice): Task<Result> {
    const used = new Set<Rule>();
    const result = yield* judge(policyOf(advice, used));
    const trimmed = only(advice, (rule) => used.has(rule));
    if ([...trimmed.values()].flat().length < used.size) return yield* consider(trimmed);
    judged.push({ advice: trimmed, result });
    return result;
  }

  /** Learns lists within `steps`, and judges them, shortest first, within as many. */
  function* learn(examples: readonly Example[], work: Work, steps: number, ideal: Result): Task<void> {
    const lists = yield* learntLists(topics, examples, work, steps, { tolerance: 2 * TOLERABLE_SHARE });
    unjudged = only(lists[1] ?? lists[0]!, () => true);
    work.allow(steps);
    for (const advice of lists) if (!isWorse(yield* consider(advice), ideal, aim)) return;
  }
}
