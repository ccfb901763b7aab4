import { type Document, isMap, isSeq, parseAllDocuments, Scalar } from 'yaml';
import { isWithin, type Place } from '../../../grammar/source.ts';
import { formatDuration } from '../../core/format.ts';
import type { CharacterLine } from '../../engines/run/play.ts';
import { isYamlPath } from '../../language/load/files/paths.ts';
import { readSource } from '../../language/load/read-source.ts';
import type { RunResult } from '../../report/results.ts';
import { overriddenName } from '../project/compilation.ts';
import type { LoadedScenario } from '../project/loaded.ts';
import { pathOf } from '../table/saved-table.ts';

const FACES_ON_A_LINE = 24;

type Standing = Pick<RunResult, 'elapsed' | 'sheets'>;

/** Numbers, and true and false, go without quotes. */
const scalarOf = (text: string): unknown => (/^(-?\d{1,15}|true|false)$/.test(text) ? JSON.parse(text) : text);

/** Whatever short form stands on the way gives place to a map. */
function give(yaml: Document, path: readonly string[], value: unknown): void {
  for (let length = 1; length < path.length; length++) {
    const node = yaml.getIn(path.slice(0, length));
    const names = isSeq(node) ? (node.toJSON() as string[]) : [];
    if (!isMap(node))
      yaml.setIn(path.slice(0, length), yaml.createNode(Object.fromEntries(names.map((name) => [name, {}]))));
  }
  yaml.setIn(path, value);
}

function writeChanges(yaml: Document, { origin, checked }: LoadedScenario): void {
  const { changes, document } = origin;
  if (changes.original || changes.with.length > 0) {
    const base = checked.rules.document.layers[0]!;
    // A path in an inherited list starts at another file's folder.
    const named = document.rules.map(({ text, at }) =>
      at.source !== document.at.source && isYamlPath(text) ? at.source.path.replace(/[^/]*$/, () => text) : text,
    );
    const isShipped = origin.compilation.host.shippedFiles().includes(`${base.name}/ruleset.yaml`);
    const goesByName = isShipped || base.source === document.at.source || readSource(base.source).rulesets.length > 1;
    const own = changes.original || named.length === 0 ? [goesByName ? base.name : base.source.path] : named;
    const rules = [...own, ...changes.with.map(pathOf)];
    yaml.set('rules', rules.length === 1 ? rules[0] : yaml.createNode(rules, { flow: true }));
  }
  for (const override of changes.set) {
    const [name, member] = overriddenName(override).split('.') as [string, string?];
    const value = scalarOf(override.slice(override.indexOf('=') + 1).trim());
    const members = checked.cast.filter((each) => name === each.name || name === 'everyone');
    if (member && members.length === 0) give(yaml, ['party', member], value);
    else if (member) for (const each of members) give(yaml, ['characters', each.name, member], value);
    else if (checked.parameters.has(name)) give(yaml, ['parameters', name, 'default'], value);
    else give(yaml, [checked.rules.settings.has(name) ? 'settings' : 'situation', name], value);
  }
}

function rewritten(scenario: LoadedScenario, edit?: (yaml: Document) => void): string {
  const { source, start } = scenario.origin.document.at;
  const all = [...parseAllDocuments(source.text)];
  const own = all.findLast(({ range }) => range[0] <= start)!;
  writeChanges(own, scenario);
  edit?.(own);
  const parents = new Set(
    all.flatMap((yaml) => [yaml.get('extends')].flatMap((node) => (isSeq(node) ? node.toJSON() : node))),
  );
  const isParent = (yaml: Document): boolean => own.has('extends') && parents.has(yaml.get('scenario'));
  const kept = all.filter((yaml) => yaml === own || yaml.has('ruleset') || isParent(yaml));
  return kept.map((yaml, index) => yaml.toString({ lineWidth: 0, directives: index > 0 })).join('');
}

/** A scenario's file with the house rules and values that it was loaded with written in. Comments are kept. */
export function scenarioYaml(scenario: LoadedScenario): string {
  return rewritten(scenario);
}

function expectation(character: string, { kind, name, value }: CharacterLine): string {
  const subject = `${character}.${name}`;
  if (Array.isArray(value)) return `expect size(${subject}) == ${value.length}`;
  if (typeof value === 'boolean') return `expect ${value ? '' : 'not '}${subject}`;
  return `expect ${subject}${kind === 'condition' ? '.level' : ''} == ${value}`;
}

/** Of all that is there at the end or was there at the start. */
function expectations(start: Standing, end: Standing): string[] {
  const isThere = (value: unknown): boolean => (Array.isArray(value) ? value.length > 0 : Boolean(value));
  return end.sheets.flatMap(({ name, lines }, who) =>
    lines
      .filter(
        ({ kind, value }, index) => kind !== 'stat' && [value, start.sheets[who]!.lines[index]!.value].some(isThere),
      )
      .map((line) => expectation(name, line)),
  );
}

interface Played {
  readonly title: string;
  /** With the faces and the options that each used. */
  readonly steps: readonly {
    readonly line: string;
    readonly faces: readonly number[];
    readonly taken: readonly string[];
  }[];
  readonly start: Standing;
  readonly end: Standing;
}

function diceLines(faces: readonly number[]): string[] {
  return Array.from(
    { length: Math.ceil(faces.length / FACES_ON_A_LINE) },
    (_, row) => `dice ${faces.slice(row * FACES_ON_A_LINE, (row + 1) * FACES_ON_A_LINE).join(', ')}`,
  );
}

/** A test that plays these lines with these dice, and expects the same end. */
export function testYaml(scenario: LoadedScenario, { title, steps, start, end }: Played): string {
  const lines = steps
    .flatMap(({ line, faces, taken }) => [...diceLines(faces), taken.length > 0 && `decide ${taken.join(', ')}`, line])
    .filter(Boolean);
  const time = `expect elapsed == ${formatDuration(end.elapsed)
    .replace(/(?<=[a-z]) /g, ' + ')
    .replaceAll(',', '')}`;
  const play = new Scalar(`${[...lines, ...expectations(start, end), time].join('\n')}\n`);
  play.type = Scalar.BLOCK_LITERAL;
  return rewritten(scenario, (yaml) => {
    yaml.set('scenario', title);
    for (const key of ['about', 'measure', 'goal', 'decide', 'play']) yaml.delete(key);
    // What the test inherits may read the `let`s of a play that it does not have.
    const { measures, goal } = scenario.origin.document;
    const inherits = (at?: Place): boolean =>
      at !== undefined && !isWithin(at, scenario.origin.document.written!.keys.at);
    if ([...measures.values()].some(({ at }) => inherits(at))) yaml.set('measure', null);
    if (inherits(goal?.measure.at)) yaml.set('goal', null);
    yaml.set('play', play);
  });
}
