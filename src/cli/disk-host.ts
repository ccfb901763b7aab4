import { closeSync, existsSync, openSync, readdirSync, readSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';
import { type Host, isYamlPath, LIMITS, type Source } from '../index.ts';
import { packagePath } from './package-root.ts';

const withSlashes = (path: string): string => path.replaceAll(sep, '/');

export const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

/** The files and folders below a folder, by their paths within it. Hidden ones and packages are passed over. */
export function pathsIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (entry.name.startsWith('.') || entry.name === 'node_modules') return [];
    const inner = entry.isDirectory() ? pathsIn(join(folder, entry.name)) : [];
    return [entry.name, ...inner.map((path) => `${entry.name}/${path}`)];
  });
}

export const yamlFilesIn = (folder: string): string[] => pathsIn(folder).filter(isYamlPath).sort();

/** A little more than the limit on a file's size, which is enough for the loader to refuse it. Every read uses this one. */
const bytes = Buffer.allocUnsafe(LIMITS.fileBytes + 8);

function readText(path: string): string {
  if (isFolder(path)) throw new Error('it is a folder');
  const file = openSync(path, 'r');
  try {
    let length = 0;
    for (let count = -1; count !== 0 && length < bytes.length; length += count) {
      count = readSync(file, bytes, length, bytes.length - length, null);
    }
    return new TextDecoder().decode(bytes.subarray(0, length));
  } finally {
    closeSync(file);
  }
}

/** From the working folder, unless that is the longer way to say it. */
export function shownPath(path: string): string {
  const near = relative('.', path);
  return withSlashes(isAbsolute(near) || near.length > path.length ? path : near);
}

export function diskHost(): Host {
  const shippedFolder = withSlashes(realpathSync.native(packagePath('rulesets')));
  return {
    shippedFolder,
    shippedFiles: (): string[] => yamlFilesIn(shippedFolder),
    realPath: (path): string | undefined => (existsSync(path) ? withSlashes(realpathSync(path)) : undefined),
    read: (path): Source => ({ path: shownPath(path), text: readText(path) }),
  };
}
