import type { Review, ReviewChange, ReviewChart, ReviewFinding } from './review-data.ts';

const KINDS: readonly ReviewFinding['kind'][] = [
  'fault',
  'loophole',
  'target',
  'best-play',
  'new',
  'interaction',
  'example',
  'not-covered',
];
/** Lines of changes on the first screen, and figures on a line. */
const MOST_LEADING = { scenario: 3, alone: 4, lines: 6, figures: 2 };
/** A line must be this share of the first of its kind, and a figure of the first on its line. */
const LEAST_SHARE = { scenario: 1 / 20, alone: 1 / 4, figure: 1 / 10, figureElsewhere: 1 / 2 };
/** A change in play that is smaller than this is not what the rule is about. */
const SLIGHT = 0.05;
/** A second change in play must be this large to say more than what the rule itself does. */
const MARKED = 0.2;
const MOST_SENTENCES = 3;

/** The changes of one scenario share a line. */
export const lineOf = ({ kind, evidence }: ReviewChange): string =>
  `${kind === 'scenario'} ${evidence.number} ${evidence.text ?? evidence.scenario}`;

/** Sorts the changes, and marks the largest few of the scenarios that move most. */
export function ranked(changes: readonly ReviewChange[]): ReviewChange[] {
  const told = new Map<string, ReviewChange[]>();
  return changes
    .toSorted((one, other) => other.size - one.size)
    .map((change) => {
      const sort = change.kind === 'scenario' ? 'scenario' : 'alone';
      const key = lineOf(change);
      const others = told.get(key) ?? [];
      const alike = [...told.values()].filter(([first]) => (first!.kind === 'scenario') === (sort === 'scenario'));
      const isBeside = change.where === others[0]?.where;
      const share = isBeside ? LEAST_SHARE.figure : sort === 'scenario' ? LEAST_SHARE.figureElsewhere : 1;
      const hasRoom = told.has(key)
        ? others.length < MOST_LEADING.figures && change.size > share * others[0]!.size
        : alike.length < MOST_LEADING[sort] &&
          told.size < MOST_LEADING.lines &&
          change.size > LEAST_SHARE[sort] * (alike[0]?.[0]?.size ?? 0);
      if (hasRoom) told.set(key, [...others, change]);
      return { ...change, leads: hasRoom };
    });
}

export const inOrder = (findings: readonly ReviewFinding[]): ReviewFinding[] =>
  [...new Map(findings.map((finding) => [finding.text, finding])).values()].sort(
    (one, other) => KINDS.indexOf(one.kind) - KINDS.indexOf(other.kind) || +!one.brief - +!other.brief,
  );

/** What is wrong comes first, then what happens in play, and then what the rule itself does. */
export function verdictOf(
  { changes, findings, done }: Pick<Review, 'changes' | 'findings' | 'done'>,
  facts: { readonly restates: boolean; readonly hasScenarios: boolean },
): string {
  if (facts.restates) return 'No change: this says only what the game says already.';
  const briefs = (...kinds: ReviewFinding['kind'][]): string[] =>
    kinds.flatMap((kind) => findings.find((finding) => finding.kind === kind && finding.brief)?.brief ?? []);
  const alarms = briefs('fault', 'loophole', 'target');
  if (changes.length === 0) {
    if (!done) return 'Looking for what this changes.';
    const has = (kind: ReviewFinding['kind']): boolean => findings.some((finding) => finding.kind === kind);
    const gap = findings.find(({ text }) => text.startsWith('No made-up case'))?.text.split(/(?<=\.) (?=[A-Z])/)[0];
    const doubt = has('not-covered') ? ', which does not show that there is none' : '';
    const rest = has('best-play')
      ? ['It changes the best way to play.', ...briefs('best-play')]
      : has('example')
        ? ['No figure was found to change, but an example comes out differently.']
        : [`No ${alarms.length > 0 || has('new') ? 'other ' : ''}change was found${doubt}.`, ...(gap ? [gap] : [])];
    return [...alarms, ...briefs('new'), ...rest].join(' ');
  }
  const inPlay = changes.filter(({ kind }) => kind === 'scenario');
  const alone = changes.find(({ kind }) => kind !== 'scenario');
  const felt = inPlay.filter(({ leads, size }, index) => leads && (size >= SLIGHT || (!alone && index === 0)));
  const [lead] = felt;
  if (!lead) {
    const quiet = inPlay.length > 0 ? 'It makes little difference in the scenarios.' : 'No scenario shows a change.';
    const isPlayed = done && facts.hasScenarios;
    return [
      ...alarms,
      sentenceOf(alone!),
      ...briefs('best-play'),
      ...(isPlayed ? [quiet, ...briefs('not-covered')] : []),
    ].join(' ');
  }
  const second = felt.find(({ label, size }) => !label.startsWith(lead.label) && size >= MARKED);
  const next = second ?? alone;
  const more = [...briefs('best-play'), ...(next ? [sentenceOf(next, lead)] : [])];
  const room = Math.max(0, MOST_SENTENCES - 1 - alarms.length - briefs('not-covered').length);
  return [...alarms, sentenceOf(lead), ...more.slice(0, room).reverse(), ...briefs('not-covered')].join(' ');
}

/** That a change is confined to some values is news only if there was something to change at the others. */
function limitOf({ forWhom, chart, unit }: ReviewChange): string {
  const isLive = ({ differs, before, after }: ReviewChart['points'][number]): boolean =>
    !differs && before === after && before !== 0 && (unit.kind !== 'yes/no' || before !== 1);
  return forWhom?.startsWith('Only') && chart?.points.some(isLive) ? `, and does so o${forWhom.slice(1, -1)}` : '';
}

function verbOf({ before, after, shown }: ReviewChange): string {
  if (before === null || after === null || !/\d/.test(shown.join(''))) return 'changes';
  const isShownAsLoss = Math.min(before, after) < 0 && !shown.some((each) => each.startsWith('-'));
  return after > before !== isShownAsLoss ? 'raises' : 'cuts';
}

/** `earlier` is the change that the sentence before told of. */
function sentenceOf(change: ReviewChange, earlier?: ReviewChange): string {
  const { kind, title, where, label, shown, standardError, unit, reason } = change;
  const place = `${title.startsWith('At the start') ? title : `${kind === 'scenario' ? 'In' : 'For'} “${title}”`}${where && ` ${where}`}`;
  if (!label)
    return `It ${change.after ? 'allows' : 'refuses'}${place.slice('For'.length)}.${reason ? ` ${reason}` : ''}`;
  const isAgain = earlier && lineOf(earlier) === lineOf(change) && earlier.where === where;
  const figure = kind !== 'scenario' && unit.kind !== 'yes/no' ? `the ${label.replace(/^the /, '')}` : `“${label}”`;
  const move = `from ${standardError === undefined ? '' : 'about '}${shown[0]} to ${shown[1]}`;
  const limit = earlier && limitOf(earlier) === limitOf(change) ? '' : limitOf(change);
  return `${isAgain ? 'There' : `${place},`} it ${verbOf(change)} ${figure} ${move}${limit}.`;
}
