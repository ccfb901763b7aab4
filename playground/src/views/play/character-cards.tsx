import type { VNode } from 'preact';
import type { CharacterLine, CharacterSheet } from '../../../../src/index.ts';
import { Paged } from '../../widgets/paged.tsx';
import { inWords } from '../../widgets/words.ts';

const PAGE = 12;

export function CharacterCards({ sheets }: { sheets: readonly CharacterSheet[] }): VNode {
  return (
    <Paged items={sheets} pageSize={PAGE}>
      {(shown) => (
        <div class="characters">
          {shown.map((sheet) => (
            <CharacterCard key={sheet.name} sheet={sheet} />
          ))}
        </div>
      )}
    </Paged>
  );
}

/** Each character's first pool, and what ails them, in little room. */
export function Vitals({ sheets }: { sheets: readonly CharacterSheet[] }): VNode {
  return (
    <ul class="vitals">
      {sheets.slice(0, PAGE).map((sheet) => {
        const [first] = poolsOf(sheet);
        return (
          <li key={sheet.name} title={first?.shown}>
            <strong>{inWords(sheet)}</strong>{' '}
            {first && (
              <Pool pool={first} text={first.max === undefined ? first.shown : `${first.value}/${first.max}`} />
            )}
            <Marks sheet={sheet} />
          </li>
        );
      })}
    </ul>
  );
}

/** Some games keep their hit points in a stat that is worked out from wounds. */
function poolsOf({ lines }: CharacterSheet): CharacterLine[] {
  return lines.filter(({ kind, derived, value }) => kind === 'pool' || (derived && typeof value !== 'boolean'));
}

function CharacterCard({ sheet }: { sheet: CharacterSheet }): VNode {
  return (
    <section class="card character" aria-label={inWords(sheet)}>
      <h3>{inWords(sheet)}</h3>
      {poolsOf(sheet).map((pool) => (
        <Pool key={pool.name} pool={pool} text={pool.shown} />
      ))}
      <Marks sheet={sheet} />
    </section>
  );
}

function Marks({ sheet }: { sheet: CharacterSheet }): VNode | null {
  const marks = sheet.lines.filter(({ kind, derived, value }) =>
    kind === 'list'
      ? (value as readonly unknown[]).length > 0
      : kind === 'condition'
        ? value
        : derived && value === true,
  );
  if (marks.length === 0) return null;
  return (
    <p class="marks">
      {marks.map((mark) => (
        <span class="badge warning">{inWords({ name: mark.kind === 'stat' ? mark.name : mark.shown })}</span>
      ))}
    </p>
  );
}

function Pool({ pool, text }: { pool: CharacterLine; text: string }): VNode {
  const share = pool.max ? Math.max(0, Number(pool.value) / pool.max) : undefined;
  return (
    <div class="pool">
      {inWords({ name: text })}
      {share !== undefined && <span class="gauge" style={{ '--share': share }} />}
    </div>
  );
}
