import { spaced, titleOf } from '../../../../grammar/phrases.ts';
import { printModifiers } from '../../../../grammar/print.ts';
import type { FaceTest } from '../../../../grammar/syntax.ts';
import { anyOf } from '../../../core/expressions.ts';
import type { Text } from '../../../core/program.ts';
import type { Term, TermOf } from '../../check/model/rules.ts';
import { isDice } from '../../check/model/terms.ts';
import { isKnown, type Rolled } from '../emit/values.ts';
import type { Lowering } from '../scope.ts';
import type { Account } from './narrator.ts';
import { showPool, showValue } from './show.ts';
import { asWritten, ifSo, joinTexts, joinThose, say } from './text.ts';

// The working of a term: the term as it was written, with the value of each name and the face of each die.

const SIGNS: Readonly<Record<string, string>> = { '*': '×', '-': '−', '>=': '≥', '<=': '≤', '!=': '≠', '==': 'is' };
const sign = (operator: string): string => SIGNS[operator] ?? operator;
const COMPOUND: ReadonlySet<string> = new Set(['arithmetic', 'compare', 'and', 'or', 'not', 'in', 'shifted']);

const AS_WRITTEN = [
  'everyone',
  'elapsed',
  'day',
  'time_of_day',
  'field',
  'outcome',
  'group',
  'faces',
  'recursion',
  'again',
  'size',
  'subgroup',
  'aggregate',
  'pick',
  'used',
  'doing',
  'can',
] as const;
const isAsWritten = ({ kind }: Term): boolean => AS_WRITTEN.some((each) => each === kind);

const facesOf = (rolled: Rolled): Text => [{ part: 'dice', slot: rolled.faces() }];

export const partOf = (account: Account, term: Term | undefined): Account | undefined =>
  account.parts.findLast((each) => each.term === term);

/** Every roll that was made on the way to an account's value. */
export function rollsIn(account: Account): Account[] {
  return account.value?.kind === 'roll' && (isDice(account.term) || account.term.kind === 'count')
    ? [account]
    : account.parts.flatMap(rollsIn);
}

/** Its text is its value. */
export function isSelfEvident(term: Term): boolean {
  if (term.kind === 'duration') return isSelfEvident(term.amount);
  if (term.kind === 'negate' || term.kind === 'bracket' || term.kind === 'base') return isSelfEvident(term.inner);
  return ['literal', 'option', 'text', 'cast-member'].includes(term.kind);
}

function needsBrackets(term: Term): boolean {
  if (term.kind === 'if') return needsBrackets(term.yes) || needsBrackets(term.no);
  return term.kind === 'base' ? needsBrackets(term.inner) : COMPOUND.has(term.kind);
}

export class Working {
  constructor(private readonly lowering: Lowering) {}

  value({ value, term }: Account): Text {
    return value ? showValue(value, term.type, this.lowering) : [];
  }

  of(account: Account): Text {
    const { term, value } = account;
    const of = (part: Term): Text => this.part(account, part);
    const list = (parts: readonly Term[]): Text => joinTexts(parts.map(of), ', ');
    const rolled = (words: Text): Text => (value?.kind === 'roll' ? say`${words} ${facesOf(value)}` : words);
    switch (term.kind) {
      case 'literal':
        // At a live table, one may stand for any number.
        return term.type.kind === 'yes/no' || (account.value && !isKnown(account.value))
          ? this.value(account)
          : [asWritten(term.at)];
      case 'option':
      case 'text':
      case 'cast-member':
        return this.value(account);
      case 'name':
        return this.name(account, term);
      case 'state':
        return this.state(account, term);
      case 'bracket':
      case 'base':
        if (term.by) return say`${term.by}(${of(term.inner)})`;
        return needsBrackets(term.inner) ? say`(${of(term.inner)})` : of(term.inner);
      case 'negate':
        return say`−${of(term.inner)}`;
      case 'not':
        return say`not ${of(term.inner)}`;
      case 'duration':
        return term.amount.kind === 'literal' ? [asWritten(term.at)] : say`${of(term.amount)} ${term.unit}s`;
      case 'arithmetic': {
        const side = (one: Term, other: Term): Text => [...of(one), ...this.addedBy(one, other)];
        return say`${side(term.left, term.right)} ${sign(term.operator)} ${side(term.right, term.left)}`;
      }
      case 'shifted':
        return say`${of(term.choice)} ${term.sign > 0 ? '+' : '−'} ${of(term.by)}`;
      case 'compare':
        return say`${of(term.left)} ${sign(term.operator)} ${of(term.right)}`;
      case 'in':
        return say`${of(term.item)} is ${term.negated ? 'none' : 'one'} of ${list(term.options)}`;
      case 'and':
      case 'or':
        return [
          ...of(term.left),
          ...this.ifReached(account, term.right, (part) => say` ${term.kind} ${this.of(part)}`),
        ];
      case 'if':
        return this.arms(account, term, (part) => this.of(part));
      case 'step':
        return say`step(${list([term.from, term.by])})`;
      case 'range':
        return say`${of(term.from)} to ${of(term.to)}`;
      case 'math':
        return say`${term.name}(${list(term.args)})`;
      case 'dice':
        return rolled(this.dice(account, term));
      case 'count': {
        const counted = partOf(account, term)?.value;
        const faces = counted?.kind === 'roll' ? say` ${facesOf(counted)}` : [];
        const dice = say`${this.roll(account, term.roll)}${faces}`;
        // In `6d10cs>7`, the dice spell their own test.
        return term.roll.at === term.at ? dice : say`count(${dice} ${this.faceTest(account, term.tests[0]!)})`;
      }
      case 'changed': {
        const { change } = term;
        const how = 'face' in change ? say`, ${of(change.face)}` : say` ${this.faceTest(account, change.test!)}`;
        return rolled(say`${spaced(change.kind)}(${this.roll(account, term.roll)}${how})`);
      }
      case 'unrolled':
        return say`${term.inner.kind === 'dice' ? of(term.inner) : asWritten(term.at)} → ${this.value(account)}`;
      case 'highest':
      case 'lowest':
        return rolled(say`${term.kind}(${this.roll(account, term.roll)}, ${of(term.count)})`);
      case 'reading':
        return say`${term.name}(${this.roll(account, term.roll)})`;
      case 'pool':
        return rolled(say`pool(${list(term.parts)})`);
      default: {
        term.kind satisfies (typeof AS_WRITTEN)[number] | 'formula' | 'table' | 'invalid' | 'row';
        const body = term.kind === 'formula' && term.body.kind === 'dice' ? partOf(account, term.body) : undefined;
        if (body && rollsIn(account).length === 1) return this.of(body);
        const label = this.label(account)!;
        const isCall =
          term.kind === 'table' || term.kind === 'aggregate' || term.kind === 'pick' || label.at(-1) === ')';
        return say`${isCall ? say`${label} → ${this.value(account)}` : this.labelled(label, account)}${this.inside(account)}`;
      }
    }
  }

  /** The arm that was taken. A bare number is given its reason, having no name of its own. */
  arms(account: Account, term: TermOf<'if'>, words: (arm: Account) => Text): Text {
    const test = partOf(account, term.test)!;
    const tested = rollsIn(test).length > 0 ? say` (${this.of(test)}? ${this.value(test)})` : undefined;
    const reason = isSelfEvident(term.yes) ? say` (${this.nameOf(test) ?? asWritten(term.test.at)})` : [];
    return [
      ...this.ifReached(account, term.yes, (arm) => [...words(arm), ...(tested ?? reason)]),
      ...this.ifReached(account, term.no, (arm) => [...words(arm), ...(tested ?? [])]),
    ];
  }

  private part(account: Account, term: Term): Text {
    const part = partOf(account, term);
    if (!part) return term.kind === 'range' ? this.of({ ...account, term }) : [asWritten(term.at)];
    const readsDice = part.value?.kind === 'scalar' && (term.kind === 'count' || term.kind === 'reading');
    return readsDice ? say`${this.of(part)} → ${this.value(part)}` : this.of(part);
  }

  private faceTest(account: Account, test: FaceTest<Term>): Text {
    if ('than' in test) return say`${sign(test.is)} ${this.part(account, test.than)}`;
    const spans = test.spans.map(({ from, to }) =>
      from === to ? this.part(account, from) : say`${this.part(account, from)} to ${this.part(account, to)}`,
    );
    return say`is ${test.is === 'in' ? 'one' : 'none'} of ${joinTexts(spans, ', ')}`;
  }

  /** A roll whose faces matter, and not its total. */
  private roll(account: Account, term: Term): Text {
    const value = partOf(account, term)?.value;
    const isNamed = term.kind === 'name' && value?.kind === 'roll';
    return isNamed ? say`${spaced(term.of.name)} ${facesOf(value)}` : this.part(account, term);
  }

  private ifReached(account: Account, term: Term, words: (part: Account) => Text): Text {
    const part = partOf(account, term);
    return part ? ifSo(part.reached, words(part)) : [];
  }

  /** The dice within parts that are not spelt out. */
  private rolls(accounts: readonly Account[]): Text {
    const rolls = accounts.flatMap(rollsIn).map((roll) => {
      const { term, value, reached } = roll;
      const text = term.kind === 'count' ? say`${asWritten(term.roll.at)} ${facesOf(value as Rolled)}` : this.of(roll);
      return { test: reached, text };
    });
    return ifSo(anyOf(rolls.map(({ test }) => test)), say` (${joinThose(rolls, ', ')})`);
  }

  /** What stands before the value of a term that is not spelt out in full. */
  label(account: Account): Text | undefined {
    const { term } = account;
    if (term.kind === 'table') {
      const given = [term.key, ...term.args].map((each) => this.part(account, each));
      return say`${titleOf(term.entry)}(${joinTexts(given, ', ')})${term.column ? `.${spaced(term.column)}` : ''}`;
    }
    if (term.kind !== 'formula') return isAsWritten(term) ? [asWritten(term.at)] : undefined;
    // The formula may count the dice, of which a total would say nothing.
    const argument = (part: Account): Text =>
      part.value?.kind === 'roll' && part.term.kind === 'name'
        ? say`${this.nameOf(part)!} ${facesOf(part.value)}`
        : this.of(part);
    const shown = term.args.map((each) => argument(partOf(account, each)!));
    if (term.args.length === 1 && term.args[0]!.type.kind === 'character')
      return say`${shown[0]!}'s ${titleOf(term.entry)}`;
    return say`${titleOf(term.entry)}${shown.length > 0 ? say`(${joinTexts(shown, ', ')})` : []}`;
  }

  /** What follows the value of such a term: a formula's own sum, and any dice that its label leaves out. */
  inside(account: Account): Text {
    const { term, parts } = account;
    if (term.kind === 'table')
      return this.rolls(parts.filter((part) => part.term !== term.key && !term.args.includes(part.term)));
    if (term.kind !== 'formula') return isAsWritten(term) ? this.rolls(parts) : [];
    const body = partOf(account, term.body)!;
    return term.body.kind === 'arithmetic' || rollsIn(body).length > 0 ? say` (${this.of(body)})` : [];
  }

  /** As in `2d6 (ana's grit)`, where a name gives the number of dice or of sides. */
  private dice(account: Account, term: TermOf<'dice'>): Text {
    const sources: Text[] = [];
    const amount = (written: Term): Text => {
      let part = partOf(account, written)!;
      while (part.term.kind === 'bracket') part = part.parts[0]!;
      const source = this.nameOf(part);
      // A value has had a line of its own.
      const isTold = part.term.kind === 'name' && (part.term.of.kind === 'value' || part.term.of.kind === 'local');
      if (source && !isTold) sources.push(source);
      return source || isSelfEvident(part.term) ? this.value(part) : say`(${this.of(part)})`;
    };
    const dice = say`${term.count ? amount(term.count) : []}d${term.sides === 'fudge' ? 'F' : amount(term.sides)}${printModifiers(term)}`;
    return sources.length > 0 ? say`${dice} (${joinTexts(sources, ', ')})` : dice;
  }

  nameOf(account: Account): Text | undefined {
    const { term } = account;
    if (term.kind === 'name') return [term.of.kind === 'local' ? spaced(term.of.name) : titleOf(term.of.entry)];
    if (term.kind !== 'state') return undefined;
    const { aspect, which } = term;
    const name = which ? this.value(partOf(account, which)!) : [titleOf(term.subjects[0]!.entry)];
    const what =
      aspect === 'value'
        ? name
        : aspect === 'level' || aspect === 'remaining'
          ? say`${name} ${aspect}`
          : say`${aspect} ${name}`;
    return say`${term.owner.kind === 'everyone' ? 'party' : this.value(partOf(account, term.owner)!)}'s ${what}`;
  }

  /** Names the house rule that put `term` beside what it inherited. */
  private addedBy(term: Term, beside: Term): Text {
    const inherits = (each: Term): boolean =>
      each.kind === 'base' || (each.kind === 'arithmetic' && (inherits(each.left) || inherits(each.right)));
    const houseRule = inherits(beside) && !inherits(term) ? this.lowering.narrator.houseRuleAt(term.at) : undefined;
    return houseRule ? [` (from ${houseRule})`] : [];
  }

  private name(account: Account, { of, type }: TermOf<'name'>): Text {
    if (type.kind === 'character' || type.kind === 'entry') return this.value(account);
    const { narrator, layout } = this.lowering;
    const isTheRules = of.kind === 'setting' && !layout.scenario.givens.has(of);
    const houseRule = isTheRules ? narrator.houseRuleAt(of.default!.at) : undefined;
    const rolled = this.rolls(account.parts);
    return say`${this.labelled(this.nameOf(account)!, account)}${rolled}${houseRule ? ` (from ${houseRule})` : ''}`;
  }

  private labelled(label: Text, account: Account): Text {
    const value = this.value(account);
    return ['yes/no', 'choice', 'text'].includes(account.term.type.kind)
      ? say`${label} (${value})`
      : say`${label} ${value}`;
  }

  private state(account: Account, term: TermOf<'state'>): Text {
    const { aspect, which } = term;
    const subject = term.subjects[0]!;
    if (term.type.kind === 'list') return this.value(account);
    if (subject.kind === 'pool' && subject.show?.includes('{max}') === false && aspect === 'value' && !which) {
      return showPool(subject, this.value(account));
    }
    return this.labelled(this.nameOf(account)!, account);
  }
}
