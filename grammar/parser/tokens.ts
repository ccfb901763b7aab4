import { createToken, type IToken, Lexer, type TokenType } from 'chevrotain';
import {
  BOOLEAN_WORDS,
  LINKING_WORDS,
  LOGIC_WORDS,
  LOOSE_STATEMENT_WORDS,
  STATEMENT_WORDS,
  TIME_UNITS,
} from '../words.ts';
import { TYPOGRAPHIC_COMPARISONS, withPlainSigns } from './pasted-signs.ts';

const kind = (name: string, label: string, ...categories: TokenType[]): TokenType =>
  createToken({ name, label, pattern: Lexer.NA, categories });

/** In the order that they are tried. Chevrotain's lexer knows neither look-behind nor Unicode classes. */
const SHAPES: { readonly type: TokenType; readonly pattern: RegExp }[] = [];

function matching(name: string, label: string, pattern: RegExp): TokenType {
  return SHAPES[SHAPES.push({ type: kind(name, label), pattern }) - 1]!.type;
}

const Space = matching('Space', 'a space', /\s+|#.*/y);
/** As in `1d8[fire]`, which is a note to the reader. */
const Label = matching(
  'Label',
  'a label',
  /(?=\[)(?<=(?:\b\d+|\)|(?:\b|\d)[dD][\d%Ff][\w!<>=]{0,40}) {0,3})\[\p{L}[^[\]\n]*\]/uy,
);
export const Time = matching('Time', 'a time of day', /(["']?)\d\d?:\d\d\1/y);
export const Numeral = matching('Numeral', 'a number', /(?:\d+(?:\.\d+)?|\.\d+)%?/y);
/** With no count before it, `d6` must end the word or go on with a modifier: `d20_bonus` is a name. */
export const Die = matching(
  'Die',
  'a die',
  /(?<=[\d)])[dD](?:\d+|%|[fF](?![a-jl-z]))|[dD](?:\d+|%|F)(?=r[or]?[<>=]|(?:[kdKD][hlHL]\d*|(?:r[or]?|min?|max?|k)\d+)*(?![\w\u00c0-\u1fff\u3040-\ud7ff]))|[dD](?=\()/y,
);
// Tried first, since a Unicode class is slow to compile and most files never need it.
const PlainWord = matching('PlainWord', 'a name', /[A-Za-z_]\w*(?![\w\u0080-\uffff])/y);
export const Quoted = matching('Quoted', 'text in quotes', /"[^"\n]*"|'[^'\n]*'/y);
const Punctuation = matching('Punctuation', 'a sign', /[=!]==|[=!<>+-]=|=[<>]|<>|&&|\|\||\*\*|\.\.|[!-/:-@[-^`{-~]/y);
export const Word = matching('Word', 'a name', /[\p{ID_Start}_]\p{ID_Continue}*/uy);
/** Anything that the language has no use for. */
export const Foreign = matching('Foreign', 'a sign', /./suy);

export const Unit = kind('Unit', 'a unit of time', Word);
export const Truth = kind('Truth', '`true` or `false`');
export const Comparator = kind('Comparator', 'a comparison');
export const Additive = kind('Additive', '`+` or `-`');
export const Multiplicative = kind('Multiplicative', '`*` or `/`');

function spelled<Spelling extends string>(
  spellings: readonly Spelling[],
  ...categories: TokenType[]
): Record<Spelling, TokenType> {
  const types = spellings.map((spelling) => [spelling, kind(`"${spelling}"`, `\`${spelling}\``, ...categories)]);
  return Object.fromEntries(types);
}

/** The token of each fixed spelling. Those in the category `Word` also serve as names. */
export const Fixed = {
  ...spelled(LOGIC_WORDS),
  ...spelled([...STATEMENT_WORDS, ...LOOSE_STATEMENT_WORDS, ...LINKING_WORDS], Word),
  ...spelled(['==', '!=', '<', '<=', '>', '>='], Comparator),
  ...spelled(['+', '-'], Additive),
  ...spelled(['*', '/'], Multiplicative),
  ...spelled(['(', ')', '[', ']', ',', '.', '..', '=', '!']),
};

const BY_SPELLING = new Map<string, TokenType>([
  ...Object.entries(Fixed),
  ['time', Fixed.times],
  ...[...TIME_UNITS.keys()].map((unit) => [unit, Unit] as const),
  ...[...BOOLEAN_WORDS.keys()]
    .flatMap((word) => [word, word.toUpperCase(), word[0]!.toUpperCase() + word.slice(1)])
    .map((word) => [word, Truth] as const),
]);

export const VOCABULARY = [
  ...SHAPES.map(({ type }) => type),
  Unit,
  Truth,
  Comparator,
  Additive,
  Multiplicative,
  ...Object.values(Fixed),
];

/** Words and signs are matched by shape and then looked up, which starts far sooner than a pattern for each. */
function tokenOf(shape: TokenType, typed: string, start: number): IToken {
  const isQuotedName = shape === Quoted && isName(typed.slice(1, -1));
  const isWordLike = shape === PlainWord || shape === Word || isQuotedName;
  const image = isQuotedName ? typed.slice(1, -1) : (TYPOGRAPHIC_COMPARISONS.get(typed) ?? typed);
  const isSpelled = isWordLike || shape === Punctuation || shape === Foreign;
  const tokenType = isSpelled ? (BY_SPELLING.get(image) ?? (isWordLike ? Word : Foreign)) : shape;
  return {
    image,
    startOffset: start,
    tokenType,
    tokenTypeIdx: tokenType.tokenTypeIdx!,
    payload: typed.length - image.length,
  };
}

export function tokenize(written: string): IToken[] {
  const text = withPlainSigns(written);
  const tokens: IToken[] = [];
  for (let start = 0; start < text.length; ) {
    const { type, pattern } = SHAPES.find(({ pattern }) => {
      pattern.lastIndex = start;
      return pattern.test(text);
    })!;
    const end = pattern.lastIndex;
    if (type !== Space && type !== Label) tokens.push(tokenOf(type, text.slice(start, end), start));
    start = end;
  }
  return tokens;
}

/** A token's `payload` is how much longer it was as typed. */
export const endOf = (token: IToken): number => token.startOffset + token.image.length + (token.payload ?? 0);

/** Whether nothing, not even a space, lies between the two. */
export const touches = (left: IToken, right: IToken): boolean => endOf(left) === right.startOffset;

export const isWord = (token: IToken): boolean => token.tokenType === Word || token.tokenType.CATEGORIES?.[0] === Word;

/** Whether `text` reads as one name in an expression. */
export function isName(text: string): boolean {
  const [token] = tokenize(text);
  return token !== undefined && token.image === text && isWord(token);
}
