import { and, anyOf, constant, isConstant, not, ONE } from '../../../core/expressions.ts';
import type { Expr } from '../../../core/program.ts';
import type { TermOf } from '../../check/model/rules.ts';
import { FAULTS } from '../emit/faults.ts';
import { bisect } from '../emit/junction.ts';
import { Numbers } from '../emit/numbers.ts';
import { asType, isKnown, scalar, shared, type Value } from '../emit/values.ts';
import { evaluate, type Scope, scalarOf } from '../scope.ts';
import { figure } from '../trace/text.ts';

type Row = TermOf<'table'>['rows'][number];

interface Span {
  readonly from: number;
  readonly to: number;
}

/** The spans, which are in order, with neighbours joined. */
function runsOf(spans: readonly Span[], gap: number): Span[] {
  const runs: Span[] = [];
  for (const span of spans) {
    const last = runs.at(-1);
    if (last && span.from <= last.to + gap) runs[runs.length - 1] = { from: last.from, to: span.to };
    else runs.push(span);
  }
  return runs;
}

/** `withArguments` works those out, which comes after the key. */
export function lookUp(
  term: TermOf<'table'>,
  scope: Scope,
  withArguments: (term: TermOf<'table'>, scope: Scope) => Scope,
): Value {
  const { code, layout, narrator } = scope.lowering;
  const { type } = term.key;
  const key = shared(scalarOf(term.key, scope), code);
  const own = withArguments(term, scope);
  const read = (row: Row): Value => {
    narrator.reach(row.at);
    return asType(evaluate(row.term, own), term.type);
  };
  const spanOf = ({ key }: Row): Span => {
    if (key.kind === 'range') return key;
    const number = layout.optionNumber(key.name);
    return { from: number, to: number };
  };
  const known = isKnown(key) && isConstant(key.divisor, 1) ? key.value.least : undefined;
  const only = known !== undefined && term.rows.find((row) => spanOf(row).from <= known && known <= spanOf(row).to);
  if (only) return read(only);
  const numbers = new Numbers(code, term.at);
  const meets = (operator: '>=' | '<=', end: number): Expr =>
    Number.isFinite(end) ? numbers.compare(operator, key, scalar(constant(end))) : ONE;
  const rows = term.rows
    .map((row) => {
      const { from, to } = spanOf(row);
      return { row, from, to };
    })
    .sort((one, other) => one.from - other.from);
  const listed = new Set(rows.map(({ from }) => from));
  if (!layout.candidates(type)?.every((number) => listed.has(number))) {
    const runs = runsOf(rows, type.kind === 'fraction' ? 0 : 1);
    const isListed = anyOf(runs.map(({ from, to }) => and(meets('>=', from), meets('<=', to))));
    const shown = figure(key.value, layout.formatOf(type), undefined, key.divisor);
    code.failIf(not(isListed), () => FAULTS.missingRow(term.entry.name, shown, term.at));
  }
  return bisect(
    code,
    rows,
    term.at,
    ({ to }) => meets('<=', to),
    ({ row }) => read(row),
  );
}
