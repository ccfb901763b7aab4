import fc from 'fast-check';
import { expect, test } from 'vitest';
import { editChoices, editRules, openProject, type Source, sheet } from '../../src/index.ts';

const project = openProject();
const GAMES = project.shipped().flatMap(({ kind, name }) => (kind === 'ruleset' ? [name] : []));

const withInner = (entry) => [entry, ...(entry.inner ?? []).flatMap(withInner)];
const entriesOf = (page) => page.sections.flatMap(({ entries }) => entries.flatMap(withInner));
const linesOf = (page) => [...page.clock, ...entriesOf(page).flatMap(({ lines }) => lines)];
const valuesOf = (page) => linesOf(page).flatMap(({ spans }) => spans.flatMap(({ value }) => value ?? []));
const textOf = ({ written, start, end }) => written.slice(start, end);
const isAt = (path) => (part) => String(part.path) === String(path);
const wordsAt = (page, path) => linesOf(page).find(isAt(path))?.text;

/** Other values of its kind. Bounds may rule out some. */
function othersFor(value, rules) {
  const now = textOf(value);
  const { words } = editChoices(rules, value);
  if (value.kind === 'yes-no') return [/true|yes/.test(now) ? 'false' : 'true'];
  if (value.kind === 'time') return ['"03:17"'];
  if (words.length > 0) return words.map(([word]) => word).filter((word) => word !== now);
  if (value.kind === 'dice') return [now.replace(/d\d+/, (die) => (die === 'd12' ? 'd10' : 'd12'))];
  return [1, -1, 2].map((step) => now.replace(/\d+/, (digits) => String(Number(digits) + step)));
}

/** For each kind of edit, all that the sheet offers: some edits of which one must be taken, and what must then show. */
const OFFERS = {
  set: (page, rules) =>
    valuesOf(page).map((value) => () => ({
      edits: othersFor(value, rules).map((to) => ({ kind: 'set', value, to })),
      shows: (after, { to }) => valuesOf(after).filter(isAt(value.path)).map(textOf).includes(to),
    })),
  amount: (page, rules) =>
    linesOf(page)
      .flatMap(({ path }) => editChoices(rules, path).amounts)
      .flatMap(({ path, index, offers, isDuration }) =>
        [offers[0], isDuration ? '+37 hours' : '+37'].map((to) => () => ({
          edits: [{ kind: 'amount', path, index, to }],
          shows: (after) =>
            wordsAt(after, path) !== wordsAt(page, path) && (to === offers[0] || /37/.test(wordsAt(after, path))),
        })),
      ),
  off: (page) =>
    linesOf(page)
      .filter(({ kind }) => ['requirement', 'limit', 'step'].includes(kind))
      .map(({ path }) => () => ({
        edits: [{ kind: 'off', path }],
        shows: (after) => wordsAt(after, path) === undefined,
      })),
  add: (page, rules) =>
    entriesOf(page)
      .filter(({ path }) => path[0] === 'actions')
      .flatMap(({ name: action, path }) => {
        const { roles, pools, tests } = editChoices(rules, path).additions;
        const [who, pool] = [roles[0]?.[0], pools[0]?.[0]];
        const title = `Novelty ${entriesOf(page).length}`;
        const linesIn = (each) =>
          entriesOf(each)
            .find(isAt(path))
            .lines.map(({ text }) => text);
        const gains = (pattern) => (after) =>
          linesIn(after).filter((text) => pattern.test(text)).length >
          linesIn(page).filter((text) => pattern.test(text)).length;
        return [
          [{ kind: 'limit', uses: '37', per: who, resets: 'daily' }, gains(/37/)],
          [{ kind: 'circumstance', title }, gains(/novelty/i)],
          [{ kind: 'copy', title }, (after) => entriesOf(after).some((entry) => entry.title === title)],
          tests[0] && [{ kind: 'requirement', that: tests.at(-1)[0] }, gains(/./)],
          who && [{ kind: 'cost', who, pool: title, amount: '37', stock: '40' }, gains(/37/)],
          who && pool && [{ kind: 'effect', who, does: 'loses', what: pool, amount: '37' }, gains(/37/)],
        ]
          .filter(Boolean)
          .map(([edit, shows]) => () => ({ edits: [{ ...edit, action }], shows }));
      }),
};

function made(game, houseRule, { edits, shows }) {
  const refusals = [];
  for (const edit of edits) {
    const result = editRules(game, edit, { project, houseRule });
    refusals.push(result.refused);
    if (result.refused) continue;
    expect(project.check(result.houseRule).diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
    expect(shows(sheet(project.loadRules(result.houseRule)), edit), JSON.stringify(edit) + result.houseRule.text).toBe(
      true,
    );
    return result.houseRule;
  }
  expect.unreachable(`${JSON.stringify(edits)}: ${refusals.join(' ')}`);
}

test.each(GAMES)('any edits on the sheet of %s give a house rule that checks and shows them', (game) => {
  const pick = fc.tuple(fc.constantFrom('set', ...Object.keys(OFFERS)), fc.nat());
  const property = fc.property(fc.array(pick, { minLength: 3, maxLength: 3 }), (picks) => {
    let houseRule: Source | undefined;
    for (const [kind, place] of picks) {
      const rules = project.loadRules(houseRule ?? game);
      const offers = OFFERS[kind](sheet(rules), rules);
      houseRule = made(game, houseRule, offers[place % offers.length]());
    }
  });
  fc.assert(property, { seed: 17 + GAMES.indexOf(game), numRuns: 2, endOnFailure: true });
});
