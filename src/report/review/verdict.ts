import type { Review, ReviewChange, ReviewFinding } from './review-data.ts';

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
const MOST_LEADING = { scenario: 3, alone: 4, figures: 2 };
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
      const isScenario = change.kind === 'scenario';
      const key = lineOf(change);
      const others = told.get(key) ?? [];
      const alike = [...told.keys()].filter((each) => each.startsWith(String(isScenario)));
      const hasRoom = told.has(key)
        ? others.length < MOST_LEADING.figures &&
          change.size > others[0]!.size / 10 &&
          (change.where === others[0]!.where || (isScenario && change.size > others[0]!.size / 2))
        : alike.length < (isScenario ? MOST_LEADING.scenario : MOST_LEADING.alone) &&
          change.size > (told.get(alike[0]!)?.[0]?.size ?? 0) / 20;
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

function sentenceOf(change: ReviewChange, after?: ReviewChange): string {
  const { kind, title, where, label, shown, standardError, forWhom, before } = change;
  const isAgain = after && lineOf(after) === lineOf(change) && after.where === where;
  const scene = isAgain
    ? 'There'
    : `${kind === 'scenario' ? `In “${title}”` : `For “${title}”`}${where && ` ${where}`},`;
  const isShownAsLoss = Math.min(before ?? 0, change.after ?? 0) < 0 && !shown.some((each) => each.startsWith('-'));
  const verb =
    before === null || change.after === null || !/\d/.test(shown.join(''))
      ? 'takes'
      : (isShownAsLoss ? change.after < before : change.after > before)
        ? 'raises'
        : 'cuts';
  const move = `from ${standardError === undefined ? '' : 'about '}${shown[0]} to ${shown[1]}`;
  const only =
    forWhom?.startsWith('Only') && forWhom !== after?.forWhom ? `, and does so o${forWhom.slice(1, -1)}` : '';
  if (!label)
    return `It ${change.after ? 'allows' : 'refuses'} “${title}”${where && ` ${where}`}.${change.reason ? ` ${change.reason}` : ''}`;
  const isPlain = kind !== 'scenario' && change.unit.kind !== 'yes/no';
  return `${scene} it ${verb} ${isPlain ? `the ${label.replace(/^the /, '')}` : `“${label}”`} ${move}${only}.`;
}
