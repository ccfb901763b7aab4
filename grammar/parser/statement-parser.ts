import { EOF, type IToken, type TokenType } from 'chevrotain';
import { faceOf } from '../literals.ts';
import type { Attempt, Expression, ListedFace, ListedOption, Name, Reset, Statement } from '../syntax.ts';
import type { Rule } from './base-parser.ts';
import { sidesOf } from './dice-notation.ts';
import { ExpressionParser } from './expression-parser.ts';
import { Additive, Die, Fixed, isWord, Numeral, Unit } from './tokens.ts';

/** A statement whose line ended before its body: the lines up to its `end` go into `body`. */
export interface Opening {
  readonly statement: Statement;
  readonly body: Statement[];
}

type Unplaced<Kind> = Kind extends unknown ? Omit<Kind, 'at'> : never;
type Clause = Unplaced<Statement>;

function kindOfDie(written: IToken): ListedFace['die'] {
  const sides = sidesOf(written);
  return sides === 'fudge' ? { sides: 3, firstFace: -1 } : { sides, firstFace: 1 };
}

/** The grammar of one line of statements. Lines are put together into blocks afterwards, in blocks.ts. */
export class StatementParser extends ExpressionParser {
  private openBody: Statement[] | undefined;
  private opening: Opening | undefined;

  constructor({ validate }: { validate: boolean }) {
    super(validate);
    this.performSelfAnalysis();
  }

  line(): { statement: Statement; opening?: Opening } {
    this.openBody = this.opening = undefined;
    return { statement: this.statement(), opening: this.opening };
  }

  private readonly statement: Rule<Statement> = this.RULE('statement', () => {
    const first = this.LA(1);
    const clauses = [
      this.change,
      this.apply,
      this.remove,
      this.add,
      this.let,
      this.if,
      this.repeat,
      this.for,
      this.together,
      this.choose,
      this.stop,
      this.interrupt,
      this.namedOption,
      this.decide,
      this.after,
      this.wait,
      this.faces,
      this.expect,
      this.base,
      this.act,
    ];
    const isLoose = (clause: Rule<Clause>): boolean =>
      [this.namedOption, this.decide, this.stop, this.interrupt].includes(clause);
    const DEF = clauses.map((clause) => ({
      GATE: () => !isLoose(clause) || !this.sees(2, Fixed['(']),
      ALT: () => this.SUBRULE(clause),
    }));
    // An action's name may be any word, so it is tried last.
    const clause = this.nested(() => this.OR({ IGNORE_AMBIGUITIES: true, DEF }));
    const statement = { ...clause, at: this.since(first) } as Statement;
    if (this.openBody) this.opening ??= { statement, body: this.openBody };
    return statement;
  });

  /** One statement on the same line or, if the line ends here, the lines that follow. */
  private readonly body: Rule<Statement[]> = this.RULE('body', () => {
    const inline = this.OPTION({ GATE: () => !this.sees(1, Fixed.end), DEF: () => [this.SUBRULE(this.statement)] });
    if (inline || !this.sees(1, EOF)) return inline ?? [];
    this.openBody = [];
    return this.openBody;
  });

  private readonly endedBody: Rule<Statement[]> = this.RULE('endedBody', () => {
    const body = this.SUBRULE(this.body);
    this.OPTION(() => this.CONSUME(Fixed.end));
    return body;
  });

  private readonly loopBody: Rule<Statement[]> = this.RULE('loopBody', () => {
    this.OPTION(() => this.CONSUME(Fixed.do));
    return this.SUBRULE(this.endedBody);
  });

  private readonly change: Rule<Clause> = this.RULE('change', () => {
    const step = (): Clause => {
      const kind = this.oneOf(Fixed.raise, Fixed.lower) as 'raise' | 'lower';
      return { kind, target: this.SUBRULE(this.expression), amount: this.introduced(1, Fixed.by) };
    };
    const set = (): Clause => ({
      kind: 'set',
      target: this.introduced(2, Fixed.set),
      amount: this.introduced(3, Fixed.to),
    });
    return this.OR([{ ALT: step }, { ALT: set }]);
  });

  private readonly apply: Rule<Clause> = this.RULE('apply', (): Clause => {
    const condition = this.introduced(1, Fixed.apply);
    const to = this.introduced(2, Fixed.to);
    const level = this.OPTION(() => this.SUBRULE(this.atLevel));
    const duration = this.OPTION2(() => this.introduced(3, Fixed.for));
    const levelAfter = this.OPTION3({ GATE: () => !level, DEF: () => this.SUBRULE2(this.atLevel) });
    return { kind: 'apply', condition, to, level: level ?? levelAfter, duration };
  });

  private readonly atLevel: Rule<Expression> = this.RULE('atLevel', () => {
    this.CONSUME(Fixed.at);
    return this.introduced(1, Fixed.level);
  });

  private readonly remove: Rule<Clause> = this.RULE('remove', (): Clause => {
    const what = this.introduced(1, Fixed.remove);
    return { kind: 'remove', what, from: this.OPTION(() => this.introduced(2, Fixed.from)) };
  });

  private readonly add: Rule<Clause> = this.RULE('add', (): Clause => {
    this.CONSUME(Fixed.add);
    const list = this.SUBRULE(this.name);
    const to = this.introduced(1, Fixed.to);
    const fields: { name: Name; value: Expression }[] = [];
    this.OPTION(() => {
      this.CONSUME(Fixed.with);
      const field = (): number => fields.push({ name: this.SUBRULE(this.label), value: this.SUBRULE(this.expression) });
      this.AT_LEAST_ONE_SEP({ SEP: Fixed[','], DEF: field });
    });
    return { kind: 'add', list, to, fields, duration: this.OPTION2(() => this.introduced(2, Fixed.for)) };
  });

  private readonly let: Rule<Clause> = this.RULE('let', () => {
    this.CONSUME(Fixed.let);
    const name = this.SUBRULE(this.label);
    const tried = (): Clause => ({ kind: 'act', attempt: this.SUBRULE(this.attempt), result: name });
    const plain = (): Clause => {
      const value = this.SUBRULE(this.expression);
      const interruptedAfter = this.OPTION({
        GATE: () => value.kind === 'call',
        DEF: () => this.SUBRULE(this.interruption),
      });
      if (!interruptedAfter || value.kind !== 'call') return { kind: 'let', name, value };
      return { kind: 'act', attempt: { call: value.call, tried: false, interruptedAfter }, result: name };
    };
    return this.OR([{ GATE: () => this.sees(1, Fixed.try) && isWord(this.LA(2)), ALT: tried }, { ALT: plain }]);
  });

  private readonly if: Rule<Clause> = this.RULE('if', (): Clause => {
    const test = this.introduced(1, Fixed.if);
    this.CONSUME(Fixed.then);
    const yes = this.SUBRULE(this.body);
    const no = this.OPTION(() => {
      this.CONSUME(Fixed.else);
      return [this.SUBRULE(this.statement)];
    });
    this.OPTION2(() => this.CONSUME(Fixed.end));
    return { kind: 'if', test, yes, no };
  });

  private readonly repeat: Rule<Clause> = this.RULE('repeat', (): Clause => {
    this.CONSUME(Fixed.repeat);
    const tested = (): [string, Expression] => [this.oneOf(Fixed.while, Fixed.until), this.SUBRULE(this.expression)];
    const counted = (): [string, Expression] => {
      const count = this.SUBRULE2(this.expression);
      this.CONSUME(Fixed.times);
      return ['times', count];
    };
    const head = this.OR([{ IGNORE_AMBIGUITIES: true, ALT: tested }, { ALT: counted }]);
    return {
      kind: 'repeat',
      how: head[0] as 'times' | 'while' | 'until',
      control: head[1],
      body: this.SUBRULE(this.loopBody),
    };
  });

  private readonly for: Rule<Clause> = this.RULE(
    'for',
    (): Clause => ({ kind: 'for', ...this.SUBRULE(this.iteration), body: this.SUBRULE(this.loopBody) }),
  );

  private readonly together: Rule<Clause> = this.RULE('together', (): Clause => {
    this.CONSUME(Fixed.together);
    this.openBody = [];
    return { kind: 'together', body: this.openBody };
  });

  private readonly choose: Rule<Clause> = this.RULE('choose', (): Clause => {
    this.CONSUME(Fixed.choose);
    const count = this.OPTION(() => this.SUBRULE(this.expression));
    this.openBody = [];
    return { kind: 'choose', count, body: this.openBody };
  });

  private readonly stop: Rule<Clause> = this.RULE('stop', (): Clause => {
    this.CONSUME(Fixed.stop);
    return { kind: 'stop', leaves: this.OPTION(() => this.CONSUME(Fixed.repeating)) ? 'loop' : 'rule' };
  });

  private readonly interrupt: Rule<Clause> = this.RULE('interrupt', (): Clause => {
    this.CONSUME(Fixed.interrupt);
    return { kind: 'interrupt', action: this.SUBRULE(this.name), who: this.introduced(1, Fixed.for) };
  });

  private readonly namedOption: Rule<Clause> = this.RULE('namedOption', (): Clause => {
    this.CONSUME(Fixed.option);
    const name = this.SUBRULE(this.name);
    const test = this.OPTION(() => this.introduced(1, Fixed.if));
    const body = this.OPTION2(() => {
      this.CONSUME(Fixed.then);
      return this.SUBRULE(this.endedBody);
    });
    return { kind: 'option', name, test, body: body ?? [] };
  });

  private readonly decide: Rule<Clause> = this.RULE('decide', (): Clause => {
    this.CONSUME(Fixed.decide);
    const options: ListedOption[] = [];
    const named = (): ListedOption => {
      const name = this.SUBRULE(this.name);
      return { name, at: name.at };
    };
    const option = (): number =>
      options.push(
        this.OR<ListedOption>([
          { GATE: () => this.sees(2, Fixed['(']), ALT: () => this.SUBRULE(this.call) },
          { ALT: named },
        ]),
      );
    this.AT_LEAST_ONE_SEP({ SEP: Fixed[','], DEF: option });
    return { kind: 'decide', options };
  });

  private readonly after: Rule<Clause> = this.RULE('after', (): Clause => {
    const delay = this.introduced(1, Fixed.after);
    this.CONSUME(Fixed.do);
    return { kind: 'after', delay, body: this.SUBRULE(this.endedBody) };
  });

  private readonly wait: Rule<Clause> = this.RULE('wait', () => {
    this.CONSUME(Fixed.wait);
    const nextDay = (): Clause => {
      this.CONSUME(Fixed.until);
      this.CONSUME(Fixed.next);
      this.CONSUME(Unit);
      return { kind: 'wait-until', moment: 'next day' };
    };
    return this.OR<Clause>([
      { GATE: () => this.sees(2, Fixed.next) && this.LA(3).image === 'day', ALT: nextDay },
      { IGNORE_AMBIGUITIES: true, ALT: () => ({ kind: 'wait-until', moment: this.introduced(1, Fixed.until) }) },
      { ALT: () => ({ kind: 'wait', duration: this.introduced(2, Fixed.for) }) },
      { ALT: () => ({ kind: 'wait', duration: this.SUBRULE(this.expression) }) },
    ]);
  });

  private readonly faces: Rule<Clause> = this.RULE('faces', (): Clause => {
    this.CONSUME(Fixed.dice);
    const faces: ListedFace[] = [];
    let marked = 0;
    const face = (): void => {
      const first = this.LA(1);
      const negative = this.OPTION(() => this.CONSUME(Additive))?.image === '-';
      const digits = this.CONSUME(Numeral);
      this.ACTION(() => faces.push({ face: negative ? 0 - faceOf(digits) : faceOf(digits), at: this.since(first) }));
      this.OPTION2(() => {
        this.CONSUME(Fixed.for);
        // In `for 2d10` the count says nothing that the faces do not.
        this.OPTION3(() => this.CONSUME2(Numeral));
        const written = this.CONSUME(Die);
        this.ACTION(() => {
          const die = kindOfDie(written);
          for (; marked < faces.length; marked++) faces[marked] = { ...faces[marked]!, die };
        });
      });
    };
    this.AT_LEAST_ONE_SEP({ SEP: Fixed[','], DEF: face });
    return { kind: 'dice', faces };
  });

  private readonly expect: Rule<Clause> = this.RULE('expect', () => {
    this.CONSUME(Fixed.expect);
    const refusal = (): Clause => {
      this.CONSUME(Fixed.refused);
      const call = this.SUBRULE(this.call);
      const because = this.OPTION(() => {
        this.CONSUME(Fixed.because);
        return this.names(Fixed.and);
      });
      return { kind: 'expect-refused', call, because: because ?? [] };
    };
    return this.OR<Clause>([
      { GATE: () => isWord(this.LA(2)), ALT: refusal },
      { ALT: () => ({ kind: 'expect', test: this.SUBRULE(this.expression) }) },
    ]);
  });

  private readonly base: Rule<Clause> = this.RULE('base', (): Clause => {
    this.CONSUME(Fixed.base);
    return { kind: 'base' };
  });

  private readonly act: Rule<Clause> = this.RULE(
    'act',
    (): Clause => ({ kind: 'act', attempt: this.SUBRULE(this.attempt) }),
  );

  private readonly attempt: Rule<Attempt> = this.RULE('attempt', () => {
    const tried = this.OPTION(() => this.CONSUME(Fixed.try)) !== undefined;
    const call = this.SUBRULE(this.call);
    return { call, tried, interruptedAfter: this.OPTION2(() => this.SUBRULE(this.interruption)) };
  });

  private readonly interruption: Rule<Expression> = this.RULE('interruption', () => {
    this.CONSUME(Fixed.interrupted);
    return this.introduced(1, Fixed.after);
  });

  /** A limit's `resets`. */
  readonly resets: Rule<Reset> = this.RULE('resets', () => {
    const first = this.LA(1);
    const afterActions = (): Unplaced<Reset> => {
      this.CONSUME(Fixed.after);
      return { kind: 'after', actions: this.names(Fixed.or) };
    };
    const rolling = (): Unplaced<Reset> => {
      const delay = this.SUBRULE(this.expression);
      this.CONSUME2(Fixed.after);
      const edge = this.OR2([Fixed.start, Fixed.end].map((type) => ({ ALT: () => this.CONSUME(type) })));
      return { kind: 'rolling', delay, from: edge.image as 'start' | 'end' };
    };
    const DEF = [
      { ALT: (): Unplaced<Reset> => ({ kind: this.CONSUME(Fixed.daily).image as 'daily' }) },
      { ALT: (): Unplaced<Reset> => ({ kind: this.CONSUME(Fixed.never).image as 'never' }) },
      { ALT: afterActions },
      { ALT: rolling },
    ];
    return { ...this.OR({ IGNORE_AMBIGUITIES: true, DEF }), at: this.since(first) };
  });

  /** Names with commas or `joiner` between them. */
  private names(joiner: TokenType): Name[] {
    const names = [this.SUBRULE(this.name)];
    this.MANY(() => {
      this.oneOf(Fixed[','], joiner);
      names.push(this.SUBRULE2(this.name));
    });
    return names;
  }
}
