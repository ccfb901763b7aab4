import { didYouMean, nearestName } from '../../../../grammar/nearest-name.ts';
import { errorAt, type Problem, type Source } from '../../../../grammar/source.ts';
import type { Name } from '../../../../grammar/syntax.ts';
import type { Host } from './host.ts';
import { folderOf, isInside, isYamlPath, resolvePath } from './paths.ts';

const SHIPPED_NAME = /^([\w-]+)(?:\/([\w-]+))?$/;

/** `GAME` for a game's ruleset, and `GAME/NAME` for a house rule or a scenario. */
export const shippedName = (path: string): string =>
  path.replace(/\/ruleset\.yaml$|\.yaml$/, '').replace(/\/.*\//, '/');

/** A game's parts have no names of their own. */
export const hasShippedName = (path: string): boolean =>
  /^[^/]+\/(ruleset\.yaml$|house-rules\/|scenarios\/)/.test(path);

const withExtensions = (path: string): string[] =>
  isYamlPath(path) ? [path] : [`${path}.yaml`, `${path}.yml`, `${path}/ruleset.yaml`];

/** Finds files by name or path. The user may name any file; a file, which may be a stranger's, only those near it. */
export class Files {
  private readonly workingFolder: string;
  private readonly openFolders: Set<string>;
  private readonly byRealPath = new Map<string, Source>();
  private readonly realPaths = new Map<Source, string>();
  /** A stack of rules asks for the same few paths many times. */
  private readonly lookedUp = new Map<string, string | undefined>();

  constructor(private readonly host: Host) {
    this.workingFolder = host.realPath('.') ?? host.shippedFolder;
    this.openFolders = new Set([this.workingFolder, host.shippedFolder]);
  }

  paths(): string[] {
    return [...this.byRealPath.keys()];
  }

  /** Text in hand stands in for the file at its path, if there is one. */
  adopt(source: Source): Source {
    const real = this.host.realPath(source.path);
    if (real === undefined) return source;
    const known = this.byRealPath.get(real);
    return this.givenByUser(known?.text === source.text ? known : this.remember(real, source));
  }

  /** The file that the user named, on the command line or to the library. */
  namedByUser(name: Name, problems: Problem[]): Source | undefined {
    const real = this.shipped(name.text) ?? this.firstExisting([...withExtensions(name.text), name.text]);
    if (real === undefined) problems.push(this.notFound(name));
    const source = real === undefined ? undefined : this.read(real, name, problems);
    return source && this.givenByUser(source);
  }

  shippedAs(name: Name, problems: Problem[]): Source | undefined {
    const real = this.shipped(name.text);
    return real === undefined ? undefined : this.read(real, name, problems);
  }

  /** The file at a path that another file gives. Whether one exists outside the open folders is never told. */
  namedByFile(name: Name, problems: Problem[] | undefined): Source | undefined {
    const from = this.realPaths.get(name.at.source);
    const folder = from === undefined ? resolvePath(this.workingFolder, `${name.at.source.path}/..`) : folderOf(from);
    const path = resolvePath(folder, name.text.replaceAll('\\', '/'));
    const real = this.isOpen(path) ? this.firstExisting(withExtensions(path)) : path;
    if (real !== undefined && this.isOpen(real) && isYamlPath(real)) return this.read(real, name, problems ?? []);
    const message = `\`${name.text}\` is not a YAML file in the folders that this file may read.`;
    const hint =
      'A file may name only what is shipped, or lies under the working directory, its own folder or the one above. Move the rules there, or run the command from a folder that holds both.';
    problems?.push(real === undefined ? this.notFound(name) : errorAt(name.at, 'path-not-allowed', message, hint));
    return undefined;
  }

  private isOpen(path: string): boolean {
    return [...this.openFolders].some((folder) => isInside(path, folder));
  }

  private givenByUser(source: Source): Source {
    const real = this.realPaths.get(source)!;
    if (isInside(real, this.host.shippedFolder)) return source;
    const folder = folderOf(real);
    const parent = folderOf(folder);
    // The top of the file system would open everything.
    this.openFolders.add(parent.endsWith('/') ? folder : parent);
    return source;
  }

  private shipped(name: string): string | undefined {
    const [, game, file] = SHIPPED_NAME.exec(name) ?? [];
    if (!game) return undefined;
    const paths = file ? [`house-rules/${file}.yaml`, `scenarios/${file}.yaml`] : ['ruleset.yaml'];
    return this.firstExisting(paths.map((path) => `${this.host.shippedFolder}/${game}/${path}`));
  }

  private firstExisting(paths: readonly string[]): string | undefined {
    for (const path of paths) {
      if (!this.lookedUp.has(path)) this.lookedUp.set(path, this.host.realPath(path));
      const real = this.lookedUp.get(path);
      if (real !== undefined) return real;
    }
    return undefined;
  }

  private remember(real: string, source: Source): Source {
    this.byRealPath.set(real, source);
    this.realPaths.set(source, real);
    return source;
  }

  private read(real: string, name: Name, problems: Problem[]): Source | undefined {
    try {
      return this.byRealPath.get(real) ?? this.remember(real, this.host.read(real));
    } catch (error) {
      const why = error instanceof Error ? error.message : String(error);
      problems.push(
        errorAt(
          name.at,
          'unreadable-file',
          `\`${name.text}\` cannot be read: ${why.replace(/\.$/, '')}.`,
          'Name a YAML file that you have the right to read.',
        ),
      );
      return undefined;
    }
  }

  private notFound({ text, at }: Name): Problem {
    const names = this.host.shippedFiles().filter(hasShippedName).map(shippedName);
    const meant =
      nearestName(text, names) ??
      names.find((name) => name === text.normalize('NFKC')) ??
      names.find((name) => name.endsWith(`/${text}`));
    const hint = meant
      ? didYouMean(meant)
      : '`poultice list` shows the names of what is shipped. A path in a file starts at the folder of that file.';
    const message = isYamlPath(text)
      ? `There is no file \`${text}\`.`
      : `\`${text}\` is not a shipped name, and there is no file \`${text}.yaml\`.`;
    return errorAt(at, 'file-not-found', message, hint, meant);
  }
}
