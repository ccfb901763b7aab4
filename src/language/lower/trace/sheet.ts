import { titleOf } from '../../../../grammar/phrases.ts';
import { constant, eq, lt, ZERO } from '../../../core/expressions.ts';
import type { Program, SheetLine } from '../../../core/program.ts';
import type { Condition, List, Pool, Variable } from '../../check/model/rules.ts';
import { glance } from '../measures.ts';
import type { Lowering } from '../scope.ts';
import { showLasting } from '../state/applications.ts';
import type { Character } from '../state/layout.ts';
import { showFields } from '../state/lists.ts';
import { boundsOf, ownStat, selfScope } from '../state/state.ts';
import { liveView } from '../state/views.ts';
import { showPool } from './show.ts';
import { figure, ifSo, joinThose, NUMBER, say } from './text.ts';

// Each character's sheet, as it reads when a play ends.

type Line = Omit<SheetLine, 'character' | 'kind' | 'name'>;

const SHOWN_TYPES: ReadonlySet<string> = new Set(['whole', 'fraction', 'yes/no', 'duration', 'choice', 'character']);

function statLine(stat: Variable, character: Character, lowering: Lowering): Line | undefined {
  if (!SHOWN_TYPES.has(stat.type.kind)) return undefined;
  const { length } = lowering.code.procedures;
  const found = glance(ownStat(stat, lowering), selfScope(lowering, character, liveView(lowering.code)));
  // A sheet stands outside the program, and so can call none of its procedures.
  if (!found || lowering.code.procedures.length > length) return undefined;
  const format = lowering.layout.formatOf(stat.type);
  const { value, divisor } = found;
  return {
    value,
    divisor,
    format,
    derived: stat.derived,
    shown: say`${titleOf(stat.entry)} ${figure(value, format, undefined, divisor)}`,
  };
}

function poolLine(pool: Pool, character: Character, lowering: Lowering): Line {
  const { code } = lowering;
  const value = code.read(character.pools.get(pool)!.slot);
  const { max } = boundsOf(pool, character, selfScope(lowering, character, liveView(code)));
  const shown = showPool(pool, figure(value), max);
  return { value, max, format: NUMBER, shown: max && !pool.show ? say`${shown}/${figure(max)}` : shown };
}

function conditionLine(condition: Condition, character: Character, { code }: Lowering): Line {
  const state = character.conditions.get(condition)!;
  const value = code.read(state.level);
  const lasting = showLasting(state, code, (time) => say`${time} left`);
  const left = ifSo(lasting.test, say` (${lasting.text})`);
  const shown = say`${titleOf(condition.entry)}${condition.levels ? say` ${figure(value)}` : []}${left}`;
  return { value, shown, format: condition.levels ? NUMBER : { kind: 'yes/no' } };
}

function listLine(list: List, character: Character, lowering: Lowering): Line {
  const state = character.lists.get(list)!;
  const value = lowering.code.read(state.length);
  const entries = Array.from({ length: state.most }, (_, index) => ({
    test: lt(constant(index), value),
    text: showFields(state, constant(index), lowering),
  }));
  const contents = state.fields.size > 0 ? ifSo(eq(value, ZERO), [], say` (${joinThose(entries, '; ')})`) : [];
  const fields = [...state.fields].map(([{ name, type }, first]) => ({
    name,
    first,
    format: lowering.layout.formatOf(type),
  }));
  return { value, fields, format: NUMBER, shown: say`${titleOf(list.entry)} ${figure(value)}${contents}` };
}

/** The lines of the whole numbers that never change. */
export function fixedStatsOf(lowering: Lowering): SheetLine[] {
  const { code, rules, layout } = lowering;
  const wholes = [...rules.stats].filter(([, { type }]) => type.kind === 'whole');
  const linesOf = (character: Character): SheetLine[] =>
    wholes.flatMap(([name, stat]) => {
      const line = statLine(stat, character, lowering);
      return line?.value.op === 'const' ? [{ character: character.name, kind: 'stat', name, ...line }] : [];
    });
  return code.captureAnswer(() => layout.cast.flatMap(linesOf))[1];
}

export function sheetOf(lowering: Lowering): Program['sheet'] {
  const { code, rules, layout } = lowering;
  const lines: SheetLine[] = [];
  const prepare = code.capture(() => {
    for (const character of layout.cast) {
      const add = <Subject extends Variable | Pool | Condition | List>(
        kind: SheetLine['kind'],
        subjects: ReadonlyMap<string, Subject>,
        lineOf: (subject: Subject, character: Character, lowering: Lowering) => Line | undefined,
      ): void => {
        for (const [name, subject] of subjects) {
          const line = lineOf(subject, character, lowering);
          if (line) lines.push({ character: character.name, kind, name, ...line });
        }
      };
      add('stat', rules.stats, statLine);
      add('pool', rules.pools, poolLine);
      add('condition', rules.conditions, conditionLine);
      add('list', rules.lists, listLine);
    }
    for (const [name, pool] of rules.partyPools)
      lines.push({ ...poolLine(pool, layout.party, lowering), character: layout.party.name, kind: 'pool', name });
  });
  return { prepare, lines };
}
