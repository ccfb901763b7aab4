import { FilePlus, FolderOpen } from 'lucide-preact';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { catalogue } from '../../state/catalogue.ts';
import { openFiles, startNewGame } from '../../state/commands.ts';
import { addressIn, exampleAddress } from '../../state/navigation.ts';
import { reportFailure } from '../../state/notices.ts';
import { outline } from '../../state/outline.ts';
import { Button } from '../../widgets/button.tsx';
import { TabList } from '../../widgets/tab-list.tsx';
import { inWords } from '../../widgets/words.ts';
import type { Example } from '../../worker/files/examples.ts';
import { CommonQuestions } from '../welcome.tsx';
import { Dialog } from './dialog.tsx';
import { DraftsShelf } from './drafts-shelf.tsx';
import { OneFieldForm } from './one-field-form.tsx';

const DRAFTS = 'Your drafts';
const QUESTIONS = 'Common questions';
const SHELVES = [
  ['ruleset', 'The game'],
  ['house rule', 'House rules'],
  ['scenario', 'Scenarios'],
] as const;

export function OpenDialog({ onClose }: { onClose: () => void }): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const [wanted, setShelf] = useState(outline.value?.game);
  const games = catalogue.value.filter((example) => example.kind === 'ruleset');
  const tabs = [
    ...[DRAFTS, QUESTIONS].map((id) => ({ id, content: id })),
    ...games.map(({ game, title }) => ({ id: game, content: title })),
  ];
  const shelf = tabs.find(({ id }) => id === wanted)?.id ?? DRAFTS;

  function startGame(): Promise<void> {
    onClose();
    return startNewGame();
  }

  function openLink(link: string): void {
    const address = addressIn(link);
    if (!address) throw new Error('That is not a link made by Share.');
    location.assign(address);
    onClose();
  }

  function onPick(): void {
    openFiles([...picker.current!.files!]).catch(reportFailure);
    onClose();
  }

  return (
    <Dialog title="Games and drafts" wide onClose={onClose}>
      <div class="library">
        <div class="shelves">
          <TabList label="Games" panel="shelf" tabs={tabs} chosen={shelf} onChoose={setShelf} />
          <div class="stack">
            <Button label="Start a game of your own" icon={FilePlus} onClick={startGame} />
            <Button label="Open your files…" icon={FolderOpen} onClick={() => picker.current!.click()} />
            <OneFieldForm label="Paste a link" action="Open" onSubmit={openLink} />
          </div>
          <input
            ref={picker}
            type="file"
            accept=".yaml,.yml,.txt,.md,.zip,.json,.html"
            multiple
            hidden
            onChange={onPick}
          />
        </div>
        <div id="shelf" key={shelf} role="tabpanel" aria-label={shelf}>
          {shelf === DRAFTS ? (
            <DraftsShelf onOpen={onClose} />
          ) : shelf === QUESTIONS ? (
            <CommonQuestions onOpen={onClose} />
          ) : (
            <Examples examples={catalogue.value.filter(({ game }) => game === shelf)} onOpen={onClose} />
          )}
        </div>
      </div>
    </Dialog>
  );
}

function Examples({ examples, onOpen }: { examples: readonly Example[]; onOpen: () => void }): VNode {
  return (
    <>
      {SHELVES.map(([kind, heading]) => {
        const shelved = examples.filter((example) => example.kind === kind);
        return (
          shelved.length > 0 && (
            <section key={kind}>
              <h3>{heading}</h3>
              {shelved.map(({ name, title, about }) => (
                <a key={name} class="entry" href={exampleAddress(name)} onClick={onOpen}>
                  <strong>{inWords({ name, title })}</strong> <code>{name}</code>
                  <span>{about}</span>
                </a>
              ))}
            </section>
          )
        );
      })}
    </>
  );
}
