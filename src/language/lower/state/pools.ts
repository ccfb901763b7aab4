import { titleOf } from '../../../../grammar/phrases.ts';
import * as core from '../../../core/expressions.ts';
import { ONE, ZERO } from '../../../core/expressions.ts';
import type { Expr, Text } from '../../../core/program.ts';
import type { Pool } from '../../check/model/rules.ts';
import { type Lowering, outermost, type Scope } from '../scope.ts';
import { showPool } from '../trace/show.ts';
import { figure, ifSo, NUMBER, say } from '../trace/text.ts';
import { type Amount, type Change, inBrackets, moved, noteChange, type Remark } from './amounts.ts';
import type { Character } from './layout.ts';
import { boundsOf } from './state.ts';
import { liveView } from './views.ts';

function poolChange(
  pool: Pool,
  { name }: Character,
  before: Expr,
  after: Expr,
  max?: Expr,
  ...remarks: Remark[]
): Text {
  const [from, to] = [figure(before, NUMBER, 'first'), figure(after, NUMBER, 'last')];
  const stays = core.eq(before, after);
  if (pool.show) {
    const [was, is] = [showPool(pool, from, max), showPool(pool, to, max)];
    return say`${name}${ifSo(stays, say` keeps ${is}`, say`: ${was} → ${is}`)}${inBrackets(...remarks)}`;
  }
  const by = (sign: string, high: Expr, low: Expr): Text => say`${sign}${figure(core.sub(high, low), NUMBER, 'sum')}`;
  const difference = {
    test: core.not(stays),
    text: ifSo(core.lt(before, after), by('+', after, before), by('-', before, after)),
  };
  return say`${name}'s ${titleOf(pool.entry)} ${ifSo(stays, say`stays at ${to}`, say`${from} → ${to}`)}${inBrackets(difference, ...remarks)}`;
}

export function changePool(step: Change, pool: Pool, character: Character, amount: Amount, scope: Scope): void {
  const { lowering } = scope;
  const { code, narrator, layout } = lowering;
  const { store, slot } = character.pools.get(pool)!;
  const bounds = boundsOf(pool, character, scope);
  const before = code.read(slot);
  const { wanted, after } = moved(step, before, amount.value, bounds, lowering);
  const [over, under] = [core.sub(wanted, after), core.sub(after, wanted)];
  if (narrator.explains) {
    // Running out of what has no maximum, such as coins or damage, is not worth a remark.
    const hitsMinimum = bounds.max || scope.inScenario ? core.lt(ZERO, under) : ZERO;
    const remarks = [
      { test: core.lt(ZERO, over), text: say`${figure(over, NUMBER, 'sum')} lost to the maximum` },
      { test: hitsMinimum, text: say`${figure(under, NUMBER, 'sum')} lost to the minimum` },
    ];
    const isNews = core.anyOf([core.ne(before, after), amount.rolled, ...remarks.map(({ test }) => test)]);
    const failedToHeal = step.kind === 'raise' && step.amount.kind !== 'name' ? amount.working.test : ZERO;
    code.when(scope.inScenario ? ONE : core.or(isNews, failedToHeal), () =>
      noteChange(step.at, scope, () =>
        poolChange(pool, character, before, after, bounds.max, amount.working, ...remarks),
      ),
    );
  }
  if (step.kind !== 'lower') {
    const names = { character: character.name, pool: pool.name };
    narrator.tally({ kind: 'restored', ...names }, core.max(core.sub(after, before), ZERO));
    if (bounds.max) narrator.tally({ kind: 'wasted', ...names }, core.max(over, ZERO));
  }
  code.setWithin(slot, after);
  layout.changed(store);
}

/** A way to write the statements that bring a pool back within bounds that have moved. */
export function followBounds(pool: Pool, character: Character, lowering: Lowering): () => void {
  let isFollowing = false;
  return () => {
    // Pools that bound each other would otherwise follow each other without end.
    if (isFollowing) return;
    isFollowing = true;
    const { code, narrator, layout } = lowering;
    const { store, slot } = character.pools.get(pool)!;
    const { min, max } = boundsOf(pool, character, outermost(lowering, liveView(code)));
    const before = code.read(slot);
    const after = core.max(max ? core.min(before, max) : before, min);
    if (narrator.explains) {
      const why = ifSo(core.lt(after, before), ['its maximum fell'], ['its minimum rose']);
      code.when(core.ne(before, after), () =>
        narrator.note('change', pool.entry.at, () =>
          poolChange(pool, character, before, after, max, { test: ONE, text: why }),
        ),
      );
    }
    code.setWithin(slot, after);
    layout.changed(store);
    isFollowing = false;
  };
}
