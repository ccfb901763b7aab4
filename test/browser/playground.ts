import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Browser, BrowserContext, BrowserContextOptions, Locator, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, inject, onTestFinished } from 'vitest';
import { packLink } from '../../playground/src/storage/share-link.ts';
import { NEW_WORKSPACE } from '../../playground/src/storage/workspace.ts';
import { servePlayground } from '../../src/cli/playground-server.ts';
import { launchChromium, launchFirefox } from './browsers.mjs';

// Importing this gives a test file a browser and a server. Any test fails if a page logs an error or asks another host.

let browser: Browser;
let served: Awaited<ReturnType<typeof servePlayground>>;
const downloadsPath = mkdtempSync(join(tmpdir(), 'poultice-'));
const contexts: BrowserContext[] = [];
export const complaints: string[] = [];

beforeAll(async () => {
  served = await servePlayground({ site: 'dist/playground', port: 0, readGivenFiles: () => [] });
  browser = await (inject('browser') === 'firefox' ? launchFirefox : launchChromium)({ downloadsPath });
});

afterEach(async () => {
  const heard = complaints.splice(0);
  await Promise.all(contexts.splice(0).map((context) => context.close()));
  expect(heard).toEqual([]);
});

afterAll(async () => {
  await browser.close();
  served.server.close();
  rmSync(downloadsPath, { recursive: true, force: true });
});

export const site = () => served.address;

export function folderOf(files) {
  const folder = mkdtempSync(join(tmpdir(), 'poultice-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** A browser with nothing stored. */
export async function newVisitor(options: BrowserContextOptions = {}) {
  const context = await browser.newContext({ viewport: { width: 1440, height: 900 }, ...options });
  contexts.push(context);
  context.setDefaultTimeout(120_000);
  context.on('weberror', (error) => complaints.push(String(error.error().stack)));
  context.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
  context.on('request', (request) => {
    if (!/^(blob:)?http:\/\/127\.0\.0\.1:|^data:/.test(request.url())) complaints.push(`asked for ${request.url()}`);
  });
  return context;
}

export async function visit(address = '', context?: BrowserContext) {
  const page = await (context ?? (await newVisitor())).newPage();
  await page.goto(new URL(address, site()).href);
  await page.locator('.file-tab').first().waitFor({ state: 'attached' });
  if (await page.locator('#editor').isVisible()) await page.locator('.view-line').first().waitFor();
  return new Playground(page);
}

/** A share link's fragment for these files. The last is the scenario, and any `rule.yaml` is switched on. */
export async function linkTo(files: Record<string, string>, more = {}) {
  const sources = Object.entries(files).map(([path, text]) => ({ path, text }));
  const houseRules = 'rule.yaml' in files ? ['rule.yaml'] : [];
  return `#share=${await packLink({ ...NEW_WORKSPACE, files: sources, scenario: sources.at(-1)!.path, houseRules, ...more })}`;
}

/** A game small enough to work out by hand: a nap heals 1d6 + grit, so the scenario averages 5.5. */
export const GAME = `ruleset: naps
settings:
  nap_length: 1 hour
situation:
  noisy: false
character:
  stats:
    grit: 1
  pools:
    hp: { max: 30 }
  conditions:
    rested: {}
actions:
  nap:
    about: Forty winks.
    roles: [sleeper]
    takes: nap_length
    requires:
      quiet:
        that: not noisy
        else: It is too loud to sleep.
    values:
      amount:
        is: 1d6 + sleeper.grit
        ruling: Grit counts once.
    do:
      heal: raise sleeper.hp by amount
      mark: apply rested to sleeper
  stub_toe:
    roles: [sleeper]
    inputs:
      harm: { type: number }
    do:
      hurt: lower sleeper.hp by harm
`;
export const rule = (amount: string) =>
  `ruleset: kind\nextends: game.yaml\nactions:\n  nap:\n    values:\n      amount: ${amount}\n`;
export const SCENARIO =
  'scenario: One nap\nrules: game.yaml\ncharacters:\n  ana: { hp: 1 }\nplay: |\n  nap(ana)\nmeasure:\n  health: ana.hp\n';
export const NAPS = { 'game.yaml': GAME, 'rule.yaml': rule('base + 2'), 'scenario.yaml': SCENARIO };
export const TWO_RULES = {
  'game.yaml': GAME,
  'rule.yaml': rule('base + 2'),
  'double.yaml': rule('base * 2').replace('kind', 'double'),
  'scenario.yaml': SCENARIO,
};

export class Playground {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  button(name: string | RegExp, within: Page | Locator = this.page) {
    return within.getByRole('button', { name, exact: true });
  }

  tab(list: string, name: string | RegExp) {
    return this.page.getByRole('tablist', { name: list }).getByRole('tab', { name });
  }

  /** Waits for the text, with Monaco's hard spaces as plain ones, to hold what is expected. */
  sees(selector: string) {
    const text = async () => (await this.page.locator(selector).allInnerTexts()).join('\n').replaceAll('\u00a0', ' ');
    return expect.poll(text);
  }

  async idle() {
    await this.page.waitForFunction(
      () => document.querySelector('.outcome') && !document.querySelector('[aria-busy=true], .waiting'),
    );
  }

  async show(view: string) {
    await this.tab('Results', view).click();
    await this.idle();
  }

  word(text: string) {
    return this.page.locator('.view-line span span', { hasText: text }).first();
  }

  /** Pastes over the whole of the open file. */
  async replaceText(text: string) {
    await this.page.locator('.view-lines').click();
    await this.page.keyboard.press('ControlOrMeta+a');
    await this.paste(text);
  }

  async paste(text: string) {
    await this.page.evaluate((pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', pasted);
      // Firefox takes no data in the constructor.
      const event = new ClipboardEvent('paste', { bubbles: true, cancelable: true });
      document.activeElement!.dispatchEvent(Object.defineProperty(event, 'clipboardData', { value: clipboardData }));
    }, text);
  }

  async saved() {
    await this.page.locator('.save-mark[data-state=saved]').waitFor();
  }

  /** Read from the disk, since the driver hears of no such download in Firefox. */
  async download(button: Locator) {
    const before = readdirSync(downloadsPath);
    const arrived = () => {
      const [name, ...more] = readdirSync(downloadsPath).filter((each) => !before.includes(each));
      if (!name || more.length > 0 || /\.(part|crdownload)$/.test(name)) return Buffer.alloc(0);
      return readFileSync(join(downloadsPath, name));
    };
    await button.click();
    await expect.poll(() => arrived().length).toBeGreaterThan(0);
    return arrived();
  }

  async openFiles(files: Record<string, string | Buffer>) {
    await this.button('Games and drafts').click();
    const chosen = Object.entries(files).map(([name, text]) => ({
      name,
      mimeType: 'text/yaml',
      buffer: Buffer.from(text),
    }));
    await this.page.locator('input[type=file]').setInputFiles(chosen);
  }

  async drafts() {
    await this.button('Games and drafts').click();
    await this.tab('Games', 'Your drafts').click();
    await this.page.locator('#shelf :is(.draft, p)').first().waitFor();
    return this.page.locator('.draft a');
  }
}
