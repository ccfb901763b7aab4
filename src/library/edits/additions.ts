import { oneLine, spaced } from '../../../grammar/phrases.ts';
import type { Pool, Rules } from '../../language/check/model/rules.ts';
import { actionNameProblem } from '../../language/load/names.ts';
import { typedName } from '../../language/load/typed-text.ts';
import { rulesYaml } from '../../report/sheet/rules-yaml.ts';
import type { RulePath } from '../../report/sheet/sheet-data.ts';
import { type Draft, dataAt } from './draft.ts';
import type { Addition } from './edit-data.ts';
import { keysAt, pairAt } from './merged.ts';
import { hasMoved, Refusal } from './refusal.ts';
import { countFrom, expressionFrom, operand, resetFrom } from './typed.ts';
import { type Data, type DataMap, dataIn } from './yaml-patch.ts';

type Of<Kind extends Addition['kind']> = Addition & { readonly kind: Kind };

const mapOf = (keys: Record<string, Data | undefined>): DataMap =>
  new Map(Object.entries(keys).filter((entry): entry is [string, Data] => entry[1] !== undefined));

const slug = (words: string): string =>
  words
    .normalize()
    .toLowerCase()
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{N}]+/gu)
    ?.join('_') ?? '';

/** Writes what a short form asks for, on one action. */
export function addingTo(rules: Rules, draft: Draft, actionName: string) {
  if (!rules.actions.has(actionName)) throw hasMoved();
  const action = rules.actions.get(actionName)!;
  const path = ['actions', actionName];
  return { limit, cost, requirement, circumstance, effect, copy };

  /** `wanted`, with a number if that key is in use or has been removed. */
  function freeKey(under: RulePath, wanted: string): string {
    const map = pairAt(rules, under)?.value;
    const isTaken = (key: string): boolean =>
      map?.kind === 'map' && (map.pairs.has(key) || map.removed?.has(key) === true);
    let key = wanted;
    for (let number = 2; isTaken(key); number++) key = `${wanted}_${number}`;
    return key;
  }

  /** The name for something new that a player calls `title`. */
  function newName(under: RulePath, title: string): string {
    const name = slug(title);
    if (!/^\p{L}/u.test(name)) throw new Refusal('Give it a name that starts with a letter.');
    if (actionNameProblem(typedName(name, 'name')))
      throw new Refusal(`“${spaced(name)}” has a meaning of its own in the rules. Choose another name.`);
    if (freeKey(under, name) !== name)
      throw new Refusal(`These rules have “${spaced(name)}” already. Choose another name.`);
    return name;
  }

  function addRequirement(key: string, that: string, reason?: string): void {
    const under = [...path, 'requires'];
    draft.put([...under, freeKey(under, key)], reason ? mapOf({ that, else: reason }) : that);
  }

  function addStep(phase: 'start' | 'do', key: string, statement: string): void {
    const under = [...path, phase];
    const after = keysAt(rules, under).at(-1);
    draft.put([...under, freeKey(under, key)], after ? mapOf({ after, do: statement }) : statement);
  }

  function poolOf(who: string, name: string): Pool | undefined {
    return (who === 'party' ? rules.partyPools : rules.pools).get(name);
  }

  function isGroup(who: string): boolean {
    return action.entry.firstRole === 'group' && who === action.entry.roles[0]!.text;
  }

  /** A statement about a role, or about each member of one that is a group. */
  function forEach(who: string, statement: (one: string) => string): string {
    return isGroup(who) ? `for member in ${who} do ${statement('member')}` : statement(who);
  }

  function limit({ uses, per, resets }: Of<'limit'>): void {
    const name = freeKey(['limits'], `${action.name}_uses`);
    draft.put(['limits', name], mapOf({ uses: countFrom(uses), per, resets: resetFrom(resets) }));
    draft.put([...path, 'counts_toward', name, 'is'], 'true');
  }

  function cost({ who, pool: wanted, amount: typed, stock }: Of<'cost'>): void {
    const amount = countFrom(typed);
    const pools = [who === 'party' ? 'party' : 'character', 'pools'];
    const name = stock === undefined ? wanted : newName(pools, wanted);
    const title = stock === undefined ? poolOf(who, name)?.entry.title : oneLine(wanted).trim();
    if (stock !== undefined)
      draft.put([...pools, name], mapOf({ title: title === spaced(name) ? undefined : title, max: countFrom(stock) }));
    const enough = (one: string): string => `${one}.${name} >= ${operand(amount, '+')}`;
    const test = isGroup(who) ? `all(${enough('member')} for member in ${who})` : enough(who);
    addRequirement(`has_${name}`, test, `The ${spaced(who)} has not enough ${title ?? spaced(name)}.`);
    addStep(
      'start',
      `spend_${name}`,
      forEach(who, (one) => `lower ${one}.${name} by ${amount}`),
    );
  }

  function requirement({ that, else: reason }: Of<'requirement'>): void {
    const test = expressionFrom(that, 'test');
    const key = /^(not )?(\w+\.)?\w+$/.test(test) ? slug(test.replace(/\w+\./, '')) : 'house_rule';
    addRequirement(actionNameProblem(typedName(key, 'name')) ? 'house_rule' : key, test, reason?.trim());
  }

  function circumstance({ title: typed }: Of<'circumstance'>): void {
    const [name, title] = [newName(['situation'], typed), oneLine(typed).trim()];
    draft.put(['situation', name], title.toLowerCase() === spaced(name) ? 'false' : mapOf({ title, default: 'false' }));
    addRequirement(name, name);
  }

  function effect({ who, does, what, amount, for: lasts }: Of<'effect'>): void {
    const [gains, condition] = [does === 'gains', rules.conditions.get(what)];
    const time = gains && lasts?.trim() ? ` for ${expressionFrom(lasts, 'duration')}` : '';
    const statement = (one: string): string => {
      const verb = gains ? 'raise' : 'lower';
      if (!condition) return `${verb} ${one}.${what} by ${countFrom(amount ?? '')}`;
      if (condition.levels && !time) return `${verb} ${one}.${what}.level by 1`;
      return gains ? `apply ${what} to ${one}${time}` : `remove ${what} from ${one}`;
    };
    addStep('do', `${gains ? 'gain' : 'lose'}_${what}`, forEach(who, statement));
  }

  function copy({ title: typed }: Of<'copy'>): void {
    const name = newName(['actions'], typed);
    const original = dataAt(dataIn(rulesYaml({ checked: rules }))[0], path) as DataMap;
    // No rule calls the copy, so players must be able to.
    const keys = [...original].filter(([key]) => !['title', 'about', 'ruling', 'called_by'].includes(key));
    draft.put(['actions', name], new Map([['title', oneLine(typed).trim()], ...keys]));
  }
}
