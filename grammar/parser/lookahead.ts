import {
  Alternation,
  type ILookaheadStrategy,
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
import { memoised } from '../maps.ts';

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

function firstOf(sequence: readonly IProduction[]): ReadonlySet<number> {
  const first = new Set([EMPTY]);
  for (const production of sequence) {
    if (!first.delete(EMPTY)) break;
    for (const type of firstOfOne(production)) first.add(type);
  }
  return first;
}

const firstOfRule = memoised((rule: Rule): ReadonlySet<number> => firstOf(rule.definition));

function firstOfOne(part: IProduction): Iterable<number> {
  if (part instanceof Terminal) return [part.terminalType.tokenTypeIdx!, ...part.terminalType.categoryMatches!];
  if (part instanceof NonTerminal) return firstOfRule(part.referencedRule);
  const { definition } = part as Nesting;
  if (part instanceof Alternation) return definition.flatMap((option) => [...firstOfOne(option)]);
  const maySkip = [Option, Repetition, RepetitionWithSeparator].some((kind) => part instanceof kind);
  return maySkip ? [...firstOf(definition), EMPTY] : firstOf(definition);
}

/**
 * LL(1), with each rule's FIRST set found once, when it is first needed. Chevrotain's own strategy expands it at each
 * use, which slows every start.
 */
export function byFirstSets(next: () => IToken): ILookaheadStrategy {
  const mayBegin = (first: ReadonlySet<number>): boolean => first.has(next().tokenTypeIdx) || first.has(EMPTY);
  return {
    // The tests check the grammar under Chevrotain's own strategy.
    validate: () => [],
    buildLookaheadForOptional({ rule, prodType, prodOccurrence }) {
      let first: ReadonlySet<number> | undefined;
      return () => {
        first ??= firstOf(find(rule, KINDS[prodType], prodOccurrence)!.definition);
        return mayBegin(first);
      };
    },
    buildLookaheadForAlternation({ rule, prodOccurrence }) {
      const byToken: number[][] = [];
      return (options) => {
        const type = next().tokenTypeIdx;
        byToken[type] ??= find(rule, Alternation, prodOccurrence)!.definition.flatMap((option, place) =>
          mayBegin(firstOf([option])) ? place : [],
        );
        return byToken[type].find((place) => options![place]!.GATE?.() !== false);
      };
    },
  };
}
