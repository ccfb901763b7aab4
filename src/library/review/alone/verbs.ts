import { isInner } from '../../../language/check/declarations/inner-actions.ts';
import type { Action, List, Variable } from '../../../language/check/model/rules.ts';
import { keyOf } from '../../changes/changes.ts';
import { isUse, RuleGraph } from '../../changes/reach.ts';
import type { Subject } from '../subject.ts';
import { type Lever, landmarksIn, leverOf } from './levers.ts';

/** Something that can be done. With no action, no list to add to and no situation to change, it is a wait. */
export interface Verb {
  readonly key: string;
  readonly action?: Action;
  readonly list?: List;
  readonly situation?: Variable;
  /** What happens while the action is under way. The inputs are then those of this. */
  readonly meanwhile?: Verb;
  /** The same action with nothing happening meanwhile. */
  readonly undisturbed?: Verb;
  /** How many are in each group that it is given, if that is more than the patient. */
  readonly crowd?: number;
  /** One character has every role. */
  readonly isSelf?: boolean;
  readonly inputs: readonly Lever[];
  /** Only one side has it. */
  readonly isLopsided?: boolean;
}

export const WAIT: Verb = { key: 'wait', inputs: [] };

/** Each is lowered for both sides, whether or not it turns out to matter. */
const MOST_AT_ONCE = 8;
const LARGEST_CROWD = 12;

/** An input that a move must give. */
export const isNeeded = ({ of }: Lever): boolean => of.kind !== 'input' || !of.default;

/** It takes no time, and is told how much to do. So it stands for something outside the rules, as damage does. */
export const isEvent = ({ action, meanwhile, inputs }: Verb): boolean =>
  !meanwhile &&
  !!action &&
  !action.takes &&
  inputs.some((lever) => isNeeded(lever) && 'type' in lever.of && lever.of.type.kind === 'whole');

export const actionsOf = ({ before, after }: Subject): Action[] =>
  [...new Map([...before.actions, ...after.actions]).values()].filter((each) => !isInner(each));

/** An input that either side allows is worth giving, since the other may refuse it. */
function inputLever(sides: readonly Variable[]): Lever[] {
  const levers = sides.flatMap((input) => leverOf(input) ?? []);
  const own = levers.at(-1);
  if (!own || !('type' in own.of) || own.of.type.kind !== 'whole' || own.of.among) return own ? [own] : [];
  const [least, most] = [
    Math.min(...levers.map(({ range }) => range.least)),
    Math.max(...levers.map(({ range }) => range.most)),
  ];
  const edges =
    levers.length > 1
      ? levers.flatMap(({ range }) =>
          [range.least, range.most].filter((edge) =>
            levers.some((other) => edge < other.range.least || edge > other.range.most),
          ),
        )
      : [];
  return [{ ...own, values: [...new Set([...own.values, ...edges])], range: { least, most } }];
}

/** The sizes of group about which the house rules change an action's mind. */
function crowdsFor(action: Action, { changes, changedTexts }: Subject): number[] {
  const isChanged = changes.some(({ path }) => path[0] === 'actions' && path[1] === action.name);
  const groups = [...action.inputs.values()].filter(({ type }) => type.kind === 'group');
  const texts = changedTexts.filter((text) => groups.some(({ name }) => text.includes(`size(${name})`)));
  return isChanged ? landmarksIn(texts).numbers.filter((size) => size > 1 && size <= LARGEST_CROWD) : [];
}

function verbsFor(action: Action, subject: Subject): Verb[] {
  const { before, after, reached } = subject;
  const sides = [before, after].flatMap(({ actions }) => actions.get(action.name) ?? []);
  const inputs = [...action.inputs.keys()]
    .filter((name) => sides.every((side) => side.inputs.has(name)))
    .flatMap((name) => inputLever(sides.map((side) => side.inputs.get(name)!)));
  const verb = { key: action.name, action, inputs, isLopsided: sides.length < 2 };
  const triesSelf = action.roles.length > 1 && reached.actions.includes(action.name);
  return [
    verb,
    ...(triesSelf ? [{ ...verb, key: `${action.name} self`, isSelf: true }] : []),
    ...crowdsFor(action, subject).map((crowd) => ({ ...verb, key: `${action.name} ${crowd}`, crowd })),
  ];
}

/** Timed actions with something that befalls them, where the house rules change what it does to them. */
function atOnce(subject: Subject, verbs: readonly Verb[]): Verb[] {
  const { after, changes, reached } = subject;
  const graph = RuleGraph.of(after);
  const plain = verbs.filter(({ isSelf, isLopsided, crowd }) => !isSelf && !isLopsided && !crowd);
  const named = (section: string, name: string): Set<string> =>
    graph.spread([[section, name]], (link) => isUse(link) || link.to[0] === 'actions');
  const asks = /\b(doing|interrupt)\b/.test(subject.changedTexts.join(' '));
  return plain
    .filter(({ action }) => action?.takes)
    .flatMap((timed) => {
      const key = keyOf(['actions', timed.key]);
      const isWatched = asks && reached.triggers.some((name) => named('triggers', name).has(key));
      const isFragile = changes.some(
        ({ path }) => keyOf(path.slice(0, 2)) === key && ['while', 'interrupted'].includes(path[2]!),
      );
      const bears = (other: Verb): boolean => {
        if (other.situation)
          return isFragile && named('actions', timed.key).has(keyOf(['situation', other.situation.name]));
        if (!other.action || other.action.takes) return false;
        const knowsOfIt = named('actions', other.key).has(key);
        return (
          (knowsOfIt && (isFragile || reached.actions.includes(other.key))) ||
          (isEvent(other) && (isFragile || isWatched))
        );
      };
      return plain.filter(bears).map((meanwhile) => ({
        ...timed,
        key: `${timed.key} with ${meanwhile.key}`,
        meanwhile,
        undisturbed: timed,
        inputs: meanwhile.inputs,
      }));
    })
    .slice(0, MOST_AT_ONCE);
}

export function verbsOf(subject: Subject, levers: readonly Lever[]): Verb[] {
  const { before, after } = subject;
  const single: Verb[] = [
    WAIT,
    ...actionsOf(subject).flatMap((action) => verbsFor(action, subject)),
    ...[...after.lists.values()].flatMap((list) =>
      before.lists.has(list.name) ? { key: `add ${list.name}`, list, inputs: [] } : [],
    ),
    ...levers.flatMap((lever) =>
      lever.of.kind === 'situation' ? { key: `set ${lever.key}`, situation: lever.of, inputs: [lever] } : [],
    ),
  ];
  return [...single, ...atOnce(subject, single)];
}
