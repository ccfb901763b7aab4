import { FileText, Newspaper } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { rearrange } from '../../state/commands.ts';
import { errand } from '../../state/lanes.ts';
import { useAnswer } from '../../state/use-answer.ts';
import { workspace } from '../../state/work.ts';
import { download } from '../../storage/download.ts';
import { Button } from '../../widgets/button.tsx';
import { Outcome } from '../../widgets/outcome.tsx';
import type { Findings } from '../../worker/figures/publish.ts';
import { Dialog } from './dialog.tsx';
import { OneFieldForm } from './one-field-form.tsx';

export function PublishDialog({ onClose }: { onClose: () => void }): VNode {
  const reply = useAnswer((jobs, asked) => jobs.publish(asked));
  return (
    <Dialog title="Publish" onClose={onClose}>
      <div class="dialog-body stack">
        <p>
          One page for your players: the rules with your changes marked, then the verdict. It also holds all the files
          and the rest of your work here, so whoever drops it on a playground can go on from there.
        </p>
        <Outcome reply={reply}>
          {(findings) => (
            <>
              {findings.editing && <Title now={findings.sheet.layers.at(-1)!.title} />}
              {reply.pending ? <p class="waiting">Working it out…</p> : <Formats findings={findings} />}
            </>
          )}
        </Outcome>
      </div>
    </Dialog>
  );
}

function Title({ now }: { now: string }): VNode {
  const rename = (to: string): Promise<void> =>
    rearrange((jobs, work) => jobs.withEdit(work, { kind: 'title', to }), 'the change of title');
  return (
    <>
      <p>
        Your house rule is called <strong>{now}</strong>.
      </p>
      <OneFieldForm key={now} label="Another title" action="Rename" longest={100} onSubmit={rename} />
    </>
  );
}

function Formats({ findings }: { findings: Findings }): VNode {
  const [isBrief, setBrief] = useState(false);
  const [warning, setWarning] = useState('');
  async function save(as: 'html' | 'md'): Promise<void> {
    const now = workspace.value;
    const { text, warnings } = await errand((jobs) => jobs.published(findings, now, as, isBrief));
    download(`${now.name || 'rules'}.${as}`, text);
    setWarning(warnings.join(' '));
  }
  return (
    <div class="row">
      <Button label="Save the page" icon={Newspaper} look="primary" once onClick={() => save('html')} />
      <Button label="Save as Markdown" icon={FileText} once onClick={() => save('md')} />
      {findings.isChanged && (
        <label class="field">
          <input type="checkbox" class="switch" checked={isBrief} onChange={() => setBrief(!isBrief)} />
          Only what is changed
        </label>
      )}
      <p role="status">{warning}</p>
    </div>
  );
}
