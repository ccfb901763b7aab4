import { titleOf } from '../../../../grammar/phrases.ts';
import { add, ONE } from '../../../core/expressions.ts';
import type { Expr, Text } from '../../../core/program.ts';
import type { Pool, Type } from '../../check/model/rules.ts';
import { asScalar, type Value } from '../emit/values.ts';
import type { Lowering } from '../scope.ts';
import { figure, joinThose, say } from './text.ts';

export function showValue(value: Value, type: Type, { layout }: Lowering): Text {
  const name = (who: Expr): Text => figure(who, layout.characterFormat);
  switch (value.kind) {
    case 'scalar':
      return figure(value.value, layout.formatOf(type), undefined, value.divisor);
    case 'roll':
      return figure(asScalar(value).value);
    case 'group': {
      const members = value.members.map(({ who, present }) => ({ test: present, text: name(who) }));
      return say`[${joinThose(members, ', ')}]`;
    }
    case 'list': {
      const some = value.only?.map((test, place) => ({ test, text: [`#${place + 1}`] }));
      return say`${name(value.owner)}'s ${titleOf(value.list.entry)}${some ? say` [${joinThose(some, ', ')}]` : []}`;
    }
    case 'entry':
      return say`${name(value.owner)}'s ${titleOf(value.list.entry)} #${figure(add(value.index, ONE))}`;
    case 'result':
      return [];
  }
}

/** A pool as its `show` writes it, or else by name. */
export function showPool(pool: Pool, value: Text, max?: Expr): Text {
  if (!pool.show) return say`${titleOf(pool.entry)} ${value}`;
  const fill = (part: string): Text => (part === '{value}' ? value : part === '{max}' && max ? figure(max) : [part]);
  return pool.show.split(/(\{value\}|\{max\})/).flatMap(fill);
}
