import { spaced, titleOf } from '../../../grammar/phrases.ts';
import type { Action, Rules } from '../../language/check/model/rules.ts';
import type { Entry } from '../../language/load/documents.ts';
import type { RulePath, SheetValue } from '../../report/sheet/sheet-data.ts';
import type { LoadedRules } from '../project/loaded.ts';
import { editableAmounts } from './amounts.ts';
import type { EditChoices, EditOption } from './edit-data.ts';
import { termsOf } from './flow.ts';
import { entryOf, isOwn, keysAt, limitAt, pairAt } from './merged.ts';
import { rangeAt } from './rows.ts';

/** The keys that an entry can do without. */
const OPTIONAL = new Set(['takes', 'at_once', 'min', 'max', 'start', 'most', 'uses', 'resets', 'if', 'while']);

const optionsOf = (all: Iterable<{ readonly entry: Entry }>): EditOption[] =>
  [...all].map(({ entry }) => [entry.name, titleOf(entry)]);

function resetsIn({ actions }: Rules): EditOption[] {
  const timed = [...actions.values()].filter(({ takes }) => takes);
  return [
    ['daily', 'each new day'],
    ...optionsOf(timed).map(([name, title]): EditOption => [`after ${name}`, `after: ${title}`]),
    ['never', 'never'],
  ];
}

function additionsTo(rules: Rules, { entry }: Action): EditChoices['additions'] {
  const roles = entry.roles.map(({ text }): EditOption => [text, `the ${spaced(text)}`]);
  const single = roles.slice(entry.firstRole === 'group' ? 1 : 0);
  const conditions = optionsOf(rules.conditions.values());
  const flags = [...rules.situation.values()].filter(({ type }) => type.kind === 'yes/no');
  const either = (test: string, yes: string, no: string): EditOption[] => [
    [test, yes],
    [`not ${test}`, no],
  ];
  return {
    roles,
    pools: optionsOf(rules.pools.values()),
    partyPools: optionsOf(rules.partyPools.values()),
    conditions,
    resets: resetsIn(rules),
    tests: [
      ...optionsOf(flags).flatMap(([name, title]) => either(name, `${title}: yes`, `${title}: no`)),
      ...single.flatMap(([role, who]) =>
        conditions.flatMap(([name, title]) => either(`${role}.${name}`, `${who}: ${title}`, `${who}: not ${title}`)),
      ),
    ],
  };
}

function wordsFor(rules: Rules, path: RulePath): EditOption[] {
  const [first, second, third, fourth] = path as string[];
  const variable =
    first === 'settings' || first === 'situation'
      ? rules[first].get(second!)
      : second === 'stats'
        ? rules.stats.get(third!)
        : third === 'inputs'
          ? rules.actions.get(second!)?.inputs.get(fourth!)
          : undefined;
  if (path.at(-1) !== 'default' || !variable) return [];
  const words = variable.type.kind === 'choice' ? variable.type.options : (variable.among ?? []).map(String);
  return words.map((word) => [word, spaced(word)]);
}

/** The choices among which a word stands, where the rules leave no doubt which they are. */
function fellowsOf(rules: Rules, word: string): EditOption[] {
  const inputs = [...rules.actions.values()].flatMap((action) => [...action.inputs.values()]);
  const typed = [
    ...rules.settings.values(),
    ...rules.situation.values(),
    ...rules.stats.values(),
    ...inputs,
    ...termsOf(rules),
  ];
  const [widest = [], ...others] = typed
    .flatMap(({ type }) => (type.kind === 'choice' && type.options.includes(word) ? [type.options] : []))
    .sort((one, other) => other.length - one.length);
  const isClear = others.every((options) => options.every((each) => widest.includes(each)));
  return isClear ? widest.map((each) => [each, spaced(each)]) : [];
}

function canSwitchOff(path: RulePath): boolean {
  if (path.length <= 2) return ['actions', 'triggers', 'limits'].includes(path[0]!);
  const isWithinRule = ['actions', 'triggers'].includes(path[0]!) && path.length === 4;
  return isWithinRule ? !['values', 'inputs'].includes(path[2]!) : OPTIONAL.has(path.at(-1)!) && path[0] !== 'tables';
}

/** What `editRules` can do to a value of the sheet, or at the path of an entry or a line. */
export function editChoices({ checked: rules }: LoadedRules, part: RulePath | SheetValue): EditChoices {
  const [path, value] = 'path' in part ? [part.path, part] : [part];
  const word = value?.written.slice(value.start, value.end);
  const listed = !value || word === value.written.trim() ? wordsFor(rules, path) : [];
  const pair = pairAt(rules, path);
  const action = path.length === 2 && path[0] === 'actions' ? rules.actions.get(path[1]!) : undefined;
  const lines = action
    ? ['values', 'start', 'do'].flatMap((key) => keysAt(rules, [...path, key]).map((name) => [...path, key, name]))
    : [path];
  return {
    amounts: lines.flatMap((line) => editableAmounts(rules, line)),
    words: listed.length === 0 && value?.kind === 'choice' ? fellowsOf(rules, word!) : listed,
    resets: limitAt(path) === undefined ? [] : resetsIn(rules),
    isRange: path.length === 4 && rangeAt(rules, path) !== undefined,
    canSwitchOff:
      pair !== undefined && (canSwitchOff(path) || (entryOf(path).length === path.length && isOwn(rules, pair.key.at))),
    canRestore: pair?.changedAt.some((at) => isOwn(rules, at)) ?? false,
    ...(action && { additions: additionsTo(rules, action) }),
  };
}
