import { computed, signal } from '@preact/signals';
import type { Source } from '../../../src/index.ts';
import { listDrafts, readDraft } from '../storage/drafts.ts';
import { asWorkspace } from '../storage/stored.ts';
import { lookOf } from '../storage/workspace.ts';
import { begin, currentDraft, mayLeave, saveState } from './autosave.ts';
import { pane } from './focus.ts';
import { errand } from './lanes.ts';
import { reportFailure } from './notices.ts';
import { change, opening, workspace } from './work.ts';

// The address says what is open: `#draft=ID`, `#example=NAME`, `#share=CODE` or `#files=CODE`. So reload and Back do as
// expected. What is only looked at makes no draft, and so the history's entry holds the look.

export function exampleAddress(name: string): string {
  return `#example=${name}`;
}

export function draftAddress(id: string): string {
  return `#draft=${id}`;
}

/** The part of a link that says what to open, whatever host or port it was made on. */
export function addressIn(text: string): string | undefined {
  return /#(share=[\w.-]*[\w-]|example=[\w/-]+)/.exec(text)?.[0];
}

export async function startNavigation(): Promise<void> {
  addEventListener('hashchange', ({ oldURL }) => {
    const stay = (): void => history.replaceState(lookOf(workspace.value), '', oldURL);
    if (!mayLeave()) return stay();
    follow().catch((error) => {
      stay();
      reportFailure(error);
    });
  });
  await follow().catch(async (error) => {
    history.replaceState(null, '', location.pathname);
    await openLatest().catch(() => openExample());
    reportFailure(error);
  });
  computed(() => JSON.stringify(lookOf(workspace.value))).subscribe((look) =>
    history.replaceState(JSON.parse(look), ''),
  );
}

async function follow(): Promise<void> {
  const address = new URLSearchParams(location.hash.slice(1));
  const look = history.state;
  if (address.has('share'))
    begin(await errand((jobs) => jobs.unpackLink(address.get('share')!).then((stored) => jobs.upgrade(stored))));
  else if (address.has('example')) await openExample(address.get('example')!);
  else if (address.has('draft')) await openDraft(address.get('draft')!);
  else
    await openGiven(
      await (address.has('files') ? errand((jobs) => jobs.unpackFiles(address.get('files')!)) : givenFiles()),
    );
  const looked = look && asWorkspace({ ...workspace.value, ...look });
  if (looked && !currentDraft()) change(lookOf(looked));
}

/** Which opening was of the example that the page starts with. */
const firstPage = signal<number | undefined>(undefined);

export const isFirstPage = (): boolean => firstPage.value === opening.value && saveState.value === 'untouched';

async function openExample(name?: string): Promise<void> {
  begin(await errand((jobs) => jobs.example(name)));
  if (!name) firstPage.value = opening.value;
}

/** Opens a game that ships, at one of its views. */
export async function openGame(name: string, view: string): Promise<void> {
  if (!mayLeave()) return;
  const example = { ...(await errand((jobs) => jobs.example(name))), view };
  history.pushState(lookOf(example), '', exampleAddress(name));
  begin(example);
}

/** Goes to the sheet. The first page's house rule is not the user's, so there it is the sheet of the game alone. */
export async function changeRule(game: string): Promise<void> {
  pane.value = 'results';
  if (isFirstPage()) await openGame(game, 'sheet');
  else change({ view: 'sheet' });
}

async function openDraft(id: string): Promise<void> {
  const draft = await readDraft(id);
  if (!draft) throw new Error('That draft is not in this browser. To pass work to someone else, use Share.');
  begin(draft.version === 1 ? await errand((jobs) => jobs.upgrade(draft)) : draft.workspace, draft);
}

async function openGiven(given: readonly Source[]): Promise<void> {
  if (given.length > 0) begin(await errand((jobs) => jobs.arrange(given)));
  else await (opening.value === 0 ? openLatest() : openExample());
}

/** The latest draft, or else the first example. */
async function openLatest(): Promise<void> {
  const [latest] = await listDrafts().catch(() => []);
  if (!latest) return openExample();
  await openDraft(latest.id);
  history.replaceState(null, '', draftAddress(latest.id));
}

async function givenFiles(): Promise<Source[]> {
  const response = await fetch('given.json');
  if (response.status === 410) throw new Error(await response.text());
  return response.ok ? response.json() : [];
}
