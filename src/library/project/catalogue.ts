import { parseDocument } from 'yaml';
import type { Source } from '../../../grammar/source.ts';
import { hasShippedName } from '../../language/load/files/files.ts';
import type { Host } from '../../language/load/files/host.ts';
import type { SourceFile } from '../../language/load/read-source.ts';
import { namesIn } from '../../language/load/yaml/tree.ts';
import type { ShippedFile } from '../types.ts';

const KINDS: readonly ShippedFile['kind'][] = ['ruleset', 'house rule', 'scenario', 'tests'];

/** Reads only the keys at the top of a file, since to parse every rule of every game would take most of a second. */
function headingOf(text: string): Partial<Record<'scenario' | 'title' | 'about', string>> {
  const first = text.split(/^---$/m).find((part) => /^(ruleset|scenario):/m.test(part)) ?? '';
  return parseDocument(first.match(/^(scenario|title|about):.*\n( +.*\n|\n)*/gm)?.join('') ?? '').toJS() ?? {};
}

function describe(path: string, text: string): ShippedFile {
  const parts = path.replace(/\.yaml$/, '').split('/');
  const game = parts[0]!;
  const name = parts.length === 2 ? game : `${game}/${parts.at(-1)}`;
  const { scenario, title = scenario ?? parts.at(-1)!, about } = headingOf(text);
  const played = /^\s*expect /m.test(text) ? 'tests' : 'scenario';
  const kind = name === game ? 'ruleset' : scenario === undefined ? 'house rule' : played;
  return { name, game, kind, title, ...(about && { about: about.trim() }), path: `rulesets/${path}`, text };
}

/** Describes the files that ship. Each game's ruleset comes first. */
export function catalogue(host: Host): ShippedFile[] {
  const rank = ({ game, kind, name }: ShippedFile): string => `${game} ${KINDS.indexOf(kind)} ${name}`;
  const files = host
    .shippedFiles()
    .filter(hasShippedName)
    .map((path) => describe(path, host.read(`${host.shippedFolder}/${path}`).text));
  return files.sort((a, b) => (rank(a) < rank(b) ? -1 : 1));
}

/** A name, and its offsets in the text. */
export interface Mention {
  readonly name: string;
  readonly start: number;
  readonly end: number;
}

export interface FileOutline {
  readonly source: Source;
  /** Absent if the file is too broken to tell. */
  readonly kind?: ShippedFile['kind'];
  /** The name of each ruleset or house rule that it holds. */
  readonly rulesets: readonly Mention[];
  readonly scenarios: readonly {
    readonly title: string;
    readonly rules: readonly string[];
    readonly isTest: boolean;
  }[];
  /** What it names under `rules`, `extends` and `parts`, and where. */
  readonly mentions: readonly Mention[];
}

const isTest = ({ play }: SourceFile['scenarios'][number]): boolean =>
  play?.syntax?.some(({ kind }) => kind.startsWith('expect')) ?? false;

function kindOf({ rulesets, parts, scenarios }: SourceFile): FileOutline['kind'] {
  if (rulesets.length > 0) return rulesets.at(-1)!.isGame ? 'ruleset' : 'house rule';
  if (parts.length > 0) return 'ruleset';
  if (scenarios.length === 0) return undefined;
  return scenarios.every(isTest) ? 'tests' : 'scenario';
}

export function outlineOf(file: SourceFile): FileOutline {
  const names = [
    ...file.rulesets.flatMap((each) => [...each.extends, ...each.parts]),
    ...file.scenarios.flatMap(({ rules, written }) => [
      ...rules,
      ...((written && namesIn(written.keys, 'extends')) ?? []),
    ]),
  ];
  return {
    source: file.source,
    kind: kindOf(file),
    rulesets: file.rulesets.map(({ name, at: { start, end } }) => ({ name, start, end })),
    scenarios: file.scenarios.map((each) => ({
      title: each.title,
      rules: each.rules.map(({ text }) => text),
      isTest: isTest(each),
    })),
    mentions: names.map(({ text, at: { start, end } }) => ({ name: text, start, end })),
  };
}
