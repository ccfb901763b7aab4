import { expect, test } from 'vitest';
import { linkTo, NAPS, newVisitor, rule, visit } from './playground.ts';

const focused = (app, selector) => expect.poll(() => app.page.locator(`${selector}:focus`).count());

test('with a game of one’s own, the keyboard reaches the drafts and the games', async () => {
  const app = await visit(await linkTo(NAPS));
  await app.button('Games and drafts').press('Enter');
  await app.sees('#shelf').toContain('Saved in this browser');
  await app.page.keyboard.press('Tab');
  await app.page.keyboard.press('ArrowDown');
  await app.page.keyboard.press('ArrowDown');
  await app.sees('#shelf').toContain('The game');
});

test('the Down key goes through the scenarios in turn', async () => {
  const app = await visit();
  const list = app.page.getByLabel('Scenario', { exact: true });
  await expect.poll(() => list.locator('option').count()).toBeGreaterThan(3);
  const titles = await list.locator('option').allInnerTexts();
  await list.selectOption(titles[0]);
  for (const _ of titles.slice(1)) await list.press('ArrowDown');
  await app.tab('Files', /^scenario/i).click();
  await app.sees('.view-lines').toContain(`scenario: ${titles.at(-1)}`);
  expect(await list.locator('option').allInnerTexts()).toEqual(titles);
  expect(await list.inputValue()).toBe(titles.at(-1));
});

test('a few keys lead from the top to "What if", change a value, and go on to the results', async () => {
  const app = await visit(await linkTo(NAPS));
  await app.idle();
  const press = async (...keys) => {
    for (const key of keys) await app.page.keyboard.press(key);
  };
  await press('Tab', 'Tab', 'Tab', 'Enter');
  await focused(app, '.controls [role=tab]').toBe(1);
  await press('Tab', 'Enter');
  await focused(app, '.results [role=tab]').toBe(1);
  await app.page.getByLabel('Grit', { exact: true }).press('ArrowUp');
  await app.sees('.headline h2').toContain('8.5');
});

test('the line being typed stays in sight as the problems grow', async () => {
  const text = `${'#\n'.repeat(30)}${rule('1').trimEnd()}`;
  const small = await newVisitor({ viewport: { width: 1280, height: 800 } });
  const app = await visit(await linkTo({ ...NAPS, 'rule.yaml': text }), small);
  await app.page.locator('#editor').click();
  await app.page.keyboard.press('ControlOrMeta+End');
  await app.page.keyboard.type(' + aaa + bbb + ccc');
  await app.sees('.problems').toContain('ccc');
  const below = async () => {
    const [cursor, editor] = await Promise.all(
      ['.cursor', '#editor'].map((each) => app.page.locator(each).boundingBox()),
    );
    return cursor.y + cursor.height - (editor.y + editor.height);
  };
  await expect.poll(below).toBeLessThanOrEqual(1);
});

test('on a phone the two main buttons have their words', async () => {
  const app = await visit('', await newVisitor({ viewport: { width: 340, height: 700 } }));
  await app.sees('.main-buttons').toBe('Games and drafts\nChange a rule');
  expect(await app.page.evaluate(() => document.documentElement.scrollWidth)).toBe(340);
});
