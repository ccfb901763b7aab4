import { stringify } from 'yaml';
import { seededDice } from '../../../src/core/dice/seeds.ts';
import { openProject, review } from '../../../src/index.ts';
import { leavesOf } from '../../../src/library/changes/changes.ts';

// House rules that each change one setting, number, duration or requirement of a shipped game, or that restate one.

const NUMBER = /(?<![\w.])\d+(?![\d.])|(?<=\b\d*d)\d+/g;
const DURATION = /\b(\d+)(?= (second|round|minute|hour|day|week|month))/g;

const replaced = (text, { index, 0: old }, word) => text.slice(0, index) + word + text.slice(index + old.length);
const isBound = (path) => ['min', 'max'].includes(path.at(-1)) && (path[0] === 'settings' || path[1] === 'stats');
const isRequirement = (path) => path[0] === 'actions' && ['requires', 'while'].includes(path[2]);

function changesTo(path, text) {
  // A wider bound on what may be given changes no play that was allowed. A narrower one refuses some.
  if (isBound(path) && /^-?\d+$/.test(text)) return [[path, +text + (path.at(-1) === 'min' ? 1 : -1)]];
  const durations = [...text.matchAll(DURATION)];
  const numbers = [...text.matchAll(NUMBER)].filter(({ index }) => !durations.some((each) => each.index === index));
  const isSwitch = path[0] === 'settings' && /^(true|false)$/.test(text);
  return [
    ...durations.map((found) => [path, replaced(text, found, 2 * found[0] || 1)]),
    ...numbers.map((found) => [path, replaced(text, found, +found[0] + 1)]),
    ...(isSwitch ? [[path, String(text === 'false')]] : []),
    ...(isRequirement(path) ? [[path.slice(0, 4), null]] : []),
  ];
}

function restatementsOf(path, text) {
  const numbers = [...text.matchAll(/(?<![\w.])\d+(?![\w.%]| [a-z]*(?<!and|or|then|else)\b)/g)];
  const dice = [...text.matchAll(/\b2d(\d+)(?![\w!])/g)];
  return [
    ...numbers.map((found) => [path, replaced(text, found, `(${+found[0] + 1} - 1)`)]),
    ...dice.map((found) => [path, replaced(text, found, `(1d${found[1]} + 1d${found[1]})`)]),
    ...(isRequirement(path) ? [[path, `not (not (${text}))`]] : []),
  ];
}

/** `count` sound house rules, drawn evenly from all that could be made for the games. */
export function madeUpRules(
  project,
  kind,
  count,
  seed,
  games = project
    .shipped()
    .filter((file) => file.kind === 'ruleset')
    .map(({ name }) => name),
) {
  const all = games.flatMap((game) =>
    [...leavesOf(project.loadRules(game).checked.document.merged)].flatMap(({ path, node }) =>
      node.kind === 'scalar' && !/\bbase\b/.test(node.text)
        ? (kind === 'changes' ? changesTo : restatementsOf)(path, node.text).map((change) => [game, ...change])
        : [],
    ),
  );
  const dice = seededDice(seed);
  const rules = [];
  while (rules.length < count && all.length > 0) {
    const [[game, path, value]] = all.splice(dice.face(all.length, 0), 1);
    const sections = path.reduceRight((inner, key) => ({ [key]: inner }), value);
    const file = { path: 'made-up.yaml', text: stringify({ ruleset: 'made-up', extends: game, ...sections }) };
    if (!project.check(file).diagnostics.some(({ severity }) => severity === 'error'))
      rules.push({ file, label: `${game} ${path.join('.')}: ${value}` });
  }
  return rules;
}

/** A change that shows when the rule is tried alone would show in a whole review, which is then spared. */
export async function verdictsOn(kind, count, seed, games) {
  const project = openProject();
  const verdicts = [];
  for (const { file, label } of madeUpRules(project, kind, count, seed, games)) {
    const alone = kind === 'changes' ? await review(project, file, { alone: true }) : undefined;
    const { changes, findings } = alone?.changes.length ? alone : await review(project, file);
    const told = findings.find(({ kind }) => ['fault', 'new', 'best-play', 'example'].includes(kind))?.kind;
    const isNamed = findings.some(({ kind }) => kind === 'not-covered');
    verdicts.push({ label, as: changes.length > 0 ? 'change' : (told ?? (isNamed ? 'not covered' : 'nothing')) });
  }
  return verdicts;
}
