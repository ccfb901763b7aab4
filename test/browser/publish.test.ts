import { expect, test } from 'vitest';
import { linkTo, NAPS, newVisitor, rule, visit } from './playground.ts';

test('a published page stands by itself, and opens the work again', async () => {
  const files = { ...NAPS, 'rule.yaml': `${rule('base + 7')}about: <img src=x onerror=alert(1)>\n` };
  const app = await visit(await linkTo(files));
  await app.button('More Grit').click();
  await app.button('Publish').click();
  await app.page.getByLabel('Another title').fill('Sweet: dreams');
  await app.button('Rename').click();
  await app.sees('dialog strong').toBe('Sweet: dreams');
  const page = await app.download(app.button('Save the page'));
  expect(page.length).toBeLessThan(300_000);
  expect(String(await app.download(app.button('Save as Markdown')))).toMatch(/\+ 7.*# The files/s);

  const reader = await (await newVisitor()).newPage();
  const asked: string[] = [];
  reader.on('request', (request) => asked.push(request.url()));
  await reader.setContent(String(page));
  expect(await reader.title()).toBe('Sweet: dreams');
  expect(await reader.locator('#rules ins').first().innerText()).toContain('+ 7');
  expect(await reader.locator('#rules').innerText()).toContain('<img src=x onerror=alert(1)>');
  expect(await reader.locator('#verdict svg').count()).toBeGreaterThan(0);
  expect(await reader.locator('script, img').count()).toBe(0);
  expect(asked).toEqual([]);

  // As the browser would save it again.
  const other = await visit('', await newVisitor());
  await other.openFiles({ 'rules.html': await reader.content() });
  await other.sees('.view-lines').toContain('base + 7');
  expect(await other.page.getByLabel('Grit', { exact: true }).inputValue()).toBe('2');
});
