import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { unpack } from '../../playground/src/storage/archive.ts';
import { arrange } from '../../playground/src/worker/files/arrange.ts';
import { layersOf } from '../../playground/src/worker/library.ts';
import { openProject, publication, publishedHtml, publishedMarkdown, readPublished, review } from '../../src/index.ts';

const TRICK = `</code></pre><script>alert("x")</script><img src=//example.invalid/a> &amp; [a](b)`;
const RULE = {
  path: 'mine/rules/half <b>.yaml',
  text: `ruleset: half\r\ntitle: '${TRICK}'\r\nextends: axiom\r\n# \`\`\`\t\u202e\u0085 é 🩹\r\nactions:\r\n  long_rest:\r\n    title: '${TRICK}'\r\n    about: '${TRICK}'\r\n    values: { amount: floor(base / 2) }\r\n`,
};
const reopened = (page) => arrange(unpack([{ path: 'page.html', bytes: new TextEncoder().encode(page) }]).files);
const stackOf = (page) => layersOf(reopened(page)).map(({ name }) => name);

test("a page has the rules, the verdict and the files, and a stranger's text stays text", async () => {
  const project = openProject([RULE]);
  const result = await review(project, RULE.path, { alone: true });
  const made = publication(project, RULE.path, result);
  const page = publishedHtml(made);
  expect(page).toMatch(/<ins>The amount is .* ÷ 2, rounded down.*The verdict.*<svg.*The files/s);
  expect(page).toContain(result.changes[0].shown[1]);
  expect(page.match(/<(script|img|link|iframe|object|b>\.yaml)|href="[^#]|url\(|@import/g)).toBeNull();
  expect(readPublished(page).files).toEqual([{ path: 'half <b>.yaml', text: RULE.text }]);
  const [shown, source] = publishedMarkdown(made).split('# The files');
  expect(shown.replace(/`[^`\n]*`/g, '')).not.toMatch(/(?<!\\)[<[]/);
  expect(source).toContain('````yaml\nruleset: half\n');
});

test.each([
  [['axiom/gritty'], ['axiom', 'gritty']],
  [
    ['axiom/gritty', RULE.path, 'axiom/rolled-body'],
    ['axiom', 'gritty', 'half', 'rolled-body', 'these-rules'],
  ],
  [
    ['dnd-5e-2024', 'dnd-5e/slow-healing'],
    ['dnd-5e-2024', 'slow-healing', 'these-rules'],
  ],
])('the page of %j opens as the same rules', (files, names) => {
  expect(stackOf(publishedHtml(publication(openProject([RULE]), files)))).toEqual(names);
});

test('a page holds the files that its rules lead to, and no others', () => {
  const files = [
    { path: 'home/game.yaml', text: 'ruleset: game\nparts: [parts/hp.yaml]\n' },
    { path: 'home/parts/hp.yaml', text: 'part: Life\ncharacter: { pools: { hp: { max: 5 } } }\n' },
    { path: 'home/tough.yaml', text: 'ruleset: tough\nextends: game.yaml\ncharacter: { pools: { hp: { max: 9 } } }\n' },
    { path: 'home/axiom.yaml', text: 'ruleset: secret\nsettings: { twist: 1 }\n' },
    { path: 'home/slow.yaml', text: 'ruleset: slow\nextends: axiom\nsettings: { kit_price: 5 }\n' },
  ];
  const page = (path) => publishedHtml(publication(openProject(files), path));
  const paths = (path) => readPublished(page(path)).files.map((file) => file.path);
  expect(paths('home/tough.yaml')).toEqual(['tough.yaml', 'game.yaml', 'parts/hp.yaml']);
  expect(stackOf(page('home/tough.yaml'))).toEqual(['game', 'tough']);
  expect(paths('home/slow.yaml')).toEqual(['slow.yaml']);
});

test('the page of each shipped game is under 300 kB, even with all its source', () => {
  const project = openProject();
  for (const { name, game } of project.shipped().filter(({ kind }) => kind === 'ruleset')) {
    const { layers } = project.loadRules(name).checked.document;
    const files = [...new Set(layers[0].extents.map(({ source }) => source))];
    expect(Buffer.byteLength(publishedHtml({ ...publication(project, name), files })), game).toBeLessThan(200_000);
  }
});

const noise = (lines, seed) =>
  Array.from(
    { length: lines },
    (_, line) => `# ${createHash('sha512').update(`${seed} ${line}`).digest('base64')}\n`,
  ).join('');
const remedies = (count) =>
  Array.from(
    { length: count },
    (_, place) =>
      `  remedy_${place}:\n    roles: [healer, patient]\n    takes: ${place} minutes\n    do: raise patient.hp by 1d6 + ${place}\n`,
  ).join('');

test.each([
  ['long files are zipped', 3, '# The same again.\n'.repeat(20_000), true, undefined],
  ['the unchanged rules of a long game are left out', 1500, '', true, 'shows only the rules that are changed'],
  ['files that cannot be made to fit are kept', 3, noise(4000, 'a'), false, 'which is over the usual 300'],
])('to keep a page under 300 kB, %s', (_, count, comments, fits, warning) => {
  const files = [
    {
      path: 'slow.yaml',
      text: `ruleset: slow\nextends: game.yaml\nactions: { remedy_1: { takes: 9 days } }\n${comments}`,
    },
    {
      path: 'game.yaml',
      text: `ruleset: game\ncharacter: { pools: { hp: { max: 9 } } }\nactions:\n${remedies(count)}`,
    },
  ];
  const heard = [];
  const page = publishedHtml(publication(openProject(files), 'slow.yaml'), (sentence) => heard.push(sentence));
  expect(Buffer.byteLength(page) < 300_000).toBe(fits);
  expect(heard).toEqual(warning ? [expect.stringContaining(warning)] : []);
  expect(page).toContain('<ins>9 days</ins>');
  expect(page.includes('<h4>Remedy 2</h4>')).toBe(!page.includes('too long for one page'));
  expect(readPublished(page)).toEqual({ version: 2, files });
});

test('a page of the second format opens, and one whose zip is damaged or too large is refused', () => {
  const frozen = readFileSync('test/playground/frozen/page-2.txt', 'utf8');
  expect(stackOf(frozen)).toEqual(['camp', 'kind']);
  const swollen = Buffer.from(zipSync({ 'a.yaml': new Uint8Array(21_000_000) }, { level: 1 })).toString('base64');
  for (const zip of ['AAAA', '!', swollen])
    expect(() => reopened(frozen.replace(/(?<=base64,)[^"]*/, zip))).toThrow('holds no files that can be read');
});

test('a page of the first format opens, and any other page is refused with the reason', () => {
  const frozen = readFileSync('test/playground/frozen/page-1.txt', 'utf8');
  expect(stackOf(frozen)).toEqual(['camp', 'kind']);
  expect(() => reopened(frozen.replace('page" content="1"', 'page" content="3"'))).toThrow('a newer Poultice');
  expect(() => reopened('<!doctype html><p>Hello')).toThrow('not a page that Poultice published');
});
