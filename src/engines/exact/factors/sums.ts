import { binary, isOperation, slotValue } from '../../../core/expressions.ts';
import type { Expr, Slot } from '../../../core/program.ts';
import { convolved } from './factor.ts';
import type { World } from './world.ts';

/**
 * Most uncertain changes are a pool and a roll added, within bounds. If nothing needs the two apart afterwards, the
 * chances of their sum take their place, and no factor of every pair is made. Gives what is then left to work out.
 */
export function withSumTaken(world: World, expr: Expr, isSpent: (slot: Slot) => boolean): Expr {
  if (!isOperation(expr)) return expr;
  const { op, left, right } = expr;
  if (right.op === 'const') {
    const rest = withSumTaken(world, left, isSpent);
    return rest === left ? expr : binary(op, rest, right);
  }
  if ((op !== 'add' && op !== 'sub') || left.op !== 'slot' || right.op !== 'slot') return expr;
  const [one, other] = [world.owners[left.slot]!, world.owners[right.slot]!];
  if (one === other || !isSpent(left.slot) || !isSpent(right.slot)) return expr;
  const sum = convolved(one, other, op === 'add' ? 1 : -1, world.work);
  if (!sum) return expr;
  world.replace([one, other], sum);
  return world.residue(slotValue(left.slot, expr));
}
