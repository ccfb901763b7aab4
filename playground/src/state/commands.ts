import newGame from '../../new-game.yaml?raw';
import { type Chosen, readChosen } from '../storage/picked.ts';
import { MOST_FILES } from '../storage/stored.ts';
import { fileName, playing, type ScenarioPlace, type Workspace, withoutFile } from '../storage/workspace.ts';
import type { Jobs } from '../worker/jobs.ts';
import { begin, mayLeave, save } from './autosave.ts';
import { pane } from './focus.ts';
import { errand } from './lanes.ts';
import { notify } from './notices.ts';
import { change, changeAndTell, opening, tidied, workspace } from './work.ts';

// What the buttons do to the set of files.

export async function makeHouseRule(): Promise<void> {
  await addHouseRule((jobs, now) => jobs.withNewHouseRule(now), 'making a house rule');
  change({ view: 'review' });
  pane.value = 'rules';
}

/** For a plan that may switch the example off. */
export async function addHouseRule(...planned: Parameters<typeof rearrange>): Promise<void> {
  const before = workspace.value.houseRules;
  await rearrange(...planned);
  const off = before.filter((path) => !workspace.value.houseRules.includes(path)).map(fileName);
  if (off.length > 0)
    notify('news', `The example, ${off.join(' and ')}, is switched off, so that you see your rule alone.`);
}

export function editCopy(shippedName: string): Promise<void> {
  return rearrange((jobs, now) => jobs.withCopyOf(now, shippedName), `copying ${shippedName}`);
}

export function playShipped(shippedName: string): Promise<void> {
  return rearrange((jobs, now) => jobs.withScenario(now, shippedName), 'the change of scenario');
}

export function playOwn(place: ScenarioPlace): void {
  change(playing(workspace.value, place), 'the change of scenario');
}

export function removeFile(path: string): void {
  changeAndTell(withoutFile(workspace.value, path), `removing ${path}`, `${path} is removed.`);
}

export function renameFile(path: string, name: string): Promise<void> {
  return rearrange((jobs, now) => jobs.withFileRenamed(now, path, name), `renaming ${path}`);
}

/** Files that only add to the open work join it. Any others begin a draft of their own, so nothing is written over. */
export async function openFiles(chosen: readonly Chosen[]): Promise<void> {
  if (chosen.length === 0 || !mayLeave()) return;
  const picked = await readChosen(chosen);
  const { workspace: download, files: read, isWhole } = await errand((jobs) => jobs.unpack(picked));
  const files = read.map(tidied);
  if (download) return beginDraft({ ...download, files: [...download.files, ...files] });
  const before = workspace.value;
  const next = {
    ...(await errand((jobs) => jobs.arrange(files, isWhole ? undefined : before))),
    shown: files[0]!.path,
  };
  const isKept = ({ path, text }: Workspace['files'][number]): boolean =>
    next.files.some((file) => file.path === path && file.text === text);
  if (isWhole || workspace.value !== before || !before.files.every(isKept)) beginDraft(next);
  else change(withinLimit(next), 'opening files');
}

export async function startNewGame(): Promise<void> {
  const path = 'my-game.yaml';
  if (mayLeave()) beginDraft({ ...(await errand((jobs) => jobs.arrange([{ path, text: newGame }]))), shown: path });
}

function beginDraft(next: Workspace): void {
  withinLimit(next);
  history.pushState(null, '', location.pathname);
  begin(next);
  save();
}

/** More could be saved as a draft, but not shared or opened from a download. */
function withinLimit(next: Workspace): Workspace {
  if (next.files.length <= MOST_FILES) return next;
  throw new Error(`A draft holds at most ${MOST_FILES} files. Remove one first.`);
}

export async function rearrange(
  plan: (jobs: Jobs, now: Workspace) => Promise<Workspace>,
  what?: string,
): Promise<void> {
  const [before, openedAt] = [workspace.value, opening.value];
  const next = await errand((jobs) => plan(jobs, before));
  if (opening.value !== openedAt) return;
  // The plan would undo whatever was typed while it was made.
  if (workspace.value !== before) return rearrange(plan, what);
  change(withinLimit(next), what);
}
