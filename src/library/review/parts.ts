import { capitalised, listOf, spaced, titleOf } from '../../../grammar/phrases.ts';
import { type Place, textAt } from '../../../grammar/source.ts';
import { isInner } from '../../language/check/declarations/inner-actions.ts';
import type { Action, Rules, Variable } from '../../language/check/model/rules.ts';
import { writtenNumber } from '../../language/check/model/types.ts';
import { isIn } from '../../language/load/documents.ts';
import { usesBase } from '../../language/load/merge/merge.ts';
import { locate } from '../../report/problems.ts';
import { contrastsOf, shownFigures } from '../../report/review/contrast.ts';
import type { ReviewChange, ReviewFinding } from '../../report/review/review-data.ts';
import { type Change, changesOf, entryOf, keyOf, nodeAt } from '../changes/changes.ts';
import { isUse, Reach, RuleGraph } from '../changes/reach.ts';
import { PoulticeError } from '../error.ts';
import type { LoadedScenario } from '../project/loaded.ts';
import { listed, partName } from '../reasons/words.ts';
import { ruleName } from './alone/case-words.ts';
import { leversOf } from './alone/levers.ts';
import { Side } from './side.ts';
import { orError, type Point } from './study.ts';
import type { Subject } from './subject.ts';

// What there is to say of the house rules part by part.

/** Two effects that add up to within this share of the larger do not bear on each other. */
const ADDS_UP = 0.15;
const LONGEST_QUOTED = 50;

const actionsOnlyIn = (one: Rules, other: Rules): Action[] =>
  [...one.actions.values()].filter((action) => !isInner(action) && !other.actions.has(action.name));

/** Bounds on what may be given decide who can be played, and show in no play that both sides allow. */
function boundsMoved({ before, after }: Subject, changes: readonly Change[]): string[] {
  return changes.flatMap(({ path }) => {
    const [section, name, key] = path[1] === 'stats' ? path.slice(1) : path;
    if ((section !== 'stats' && section !== 'settings' && section !== 'situation') || (key !== 'min' && key !== 'max'))
      return [];
    const [was, is] = [before, after].map((rules) => rules[section].get(name!));
    if (!was || !is) return [];
    const [from, to] = [was, is].map((variable) => (variable[key] ? writtenNumber(variable[key]) : 'no limit'));
    if (from === undefined || to === undefined || from === to) return [];
    return `moves the ${key === 'min' ? 'least' : 'most'} that “${titleOf(is.entry)}” may be from ${from} to ${to}`;
  });
}

export function addedAndRemoved(subject: Subject): ReviewFinding[] {
  const { before, after } = subject;
  const only = (one: Rules, other: Rules, verb: string): string[] => {
    const names = actionsOnlyIn(one, other).map(({ name }) => ruleName(one, name));
    return names.length > 0 ? [`${verb} the action${names.length > 1 ? 's' : ''} ${listed(names)}`] : [];
  };
  const deeds = [
    ...only(after, before, 'adds'),
    ...only(before, after, 'removes'),
    ...boundsMoved(subject, subject.changes),
  ];
  const text = `It ${deeds.join(', and ')}.`;
  return deeds.length > 0 ? [{ kind: 'new', text, brief: text }] : [];
}

/** What the house rules offer and none of some scenarios takes up, such as `takes Bind wound`. */
function untaken({ before, after }: Subject, scenarios: readonly LoadedScenario[]): string {
  const isUsed = (name: string): boolean =>
    scenarios.some(({ checked }) =>
      RuleGraph.of(checked.rules)
        .inPlay(checked, isUse)
        .has(keyOf(['actions', name])),
    );
  const chosen = scenarios.flatMap(({ checked, hasGoal }) =>
    hasGoal ? [] : checked.ways.map(({ option }) => option.name),
  );
  const isSet = ({ name }: Variable): boolean =>
    scenarios.some(({ checked }) =>
      [...checked.changing, ...checked.givens.keys()].some((each) => typeof each === 'object' && each.name === name),
    );
  const known = leversOf(before, []).map(({ key }) => key);
  const options = leversOf(after, []).filter(
    ({ key, of }) => of.kind === 'option' && !known.includes(key) && !chosen.includes(of.name),
  );
  const situations = [...after.situation.values()].filter(
    (each) => !before.situation.has(each.name) && !after.changing.has(each) && !isSet(each),
  );
  const some = (verb: string, names: readonly string[]): string[] =>
    names.length > 0 ? [`${verb} ${listed(names, 'or')}`] : [];
  return [
    ...some(
      'takes',
      actionsOnlyIn(after, before).flatMap(({ name }) => (isUsed(name) ? [] : ruleName(after, name))),
    ),
    ...some(
      'chooses',
      options.map(({ of }) => `“${spaced(of.name)}”`),
    ),
    ...some(
      'changes',
      situations.map(({ entry }) => `“${titleOf(entry)}”`),
    ),
  ].join(', or ');
}

/** Figures in play would mislead without a word of what the scenarios, or the one that leads, leave untried. */
export function untried(subject: Subject, played: readonly LoadedScenario[], lead?: LoadedScenario): ReviewFinding[] {
  const [ever, there] = [untaken(subject, played), lead && untaken(subject, [lead])];
  const clause = ever ? `no scenario ${ever}` : `“${lead?.title}” never ${there}`;
  const text = `${capitalised(clause)}. A scenario of your own can be given beside the house rule.`;
  return played.length > 0 && (ever || there) ? [{ kind: 'not-covered', text, brief: `But ${clause}.` }] : [];
}

/** The parts that no play came to, and then the rest of those that made no difference, which are `idle`. */
export function notCovered(subject: Subject, reached: ReadonlySet<Place>, idle: readonly Change[]): ReviewFinding[] {
  const { after, changes } = subject;
  const missed = after.coverage.map(({ at }) => at).filter((at) => !reached.has(at));
  const reach = new Reach(after, missed);
  const isMissed = ({ path, node }: Change): boolean => node?.kind !== 'null' && reach.stopsAt(path) !== undefined;
  const branches = changes.flatMap((change) =>
    isMissed(change)
      ? []
      : reach
          .branchesMissedIn(change.at)
          .slice(0, 1)
          .map((at) => ({ change, at })),
  );
  const branchName = ({ change, at }: (typeof branches)[number]): string => {
    const [line = ''] = textAt(at).split('\n');
    return `${line.length > LONGEST_QUOTED ? 'a branch' : `\`${line.trim()}\``} in ${partName(change.path)}`;
  };
  const nameOf = ({ path }: Change): string => partName(reach.stopsAt(path) ?? path);
  const unreached = [
    ...changes.filter(isMissed).map((change) => ({ name: nameOf(change), at: change.at })),
    ...branches.map((branch) => ({ name: branchName(branch), at: branch.at })),
  ];
  const same = idle
    .filter(
      (change) =>
        !isMissed(change) &&
        boundsMoved(subject, [change]).length === 0 &&
        !branches.some((branch) => nameOf(branch.change) === nameOf(change)),
    )
    .map((change) => ({ name: nameOf(change), at: change.at }));
  const finding = (parts: typeof same, say: (names: string) => string): ReviewFinding[] =>
    parts.length > 0
      ? [
          {
            kind: 'not-covered',
            text: say(
              listed(
                parts.map(({ name }) => name),
                'or',
              ),
            ),
            at: locate(parts[0]!.at),
          },
        ]
      : [];
  return [
    ...finding(unreached, (names) => `No made-up case reached ${names}.`),
    ...finding(
      same,
      (names) =>
        `No made-up case came out differently for ${names}. It may be the game's rule in other words, or matter only in a case that was not tried.`,
    ),
  ];
}

/** Where two house rules write one entry. */
export function overlaps({ after }: Subject): ReviewFinding[] {
  const layers = after.document.layers.slice(1);
  const written = layers.map(
    (layer) => new Map(changesOf(layer).map((change) => [keyOf(entryOf(change.path)), change])),
  );
  return layers.flatMap((later, index) =>
    layers.slice(0, index).flatMap((earlier, other): ReviewFinding[] => {
      const shared = [...written[index]!].filter(([key]) => written[other]!.has(key)).map(([, change]) => change);
      if (shared.length === 0) return [];
      const isLost = (change: Change): boolean => {
        const now = standingAt(after, change);
        return now !== undefined && !now.some((at) => isIn(earlier, at));
      };
      const lost = shared.filter(
        (change) => changesOf(earlier).some(({ path }) => keyOf(path) === keyOf(change.path)) && isLost(change),
      );
      const names = listed(
        (lost.length > 0 ? lost : shared).map(({ path }) => partName(lost.length > 0 ? path : entryOf(path))),
      );
      const outcome = lost.length > 0 ? `, and \`${later.name}\` has the last word` : '';
      return [
        {
          kind: 'interaction',
          text: `\`${earlier.name}\` and \`${later.name}\` both change ${names}${outcome}.`,
          at: locate(shared[0]!.at),
        },
      ];
    }),
  );
}

/** What each of the house rules does to one figure by itself, and whether together they do the sum of that. */
export async function interactionAt(
  subject: Subject,
  change: ReviewChange,
  point: Point,
  isFirst: boolean,
): Promise<ReviewFinding[]> {
  const { before, after, standardError = 0 } = change;
  const alone = await orError(async () => {
    const figures: (number | null)[] = [];
    for (const rule of subject.rules) {
      const side = new Side(subject, point.scenario.vary({ original: true, with: [rule] }));
      const { trials } = point.after;
      const { odds } =
        (trials ? undefined : await side.exact()) ?? (await side.sampled(trials ?? subject.effort.trials.at(-1)!));
      const own = contrastsOf(point.before, odds).find(
        ({ measure, statistic }) => measure === change.measure && statistic === 'mean',
      );
      figures.push(own ? own.after : before);
    }
    return figures;
  });
  if (alone instanceof PoulticeError || before === null || after === null || alone.includes(null)) return [];
  const summed = alone.reduce((sum: number, figure) => sum + figure! - before, 0);
  const gap = Math.abs(after - before - summed);
  const addsUp =
    gap <= ADDS_UP * Math.max(Math.abs(summed), Math.abs(after - before)) ||
    gap <= 4 * standardError * Math.sqrt(alone.length);
  if (addsUp && !isFirst) return [];
  const sign =
    change.shown[0].startsWith('-') || change.shown[1].startsWith('-') || (before >= 0 && after >= 0) ? 1 : -1;
  const shown = shownFigures(
    [before, after, ...alone].map((figure) => sign * figure! + 0),
    { unit: change.unit, absent: '' },
  );
  const each = subject.rules.map((rule, index) => {
    const { name, title = name } = subject.project.loadRules(rule).checked.document.layers.at(-1)!;
    return `${shown[index + 2]} with “${title}” alone`;
  });
  const how = Math.abs(after - before) > Math.abs(summed) ? 'more' : 'less';
  const about = standardError ? 'about ' : '';
  const figures = listOf([`${about}${shown[0]} in the game`, ...each, `${shown[1]} together`], 'and');
  const areOpposed = [1, -1].every((way) => alone.some((figure) => way * (figure! - before) > 4 * standardError));
  const sum = areOpposed
    ? `They pull opposite ways${addsUp ? '' : ', and do not simply offset each other'}`
    : addsUp
      ? 'Their effects roughly add up'
      : `Together they do ${how} than the sum of their parts`;
  const text = `${sum}. ${change.title}${change.where && `, ${change.where}`}: ${change.label} ${figures}.`;
  return [{ kind: 'interaction', text, evidence: change.evidence }];
}

/** The places of the text that stands at a change's path, and of those that it keeps through `base`. */
function standingAt({ document }: Subject['after'], { path }: Change): Place[] | undefined {
  let node = nodeAt(document.merged!, path);
  if (node?.kind !== 'scalar') return undefined;
  const places = [node.at];
  for (; node.base && usesBase(node); node = node.base) places.push(node.base.at);
  return places;
}
