import { type FSWatcher, watch } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { isYamlPath, Project } from '../index.ts';
import { diskHost, isFolder, pathsIn } from './disk-host.ts';
import { reportFailure } from './failure.ts';
import { diskProject } from './open.ts';
import type { Flags } from './options.ts';
import { errorStyle, printError } from './terminal.ts';

/** An editor may write a file in several steps. */
const SETTLE_MILLISECONDS = 60;

const nearestFolder = (path: string): string =>
  isFolder(path) || dirname(path) === path ? path : nearestFolder(dirname(path));

/**
 * Does the work once or, with `--watch`, again whenever a file that it looked for changes, comes or goes.
 * Folders are watched in place of files, since an editor that saves by renaming makes a new file each time.
 */
export async function onceOrWatching(
  args: readonly string[],
  flags: Flags,
  work: (project: Project) => void | Promise<void>,
): Promise<void> {
  if (!flags.watch) return work(diskProject());
  let latest = Promise.resolve();
  const watchers = new Map<string, FSWatcher>();
  const sought = new Set<string>();
  let timer: NodeJS.Timeout | undefined;

  function watchFor(path: string): void {
    sought.add(resolve(path));
    const folder = nearestFolder(resolve(path));
    if (watchers.has(folder)) return;
    const watcher = watch(folder, (_, name) => {
      const changed = join(folder, name ?? '');
      if (!isYamlPath(changed) && !sought.has(changed) && !isFolder(changed)) return;
      clearTimeout(timer);
      timer = setTimeout(inTurn, SETTLE_MILLISECONDS);
    });
    watchers.set(
      folder,
      watcher.on('error', (error) => reportFailure(error, false)),
    );
  }

  function inTurn(): void {
    latest = latest.then(again);
  }

  async function again(): Promise<void> {
    if (!flags.json) console.clear();
    process.exitCode = 0;
    // A folder that was deleted and made again needs a new watcher.
    for (const watcher of watchers.values()) watcher.close();
    watchers.clear();
    const host = diskHost();
    const realPath = (path: string): string | undefined => {
      const real = host.realPath(path);
      for (const each of [path, real ?? path]) watchFor(each);
      return real;
    };
    try {
      for (const folder of args.filter(isFolder))
        for (const path of ['', ...pathsIn(folder)]) watchFor(join(folder, path));
      await work(new Project({ ...host, realPath }));
    } catch (error) {
      reportFailure(error, flags.json === true);
    }
    printError(errorStyle.dim('\nWatching for changes. Ctrl-C stops.'));
  }
  inTurn();
}
