import { capitalised, listOf, spaced } from '../../../grammar/phrases.ts';
import type { Rules } from '../../language/check/model/rules.ts';
import type { BestOption, BestReport } from '../../report/best/best.ts';
import { bestChange } from '../../report/best/best-headline.ts';
import type { ReviewFinding } from '../../report/review/review-data.ts';
import { someOf } from '../reasons/words.ts';
import { ruleName } from './alone/case-words.ts';
import { leversOf } from './alone/levers.ts';

/** A best play that moves by less than this share, and takes the same options, is no news. */
const SLIGHT = 0.02;

const CALL = /^(\S+?)\((.*)\)$/s;

/** `treat_wounds(doc, ana, tier = expert)` is `Treat Wounds (tier expert)`. Who takes part is said only to tell two apart. */
function optionName(rules: Rules, text: string, withRoles: boolean): string {
  const [, name = text, list = ''] = CALL.exec(text) ?? [];
  if (/^wait\b/.test(text)) return text.replace('wait', 'waiting');
  const notes = list
    .split(/,\s*/)
    .filter((each) => each.includes('=') || (each && withRoles))
    .map((each) =>
      each.includes('=') ? spaced(each.replace(/\s*=\s*true$/, '').replace(/\s*=\s*/, ' ')) : capitalised(each),
    );
  const title = rules.actions.has(name) ? ruleName(rules, name) : `“${spaced(name)}”`;
  return notes.length > 0 ? `${title} (${notes.join(', ')})` : title;
}

/** What the best way to play a scenario does that it did not, if that is anything. */
export function bestWords(
  rules: Rules,
  before: BestReport,
  after: BestReport,
): Pick<ReviewFinding, 'text' | 'brief'> | undefined {
  const texts = [...new Set(after.options.map(({ text }) => text))];
  const nameOf = (text: string): string => {
    const short = optionName(rules, text, false);
    return optionName(rules, text, texts.filter((other) => optionName(rules, other, false) === short).length > 1);
  };
  const isEver = (report: BestReport, text: string, test: (option: BestOption) => boolean): boolean =>
    report.options.some((option) => option.text === text && test(option));
  const isTaken = ({ taken }: BestOption): boolean => taken > 0;
  const isWorthIt = (option: BestOption): boolean => isTaken(option) || option.tiesWith !== undefined;
  const known = after.value !== null && before.method === 'exact' && after.method === 'exact' ? texts : [];
  // The first option of a `choose` that the house rules add is what the game did without asking.
  const isReal = (text: string): boolean =>
    isEver(before, text, () => true) || CALL.test(text) || leversOf(rules, []).some(({ of }) => of.name === text);
  const risen = known.filter(
    (text) => isEver(after, text, isTaken) && !isEver(before, text, isWorthIt) && isReal(text),
  );
  const fallen = known.filter((text) => isEver(before, text, isTaken) && !isEver(after, text, isWorthIt));
  const actions = known.filter((text) => rules.actions.has(CALL.exec(text)?.[1] ?? ''));
  const [kept, ...others] = actions.filter((text) => isEver(after, text, isWorthIt));
  const lost = fallen.filter((text) => actions.includes(text));
  const isOnly = kept !== undefined && others.length === 0 && lost.length > 0;
  const said = (some: readonly string[], what: string): string[] =>
    some.length > 0 ? [`${listOf(someOf(some.map(nameOf)), 'and')} ${some.length > 1 ? 'are' : 'is'} ${what}`] : [];
  const only = said(isOnly ? [kept] : [], 'the only action worth taking');
  const clauses = [
    ...only,
    ...said(
      risen.filter((text) => !isOnly || text !== kept),
      'now worth taking',
    ),
    ...said(fallen, 'no longer worth taking'),
  ];
  const { headline } = bestChange(after, before);
  const [was, is] = [before.value ?? Number.NaN, after.value ?? Number.NaN];
  const isNear =
    Math.abs(is - was) <= SLIGHT * Math.abs(was) + 4 * Math.hypot(before.standardError ?? 0, after.standardError ?? 0);
  // Any second sentence is of deaths, or of plays that do not finish.
  const isSame = isNear && !/\. \S/.test(headline);
  if (isSame && clauses.length === 0) return undefined;
  const figures = isSame
    ? before.shown === after.shown
      ? `The best is still ${after.shown}.`
      : `The best goes from ${before.shown} to ${after.shown}.`
    : headline;
  const [brief] = said(lost, 'no longer worth taking');
  return {
    text: [
      `“${after.title}”, played for the ${after.goal.direction} “${after.goal.title}”: ${figures}`,
      ...clauses.map((each) => `${capitalised(each)}.`),
    ].join(' '),
    ...(brief && { brief: `In “${after.title}”, ${brief}.` }),
  };
}
