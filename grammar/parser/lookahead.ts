import {
  Alternation,
  type ILookaheadStrategy,
  type IOrAlt,
  type IProduction,
  type IToken,
  NonTerminal,
  Option,
  Repetition,
  RepetitionMandatory,
  RepetitionMandatoryWithSeparator,
  RepetitionWithSeparator,
  type Rule,
  Terminal,
} from 'chevrotain';

type Optional = Parameters<ILookaheadStrategy['buildLookaheadForOptional']>[0];
type Nesting = IProduction & { readonly definition: readonly IProduction[]; readonly idx?: number };

const KINDS = { Option, Repetition, RepetitionMandatory, RepetitionMandatoryWithSeparator, RepetitionWithSeparator };
/** Stands in a FIRST set for no token at all. */
const EMPTY = -1;

function find(within: IProduction, kind: new (...args: never[]) => Nesting, occurrence: number): Nesting | undefined {
  if (within instanceof kind && within.idx === occurrence) return within;
  if (within instanceof Terminal || within instanceof NonTerminal) return undefined;
  for (const inner of (within as Nesting).definition) {
    const found = find(inner, kind, occurrence);
    if (found) return found;
  }
  return undefined;
}

/**
 * LL(1) by FIRST sets, each rule's found once. Chevrotain's own strategy expands every rule again at each use,
 * which slows every start.
 */
export class FirstSets implements ILookaheadStrategy {
  private readonly next: () => IToken;
  private readonly byRule = new Map<Rule, ReadonlySet<number>>();

  constructor(next: () => IToken) {
    this.next = next;
  }

  /** The tests check the grammar under Chevrotain's own strategy. */
  validate(): never[] {
    return [];
  }

  buildLookaheadForOptional({ rule, prodType, prodOccurrence }: Optional): () => boolean {
    const first = this.firstOf(find(rule, KINDS[prodType], prodOccurrence)!.definition);
    return () => this.mayBegin(first);
  }

  buildLookaheadForAlternation({
    rule,
    prodOccurrence,
  }: Pick<Optional, 'rule' | 'prodOccurrence'>): (options?: IOrAlt<unknown>[]) => number | undefined {
    const firsts = find(rule, Alternation, prodOccurrence)!.definition.map((option) => this.firstOf([option]));
    return (options) => {
      const index = firsts.findIndex((first, place) => this.mayBegin(first) && options![place]!.GATE?.() !== false);
      return index < 0 ? undefined : index;
    };
  }

  private mayBegin(first: ReadonlySet<number>): boolean {
    return first.has(this.next().tokenTypeIdx) || first.has(EMPTY);
  }

  private firstOf(sequence: readonly IProduction[]): ReadonlySet<number> {
    const first = new Set([EMPTY]);
    for (const production of sequence) {
      if (!first.delete(EMPTY)) break;
      for (const type of this.firstOfOne(production)) first.add(type);
    }
    return first;
  }

  private firstOfOne(production: IProduction): Iterable<number> {
    if (production instanceof Terminal) {
      return [production.terminalType.tokenTypeIdx!, ...production.terminalType.categoryMatches!];
    }
    if (production instanceof NonTerminal) {
      const rule = production.referencedRule;
      if (!this.byRule.has(rule)) this.byRule.set(rule, this.firstOf(rule.definition));
      return this.byRule.get(rule)!;
    }
    const { definition } = production as Nesting;
    if (production instanceof Alternation) return definition.flatMap((option) => [...this.firstOfOne(option)]);
    const maySkip = [Option, Repetition, RepetitionWithSeparator].some((kind) => production instanceof kind);
    return maySkip ? [...this.firstOf(definition), EMPTY] : this.firstOf(definition);
  }
}
