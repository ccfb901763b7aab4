import { strToU8, unzipSync, zipSync } from 'fflate';
import { isYamlPath, LIMITS, PAGE_VERSION, readPublished, type Source } from '../../../src/index.ts';
import { areFiles, asWorkspace, checkVersion, FORMAT_VERSION, MOST_FILES, UnreadableError } from './stored.ts';
import { fileName, folderOf, type Workspace } from './workspace.ts';

// A download is the files as plain text, and the rest of the workspace in one more file beside them.

export const STATE_FILE = 'poultice-playground.json';
/** And the largest state file. */
const LARGEST_ZIP = 20 * LIMITS.fileBytes;

/** A file as it comes from a disk or a zip. */
export interface Picked {
  readonly path: string;
  readonly bytes: Uint8Array;
}

export interface Unpacked {
  /** A download, if its state came too. */
  readonly workspace?: Workspace;
  /** The files that are no part of that. */
  readonly files: readonly Source[];
  /** They came as a zip or a folder, and so need no others. */
  readonly isWhole: boolean;
}

export function archiveFiles(workspace: Workspace): Source[] {
  const state = {
    version: FORMAT_VERSION,
    workspace: { ...workspace, files: workspace.files.map(({ path }) => path) },
  };
  return [...workspace.files, { path: STATE_FILE, text: JSON.stringify(state) }];
}

export function packArchive(workspace: Workspace): Uint8Array<ArrayBuffer> {
  return zipSync(Object.fromEntries(archiveFiles(workspace).map(({ path, text }) => [path, strToU8(text)])));
}

/** Such as macOS adds. */
export const isHidden = (path: string): boolean => /(^|\/)\.[^./]/.test(path);

export const isZip = (path: string): boolean => /^[^/]*\.zip$/i.test(path);

export const isPage = (path: string): boolean => /^[^/]*\.html?$/i.test(path);

const isYaml = (path: string): boolean => isYamlPath(path) && !isHidden(path);

export const mayBeRules = (path: string): boolean => /^[^.]+$|\.(ya?ml|txt|md)$/i.test(fileName(path));

/** Reads what the user dropped or chose: files, folders, zips and published pages. */
export function unpack(picked: readonly Picked[]): Unpacked {
  const all = picked.flatMap((file) =>
    isZip(file.path) ? unzipped(file.bytes) : isPage(file.path) ? filesOn(file) : [file],
  );
  const isWhole = picked.some((file) => isZip(file.path) || isPage(file.path) || file.path.includes('/'));
  const state = all.find(({ path }) => fileName(path) === STATE_FILE);
  const others = new Set(all.filter((file) => file !== state));
  const workspace = state && restored(state, others);
  const folder = folderOf(state?.path ?? '');
  const sources = [...others]
    .filter(({ path }) => (isWhole && !picked.some((file) => isPage(file.path)) ? isYaml(path) : mayBeRules(path)))
    .map((file) => ({ path: file.path.slice(file.path.startsWith(folder) ? folder.length : 0), text: textOf(file) }));
  const files = [...new Map(sources.map((file) => [file.path, file])).values()].filter(
    ({ path }) => !workspace?.files.some((file) => file.path === path),
  );
  if (!workspace && files.length === 0) {
    const what = isWhole ? 'There is no .yaml file in that' : `${picked[0]?.path} is not a file of rules`;
    throw new UnreadableError(
      `${what}. The playground opens .yaml and .txt files, a zip or a folder of them, and a published page.`,
    );
  }
  if (files.length + (workspace?.files.length ?? 0) > MOST_FILES) throw new UnreadableError(TOO_MANY);
  if (!areFiles(files)) throw new UnreadableError(DAMAGED);
  return { workspace, files, isWhole };
}

const DAMAGED = 'This download is damaged, so it was not opened.';
export const TOO_MANY = `The playground opens at most ${MOST_FILES} files at once.`;

export function checkSize(path: string, bytes: number): void {
  const most = fileName(path) === STATE_FILE || isZip(path) || isPage(path) ? LARGEST_ZIP : LIMITS.fileBytes;
  if (bytes > most) throw new UnreadableError(`${path} is over the limit of ${most / 1e6} MB for a file.`);
}

function filesOn(page: Picked): Picked[] {
  const read = readPublished(textOf(page));
  if (!read)
    throw new UnreadableError(`${page.path} is not a page that Poultice published, so it holds no rules to open.`);
  if (read.version > PAGE_VERSION)
    throw new UnreadableError('This page was made by a newer Poultice. Open it there, or update this one.');
  if (read.files.length === 0) throw new UnreadableError(`${page.path} holds no files that can be read.`);
  return read.files.map(({ path, text }) => ({ path, bytes: strToU8(text) }));
}

/** Only the files that may be wanted are unpacked. */
function unzipped(zip: Uint8Array): Picked[] {
  function those(isWanted: (path: string) => boolean): Picked[] {
    let count = 0;
    function filter({ name, originalSize }: { name: string; originalSize: number }): boolean {
      if (!isWanted(name)) return false;
      if (++count > MOST_FILES) throw new UnreadableError(TOO_MANY);
      checkSize(name, originalSize);
      return true;
    }
    return Object.entries(unzipSync(zip, { filter })).map(([path, bytes]) => ({ path, bytes }));
  }
  let states = 0;
  try {
    const [state] = those((path) => fileName(path) === STATE_FILE && states++ === 0);
    const listed = new Set(state && stateIn(state).files.map((path) => folderOf(state.path) + path));
    return [...(state ? [state] : []), ...those((path) => listed.has(path) || isYaml(path))];
  } catch (error) {
    throw error instanceof UnreadableError ? error : new UnreadableError(DAMAGED);
  }
}

function stateIn(state: Picked): { files: string[] } {
  let stored: { version?: unknown; workspace?: { files?: unknown } };
  try {
    stored = Object(JSON.parse(textOf(state)));
  } catch {
    throw new UnreadableError(DAMAGED);
  }
  checkVersion(stored.version, 'download');
  const files = stored.workspace?.files;
  if (!Array.isArray(files) || files.some((path) => typeof path !== 'string')) throw new UnreadableError(DAMAGED);
  return { ...stored.workspace, files };
}

/** Takes the files that the state lists out of `others`. Those chosen one by one have lost their folders. */
function restored(state: Picked, others: Set<Picked>): Workspace {
  const stored = stateIn(state);
  const at = (wanted: string): Picked | undefined => [...others].find(({ path }) => path === wanted);
  const files = stored.files.map((path) => {
    const file = at(folderOf(state.path) + path) ?? at(fileName(path));
    if (!file) throw new UnreadableError(`${path} is missing. Open the whole download, or leave ${STATE_FILE} out.`);
    others.delete(file);
    return { path, text: textOf(file) };
  });
  const workspace = asWorkspace({ ...stored, files });
  if (!workspace) throw new UnreadableError(DAMAGED);
  return workspace;
}

/** Windows' editors may save UTF-16, and mark it at the start. */
function textOf({ bytes }: Picked): string {
  const encoding = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[bytes.subarray(0, 2).join()];
  return new TextDecoder(encoding).decode(bytes);
}
