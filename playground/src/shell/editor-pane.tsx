import { CircleCheck, FilePlus, Lock, Pencil, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { editCopy, makeHouseRule, removeFile, renameFile } from '../state/commands.ts';
import { pane, showFile } from '../state/focus.ts';
import { reportFailure } from '../state/notices.ts';
import { openTab, outline, type Tab, tabs } from '../state/outline.ts';
import { hasAnswered } from '../state/use-answer.ts';
import { question } from '../state/work.ts';
import { fileName } from '../storage/workspace.ts';
import { Button } from '../widgets/button.tsx';
import { ProblemList } from '../widgets/problem-list.tsx';
import { TabList } from '../widgets/tab-list.tsx';
import { keepSpare } from '../worker/lane.ts';
import { Dialog } from './dialogs/dialog.tsx';
import { OneFieldForm } from './dialogs/one-field-form.tsx';
import { SkipLinks } from './skip-links.tsx';

/** A first result that takes longer than this, with all else loaded, may be one that the user must edit to mend. */
const LONGEST_WAIT_MS = 2000;
const STAND_IN_LENGTH = 5000;

export function EditorPane(): VNode {
  const open = openTab.value;
  return (
    <section class="pane rules" aria-label="Rules">
      <div class="pane-head">
        <TabList
          label="Files"
          panel="editor"
          tabs={tabs.value.map((tab) => ({ id: tab.path, content: <TabLabel tab={tab} /> }))}
          chosen={open?.path}
          onChoose={showFile}
        />
        {open && !open.shippedName && <FileButtons path={open.path} />}
        <Button
          label="Make a house rule"
          icon={FilePlus}
          look="quiet"
          disabled={!outline.value?.game}
          once
          onClick={makeHouseRule}
        />
      </div>
      {open?.shippedName && (
        <p class="read-only">
          <Lock size={14} aria-hidden />
          <span>Read-only. A house rule can change any of it.</span>
          {outline.value?.named.includes(open.shippedName) && (
            <Button label="Edit a copy" once onClick={() => editCopy(open.shippedName!)} />
          )}
        </p>
      )}
      <Editor />
      <SkipLinks from="rules" />
      <Problems />
    </section>
  );
}

function FileButtons({ path }: { path: string }): VNode {
  const [isRenaming, setRenaming] = useState(false);
  const close = (): void => setRenaming(false);
  return (
    <>
      <Button label={`Rename ${path}`} icon={Pencil} look="icon" onClick={() => setRenaming(true)} />
      {path !== question.value.scenario && (
        <Button label={`Remove ${path}`} icon={Trash2} look="icon" once onClick={() => removeFile(path)} />
      )}
      {isRenaming && (
        <Dialog title="Rename the file" onClose={close}>
          <div class="dialog-body stack">
            <OneFieldForm
              label="Name of the file"
              action="Rename"
              text={fileName(path)}
              longest={100}
              onSubmit={(name) => renameFile(path, name).then(close)}
            />
            <p class="muted">Your other files will name it by its new name.</p>
          </div>
        </Dialog>
      )}
    </>
  );
}

function TabLabel({ tab }: { tab: Tab }): VNode {
  const faulty = outline.value?.diagnostics.some(({ file, severity }) => file === tab.path && severity === 'error');
  return (
    <span class="file-tab">
      <small>{tab.role ?? 'file'}</small>
      <span>
        {tab.shippedName ?? fileName(tab.path)}
        {faulty && <span class="fault-dot" role="img" aria-label="has problems" />}
      </span>
    </span>
  );
}

/**
 * Monaco is most of the site's size and of its start-up. So plain text stands in until the first result is drawn or the
 * user asks for the editor, and a phone that never shows this pane never fetches it.
 */
function Editor(): VNode {
  const container = useRef<HTMLDivElement>(null);
  const [isDue, setDue] = useState(false);
  const [mounted, setMounted] = useState(false);
  const [isAnswered, isAsked, isLoaded] = [hasAnswered.value, pane.value === 'rules', outline.value !== undefined];
  useEffect(() => {
    if (!isAnswered && !isAsked && !isLoaded) return;
    const sight = new ResizeObserver(([box]) => box!.contentRect.width > 0 && setDue(true));
    const wait = setTimeout(() => sight.observe(container.current!), isAnswered || isAsked ? 0 : LONGEST_WAIT_MS);
    return () => {
      clearTimeout(wait);
      sight.disconnect();
    };
  }, [isAnswered, isAsked, isLoaded]);
  useEffect(() => {
    if (!isDue) return;
    import('../editor/mount.ts')
      .then(({ mountEditor }) => {
        mountEditor(container.current!);
        setMounted(true);
        keepSpare();
      })
      .catch(reportFailure);
  }, [isDue]);
  return (
    <div id="editor" role="tabpanel" aria-label="Editor" onPointerDown={() => setDue(true)}>
      {!mounted && <pre class="stand-in">{openTab.value?.text.slice(0, STAND_IN_LENGTH)}</pre>}
      <div class="monaco" ref={container} />
    </div>
  );
}

function Problems(): VNode {
  const diagnostics = outline.value?.diagnostics;
  return (
    <section class="problems" aria-label="Problems" aria-live="polite">
      {diagnostics?.length ? (
        <ProblemList diagnostics={diagnostics} />
      ) : (
        <p class="all-well">
          {diagnostics && <CircleCheck size={14} aria-hidden />}
          {diagnostics ? 'No problems' : 'Checking…'}
        </p>
      )}
    </section>
  );
}
