import { expect, inject, test } from 'vitest';
import { GAME, linkTo, NAPS, newVisitor, SCENARIO, visit } from './playground.ts';

const PHONE = { viewport: { width: 390, height: 780 } };
const BARE = { 'game.yaml': GAME, 'scenario.yaml': SCENARIO };

async function sheetOf(files) {
  const app = await visit(await linkTo(files, { view: 'sheet', shown: 'rule.yaml' }));
  await app.page.locator('.rule').first().waitFor();
  return app;
}

async function changeFigure(app, from, to) {
  await app.button(`Change ${from}`).first().click();
  await app.page.getByLabel('Change to', { exact: true }).fill(to);
  await app.page.keyboard.press('Enter');
}

test.each([
  ['desktop', {}, 'Dungeons & Dragons, fifth edition (2014)', 'Half the maximum', /dnd-5e.*hp\.max\s+\/\s+2\)/s],
  ['phone', PHONE, 'Dungeons & Dragons, fifth edition (2014)', 'Half the maximum', /dnd-5e.*hp\.max\s+\/\s+2\)/s],
  ['phone', PHONE, undefined, 'Half', /extends: axiom.*floor\s*\(amount\s+\/\s+2\)/s],
])(
  'on a %s, words in sight lead to a verdict on a long rest that heals half',
  async (_, device, game, half, written) => {
    const app = await visit('', await newVisitor(device));
    async function inSight(part) {
      const { y, height } = await part.boundingBox();
      expect(y).toBeGreaterThan(0);
      expect(y + height).toBeLessThan(app.page.viewportSize().height);
    }
    async function press(words) {
      const button = app.page.locator('button:visible').filter({ hasText: new RegExp(`^${words}$`, 'i') });
      await inSight(button);
      await button.click();
    }
    await press('Change a rule');
    await app.sees('.sheet-hint').toContain('Which rule is different in your game?');
    if (game) {
      await app.page.locator('label:has-text("Game") select').selectOption({ label: game });
      await app.sees('.headline h2').toBe(game);
    }
    await press('Long rest');
    await press(half);
    await app.sees('.sheet-verdict .verdict').toMatch(/\d/);
    await inSight(app.page.locator('.sheet-verdict .verdict'));
    await inSight(app.page.locator('.rule ins'));
    expect(await app.page.locator('#view').evaluate((view) => view.scrollWidth <= view.clientWidth)).toBe(true);

    if (device === PHONE) {
      const fetched = await app.page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
      expect(fetched.filter((name) => name.includes('/mount-'))).toEqual([]);
      await app.button('Edit as text').click();
    }
    await app.sees('.view-lines').toMatch(written);
  },
);

test('Ctrl+Z in the editor goes back through typing and changes on the sheet, and Ctrl+Y forward again', async () => {
  const app = await sheetOf(BARE);
  await changeFigure(app, '1 hour', '2');
  await app.sees('.view-lines').toContain('2 hours');
  await changeFigure(app, '2 hours', '3');
  await app.sees('.view-lines').toContain('3 hours');
  await app.page.locator('.view-lines').click();
  await app.page.keyboard.press('ControlOrMeta+End');
  await app.page.keyboard.type('# one two');
  for (const [key, shown] of [
    ['z', /# one\s*$/],
    ['y', /# one two/],
    ['z', /# one\s*$/],
    ['z', /3 hours\s*(#\s*)?$/],
  ]) {
    await app.page.keyboard.press(`ControlOrMeta+${key}`);
    await app.sees('.view-lines').toMatch(shown);
  }
  while (await app.button(/^Undo typing/).count()) await app.page.keyboard.press('ControlOrMeta+z');
  await app.page.keyboard.press('ControlOrMeta+z');
  await app.button('Change 2 hours').first().waitFor();
  await app.page.keyboard.press('ControlOrMeta+z');
  await app.button('Nothing to undo').waitFor();
  for (const _ of 'yyy') await app.page.keyboard.press('ControlOrMeta+y');
  await app.sees('.view-lines').toMatch(/3 hours\s+# one two/);
  await app.button('Nothing to redo').waitFor();
});

test('the sheet and the editor change one file, and one undo covers both', async () => {
  const app = await sheetOf(NAPS);
  await app.replaceText(`# Ours\n${NAPS['rule.yaml'].replace('+ 2', '+ 7 # generous')}`);
  await changeFigure(app, '7', '4');
  await app.sees('.view-lines').toMatch(/# Ours.*amount: base \+ 4 # generous/s);
  await app.sees('.sheet-verdict .verdict').toContain('9.5');
  await app.button('Undo the change to Nap').click();
  await app.sees('.view-lines').toContain('base + 7');
  await app.button(/^Undo typing/).click();
  await app.sees('.view-lines').toContain('base + 2');
  await app.button('Change 2').waitFor();
});

test('by keyboard, a bad value is explained and kept, and the focus comes back', async () => {
  const app = await sheetOf(BARE);
  const focused = () =>
    expect.poll(() => app.page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.name));
  await app.button('Change 1 hour').first().press('Enter');
  await focused().toBe('to');
  await app.page.keyboard.type('soon\n');
  await app.sees('.edit-panel [role=alert]').toContain('“soon” is not a length of time');
  expect(await app.page.getByLabel('Change to', { exact: true }).inputValue()).toBe('soon');
  expect(await app.button('Nothing to undo').count()).toBe(1);
  await app.page.keyboard.press('Escape');
  await focused().toBe('Change 1 hour');
  await app.page.keyboard.press('Enter');
  await focused().toBe('to');
  await app.page.keyboard.type('3\n');
  await app.sees('.view-lines').toContain('nap_length: 3 hours');
  await focused().toBe('Change 3 hours');
});

test('a requirement, or an action that the scenario takes, is switched off and put back', async () => {
  const app = await sheetOf(BARE);
  for (const opener of [/^Change: Needs/, 'Add or change: Nap']) {
    await app.button(opener).click();
    await app.button('Switch off').click();
    await app.sees('.view-lines').toContain(': null');
    await app.button('Put back').click();
    await app.sees('.view-lines').not.toContain('actions');
    await app.page.locator('.removal').waitFor({ state: 'detached' });
  }
});

test('a limit comes back at another time, and a row of a table covers other numbers', async () => {
  const limited = GAME.replace('    values:', '    counts_toward: naps\n    values:').replace('1d6 +', 'depth(1d6) +');
  const more = 'limits:\n  naps: { uses: 1, resets: daily }\ntables:\n  depth: { 1..3: 1, 4..6: 5 }\n';
  const app = await sheetOf({ ...BARE, 'game.yaml': limited + more });
  await app.button(/^Change: Limit/).click();
  await app.page.getByLabel('Uses come back', { exact: true }).selectOption('never');
  await app.button('Change').click();
  await app.sees('.rule ins').toContain('A use never comes back');
  await app.button(/^Change: 1 to 3/).click();
  await app.page.getByLabel('This row is for').fill('1 to 4');
  await app.button('Change').click();
  await app.sees('.rule dt').toMatch(/1 to 4\s+5 to 6/);
});

test('each short form adds to the action', async () => {
  const app = await sheetOf(BARE);
  for (const [form, fields, shown] of [
    ['A limit on uses', { Uses: '17' }, '17 uses'],
    ['A cost', { Called: 'candles' }, 'candles'],
    ['A requirement', { 'What must be so': 'under a roof' }, 'under a roof'],
    ['A bonus', { Bonus: '1d12' }, '1d12'],
    ['A side effect', { 'For how long, if it ends': '19 minutes' }, '19 minutes'],
    ['A copy', { 'Name of the copy': 'Siesta' }, 'Siesta'],
  ]) {
    await app.button('Add or change: Nap').click();
    await app.button(form).click();
    for (const [label, text] of Object.entries(fields)) await app.page.getByLabel(label, { exact: true }).fill(text);
    await app.button('Add').click();
    await app.page.locator('.edit-panel').waitFor({ state: 'detached' });
    await app.sees('.rule.marked').toContain(shown);
  }
  await app.sees('.problems').toContain('No problems');
});

// Firefox's driver can feign neither paper nor a dark system.
test.runIf(inject('browser') === 'chromium')(
  'printing gives the whole sheet, dark on white, and nothing else',
  async () => {
    const app = await visit('#example=dnd-5e', await newVisitor({ colorScheme: 'dark' }));
    await app.show('Sheet');
    const onScreen = await app.page.locator('.card.rule').count();
    await app.page.emulateMedia({ media: 'print' });
    await app.page.evaluate(() => dispatchEvent(new Event('beforeprint')));
    await expect.poll(() => app.page.locator('.card.rule').count()).toBeGreaterThan(onScreen);
    expect(await app.page.locator(':is(#editor, .top, .button, .sheet-verdict, input):visible').count()).toBe(0);
    const last = await app.page.locator('.card.rule').last().boundingBox();
    const page = await app.page.evaluate(() => [
      document.documentElement.scrollHeight,
      getComputedStyle(document.body).color,
    ]);
    expect(page[0]).toBeGreaterThanOrEqual(Math.floor(last.y + last.height));
    expect(page[1]).toBe('rgb(31, 38, 34)');
  },
);
