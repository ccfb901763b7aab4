import { Download, FileText } from 'lucide-preact';
import type { VNode } from 'preact';
import { tabs } from '../../state/outline.ts';
import { useAnswer } from '../../state/use-answer.ts';
import { files, question, workspace } from '../../state/work.ts';
import { packArchive } from '../../storage/archive.ts';
import { type Command, testCommand } from '../../storage/command.ts';
import { download } from '../../storage/download.ts';
import { Button } from '../../widgets/button.tsx';
import { Copyable } from './copyable.tsx';
import { Dialog } from './dialog.tsx';

export function DownloadDialog({ onClose }: { onClose: () => void }): VNode {
  const { value: command, pending } = useAnswer((jobs, asked) => jobs.command(asked));
  const tests = tabs.value.filter(({ role }) => role === 'tests').map(({ path }) => path);
  const zipName = `${workspace.value.name || 'poultice'}.zip`;
  // A browser saves a single file with no folder, and the others would then not find it.
  const singles = files.value.some(({ path }) => path.includes('/')) ? [] : files.value;
  return (
    <Dialog title="Download" onClose={onClose}>
      <div class="dialog-body stack">
        <p>The zip holds all your work, with each file as plain text. Drop it on any playground to go on from here.</p>
        <div class="row">
          <Button
            label="All, as a zip"
            icon={Download}
            look="primary"
            once
            onClick={() => download(zipName, packArchive(workspace.value))}
          />
          {singles.map(({ path, text }) => (
            <Button key={path} label={path} icon={FileText} once onClick={() => download(path, text)} />
          ))}
        </div>
        {command ? (
          <Offered label="Command" does="prints the figures of the Odds view" command={command} />
        ) : (
          <p class="muted">{pending ? 'Working out the command…' : 'There are no odds, and so no command for them.'}</p>
        )}
        {tests.length > 0 && (
          <Offered label="Command for the tests" does="runs your tests" command={testCommand(question.value, tests)} />
        )}
      </div>
    </Dialog>
  );
}

function Offered({ label, does, command }: { label: string; does: string; command: Command }): VNode {
  return (
    <>
      <p>
        In {command.needsBash ? 'bash or zsh' : 'a terminal'}, in the folder that holds the files, this {does}:
      </p>
      <Copyable label={label} text={command.text} />
    </>
  );
}
