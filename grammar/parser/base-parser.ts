import { EmbeddedActionsParser, type IToken, type ParserMethod, type TokenType } from 'chevrotain';
import { LIMITS } from '../limits.ts';
import type { Locate, Place } from '../source.ts';
import { byFirstSets } from './lookahead.ts';
import { Mistake } from './mistake.ts';
import { EXPECTATIONS, TOO_DEEP, TOO_MANY_OPERATORS } from './syntax-errors.ts';
import { endOf, VOCABULARY } from './tokens.ts';

export type Rule<Result, Args extends unknown[] = []> = ParserMethod<Args, Result>;

/**
 * What the rules of the grammar share: places, limits and look-ahead. Chevrotain runs each rule once with dummy tokens
 * to record it, so whatever inspects a result or may throw is wrapped in `ACTION`.
 */
export abstract class BaseParser extends EmbeddedActionsParser {
  protected text = '';
  protected locate!: Locate;
  private depth = 0;
  private operators = 0;

  /** Checking the grammar itself would slow every start, so only the tests ask for it. */
  constructor(validate: boolean) {
    super(VOCABULARY, {
      maxLookahead: 1,
      ...(!validate && { lookaheadStrategy: byFirstSets(() => this.LA(1)) }),
      skipValidations: !validate,
      errorMessageProvider: EXPECTATIONS,
    });
  }

  begin(tokens: IToken[], text: string, locate: Locate): void {
    this.input = tokens;
    this.text = text;
    this.locate = locate;
    this.depth = this.operators = 0;
  }

  /** From `first` to the last token read. */
  protected since(first: IToken): Place {
    return this.ACTION(() => this.locate(first.startOffset, endOf(this.LA(0))));
  }

  protected sees(ahead: number, type: TokenType): boolean {
    return this.LA(ahead).tokenType === type;
  }

  /** The text of whichever token comes. A rule can use it only once. */
  protected oneOf(...types: readonly TokenType[]): string {
    return this.OR9(types.map((type) => ({ ALT: () => this.CONSUME9(type) }))).image;
  }

  protected nested<Result>(parse: () => Result): Result {
    if (!this.RECORDING_PHASE && this.depth++ > LIMITS.depth) throw new Mistake(TOO_DEEP, this.LA(0));
    const result = parse();
    this.depth--;
    return result;
  }

  protected countOperator(): void {
    if (!this.RECORDING_PHASE && ++this.operators > LIMITS.operators) throw new Mistake(TOO_MANY_OPERATORS, this.LA(0));
  }

  /** The place of an operation that began at `first`. */
  protected operation(first: IToken): Place {
    this.countOperator();
    return this.since(first);
  }
}
