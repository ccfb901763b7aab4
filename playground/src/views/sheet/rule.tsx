import { Pencil, Plus } from 'lucide-preact';
import { type ComponentChildren, Fragment, type VNode } from 'preact';
import { useId } from 'preact/hooks';
import {
  type Noted,
  type RulePath,
  ruleNotes,
  type SheetEntry,
  type SheetLayer,
  type SheetLine,
  type SheetRemoval,
  type SheetSpan,
} from '../../../../src/index.ts';
import { reveal } from '../../state/focus.ts';
import { Button } from '../../widgets/button.tsx';
import { Paged } from '../../widgets/paged.tsx';
import { inWords } from '../../widgets/words.ts';
import { Additions } from './additions.tsx';
import { Healing, LineChanges, OffOrBack, ValueChange } from './changes.tsx';
import { closePanel, keepPlace, makeEdit, openPanel, openSpot, spotOf } from './editing.ts';
import { Panel } from './panel.tsx';

/** What every rule on the sheet needs to know. */
export interface Surroundings {
  readonly removed: readonly SheetRemoval[];
  readonly layers: readonly SheetLayer[];
  /** The name of the house rule that edits go into, if there is one yet. */
  readonly editing?: string;
}

export const isWithin = (path: RulePath, outer: RulePath): boolean => outer.every((key, index) => key === path[index]);

const titlesOf = (names: readonly string[], layers: readonly SheetLayer[]): string =>
  names.map((name) => layers.find((layer) => layer.name === name)?.title ?? name).join(', ');

interface OpenerProps {
  /** Its own id, and then those of the buttons to go to if an edit takes it away. */
  readonly spots: readonly string[];
  readonly label: string;
  readonly look: string;
  readonly children: ComponentChildren;
}

function Opener({ spots, label, look, children }: OpenerProps): VNode {
  const isOpen = openSpot.value === spots[0];
  function toggle(): void {
    if (isOpen) closePanel();
    else openPanel(spots[0]!, ...spots.slice(1));
  }
  return (
    <button type="button" id={spots[0]} class={look} aria-label={label} aria-expanded={isOpen} onClick={toggle}>
      {children}
    </button>
  );
}

export function Rule({ entry, isInner, ...around }: Surroundings & { entry: SheetEntry; isInner?: true }): VNode {
  const { change, title, path, name } = entry;
  const spot = spotOf(path);
  const isAction = path[0] === 'actions';
  const Heading = isInner ? 'h5' : 'h4';
  return (
    <section class={`${isInner ? 'inner' : 'card'} rule${change ? ' marked' : ''}`}>
      <div class="rule-head">
        <Heading>
          {title}{' '}
          {change && (
            <span class="badge changed">{`${inWords({ name: change.kind })} by ${titlesOf(change.by, around.layers)}`}</span>
          )}
        </Heading>
        <Opener spots={[spot]} label={`${isAction ? 'Add or change' : 'Change'}: ${title}`} look="button quiet">
          {isAction ? <Plus size={14} aria-hidden /> : <Pencil size={14} aria-hidden />}
          {isAction && 'Add or change'}
        </Opener>
      </div>
      {openSpot.value === spot && (
        <Panel title={title} part={path}>
          {(choices, make) => (
            <>
              <Healing choices={choices} make={make} />
              {choices.additions && (
                <Additions {...choices.additions} amounts={choices.amounts} action={name} make={make} />
              )}
              <p class="edit-title edit-foot">The whole rule</p>
              <div class="row edit-foot">
                <OffOrBack path={path} choices={choices} make={make} />
                <Button label="Edit as text" onClick={() => reveal(entry.at)} />
              </div>
            </>
          )}
        </Panel>
      )}
      <Notes noted={entry} />
      <Lines lines={entry.lines} title={title} entry={entry} spot={spot} />
      <Removals {...around} removed={around.removed.filter((each) => isWithin(each.path, path))} spot={spot} />
      {entry.inner?.map((inner) => (
        <Rule key={inner.name} entry={inner} isInner {...around} />
      ))}
    </section>
  );
}

export function Removals({ removed, layers, editing, spot }: Surroundings & { spot: string }): VNode {
  function putBack({ path, text }: SheetRemoval): Promise<void> {
    keepPlace(spot);
    return makeEdit({ kind: 'restore', path }, `“${text}”`);
  }
  return (
    <>
      {removed.map((removal) => (
        <p key={removal.what} class="row removal">
          <del>{removal.text}</del> <span class="badge changed">Switched off by {titlesOf([removal.by], layers)}</span>
          {removal.by === editing && <Button label="Put back" once onClick={() => putBack(removal)} />}
        </p>
      ))}
    </>
  );
}

interface Within {
  readonly title: string;
  readonly spot: string;
  readonly entry?: SheetEntry;
}

export function Lines({ lines, ...within }: Within & { lines: readonly SheetLine[] }): VNode | null {
  if (lines.length === 0) return null;
  return (
    <Paged items={lines} pageSize={100}>
      {(shown) => (
        <dl>
          {shown.map((line, index) => (
            <Fragment key={`${line.path} ${line.label}`}>
              {line.label !== shown[index - 1]?.label && <dt>{line.label}</dt>}
              <Line line={line} {...within} />
            </Fragment>
          ))}
        </dl>
      )}
    </Paged>
  );
}

interface Row {
  readonly depth: number;
  /** Each with its place among the line's spans. */
  readonly pieces: (SheetSpan & { readonly index: number })[];
}

/** A step's sentences, each with how far it is indented. */
function rowsOf(spans: readonly SheetSpan[]): Row[] {
  const rows: Row[] = [{ depth: 0, pieces: [] }];
  for (const [index, { text, value }] of spans.entries())
    for (const [place, part] of text.split('\n').entries()) {
      if (place > 0) rows.push({ depth: /^ */.exec(part)![0].length / 2, pieces: [] });
      rows.at(-1)!.pieces.push({ text: part, value, index });
    }
  return rows;
}

function Line({ line, title, entry, spot: ruleSpot }: Within & { line: SheetLine }): VNode {
  const spot = useId();
  const { path, spans, change } = line;
  const chosen = spans.find((_, index) => openSpot.value === `${spot}-${index}`);
  const value = chosen?.value;
  const canChange =
    line.kind !== 'fact' || path.at(-1) === 'resets' || change !== undefined || spans.some((span) => span.value);
  const Words = change ? 'ins' : 'span';
  return (
    <dd>
      <div class="line">
        <Words>
          {rowsOf(spans).map(({ depth, pieces }) => (
            <span class="sentence" style={{ '--depth': depth }}>
              {pieces.map(({ text, value, index }) =>
                value ? (
                  <Opener spots={[`${spot}-${index}`, spot, ruleSpot]} label={`Change ${text}`} look="figure">
                    {text}
                  </Opener>
                ) : canChange ? (
                  <label for={spot}>{text}</label>
                ) : (
                  text
                ),
              )}
            </span>
          ))}
        </Words>
        {canChange && (
          <Opener spots={[spot, ruleSpot]} label={`Change: ${line.label}, ${line.text}`} look="button icon">
            <Pencil size={14} aria-hidden />
          </Opener>
        )}
      </div>
      {change?.was !== undefined && (
        <p class="muted">
          Was: <del>{change.was}</del>
        </p>
      )}
      {value && (
        <Panel key={openSpot.value} title={title} part={value}>
          {(choices, make) => (
            <>
              <ValueChange value={value} words={chosen.text} choices={choices} make={make} />
              <OffOrBack path={value.path} choices={choices} make={make} />
            </>
          )}
        </Panel>
      )}
      {openSpot.value === spot && (
        <Panel title={title} part={path}>
          {(choices, make) => (
            <>
              <LineChanges line={line} choices={choices} make={make} />
              <div class="row edit-foot">
                <OffOrBack path={path} choices={choices} make={make} />
                {entry && <Button label="Edit as text" onClick={() => reveal(entry.at)} />}
              </div>
            </>
          )}
        </Panel>
      )}
      <Notes noted={line} />
    </dd>
  );
}

function Notes({ noted }: { noted: Noted }): VNode {
  return (
    <>
      {noted.change?.through?.map((sentence) => (
        <p class="note through">{sentence}</p>
      ))}
      {ruleNotes(noted).map((note) => (
        <p class="note">{note}</p>
      ))}
    </>
  );
}
