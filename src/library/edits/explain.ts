import { capitalised, listOf, spaced } from '../../../grammar/phrases.ts';
import { isWithin } from '../../../grammar/source.ts';
import type { Rules } from '../../language/check/model/rules.ts';
import { nodeAt, textIn } from '../../language/load/yaml/tree.ts';
import type { Diagnostic } from '../../report/results.ts';
import type { RulePath } from '../../report/sheet/sheet-data.ts';
import type { Edit } from './edit-data.ts';
import { entryOf, everyScalar, pairAt, versionsOf } from './merged.ts';
import { Refusal } from './refusal.ts';
import { notA, type Wanted } from './typed.ts';

// The checker's words are about a file, which a player has not seen.

const MOST_NAMED = 4;

function titleAt({ document }: Rules, path: RulePath): string {
  const node = nodeAt(document.merged!, path);
  const title = node?.kind === 'map' ? (textIn(node, 'title') ?? textIn(node, 'says')?.split(' / ')[0]) : undefined;
  return `“${capitalised(title && !title.includes('{') ? title : spaced(path.at(-1)!))}”`;
}

function stillUsed(rules: Rules, path: RulePath): string {
  const key = pairAt(rules, path)?.key;
  const uses = rules.references.filter(
    ({ definition }) => definition.at.source === key?.at.source && definition.at.start === key.at.start,
  );
  const users = [...everyScalar(rules)]
    .filter(([, top]) => versionsOf(top).some((scalar) => uses.some(({ at }) => isWithin(at, scalar.at))))
    .filter(([user]) => !path.every((each, place) => each === user[place]))
    .map(([user]) => titleAt(rules, entryOf(user)));
  const titles = [...new Set(users)];
  if (titles.length === 0) return 'Other rules depend on this, so it cannot go by itself.';
  const named = titles.length > MOST_NAMED ? [...titles.slice(0, MOST_NAMED - 1), 'others'] : titles;
  return `This is used by ${listOf(named, 'and')}. Change that first, or switch it off.`;
}

function outOfBounds(rules: Rules, message: string): string | undefined {
  const [, name = '', value, bound] = /^`(.*?)` is (.*), and must be (.*)\.$/.exec(message) ?? [];
  const paths = [['settings'], ['situation'], ['character', 'stats']].map((section) => [...section, name]);
  const title = titleAt(rules, paths.find((path) => pairAt(rules, path)) ?? [name]);
  return bound && `${title} would be ${value}, and must be ${bound}. To allow that, change the bound first.`;
}

/** What was typed, and what it was meant to be. */
function typedIn(edit: Edit): readonly [Wanted, string] | undefined {
  if (edit.kind === 'set') return [edit.value.kind, edit.to];
  if (edit.kind === 'requirement') return ['test', edit.that];
  if (edit.kind === 'resets') return ['duration', edit.to];
  if (edit.kind === 'limit') return ['number', edit.uses];
  if (edit.kind === 'cost') return ['number', edit.amount];
  if (edit.kind === 'effect') return edit.for ? ['duration', edit.for] : ['number', edit.amount ?? ''];
  if (edit.kind !== 'amount' && edit.kind !== 'bonus') return undefined;
  return [edit.path.at(-1) === 'takes' ? 'duration' : 'number', edit.kind === 'bonus' ? edit.by : edit.to];
}

const BY_CODE: Readonly<Record<string, string>> = {
  unrounded: 'This needs a whole number.',
  'dice-not-allowed': 'No dice can be rolled here. Give a fixed amount.',
  'foregone-roll': 'With that, the roll would always come out the same way.',
  'foregone-face': 'With that, every die would come out the same way.',
  'endless-die': 'With that, the dice would be rolled again without end.',
  circle: 'With that, this rule would depend on itself.',
  'house-rules-collide': 'Another of your house rules changes this too. Change it there.',
};

export function explained(rules: Rules, edit: Edit, { code, message }: Diagnostic): Refusal {
  if (edit.kind === 'off' || edit.kind === 'restore') return new Refusal(stillUsed(rules, edit.path));
  const typed = typedIn(edit);
  if (/needs a roll/.test(message))
    return new Refusal('Other rules read these dice one by one. Give dice alone, such as 2d6.');
  const lost = code === 'unknown-choice' ? /^`(.*?)`/.exec(message)?.[1] : undefined;
  if (lost && !typed?.[1].includes(lost))
    return new Refusal(`Other rules speak of “${spaced(lost)}”, and with that nothing would give it.`);
  if (typed && /^(unknown-|wrong-type|mixed-types|not-a-value|needs-owner)/.test(code)) return notA(...typed);
  const known = code === 'out-of-bounds' ? outOfBounds(rules, message) : BY_CODE[code];
  // A sentence that quotes no code is fit for anyone.
  return new Refusal(
    known ?? (message.includes('`') ? 'These rules do not work with that. Try another value.' : message),
  );
}
