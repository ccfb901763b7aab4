import { capitalised } from '../../../grammar/phrases.ts';
import { textAt } from '../../../grammar/source.ts';
import { formatCount } from '../../core/format.ts';
import { locate } from '../../report/problems.ts';
import type { Unchanged } from '../../report/results.ts';
import { type Change, nodeAt } from '../changes/changes.ts';
import type { Reach } from '../changes/reach.ts';
import type { LoadedScenario } from '../project/loaded.ts';
import { type FindOdds, movedUnmeasured, type Options, reachOf } from './evidence.ts';
import { hiddenIn } from './hidden.ts';
import type { Subject } from './subjects.ts';
import { listed, partName, placeName } from './words.ts';

/** Two scenarios whose figures agree, and what the second has that the first lacks. */
export interface Unmoved {
  readonly before: LoadedScenario;
  readonly after: LoadedScenario;
  readonly subjects: readonly Subject[];
}

/** What stood where a change does, whether the rules wrote it or it was given. */
function textBefore(change: Change, before: LoadedScenario): string | undefined {
  const { path, node, character } = change;
  const { checked } = before;
  if (character === 'everyone') {
    const texts = checked.cast.map(({ name }) => textBefore({ ...change, character: name }, before));
    return new Set(texts).size === 1 ? texts[0] : undefined;
  }
  const givens = character
    ? [...checked.cast, checked.party].find(({ name }) => name === character)!.givens
    : checked.givens;
  const given = node ? undefined : [...givens].find(([{ name }]) => name === path.at(-2))?.[1];
  const written = nodeAt((path[0] === 'parameters' ? checked.document : checked.rules.document).merged!, path);
  return given ? textAt(given.at) : written?.kind === 'scalar' ? written.text : undefined;
}

function isNews(change: Change, before: LoadedScenario): boolean {
  const { node, at } = change;
  if (node && node.kind !== 'scalar') return true;
  return !['base', textBefore(change, before)?.trim()].includes((node?.text ?? textAt(at)).trim());
}

/** The part of the rules, or the new branches, that keep every play from a change. */
function stopsOf(change: Change, before: LoadedScenario, reaches: readonly [Reach, Reach]): string[] {
  // A rule that takes something away can only be seen to matter where that was reached before.
  const [was, now] = reaches.map((reach) => reach.stopsAt(change.path));
  if (was && now) return [partName(change.node?.kind === 'null' ? was : now)];
  const old = textBefore(change, before) ?? '';
  return reaches[1]
    .branchesMissedIn(change.at)
    .filter((branch) => textAt(branch) !== 'base' && !old.includes(textAt(branch)))
    .map((branch) => `the branch \`${textAt(branch).split('\n')[0]}\` (${placeName(branch)})`);
}

/** Why some house rules or values move no figure, with what a user can act on first. */
export async function whyUnmoved(unmoved: Unmoved, options: Options, find: FindOdds): Promise<Unchanged[]> {
  const { before, after, subjects } = unmoved;
  const hidden = hiddenIn(after);
  const found = subjects.map((subject) => hidden(subject, false));
  const reasons = found.flatMap((each) => each.reasons);
  const shown = subjects.flatMap(({ changes }, index) => changes.filter((each) => !found[index]!.changes.has(each)));
  if (shown.length === 0 && reasons.length > 0) return reasons;
  const names = listed(subjects.map(({ name }) => name));
  const verb = (ending: string): string => (subjects.length > 1 ? ending : `${ending}s`);

  const { moved, trials } = await movedUnmeasured([before, after], options, find);
  if (moved.length > 0) {
    const text = `${capitalised(names)} ${verb('move')} only what is not measured here: ${listed(moved)}.`;
    reasons.push({ reason: 'not-measured', text });
  }

  const [was, now] = [await reachOf(before, options), await reachOf(after, options)];
  const news = shown.filter((change) => isNews(change, before));
  const missed = news
    .map((change) => ({ change, stops: stopsOf(change, before, [was.reach, now.reach]) }))
    .filter(({ stops }) => stops.length > 0);
  const isAllMissed = missed.length > 0 && missed.length === news.length;

  if (moved.length === 0 && !isAllMissed && (news.length > 0 || reasons.length === 0)) {
    const subject =
      reasons.length > 0 ? `The rest of ${names} has` : `${capitalised(names)} ${subjects.length > 1 ? 'have' : 'has'}`;
    const plays = trials ? ` in ${formatCount(trials)} sampled plays` : '';
    const why =
      news.length === 0
        ? 'it only repeats what is there already'
        : `the play reaches it, but the time taken and every pool and condition come out the same${plays}`;
    reasons.push({ reason: 'no-effect', text: `${subject} no effect here: ${why}.` });
  }
  if (missed.length > 0) {
    const plays = now.trials ? `None of ${formatCount(now.trials)} sampled plays reaches` : 'The play never reaches';
    const stops = listed(
      missed.flatMap((each) => each.stops),
      'or',
    );
    const text = `${plays} ${stops}, which ${names} ${verb('change')}.`;
    const { node, at } = missed[0]!.change;
    reasons.push({ reason: 'not-reached', text, ...(node && { at: locate(at) }) });
  }
  return reasons;
}
