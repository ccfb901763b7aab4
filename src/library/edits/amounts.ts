import { titleOf } from '../../../grammar/phrases.ts';
import { textAt } from '../../../grammar/source.ts';
import type { Expression, Statement } from '../../../grammar/syntax.ts';
import type { Rules } from '../../language/check/model/rules.ts';
import type { RulePath } from '../../report/sheet/sheet-data.ts';
import { healthOf } from '../writing/starter.ts';
import type { Draft } from './draft.ts';
import type { EditableAmount } from './edit-data.ts';
import { raisesBy, readDieByDie } from './flow.ts';
import { isOwn, scalarAt, versionsOf } from './merged.ts';
import { hasMoved } from './refusal.ts';
import { nodesIn, rewrite, syntaxOf, write } from './rewrite.ts';
import { expressionFrom, operand } from './typed.ts';

// An amount may hold no figure to change, as in `raise patient.hp by patient.hp.missing`, and can still be halved.

interface Amount {
  readonly title: string;
  /** The expression that stands for it as it is. */
  readonly now: string;
  /** The maximum of the pool that it fills. */
  readonly maximum?: string;
  readonly isDuration?: true;
  readonly heals?: boolean;
  readonly become: (draft: Draft, text: string) => void;
}

type Found = Omit<Amount, 'become'> & { readonly at: Statement['at']; readonly opening?: string };

const isCounted = (kind: string | undefined): boolean => kind === 'whole' || kind === 'roll';

function amountsOfStatement(rules: Rules, statement: Statement): Found[] {
  const of = ({ at }: Expression): Pick<Found, 'at' | 'now'> => ({ at, now: textAt(at) });
  const health = healthOf(rules);
  if (statement.kind === 'act') {
    const { name, args } = statement.attempt.call;
    const action = rules.actions.get(name.text)!;
    return args.flatMap((arg, place) => {
      const input = arg.name
        ? action.inputs.get(arg.name.text)
        : [...action.inputs.values()][place - action.roles.length];
      if (!input || !isCounted(input.type.kind) || input.among) return [];
      const heals = raisesBy(action, health, input);
      const title = heals ? `${titleOf(health!.entry)} gained` : `${titleOf(action.entry)}: ${titleOf(input.entry)}`;
      return [{ ...of(arg.value), title, heals }];
    });
  }
  if (statement.kind !== 'raise' && statement.kind !== 'lower' && statement.kind !== 'set') return [];
  const { kind, target, amount } = statement;
  if (target.kind !== 'member') return [];
  const owner = textAt(target.of.at);
  const pool = (owner === 'party' ? rules.partyPools : rules.pools).get(target.name.text);
  if (!pool) return [];
  const name = textAt(target.at);
  const title = `${titleOf(pool.entry)} ${kind === 'lower' ? 'lost' : 'gained'}`;
  const maximum = pool.max && kind !== 'lower' ? `${name}.max` : undefined;
  const heals = pool === health && kind !== 'lower';
  if (kind !== 'set') return [{ ...of(amount), title, maximum, heals }];
  // To set a pool to half its maximum might lower it, so a refill is changed as the gain that it is.
  if (textAt(amount.at) !== maximum) return [];
  return [{ at: statement.at, opening: `raise ${name} by `, now: `${name}.missing`, title, maximum, heals }];
}

function amountsOfStep(rules: Rules, path: RulePath): Amount[] {
  const top = scalarAt(rules, path);
  return (top ? versionsOf(top) : []).flatMap(({ text: written }) =>
    [...nodesIn(syntaxOf(written, path))]
      .filter(
        (node) =>
          node.kind !== 'act' || rules.actions.has((node as Statement & { kind: 'act' }).attempt.call.name.text),
      )
      .flatMap((node) => amountsOfStatement(rules, node as Statement))
      .map(({ at: { start, end }, opening = '', ...amount }) => ({
        ...amount,
        become: (draft: Draft, text: string) => rewrite(rules, draft, { path, written, start, end }, opening + text),
      })),
  );
}

function wholeKey(rules: Rules, path: RulePath, title: string): Amount[] {
  const scalar = scalarAt(rules, path);
  if (!scalar) return [];
  const now = isOwn(rules, scalar.at) ? scalar.text.trim() : 'base';
  return [{ title, now, become: (draft, text) => write(rules, draft, path, text) }];
}

function amountsAt(rules: Rules, path: RulePath): Amount[] {
  const [section, name, key, inner] = path;
  if (section !== 'actions' && section !== 'triggers') return [];
  if (key === 'takes') return wholeKey(rules, path, 'time taken').map((amount) => ({ ...amount, isDuration: true }));
  if (inner === undefined || path.length > 4) return [];
  if (key === 'start' || key === 'do' || key === 'interrupted') return amountsOfStep(rules, [...path, 'do']);
  const rule = section === 'actions' ? rules.actions.get(name!) : rules.triggers.find((each) => each.name === name);
  const value = key === 'values' ? rule?.values.get(inner) : undefined;
  const isAmount = value && isCounted(value.term.type.kind) && !readDieByDie(rules).has(value);
  return isAmount ? wholeKey(rules, [...path, 'is'], titleOf(value.entry)) : [];
}

const allMissing = (maximum: string): string => maximum.replace(/max$/, 'missing');
const isRefill = ({ now, maximum }: Amount): boolean => maximum !== undefined && now === allMissing(maximum);

/** A share of a refill is of the maximum, as "a rest heals half" is commonly meant. */
function shareOf(amount: Amount, share: string): string {
  const part = `${isRefill(amount) ? amount.maximum : operand(amount.now, '*')} ${share}`;
  return amount.isDuration ? part : `floor(${part})`;
}

/** The amounts that have a word, each with its expression. */
function offersFor(amount: Amount): Map<string, string> {
  const { now, maximum } = amount;
  const offers = new Map<string, string>();
  if (!isRefill(amount)) offers.set('half', shareOf(amount, '/ 2')).set('double', `${operand(now, '*')} * 2`);
  if (!maximum) return offers;
  offers.set('half the maximum', `floor(${maximum} / 2)`);
  // Rounded down, this would never restore the last point.
  if (isRefill(amount)) return offers.set('half of what is missing', `ceil(${now} / 2)`);
  return offers.set('all that is missing', allMissing(maximum));
}

/** Those of one line of the sheet. */
export function editableAmounts(rules: Rules, path: RulePath): EditableAmount[] {
  return amountsAt(rules, path).map((amount, index) => ({
    path,
    index,
    title: amount.title,
    offers: [...offersFor(amount).keys()],
    isDuration: amount.isDuration === true,
    heals: amount.heals === true,
  }));
}

function expressionFor(amount: Amount, typed: string): string {
  const words = typed.trim().toLowerCase();
  const wanted = amount.isDuration ? 'duration' : 'number';
  const offered = offersFor(amount).get(words);
  if (offered) return offered;
  if (words === 'half') return shareOf(amount, '/ 2');
  if (/^\d+(\.\d+)?%$/.test(words)) return shareOf(amount, `* ${words}`);
  const sign = /^[-+−]/.exec(words)?.[0].replace('−', '-');
  if (!sign) return expressionFrom(typed, wanted);
  const bonus = expressionFrom(typed.trim().slice(1), wanted);
  return `${operand(amount.now, '+')} ${sign} ${operand(bonus, '+')}`;
}

export function changeAmount(rules: Rules, draft: Draft, path: RulePath, index: number, typed: string): void {
  const amount = amountsAt(rules, path)[index];
  if (!amount) throw hasMoved();
  amount.become(draft, expressionFor(amount, typed));
}
