import {
  attempt,
  type Edit,
  type EditChoices,
  editChoices,
  editRules,
  PoulticeError,
  type RulePath,
  type SheetValue,
  type Source,
} from '../../../../src/index.ts';
import { freePath, type Question, type Workspace } from '../../storage/workspace.ts';
import { layersOf, pathsInPlay, projectOf, rulesOf } from '../library.ts';
import { mentionsOf } from './mentions.ts';
import { holdsOnlyExamples, isAsShipped } from './rearrange.ts';

const troubled = (): Error => new Error('The rules have a problem. Undo it, or mend it as text, and then try again.');

/** The house rule that the sheet writes to: the last in play, if it is the user's own. */
export function ownHouseRule(now: Question): Source | undefined {
  const path = layersOf(now).slice(1).at(-1)?.path;
  return now.files.find((file) => file.path === path && !isAsShipped(now, file));
}

/** As with any first house rule, the example's are switched off, unless the edit is to what one of them says. */
export function withEdit(now: Workspace, edit: Edit): Workspace {
  const own = ownHouseRule(now);
  const [game, ...above] = pathsInPlay(now);
  if (game === undefined) throw troubled();
  const houseRule = own ?? { path: freePath('my-rule.yaml', now.files), text: '' };
  const options = { project: projectOf(now.files), with: above.filter((path) => path !== houseRule.path), houseRule };
  const result = attempt(() => editRules(game, edit, options));
  if (result instanceof PoulticeError) throw troubled();
  if ('refused' in result) throw new Error(result.refused);
  const made = result.houseRule;
  if (own) return { ...now, files: now.files.map((file) => (file === own ? made : file)), shown: made.path };
  const isNeeded = (path: string): boolean =>
    !holdsOnlyExamples(now) || now.files.every((file) => file.path !== path || mentionsOf(file, made).length > 0);
  const houseRules = [...now.houseRules.filter(isNeeded), made.path];
  return { ...now, files: [...now.files, made], houseRules, shown: made.path };
}

export function choicesAt(now: Question, part: RulePath | SheetValue): EditChoices {
  const rules = attempt(() => rulesOf(now));
  if (rules instanceof PoulticeError) throw troubled();
  const choices = editChoices(rules, part);
  return { ...choices, canRestore: choices.canRestore && ownHouseRule(now) !== undefined };
}
