import { stringify } from 'yaml';
import type { Source } from '../../../grammar/source.ts';
import { Loader } from '../../language/load/files/loader.ts';
import { folderOf, isInside, resolvePath } from '../../language/load/files/paths.ts';
import { readSource } from '../../language/load/read-source.ts';
import type { Publication } from '../../report/publish/page.ts';
import type { Review } from '../../report/review/review-data.ts';
import type { Project } from '../project/project.ts';
import { sheet } from '../sheet.ts';
import type { FileInput } from '../types.ts';

const STACK_FILE = 'these-rules.yaml';

/** By their whole paths, the user's own files: those given, in order, and then all that they lead to. */
function ownFiles({ host }: Project, files: readonly FileInput[], rules: readonly FileInput[]): Map<string, string> {
  const loader = new Loader(host);
  const given = files.map((file) => loader.open(file).file!);
  const stacks = [
    loader.rules(rules),
    ...given.flatMap(({ scenarios }) => scenarios.map((each) => loader.rulesFor(each))),
  ];
  const extents = stacks.flatMap(({ document }) => document?.layers ?? []).flatMap((layer) => layer.extents);
  const inUse = new Set([...given, ...extents].map(({ source }) => source.text));
  // The loader also looks at rules that it does not use, which are nobody else's business.
  const isUsed = (source: Source): boolean => inUse.has(source.text) || readSource(source).rulesets.length === 0;
  const inMemory = files.flatMap((file) => (typeof file === 'string' ? [] : [file]));
  const texts = [
    ...inMemory,
    ...loader
      .paths()
      .map((path) => ({ path, text: host.read(path).text }))
      .filter(isUsed),
  ];
  return new Map(
    texts
      .map(({ path, text }) => [resolvePath(host.realPath('.') ?? '/', path), text] as const)
      .filter(([path]) => !isInside(path, host.shippedFolder)),
  );
}

/** The nearest folder that holds them all, so that the page tells nothing of what lies above it. */
function commonFolder(paths: readonly string[]): string {
  let folder = folderOf(paths[0] ?? '/');
  while (folder !== folderOf(folder) && !paths.every((path) => isInside(path, folder))) folder = folderOf(folder);
  return folder.replace(/\/?$/, '/');
}

/** The sheet of the house rules among `files`, their `review`, and the files that open the same work again. */
export function publication(project: Project, files: FileInput | readonly FileInput[], review?: Review): Publication {
  const given = [files].flat();
  const [first, ...more] = given.filter((file) => project.outline(file).rulesets.length > 0);
  const rules = [first ?? given[0]!, ...more];
  const made = sheet(project.loadRules(rules[0]!, { with: more }));
  const own = ownFiles(project, given, rules);
  const folder = commonFolder([...own.keys()]);
  const within = (path: string): string =>
    path.startsWith(folder) ? path.slice(folder.length) : path.replace(/^.*\//, '');
  const sources = [...own].map(([path, text]): Source => ({ path: within(path), text }));
  const shipped = rules.map((file) => project.shipped().find(({ name }) => name === file));
  if (shipped.length === 1 && shipped[0]?.kind === 'house rule')
    sources.unshift({ path: shipped[0].path.replace(/^.*\//, ''), text: shipped[0].text });
  else if (shipped.some(Boolean)) {
    // A copy of a shipped rule would apply twice where another extends it, so one file names them all in order.
    const pathOf = (file: FileInput): string => [...ownFiles(project, [file], [file]).keys()][0]!;
    const names = rules.map((file, place) => shipped[place]?.name ?? within(pathOf(file)));
    sources.unshift({ path: STACK_FILE, text: stringify({ ruleset: 'these-rules', extends: names }) });
  }
  return { sheet: made, review, files: sources };
}
