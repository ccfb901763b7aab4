import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { compare, headline, loadRules, loadScenario, odds, sweep } from '../../src/index.ts';
import { changesOf } from '../../src/library/changes/changes.ts';
import { RuleGraph } from '../../src/library/changes/reach.ts';
import { plainOdds } from '../../src/library/odds/odds.ts';
import { reasonsInOdds } from '../../src/library/reasons/index.ts';

const file = (name) => ({ path: `${name}.yaml`, text: readFileSync(`test/cases/no-change/${name}.yaml`, 'utf8') });
const kinds = ({ unchanged = [] }) => unchanged.map(({ reason }) => reason);
const words = ({ unchanged = [] }) => unchanged.map(({ text }) => text).join('\n');

const GAME = {
  path: 'inn.yaml',
  text: `ruleset: inn
settings: { nap_length: 1 hour, soup_heals: 2, stew_heals: soup_heals + 1 }
situation: { raining: false }
character:
  stats: { grit: 1, max_hp: 20 + grit }
  pools: { hp: { max: max_hp }, coins: { start: 5 } }
  conditions: [cold]
formulas:
  rest_heals: 1d6
tables:
  comfort: { 0..2: 0, 3..: 1 }
actions:
  nap:
    roles: [sleeper]
    inputs: { pillows: 0 }
    takes: nap_length
    values:
      amount: rest_heals + pillows + comfort(sleeper.grit)
    do:
      heal: raise sleeper.hp by amount
  eat:
    roles: [diner]
    do:
      heal: raise diner.hp by stew_heals
triggers:
  chill:
    when: self.cold
    do: lower self.hp by 1
`,
};
const rule = (name, text) => ({ path: `${name}.yaml`, text: `ruleset: ${name}\nextends: inn.yaml\n${text}\n` });
const scene = ({ play = 'nap(ana)', cast = 'ana: { hp: 1 }', more = '', measure = 'ana.hp', ...options } = {}) =>
  loadScenario(
    {
      path: 'scene.yaml',
      text: `scenario: Scene\nrules: inn.yaml\ncharacters: { ${cast} }\nplay: |\n  ${play}\nmeasure: { m: ${measure} }\n${more}`,
    },
    { files: [GAME, ...(options.with ?? []), ...(options.against ?? [])], ...options },
  );
const column = async (text, setup = {}, options = {}) => {
  const against = [rule('mine', text)];
  return (await compare(scene({ ...setup, against }), { against: ['mine.yaml'], ...options })).columns[1];
};
const AMOUNT = (is) => `actions: { nap: { values: { amount: ${is} } } }`;

describe('the shipped games', () => {
  const against = async (scenario, houseRule, options = {}) => {
    const files = typeof houseRule === 'string' ? [] : [houseRule];
    return compare(loadScenario(scenario, { files, ...options }), { against: [houseRule] });
  };

  test('a setting that the scenario spells out hides the house rule, until it is deleted', async () => {
    const scenario = file('setting-masks-house-rule');
    const hidden = await against(scenario, 'pathfinder-2e/continual-recovery');
    expect(headline(hidden)).toMatch(
      /hidden by the scenario \(setting-masks-house-rule.yaml:3\).*`immunity`.*To lift it/,
    );
    const lifted = { ...scenario, text: scenario.text.replace(/^settings.*\n/m, '') };
    const { columns } = await against(lifted, 'pathfinder-2e/continual-recovery');
    expect(Math.round(columns[1].odds.measures.time.mean / 60)).toBe(46);
    expect(columns[1].unchanged).toBeUndefined();
  });

  test('a given value hides it too', async () => {
    const set = { immunity: '1 hour' };
    const result = await against('pathfinder-2e/patching-up', 'pathfinder-2e/continual-recovery', { set });
    expect(headline(result)).toContain('hidden by `--set immunity=1 hour`');
  });

  test('a stat that the scenario gives hides its formula', async () => {
    const result = await against('axiom/back-to-full', file('masked-house-rule'));
    expect(headline(result)).toMatch(/hidden by the scenario \(.*back-to-full.yaml:\d+\).*`max_health` for ana/);
  });

  test('a house rule that no longer uses a formula hides a change to it, in either order', async () => {
    const formula = file('masked-formula');
    const said = /hidden by `gritty` \(.*gritty.yaml:\d+\).*`amount` of `medicine`.*`health_restored`/;
    expect(headline(await against('axiom/back-to-full', formula, { with: ['axiom/gritty'] }))).toMatch(said);
    expect(words(await odds(loadScenario('axiom/back-to-full', { with: [formula, 'axiom/gritty'] })))).toMatch(said);
  });

  test('a changed Short Rest is never reached by a scenario with none', async () => {
    const text = 'ruleset: r\nextends: axiom\nactions: { short_rest: { values: { amount: base * 2 } } }\n';
    const result = await against('axiom/back-to-full', { path: 'r.yaml', text });
    expect(headline(result)).toContain('The play never reaches the action `short_rest`');
  });

  test.each([
    ['dnd-5e/adventuring-day', /the time taken \(7 days.*against 10 hours/],
    [file('five-days'), /the time taken \(35 days, against 5 days\)/],
  ])('gritty realism moves only the time taken', async (scenario, said) => {
    const result = await against(scenario, 'dnd-5e/gritty-realism');
    expect(kinds(result.columns[1])[0]).toBe('not-measured');
    expect(headline(result)).toMatch(said);
  });
});

describe.each([undefined, 'sample'])('by the method %s', (method) => {
  test.each([
    ['settings: { nap_length: 2 hours }', {}, ['not-measured'], /time taken \(2 hours, against 1 hour\)/],
    [
      'actions: { nap: { do: { pay: { after: heal, do: lower sleeper.coins by 2 } } } }',
      {},
      ['not-measured'],
      /`ana.coins` \(3, against 5\)/,
    ],
    [
      'actions: { nap: { do: { wet: { after: heal, do: apply cold to sleeper } } } }',
      { measure: 'ana.coins' },
      ['not-measured'],
      /`ana.cold`/,
    ],
    [AMOUNT('base + 1'), { cast: 'ana: {}' }, ['not-measured'], /`ana.hp` loses to its maximum/],
    ['settings: { soup_heals: 5 }', {}, ['not-reached'], /the setting `soup_heals`/],
    ['settings: { soup_heals: 5 }', { more: 'settings: { soup_heals: 1 }' }, ['not-reached'], /`soup_heals`/],
    ['settings: { soup_heals: 5 }', { play: 'if 1d6 > ana.coins + 1 then eat(ana)' }, ['not-reached'], /`soup_heals`/],
    ['triggers: { chill: { do: lower self.hp by 3 } }', {}, ['not-reached'], /the trigger `chill`/],
    ['triggers: { chill: null }', {}, ['not-reached'], /the trigger `chill`/],
    ['tables: { comfort: { 3..: 4 } }', {}, ['not-reached'], /the row `3..` of `comfort`/],
    [AMOUNT('if raining then 0 else base'), {}, ['not-reached'], /the branch `0` \(mine.yaml:3\)/],
    ['formulas: { rest_heals: 1d6 }', {}, ['no-effect'], /only repeats/],
    ['formulas: { rest_heals: base + 0 }', {}, ['no-effect'], /the play reaches it/],
    [
      'settings: { soup_heals: 5 }',
      { play: 'eat(ana)', more: 'settings: { stew_heals: 1 }' },
      ['hidden'],
      /`stew_heals`.*no use of the setting `soup_heals`/,
    ],
    [
      'actions: { nap: { inputs: { pillows: 2 } } }',
      { play: 'nap(ana, pillows = 1)' },
      ['hidden'],
      /scene.yaml:5.*the input `pillows` of `nap`/,
    ],
    ['character: { pools: { hp: { start: 3 } } }', {}, ['hidden'], /`start` of the pool `hp` for ana/],
  ])('%s', async (text, setup, reasons, said) => {
    const result = await column(text, setup, { method, trials: 2000, seed: 1 });
    expect(kinds(result)).toEqual(reasons);
    expect(words(result)).toMatch(said);
  });
});

test('a branch that one play in a million takes is reached', async () => {
  const play = 'if 1d1000 == 1 and 1d1000 == 1 then eat(ana)';
  const result = await column('settings: { soup_heals: 1 + 1 }', { play });
  expect(kinds(result)).toEqual(['no-effect']);
});

test('a rule that moves figures, or that `base` keeps, gets no remark', async () => {
  expect((await column(AMOUNT('base + 1'))).unchanged).toBeUndefined();
  const kept = scene({ with: [rule('first', AMOUNT('2d6')), rule('second', AMOUNT('base + 1'))] });
  expect((await odds(kept)).unchanged).toBeUndefined();
  const given = await column('settings: { soup_heals: 9 }', {
    play: 'eat(ana)',
    more: 'settings: { soup_heals: base + 1 }',
  });
  expect(given.unchanged).toBeUndefined();
});

test('equal means with other spreads are not "no change"', async () => {
  expect((await column('formulas: { rest_heals: 1d2 + 2 }')).unchanged).toBeUndefined();
});

test('a later house rule hides an earlier one by replacing or by removing', async () => {
  const first = rule('first', 'actions: { nap: { do: { tip: { after: heal, do: raise sleeper.hp by 1 } } } }');
  for (const [does, step] of [
    ['replaces', '{ do: raise sleeper.hp by 2 }'],
    ['removes', 'null'],
  ]) {
    const result = await odds(scene({ with: [first, rule('second', `actions: { nap: { do: { tip: ${step} } } }`)] }));
    expect(words(result)).toContain(`hidden by \`second\` (second.yaml:3): it ${does} the step \`tip\` of \`nap\``);
  }
});

test('a rule that is hidden for one character of two is remarked on', async () => {
  const setup = { cast: 'ana: { max_hp: 9 }, bo: {}', measure: 'ana.hp + bo.hp' };
  const result = await column('character: { stats: { max_hp: base + 10 } }', setup);
  expect(result.differences.m.mean).toBeCloseTo(10);
  expect(result.unchanged).toMatchObject([{ reason: 'hidden', partly: true, at: { file: 'scene.yaml', line: 3 } }]);
  expect(words(result)).toMatch(/partly hidden.*for ana\./);
});

test('odds explain each idle value, and no other', async () => {
  const result = await odds(scene({ set: { 'ana.grit': 3, soup_heals: 9, nap_length: '2 hours', raining: false } }));
  expect(kinds(result)).toEqual(['not-reached', 'not-measured', 'no-effect']);
  expect(words(result)).not.toContain('grit');
});

test('odds explain a rule that rolls other dice to the same end', async () => {
  const tip = rule('tip', 'actions: { nap: { start: { tip: lower sleeper.coins by 1d2 } } }');
  expect(words(await odds(scene({ with: [tip] })))).toContain('`ana.coins` (3.5, against 5)');
});

test('a flat sweep says why, and one that moves does not', async () => {
  const axes = [
    { name: 'ana.grit', values: [1, 3] },
    { name: 'soup_heals', values: [1, 2, 3] },
  ];
  const result = await sweep(scene(), axes);
  expect(kinds(result)).toEqual(['not-reached']);
  expect(headline(result)).toContain('the sweep of `soup_heals` from 1 to 3');
  expect((await sweep(scene(), axes.slice(0, 1))).unchanged).toBeUndefined();
});

test('a sweep that hides a house rule says so', async () => {
  const scenario = scene({ play: 'eat(ana)', with: [rule('mine', 'settings: { stew_heals: 9 }')] });
  expect(kinds(await sweep(scenario, [{ name: 'stew_heals', values: [1, 2] }]))).toEqual(['hidden']);
});

test.each([
  ['a few plays of each side', { method: 'sample' }, Array(2).fill({ method: 'sample', trials: 500 })],
  ['small exact odds of the other side', {}, [{ method: 'exact', budget: { steps: 1_000_000 } }]],
])('where figures plainly differ, all that is added is %s', async (_, how, wanted) => {
  const scenario = scene({ set: { 'ana.grit': 3 } });
  const asked = [];
  const find = (each, options) => asked.push(options) && plainOdds(each, options);
  expect(await reasonsInOdds(scenario, await plainOdds(scenario, how), how, find)).toEqual([]);
  expect(asked).toMatchObject(wanted);
});

test('a house rule reaches the actions and triggers that lead to what it changes', () => {
  const reached = (text) => {
    const { checked } = loadRules(rule('mine', text), { files: [GAME] });
    return RuleGraph.of(checked).reachedBy(changesOf(checked.document.layers[1]));
  };
  expect(reached('settings: { soup_heals: 5 }')).toEqual({ actions: ['eat'], triggers: [] });
  expect(reached('formulas: { rest_heals: 2d6 }')).toEqual({ actions: ['nap'], triggers: [] });
  expect(reached('character: { stats: { max_hp: 5 } }')).toEqual({ actions: ['nap', 'eat'], triggers: ['chill'] });
});
