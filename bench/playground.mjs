// Times the built playground in Chromium: its goals, and then edits on the sheet and each view, on a usual and a very large input.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { launchChromium } from '../test/browser/browsers.mjs';
import { largeInputs } from './playground.inputs.mjs';

const { typingPauseMs } = JSON.parse(readFileSync('playground/settings.json', 'utf8'));
const VIEWS = ['Odds', 'Sweep', 'Story', 'Table', 'Best play', 'Tests', 'Sheet', 'Review'];
const WEEK = ['rulesets/axiom/house-rules/gritty.yaml', 'test/cases/workloads/week.yaml'];
const PARTY = [WEEK[0], 'test/cases/party/axiom-6-triage-week.yaml'];

const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

async function repeat(times, measure) {
  const results = [];
  for (let turn = 0; turn < times; turn++) results.push(await measure(turn));
  return results;
}

/** Runs in the page. `when` gives the time of the first frame after a change that makes its test true. */
function addStopwatch() {
  window.when = (test) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!test()) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
      });
      observer.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
    });
  window.isIdle = () => document.querySelector('.outcome') && !document.querySelector('[aria-busy=true]');
  window.firstChart = when(() => document.querySelector('.picture svg'));
  window.editorReady = when(() => document.querySelector('.view-line'));
  window.longestTask = 0;
  new PerformanceObserver((tasks) => {
    for (const { duration } of tasks.getEntries()) window.longestTask = Math.max(window.longestTask, duration);
  }).observe({ type: 'longtask' });
  addEventListener('keydown', (event) => Object.assign(window, { pressedAt: event.timeStamp }), true);
}

/** A first visit, with an empty cache, to `poultice play FILES`. */
async function visit(browser, files, measure) {
  const server = spawn(process.execPath, ['dist/cli/main.js', 'play', ...files, '--port', '0', '--no-open']);
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  try {
    page.setDefaultTimeout(90_000);
    await page.addInitScript(addStopwatch);
    await page.goto(String(await once(server.stdout, 'data')).trim());
    await page.evaluate(() => editorReady);
    return await measure(page);
  } finally {
    await page.close();
    server.kill();
  }
}

async function rest(page) {
  await page.waitForTimeout(2 * typingPauseMs);
  await page.waitForFunction(() => isIdle());
}

/** From a key to the frame that shows what it changed, less the pause that the playground waits for more typing. */
async function timeKey(page, key, selector) {
  await rest(page);
  await page.evaluate((watched) => {
    const text = () => document.querySelector(watched).textContent;
    const before = text();
    window.changed = when(() => text() !== before);
  }, selector);
  await page.keyboard.press(key);
  return (await page.evaluate(async () => (await changed) - pressedAt)) - typingPauseMs;
}

/** Types at the end of the house rule, which is a die: `d4` becomes `d4%`, which is wrong, and then `d41` and so on. */
async function goToTheDie(page) {
  await page.locator('.view-lines').click();
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.press('ArrowLeft');
  await page.waitForTimeout(1500);
}

const timeDice = (page, selector = '.headline h2') =>
  repeat(20, async (turn) => {
    await page.keyboard.press('Shift+ArrowLeft');
    return timeKey(page, String(2 + ((turn * 3) % 8)), selector);
  });

async function timeEdits(page) {
  await goToTheDie(page);
  const diagnostics = await repeat(20, (turn) => timeKey(page, turn % 2 ? 'Backspace' : '%', '.problems'));
  const odds = await timeDice(page);
  if ((await page.locator('.method').first().innerText()) !== 'Exact') throw new Error('The odds were not exact.');
  return { diagnostics, odds };
}

/** From the press of "Change" to the new figure on the sheet, and to the first words of the verdict on it. */
async function timeSheetEdits(page, game, action) {
  const button = (name) => page.getByRole('button', { name, exact: true }).first();
  await button('Change a rule').click();
  if (game) {
    await page.locator('.contents').waitFor();
    await page.getByLabel('Game', { exact: true }).selectOption(game);
    await page.locator('.showing', { hasText: game }).waitFor();
  }
  await page.getByLabel('Find a rule').fill(action);
  const edits = await repeat(7, async (turn) => {
    await page.locator('.rule dt:text-is("Takes") + dd .figure').first().click();
    await page.getByLabel('Change to', { exact: true }).fill(`${11 + turn} hours`);
    await rest(page);
    return button('Change').evaluate(
      async (submit, figure) => {
        const start = performance.now();
        const shown = when(() => document.querySelector('.rule ins')?.textContent.includes(figure));
        const asked = when(() => document.querySelector('.sheet-verdict[aria-busy=true]'));
        const judged = asked.then(() => when(() => document.querySelector('.sheet-verdict .verdict')));
        submit.click();
        return [(await shown) - start, (await judged) - start];
      },
      `${11 + turn} hours`,
    );
  });
  const column = (place) => Math.round(median(edits.map((times) => times[place])));
  return { 'First edit': Math.round(edits[0][0]), 'To the sheet': column(0), 'To the verdict': column(1) };
}

async function visitFolder(browser, files, measure) {
  const folder = mkdtempSync(join(tmpdir(), 'poultice-'));
  for (const [path, text] of Object.entries(files)) writeFileSync(join(folder, path), text);
  return visit(browser, [folder], measure).finally(() => rmSync(folder, { recursive: true }));
}

async function reportEdits(browser) {
  console.log('Milliseconds from an edit on the sheet to seeing it:');
  console.table({
    'Worlds Without Number': await visit(browser, [], (page) => timeSheetEdits(page, 'worlds-without-number', 'Sleep')),
    'D&D 5e': await visit(browser, [], (page) => timeSheetEdits(page, 'dnd-5e', 'Long rest')),
    '500 actions': await visitFolder(browser, largeInputs()['500 actions'], (page) =>
      timeSheetEdits(page, '', 'Long Rest'),
    ),
  });
}

async function timeViews(page) {
  const row = {};
  await rest(page);
  await page.evaluate(() => Object.assign(window, { longestTask: 0 }));
  for (const view of [...VIEWS.slice(1), VIEWS[0]]) {
    row[view] = await page.getByRole('tab', { name: view, exact: true }).evaluate(async (tab) => {
      const start = performance.now();
      const shown = when(() => document.querySelector('.outcome[aria-busy=false]'));
      tab.click();
      return Math.round((await shown) - start);
    });
    if (await page.locator('.refused').count()) row[view] = `refused in ${row[view]}`;
    await rest(page);
  }
  return { ...row, 'Longest block': Math.round(await page.evaluate(() => longestTask)) };
}

function gzippedKilobytes(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return (
    files.reduce((sum, { parentPath, name }) => sum + gzipSync(readFileSync(join(parentPath, name))).length, 0) / 1000
  );
}

async function reportGoals(browser) {
  const loads = await repeat(5, () =>
    visit(browser, [], (page) => page.evaluate(() => Promise.all([firstChart, editorReady]))),
  );
  const { diagnostics, odds } = await visit(browser, WEEK, timeEdits);
  const rough = await visit(browser, PARTY, (page) => goToTheDie(page).then(() => timeDice(page)));
  const reviewed = await visit(browser, [WEEK[0]], (page) => goToTheDie(page).then(() => timeDice(page, '.review')));
  const row = (figures, goal) => ({
    median: Math.round(median(figures)),
    worst: Math.round(Math.max(...figures)),
    ...(goal && { goal, met: median(figures) <= goal }),
  });
  console.table({
    'First chart (ms)': row(
      loads.map(([chart]) => chart),
      1500,
    ),
    'Editor ready (ms)': row(loads.map(([, editor]) => editor)),
    'Edit to diagnostics (ms)': row(diagnostics, 50),
    'Edit to exact odds of Week (ms)': row(odds, 150),
    'Edit to rough odds of a party of six (ms)': row(rough, 300 - typingPauseMs),
    'Edit to the first lines of a review (ms)': row(reviewed, 300 - typingPauseMs),
    'Whole site, gzipped (kB)': row([gzippedKilobytes('dist/playground')], 1500),
  });
}

async function reportViews(browser) {
  const rows = { 'First sight': await visit(browser, [], timeViews) };
  for (const [name, files] of Object.entries(largeInputs())) rows[name] = await visitFolder(browser, files, timeViews);
  console.log('Milliseconds from choosing a view to seeing it, and the longest that the page could not respond:');
  console.table(rows);
}

const browser = await launchChromium();
try {
  for (const [name, report] of Object.entries({ goals: reportGoals, edits: reportEdits, views: reportViews }))
    if ((process.argv[2] ?? name) === name) await report(browser);
} finally {
  await browser.close();
}
