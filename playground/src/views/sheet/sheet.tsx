import { Download, FileText } from 'lucide-preact';
import { Fragment, type VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { layerNotes, onlyChanged, type Sheet, type SheetEntry } from '../../../../src/index.ts';
import { catalogue } from '../../state/catalogue.ts';
import { pane } from '../../state/focus.ts';
import { errand } from '../../state/lanes.ts';
import { openGame } from '../../state/navigation.ts';
import { reportFailure } from '../../state/notices.ts';
import { outline } from '../../state/outline.ts';
import { useAnswer } from '../../state/use-answer.ts';
import { useChoice } from '../../state/work.ts';
import { download } from '../../storage/download.ts';
import { Button } from '../../widgets/button.tsx';
import { Outcome } from '../../widgets/outcome.tsx';
import { Paged } from '../../widgets/paged.tsx';
import { Select } from '../../widgets/select.tsx';
import { Showing } from '../../widgets/showing.tsx';
import type { SheetFigures } from '../../worker/figures/sheet.ts';
import { closePanel, keepPlace, openPanel, returnToPlace, spotOf } from './editing.ts';
import { isWithin, Lines, Removals, Rule } from './rule.tsx';
import { Verdict } from './verdict.tsx';

const [GAME, FIND] = ['choose-a-game', 'find-a-rule'];

export function SheetView(): VNode {
  const [sought, setSought] = useState('');
  useEffect(() => closePanel, []);
  return (
    <div class="sheet-view stack">
      <div class="row sheet-tools">
        <GameChoice />
        <input
          id={FIND}
          type="text"
          aria-label="Find a rule"
          placeholder="Find a rule, such as “rest”"
          autocomplete="off"
          value={sought}
          onInput={(event) => setSought(event.currentTarget.value)}
        />
        <span class="editor-is-beside">
          <Button label="Edit as text" icon={FileText} onClick={() => (pane.value = 'rules')} />
        </span>
      </div>
      <div class="sheet-columns">
        <RulesInPlay sought={sought.trim().toLowerCase()} onSeek={setSought} />
        <Verdict />
      </div>
    </div>
  );
}

interface Seeking {
  readonly sought: string;
  readonly onSeek: (words: string) => void;
}

/** It asks before the verdict does, and so is answered first. */
function RulesInPlay(seeking: Seeking): VNode {
  const reply = useAnswer((jobs, question) => jobs.sheet(question));
  useLayoutEffect(returnToPlace, [reply.value]);
  return <Outcome reply={reply}>{(figures) => <RulesSheet {...figures} {...seeking} />}</Outcome>;
}

function GameChoice(): VNode {
  const game = outline.value?.game;
  const shipped = catalogue.value.filter(({ kind }) => kind === 'ruleset');
  const own = game === undefined || shipped.some(({ name }) => name === game) ? [] : [[game, game] as const];
  function choose(name: string): void {
    keepPlace(GAME);
    openGame(name, 'sheet').catch(reportFailure);
  }
  const options = [...own, ...shipped.map(({ name, title }) => [name, title] as const)];
  return <Select id={GAME} label="Game" options={options} value={game} onChoose={choose} />;
}

const wordsOf = ({ title, about = '', lines, inner = [] }: SheetEntry): string =>
  [title, about, ...lines.map(({ text }) => text), ...inner.map(wordsOf)].join('\n').toLowerCase();

/** Those with the words in their titles, or else those that hold them anywhere. */
function found({ sections }: Sheet, sought: string): Sheet['sections'] {
  const those = (fits: (entry: SheetEntry) => boolean): Sheet['sections'] =>
    sections.map((section) => ({ ...section, entries: section.entries.filter(fits) }));
  const isTitled = ({ title }: SheetEntry): boolean => title.toLowerCase().includes(sought);
  const others = those((entry) => !isTitled(entry) && wordsOf(entry).includes(sought)).flatMap(
    ({ entries }) => entries,
  );
  return [...those(isTitled), { title: `Other rules that mention “${sought}”`, isTerse: false, entries: others }];
}

const withInner = (entry: SheetEntry): SheetEntry[] => [entry, ...(entry.inner ?? []).flatMap(withInner)];

function RulesSheet(props: SheetFigures & Seeking): VNode {
  const { isChanged, editing, sought } = props;
  const [shows, setShows] = useChoice('sheet.shows');
  const changesOnly = shows === 'changes';
  const sheet = changesOnly && isChanged ? onlyChanged(props.sheet) : props.sheet;
  const entries = found(sheet, sought).flatMap(({ title, entries }) =>
    entries.map((entry, index) => ({ entry, heading: index === 0 && title })),
  );
  const all = sheet.sections.flatMap((section) => section.entries.flatMap(withInner));
  const gone = sheet.removed.filter(({ path }) => !all.some((entry) => isWithin(path, entry.path)));
  const saveMarkdown = async (): Promise<void> =>
    download('rules.md', await errand((jobs) => jobs.sheetMarkdown(sheet)));
  return (
    <>
      <Contents {...props} />
      {!sought && <Heading {...props} />}
      {!sought && (
        <div class="row in-play">
          {isChanged && (
            <label class="field">
              <input
                type="checkbox"
                class="switch"
                checked={changesOnly}
                onChange={() => setShows(changesOnly ? 'all' : 'changes')}
              />
              Only what is changed
            </label>
          )}
          <Button label="Download as Markdown" icon={Download} onClick={saveMarkdown} />
        </div>
      )}
      {sought && entries.length === 0 && <p>No rule here mentions “{sought}”.</p>}
      {gone.length > 0 && (
        <section class="card rule marked">
          <h3>Taken away</h3>
          <Removals removed={gone} editing={editing} layers={sheet.layers} spot={FIND} />
        </section>
      )}
      <Paged items={entries} pageSize={80}>
        {(shown) =>
          shown.map(({ entry, heading }) => (
            <Fragment key={String(entry.path)}>
              {heading && <h3 class="sheet-heading">{heading}</h3>}
              <Rule entry={entry} removed={sheet.removed} editing={editing} layers={sheet.layers} />
            </Fragment>
          ))
        }
      </Paged>
      {sheet.clock.length > 0 && !sought && (
        <section class="card rule">
          <h3>The clock</h3>
          <Lines lines={sheet.clock} title="the clock" spot={FIND} />
        </section>
      )}
    </>
  );
}

/** A button for each action, which leaves that one in sight with its forms open. */
function Contents({ sheet, sought, onSeek }: SheetFigures & Seeking): VNode {
  const actions = sheet.sections.flatMap(({ entries }) => entries.filter(({ path }) => path[0] === 'actions'));
  function choose({ title, path }: SheetEntry): void {
    onSeek(title);
    openPanel(spotOf(path));
  }
  if (sought || actions.length === 0)
    return (
      <div class="row sheet-hint">
        <p class="spread">Choose a sentence or a figure to change it.</p>
        {sought && <Button label="All the rules" onClick={() => onSeek('')} />}
      </div>
    );
  return (
    <nav class="sheet-hint stack" aria-label="Actions">
      <p>
        <strong>Which rule is different in your game?</strong> Choose it here, or any sentence or figure below.
      </p>
      <div class="row contents">
        <Paged items={actions} pageSize={40}>
          {(shown) =>
            shown.map((entry) => <Button key={entry.name} label={entry.title} onClick={() => choose(entry)} />)
          }
        </Paged>
      </div>
    </nav>
  );
}

function Heading({ description, sheet }: SheetFigures): VNode {
  const [base, ...houseRules] = sheet.layers;
  return (
    <div class="headline">
      {description ? (
        <Showing description={description} ignoresWhatIf />
      ) : (
        <p class="showing">The scenario does not work under these rules.</p>
      )}
      <h2>{sheet.title}</h2>
      {layerNotes(base!).map((note) => (
        <p>{note}</p>
      ))}
      {houseRules.map((layer) => (
        <p>
          <span class="badge changed">{layer.title}</span> {layerNotes(layer).join(' ')}
        </p>
      ))}
    </div>
  );
}
