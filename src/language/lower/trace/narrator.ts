import type { Place } from '../../../../grammar/source.ts';
import { add, allOf, constant, isConstant, ONE } from '../../../core/expressions.ts';
import type { Expr, Note, Slot, Tally, Text } from '../../../core/program.ts';
import type { Rules, Term } from '../../check/model/rules.ts';
import { layerAt, type RulesDocument } from '../../load/documents.ts';
import type { Builder } from '../emit/builder.ts';
import type { Value } from '../emit/values.ts';
import type { LowerOptions } from '../options.ts';

/** How a term was worked out. */
export interface Account {
  readonly term: Term;
  /** Absent for dice that are part of a larger roll. */
  value?: Value;
  /** Whether it was needed at all. */
  readonly reached: Expr;
  readonly parts: Account[];
}

const DEPTHS = { least: 0, most: 1000 };

/** Writes what a play records of itself, as far as the options ask: trace, coverage and tallies. */
export class Narrator {
  readonly explains: boolean;
  readonly tallies: Tally[] = [];
  /** Off while lowering what is no part of the play. */
  covers: boolean;
  private tallyIndexes?: Map<string, number>;
  private readonly document: RulesDocument;
  private readonly depth: Slot;
  private telling?: { readonly parts: Account[]; readonly pathLength: number };

  constructor(
    private readonly code: Builder,
    rules: Rules,
    options: LowerOptions,
  ) {
    this.explains = options.explain ?? false;
    this.covers = options.coverage ?? false;
    if (options.tallies) this.tallyIndexes = new Map();
    this.document = rules.document;
    this.depth = code.slot(DEPTHS);
  }

  houseRuleAt(at: Place): string | undefined {
    const layer = layerAt(this.document, at);
    return layer === this.document.layers[0] ? undefined : layer?.name;
  }

  note(kind: Note['kind'], at: Place, text: () => Text, tick?: boolean): void {
    if (!this.explains) return;
    const note: Note = { kind, depth: this.code.read(this.depth), text: text(), at, houseRule: this.houseRuleAt(at) };
    this.code.emit({ op: 'note', note: tick ? { ...note, tick } : note });
  }

  /** The notes that `emit` writes explain the one before. */
  beneath(emit: () => void): void {
    this.shiftDepth(1);
    emit();
    this.shiftDepth(-1);
  }

  private shiftDepth(by: number): void {
    if (this.explains) this.code.setWithin(this.depth, add(this.code.read(this.depth), constant(by)));
  }

  reach(at: Place, test: Expr = ONE): void {
    if (this.covers) this.code.when(test, () => this.code.emit({ op: 'reach', at }));
  }

  tally(tally: Tally, amount: Expr = ONE): void {
    if (!this.tallyIndexes || isConstant(amount, 0)) return;
    const key = JSON.stringify(tally);
    const index = this.tallyIndexes.get(key) ?? this.tallies.push(tally) - 1;
    this.tallyIndexes.set(key, index);
    this.code.emit({ op: 'tally', tally: index, amount });
  }

  /** Lowers what will never really happen, which is neither counted nor part of any working. */
  unheard<Answer>(work: () => Answer): Answer {
    const { tallyIndexes } = this;
    this.tallyIndexes = undefined;
    const [answer] = this.accountFor(work);
    this.tallyIndexes = tallyIndexes;
    return answer;
  }

  /** Lowers one whole term, and gives its account if the play is to be explained. */
  accountFor<Answer>(work: () => Answer): [Answer, Account | undefined] {
    if (!this.explains) return [work(), undefined];
    const parts: Account[] = [];
    return [this.tell(parts, this.code.path.length, work), parts[0]];
  }

  /** Lowers a term within the one that is being accounted for. */
  recording<Answer>(term: Term, work: () => Answer, asValue?: (answer: Answer) => Value): Answer {
    if (!this.telling) return work();
    const { parts, pathLength } = this.telling;
    const account: Account = { term, reached: allOf(this.code.path.slice(pathLength)), parts: [] };
    parts.push(account);
    const answer = this.tell(account.parts, pathLength, work);
    account.value = asValue?.(answer);
    return answer;
  }

  private tell<Answer>(parts: Account[], pathLength: number, work: () => Answer): Answer {
    const outer = this.telling;
    this.telling = { parts, pathLength };
    try {
      return work();
    } finally {
      this.telling = outer;
    }
  }
}
