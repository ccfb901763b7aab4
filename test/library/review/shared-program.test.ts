import { expect, test } from 'vitest';
import { run } from '../../../src/engines/run/run.ts';
import { acrossOf, openProject, review } from '../../../src/index.ts';
import { attempt, PoulticeError } from '../../../src/library/error.ts';
import { lowered } from '../../../src/library/lowered.ts';
import { SharedProgram } from '../../../src/library/review/shared-program.ts';
import { generatedFile } from '../../reference/generated/scenarios.ts';

const TRIALS = [1, 2, 3, 4, 5];

const playsOf = (program) =>
  TRIALS.map((trial) => {
    const { ending, measures, elapsed } = run(program, { seed: 'shared', trial });
    return { ending, measures, elapsed };
  });

/** Holds one program for an axis to each value's own, and says whether there could be one. */
function isShared(scenario, { name, values }) {
  const shared = new SharedProgram(name, values);
  return values.every((value) => {
    const varied = scenario.vary({ set: { [name]: value } });
    const program = shared.programAt(varied, value);
    if (program) expect(playsOf(program), `${scenario.title}, ${name}=${value}`).toEqual(playsOf(lowered(varied)));
    return program !== undefined;
  });
}

test('every standard scenario plays the same, trial for trial, with its axis left open', () => {
  const project = openProject();
  const scenarios = project
    .shipped()
    .filter(({ kind, name }) => kind === 'scenario' && !name.includes('/test'))
    .flatMap(({ name }) => project.loadScenarios(name));
  const axes = scenarios.flatMap((scenario) => acrossOf(scenario).map((axis) => isShared(scenario, axis)));
  expect(axes.filter(Boolean).length).toBeGreaterThan(0.9 * axes.length);
}, 60_000);

test('so do generated rulesets', () => {
  const names = ['ana.grit', 'everyone.grit', 'bonus', 'ana.kit', 'everyone.hp'];
  const outcomes = Array.from({ length: Number(process.env.PLAYS ?? 60) }, (_, number) =>
    attempt(() => {
      const scenario = openProject().loadScenario({ path: 'generated.yaml', text: generatedFile(`shared ${number}`) });
      return isShared(scenario, { name: names[number % names.length], values: [3, 0, 1] });
    }),
  ).filter((outcome) => !(outcome instanceof PoulticeError));
  expect(outcomes.filter(Boolean).length).toBeGreaterThan(30);
}, 0);

const CAMP = `ruleset: camp
settings:
  fee: { default: 2, min: 0, max: 9 }
character:
  stats:
    level: { default: 1, min: 1, max: 6 }
    grit: floor(level / 2) + 1
    bulk: { default: 60 / (7 - level) }
  pools:
    hp: { max: 10 * grit, min: -level }
    reserve: { max: hp.max, start: hp + fee }
    scars: {}
  conditions:
    weary: { levels: 6 }
triggers:
  scarring: { falls: hp, do: raise self.scars by amount }
actions:
  sleep:
    roles: [patient]
    takes: patient.level * 1 hour
    values: { amount: (patient.grit)d6 - fee }
    do: raise patient.hp by amount
`;

const campWith = (ana, more = '') => `${CAMP}---
scenario: A night
parameters: { n: { default: 2, min: 1, max: 9 } }
characters: { ana: ${ana}, bo: { level: 2 }, cy: { level: 3 } }
play: |
  for c in everyone do lower c.hp by 1d8
  repeat n times sleep(ana)
measure: { hp: ana.hp, reserve: ana.reserve, scars: ana.scars, weary: ana.weary.level, bulk: ana.bulk, time: elapsed }
${more}
`;

test.each([
  ['stats, bounds and starts that follow from it', '{ level: n }', 'n', true],
  ['a pool that starts at it', '{ hp: n }', 'n', true],
  ['a pool that starts short of a maximum that follows from it', '{ level: n, hp: max - n }', 'n', true],
  ['a stat that is given from outside', '{ level: 2 }', 'ana.level', true],
  ["everyone's stat", '{ level: 2 }', 'everyone.level', true],
  ['a setting', '{ level: 2 }', 'fee', true],
  ['a level of a condition, which is needed outright', '{ weary: n }', 'n', false],
])('%s', (_, ana, name, expected) => {
  const scenario = openProject().loadScenario({ path: 'camp.yaml', text: campWith(ana) });
  expect(isShared(scenario, { name, values: [6, 1, 3] })).toBe(expected);
});

test('a value that is out of bounds is told of as it would be without the other values', async () => {
  const project = openProject([
    { path: 'camp.yaml', text: campWith('{ level: n }', 'across: { n: [1, 3, 6] }') },
    { path: 'rule.yaml', text: 'ruleset: rule\nextends: camp.yaml\ncharacter: { stats: { level: { max: 5 } } }' },
  ]);
  const { findings } = await review(project, 'rule.yaml');
  expect(findings.find(({ kind }) => kind === 'fault').text).toMatch(/at n 6 .*`level` is 6, and must be at most 5/);
});
