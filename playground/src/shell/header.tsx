import {
  BookOpen,
  Check,
  CircleHelp,
  Download,
  Link,
  Moon,
  Newspaper,
  PencilLine,
  Redo2,
  Sun,
  TriangleAlert,
  Undo2,
} from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { save, saveState } from '../state/autosave.ts';
import { changeRule } from '../state/navigation.ts';
import { outline } from '../state/outline.ts';
import { switchTheme, theme } from '../state/theme.ts';
import { future, past, redo, undo } from '../state/work.ts';
import { Button } from '../widgets/button.tsx';
import { DownloadDialog } from './dialogs/download-dialog.tsx';
import { HelpDialog } from './dialogs/help-dialog.tsx';
import { OpenDialog } from './dialogs/open-dialog.tsx';
import { PublishDialog } from './dialogs/publish-dialog.tsx';
import { ShareDialog } from './dialogs/share-dialog.tsx';
import { SkipLinks } from './skip-links.tsx';

const DIALOGS = {
  open: OpenDialog,
  share: ShareDialog,
  publish: PublishDialog,
  download: DownloadDialog,
  help: HelpDialog,
};

export function Header(): VNode {
  const [dialog, setDialog] = useState<keyof typeof DIALOGS>();
  const OpenedDialog = dialog && DIALOGS[dialog];
  const game = outline.value?.game;
  const dark = theme.value === 'dark';
  return (
    <header class="top">
      <SkipLinks />
      <h1>
        <img src="icon.svg" alt="" width={28} height={28} />
        <span>Poultice</span>
      </h1>
      <div class="main-buttons">
        <Button label="Games and drafts" icon={BookOpen} onClick={() => setDialog('open')} />
        <Button
          label="Change a rule"
          icon={PencilLine}
          look="primary"
          disabled={!game}
          once
          onClick={() => changeRule(game!)}
        />
      </div>
      <UndoButtons />
      <SaveMark />
      <Button label="Share" icon={Link} look="quiet" onClick={() => setDialog('share')} />
      <Button label="Publish" icon={Newspaper} look="quiet" onClick={() => setDialog('publish')} />
      <Button label="Download" icon={Download} look="quiet" onClick={() => setDialog('download')} />
      <Button label="Help" icon={CircleHelp} look="icon" onClick={() => setDialog('help')} />
      <Button label={dark ? 'Light theme' : 'Dark theme'} icon={dark ? Sun : Moon} look="icon" onClick={switchTheme} />
      {OpenedDialog && <OpenedDialog onClose={() => setDialog(undefined)} />}
    </header>
  );
}

function UndoButtons(): VNode {
  const [done, undone] = [past.value.at(-1), future.value.at(-1)];
  return (
    <>
      <Button
        label={done ? `Undo ${done.what}` : 'Nothing to undo'}
        icon={Undo2}
        look="icon"
        disabled={!done}
        onClick={undo}
      />
      <Button
        label={undone ? `Redo ${undone.what}` : 'Nothing to redo'}
        icon={Redo2}
        look="icon"
        disabled={!undone}
        onClick={redo}
      />
    </>
  );
}

function SaveMark(): VNode {
  const state = saveState.value;
  return (
    <span class="save-mark" data-state={state}>
      {state === 'failed' && <Button label="Not saved. Try again" icon={TriangleAlert} onClick={save} />}
      {(state === 'saved' || state === 'saving') && (
        <>
          <Check size={14} aria-hidden />
          <span>Saved in this browser</span>
        </>
      )}
    </span>
  );
}
