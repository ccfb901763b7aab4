import {
  Composer,
  type CST,
  isAlias,
  isCollection,
  isMap,
  isScalar,
  Lexer,
  type ParsedNode,
  Parser,
  type YAMLMap,
  type Scalar as YamlScalar,
} from 'yaml';
import { LIMITS } from '../../../../grammar/limits.ts';
import { PROSE_KEYS } from '../../../../grammar/schema-walk.ts';
import { errorAt, type Place, type Problem, type Source } from '../../../../grammar/source.ts';
import { asTyped } from './pasted-text.ts';
import { locatorFor } from './scalar-places.ts';
import type { Mapping, Node, Pair } from './tree.ts';
import { leadingBang, lostToComment, missingSpace, nestedTooDeep, splitAtComma, yamlProblem } from './yaml-errors.ts';

const NULLS = new Set(['null', 'Null', 'NULL', '~']);
/** One slip in YAML's layout upsets the lines after it, so only the first few errors tell anything. */
const MOST_YAML_ERRORS = 5;

const count = (text: string, sign: string): number => text.split(sign).length - 1;

const plainKey = (text: string): string => (/[^ -~]/.test(text) ? text.normalize().replaceAll('−', '-') : text);

/** What YAML's merge key, `<<`, brings in. */
const pairsIn = (node: Node): Pair[] =>
  node.kind === 'map' ? [...node.pairs.values()] : node.kind === 'list' ? node.items.flatMap(pairsIn) : [];

/** Turns the library's nodes into ours, and catches what YAML would silently make of a designer's text. */
function treeBuilder(source: Source, problems: Problem[]): (document: ParsedNode) => Node {
  const anchors = new Map<string, ParsedNode>();
  /** The outermost alias being written out. */
  let alias: Place | undefined;
  /** The file's length with its aliases written out. */
  let { length } = source.text;
  let givenUp = false;
  return (document) => nodeOf(document, 0, false);

  function placeOf({ range }: ParsedNode): Place {
    return { source, start: range[0], end: range[1] };
  }

  function giveUp(problem: Problem): Node {
    if (!givenUp) problems.push(problem);
    givenUp = true;
    return { kind: 'empty', at: problem.at };
  }

  function nodeOf(node: ParsedNode, depth: number, inFlow: boolean): Node {
    const at = placeOf(node);
    if (givenUp) return { kind: 'empty', at };
    if (isAlias(node)) return aliased(node.source, at, depth);
    if (node.anchor && !alias) anchors.set(node.anchor, node);
    if (node.tag) problems.push(leadingBang({ ...at, start: Math.max(0, source.text.lastIndexOf('!', at.start)) }));
    if (isScalar(node)) return scalar(node, at, inFlow);
    if (depth >= LIMITS.depth) return giveUp(nestedTooDeep(alias ?? at));
    if (isMap(node)) return mapping(node, at, depth + 1);
    return { kind: 'list', at, items: node.items.map((item) => nodeOf(item, depth + 1, node.flow === true)) };
  }

  function aliased(name: string, at: Place, depth: number): Node {
    const target = anchors.get(name);
    if (!target) {
      const message = `YAML takes \`*${name}\` for a copy of something marked \`&${name}\`, and nothing above is.`;
      return giveUp(errorAt(at, 'yaml-alias', message, 'If it is text, put it in quotes.'));
    }
    const outer = alias;
    length += target.range[1] - target.range[0];
    if (length > LIMITS.fileBytes) {
      const message = `With its aliases written out, this file is larger than ${LIMITS.fileBytes / 1e6} MB, which is the limit.`;
      return giveUp(errorAt(outer ?? at, 'file-too-large', message, 'Share an expression under `formulas` instead.'));
    }
    alias ??= at;
    const copy = nodeOf(target, depth, false);
    alias = outer;
    return copy;
  }

  function scalar(node: YamlScalar.Parsed, at: Place, inFlow: boolean): Node {
    const text = node.source;
    if (node.type === 'PLAIN') {
      if (text === '') return { kind: 'empty', at };
      if (NULLS.has(text)) return { kind: 'null', at };
      if (inFlow && source.text[at.end] === ',' && count(text, '(') > count(text, ')')) problems.push(splitAtComma(at));
    }
    const folded =
      node.type !== 'BLOCK_LITERAL' &&
      at.end - at.start !== text.length &&
      /\n\s*\S/.test(source.text.slice(at.start, at.end));
    return {
      kind: 'scalar',
      text,
      at,
      folded,
      locate: locatorFor(source, text, at.start, at.end, node.type),
      syntax: undefined,
    };
  }

  function mapping(node: YAMLMap.Parsed, at: Place, depth: number): Mapping {
    const pairs = new Map<string, Pair>();
    const merged: Pair[] = [];
    for (const item of node.items) {
      const keyAt = placeOf(item.key);
      if (!isScalar(item.key) || item.key.tag) {
        problems.push(
          errorAt(
            keyAt,
            'yaml-syntax',
            'A key must be a plain word or number.',
            'If this is part of a value, put the whole value in quotes.',
          ),
        );
        continue;
      }
      const key = { text: plainKey(item.key.source), at: keyAt };
      if (node.flow && !item.value && pairs.size > 0 && !key.text.includes(':')) {
        const previous = problems.at(-1);
        if (previous?.code !== 'yaml-comma' || previous.at.start < at.start) problems.push(splitAtComma(keyAt));
      } else if (key.text === '<<' && (isAlias(item.value) || isCollection(item.value)))
        merged.push(...pairsIn(nodeOf(item.value, depth, false)));
      else if (!item.value && key.text.includes(':')) problems.push(missingSpace(keyAt));
      else if (pairs.has(key.text)) {
        const hint =
          'Move what is under this one to the first, or give it another name. Separate scenarios with a line of `---`.';
        problems.push(errorAt(keyAt, 'duplicate-key', `\`${key.text}\` stands twice in the same place.`, hint));
      } else {
        const value: Node = item.value ? nodeOf(item.value, depth, node.flow === true) : { kind: 'empty', at: keyAt };
        const isBareProse = PROSE_KEYS.has(key.text) && isScalar(item.value) && item.value.type === 'PLAIN';
        const lost = isBareProse ? lostToComment(value.at) : undefined;
        if (lost) problems.push(lost);
        pairs.set(key.text, { key, value, changedAt: [] });
      }
    }
    for (const pair of merged) if (!pairs.has(pair.key.text)) pairs.set(pair.key.text, pair);
    return { kind: 'map', at, pairs };
  }
}

/** Runs the library's parser a step at a time, to stop it before deep nesting or a run of errors fills the memory. */
function tokensOf(text: string): { tokens: CST.Token[]; tooDeepAt?: number } {
  const parser = new Parser();
  const tokens: CST.Token[] = [];
  let errors = 0;
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) {
      tokens.push(token);
      if (token.type === 'error') errors++;
    }
    // The stack also holds the document and a scalar.
    if (parser.stack.length > LIMITS.depth + 2) return { tokens, tooDeepAt: parser.offset - lexeme.length };
    if (errors > MOST_YAML_ERRORS) break;
  }
  return { tokens: [...tokens, ...parser.end()] };
}

/** The documents in a file. There are none if YAML cannot read it, or would read it otherwise than it was meant. */
export function readYaml(source: Source): { documents: Node[]; problems: Problem[] } {
  // The library's check for duplicate keys takes quadratic time, so the tree builder makes its own.
  const composer = new Composer({ schema: 'failsafe', uniqueKeys: false });
  const { tokens, tooDeepAt } = tokensOf(asTyped(source.text));
  if (tooDeepAt !== undefined)
    return { documents: [], problems: [nestedTooDeep({ source, start: tooDeepAt, end: tooDeepAt })] };
  const parsed = [...composer.compose(tokens)];
  const errors = parsed.flatMap((document) => document.errors.slice(0, 100));
  if (errors.length > 0) {
    // Each kind is told once: the same slip is often on every line.
    const problems = new Map<string, Problem>();
    let reached = -1;
    for (const error of errors.sort((a, b) => a.pos[0] - b.pos[0]).slice(0, 100)) {
      const problem = yamlProblem(error, source);
      const sameLine = reached >= 0 && !source.text.slice(reached, problem.at.start).includes('\n');
      if (!sameLine && !problems.has(problem.message)) problems.set(problem.message, problem);
      reached = problem.at.start;
    }
    return { documents: [], problems: [...problems.values()].slice(0, MOST_YAML_ERRORS) };
  }
  const problems: Problem[] = [];
  const build = treeBuilder(source, problems);
  const documents = parsed.flatMap(({ contents }) => (contents ? [build(contents)] : []));
  const misread = problems.some(({ code, severity }) => severity === 'error' && code !== 'duplicate-key');
  return { documents: misread ? [] : documents.filter(({ kind }) => kind !== 'empty'), problems };
}
