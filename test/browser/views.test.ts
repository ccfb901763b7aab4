import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { linkTo, NAPS, rule, SCENARIO, visit } from './playground.ts';

const naps = async (view = 'odds', changes = {}) => visit(await linkTo({ ...NAPS, ...changes }, { view }));
const chart = (app, name) => app.page.getByRole('figure', { name });

test.each([
  ['How likely', '3\t16.67%\t0%', /^3,3,0\.16666\d+,0,Exact,/m],
  ['At least', '8\t16.67%\t50.00%', /^8,0\.16666\d+,0\.(5|49999)\d*,Exact,/m],
  ['Recovery over time', '1 hour\t5.5\t3 to 8\t7.5\t5 to 10', /^naps,3600,5\.(5|49999)\d*,3,4,5,7,8,Exact,/m],
])('“%s” has its table, and exports as SVG and CSV', async (name, row, csvRow) => {
  const app = await naps();
  const card = chart(app, name);
  expect(String(await app.download(app.button('CSV', card)))).toMatch(csvRow);
  const svg = String(await app.download(app.button('SVG', card)));
  const words = await app.page.evaluate((text) => {
    const picture = new DOMParser().parseFromString(text, 'image/svg+xml');
    return picture.querySelector('parsererror') ? '' : picture.documentElement.textContent;
  }, svg);
  for (const part of [name, 'Exact', 'naps', 'kind']) expect(words).toContain(part);
  await app.button('Table', card).click();
  await app.sees('.chart table').toContain(row);
});

test('sampled odds say so, and why', async () => {
  const play = '  repeat 6 times\n    set total to (total * 1d100 + 1d100) mod 9999991\n  end\n';
  const app = await naps('odds', {
    'scenario.yaml': SCENARIO.replace('  nap(ana)\n', `  let total = 1d100\n${play}`).replace('ana.hp\n', 'total\n'),
  });
  await app.sees('.chart .method').toContain('Sampled');
  await app.sees('.headline').toMatch(/Estimated from 20,000 plays/);
});

test('a play that can go wrong is shown', async () => {
  const app = await naps('odds', {
    'scenario.yaml': SCENARIO.replace('  nap(ana)\n', '  if 1d4 == 1 then set noisy to true\n  nap(ana)\n'),
  });
  await app.sees('.refused').toMatch(/too loud to sleep.*25\.00% of the time/s);
});

test('the controls change a stat, a setting and the situation', async () => {
  const app = await naps();
  await app.button('More Grit').click();
  await app.sees('.headline h2').toBe('Health averages 8.5, against 6.5.');

  await app.tab('Whose values', 'Settings').click();
  await app.page.getByLabel('Nap length', { exact: true }).fill('3 hours');
  await app.page.keyboard.press('Enter');
  await app.show('Story');
  await app.sees('.trace').toContain('3 hours');

  await app.tab('Whose values', 'Situation').click();
  await app.page.getByLabel('Noisy', { exact: true }).click();
  await app.sees('.refused').toContain('too loud');
  await app.button('Reset').click();
  await app.show('Odds');
  await app.sees('.headline h2').toBe('Health averages 7.5, against 5.5.');
});

test('a "What if" value out of bounds is explained, and can be put right', async () => {
  const app = await visit(await linkTo(NAPS, { set: [['ana.hp', '99']] }));
  await app.sees('.problems').toContain('What if');
  await app.button('Reset Hp').click();
  await app.sees('.headline h2').toContain('7.5');
});

test('a house rule with a setting of its own is still compared', async () => {
  const files = { ...NAPS, 'rule.yaml': `${rule('base + bonus')}settings:\n  bonus: 2\n` };
  const app = await visit(
    await linkTo(files, {
      set: [
        ['bonus', '4'],
        ['ana.grit', '2'],
      ],
    }),
  );
  await app.sees('.headline h2').toBe('Health averages 10.5, against 6.5.');
});

test('a sweep works out each value', async () => {
  const app = await naps('sweep');
  await app.page.getByLabel('Vary').selectOption('ana.grit');
  await app.page.getByLabel('Over', { exact: true }).fill('0..2, 10');
  await app.page.keyboard.press('Enter');
  await app.button('Table').click();
  await app.sees('.chart table').toMatch(/^0\t4\.5\t.*\t6\.5\t.*\n1\t.*\n2\t.*\n10\t14\.5\t.*\t16\.5\t/m);
});

test('the story shows its dice, repeats for a seed, and links to the rule', async () => {
  const app = await naps('story', { 'rule.yaml': rule('12d2') });
  await expect.poll(() => app.page.locator('.die').count()).toBe(12);
  const first = await app.page.locator('.trace').innerText();
  await app.page.getByLabel('Seed').fill('another');
  await app.page.keyboard.press('Enter');
  await app.sees('.trace').not.toBe(first);
  await app.button('Roll again').click();
  await expect.poll(() => app.page.getByLabel('Seed').inputValue()).not.toBe('another');
  await app.page.getByLabel('Seed').fill('1');
  await app.page.keyboard.press('Enter');
  await app.sees('.trace').toBe(first);

  await app.tab('Files', 'scenario.yaml').click();
  await app.page.locator('.trace button:has(.die)').click();
  await app.sees('[aria-label=Files] [aria-selected=true]').toContain('rule.yaml');
  await app.sees('.active-line-number').toBe('6');
});

test('rules that no test reaches are dimmed', async () => {
  const app = await naps('tests', {
    'scenario.yaml': SCENARIO.replace('nap(ana)', 'stub_toe(ana, 1)\n  expect ana.hp == 0'),
  });
  await app.tab('Files', 'game.yaml').click();
  await app.sees('.unreached').toMatch(/nap/);
  expect((await app.page.locator('.unreached').allInnerTexts()).join()).not.toMatch(/stub_toe|hurt/);
  await app.show('Odds');
  await app.sees('.unreached').toBe('');
});

test('the tests say which of a game’s examples a house rule changes', async () => {
  const app = await visit();
  await app.show('Tests');
  await app.sees('.tests').toMatch(/Your rules change \d+ of the game’s \d+ examples.*Long Rest/s);
});

test('the sheet marks what is changed', async () => {
  const app = await naps('sheet');
  await app.sees('.rule.marked').toMatch(/Nap.*Changed by kind.*Was:/s);
  await app.sees('.rule').toContain('Stub toe');
  await app.page.getByLabel('Only what is changed').click();
  await app.sees('.rule').not.toContain('Stub toe');
  expect(String(await app.download(app.button('Download as Markdown')))).toContain('Forty winks.');
});

test('best play is found, with and without the house rule', async () => {
  const app = await visit();
  await app.show('Best play');
  await app.button(/^Try/).click();
  await app.sees('.headline h2').toMatch(/goes from 37 minutes 55 seconds/);
  await app.sees('.advice').toMatch(/medicine.*short_rest.*never worth taking/is);
});

test('the best play of a party that is out of reach shows progress, and says that it is approximate', async () => {
  const party = readFileSync('test/cases/party/axiom-6-best-deep-wounds.yaml', 'utf8');
  const app = await visit(await linkTo({ 'party.yaml': party }));
  await app.tab('Results', 'Best play').click();
  await app.page.getByRole('progressbar', { name: 'Searching' }).waitFor({ timeout: 90_000 });
  await app.page.locator('.advice').waitFor({ timeout: 90_000 });
  expect(await app.page.getByRole('progressbar').count()).toBe(0);
  await app.sees('.headline').toMatch(/best play found gives .* ± .*Approximate/s);
  await app.sees('.advice').toMatch(/for the X with the most.*These lines/s);
}, 120_000);

test('a game that counts wounds has a recovery chart, and its hit points on a card', async () => {
  const app = await visit('#example=basic-roleplaying');
  await app.sees('.recovery').toContain('injuries');
  await app.show('Table');
  await app.sees('.character .pool').toMatch(/hit points \d+/i);
});
