import { join } from 'node:path';
import { expect, test } from 'vitest';
import { diskProject, filesOf } from '../../src/cli/open.ts';
import { PoulticeError } from '../../src/library/error.ts';
import { loadScenario, shipped } from '../../src/library/project/load.ts';
import { root } from '../cli/poultice.ts';
import { verdictsOn } from './agreement.ts';
import { generatedFile } from './generated/scenarios.ts';
import { shrunk } from './shrink.ts';

// For a long run: PLAYS=20000 SEED=any npx vitest run test/reference
const { PLAYS = '400', SEED = 'quick' } = process.env;
const PLAYS_OF_EACH = 8;

const project = diskProject();
const seeds = (count) => Array.from({ length: count }, (_, index) => `${SEED} ${index}`);
const differencesIn = (verdicts) => verdicts.flatMap(({ differences }) => differences);

function unlessRefused(load) {
  try {
    return [load()];
  } catch (thrown) {
    if (thrown instanceof PoulticeError) return [];
    throw thrown;
  }
}

const testFiles = filesOf(['rulesets', 'test/language'].map((folder) => join(root, folder))).filter(
  (file) => project.outline(file).scenarios.length > 0,
);

test('the reference evaluator passes the tests of the language and of the games, as the interpreter does', () => {
  const tests = testFiles.flatMap((file) => project.loadScenarios(file)).filter(({ checked }) => checked.isTest);
  expect(tests.length).toBeGreaterThan(300);
  for (const { checked, title } of tests) {
    expect.soft(verdictsOn(checked, seeds(1)), title).toEqual([{ ending: 'finished', differences: [] }]);
  }
});

test.each(shipped().filter(({ kind }) => kind === 'scenario'))(
  '$name, alone and with each house rule',
  (file) => {
    const alone = project.loadScenarios(file.name)[0];
    const houseRules = shipped().filter(({ kind, game }) => kind === 'house rule' && game === file.game);
    const varied = houseRules.flatMap(({ name }) => unlessRefused(() => alone.vary({ with: [name] })));
    let compared = 0;
    for (const { checked, rules } of [alone, ...varied]) {
      const verdicts = verdictsOn(checked, seeds(Math.ceil(PLAYS / 4000)));
      expect.soft(differencesIn(verdicts), rules.layers.at(-1).name).toEqual([]);
      compared += verdicts.filter(({ ending }) => ending !== 'too long').length;
    }
    expect(compared).toBeGreaterThan(0);
  },
  0,
);

const verdictsOnText = (text) =>
  unlessRefused(() => loadScenario({ path: 'generated.yaml', text })).flatMap(({ checked }) =>
    verdictsOn(checked, seeds(PLAYS_OF_EACH)),
  );

test('generated rulesets', () => {
  const endings = {};
  let plays = 0;
  for (let number = 1; plays < PLAYS; number++) {
    const text = generatedFile(`${SEED} ${number}`);
    const verdicts = verdictsOnText(text);
    if (differencesIn(verdicts).length > 0) {
      const small = shrunk(text, (fewer) => differencesIn(verdictsOnText(fewer)).length > 0);
      expect.soft(differencesIn(verdictsOnText(small)), `ruleset ${number}\n${small}\n`).toEqual([]);
    }
    for (const { ending } of verdicts) endings[ending] = (endings[ending] ?? 0) + 1;
    plays += verdicts.length;
    expect(number, 'most generated rulesets pass the checker').toBeLessThan(20 + (2 * plays) / PLAYS_OF_EACH);
  }
  if (process.env.PLAYS) console.log(endings);
  expect(endings.finished).toBeGreaterThan(PLAYS / 2);
}, 0);

// Release 0.1.0 got these wrong in all four engines alike, and the text of a table that it saved keeps that meaning.
test.each([
  ['a name is raised by less than nothing', 'let net = 0\n  raise net by -1\n  set ana.hp to net + 1'],
  ['a wait ends at the time that is then waited for', 'wait 22 hours\n  wait until "22:00"'],
  ['a group is asked about, and needs more than there is', 'if can dose(everyone) then wait 1 hour'],
])('the check can fail: it catches the old meaning where %s', (_, play) => {
  const text = `ruleset: old
situation: { doses: 1 }
character: { pools: { hp: {} } }
actions:
  dose: { roles: [patient], requires: doses > 0, start: lower doses by 1 }
---
scenario: Old
characters: { ana: {}, bo: {} }
play: |
  ${play}`;
  const differences = (edition) =>
    differencesIn(verdictsOn(loadScenario({ path: 'old.yaml', text, edition }).checked, seeds(1)));
  expect(differences(undefined)).toEqual([]);
  expect(differences(1)).not.toEqual([]);
});
