import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { workspace } from '../../state/work.ts';
import { packLink } from '../../storage/share-link.ts';
import { Copyable } from './copyable.tsx';
import { Dialog } from './dialog.tsx';

export function ShareDialog({ onClose }: { onClose: () => void }): VNode {
  const [packed, setPacked] = useState<{ code?: string }>();
  useEffect(() => void packLink(workspace.value).then((code) => setPacked({ code })), []);
  const local = ['127.0.0.1', 'localhost'].includes(location.hostname);

  return (
    <Dialog title="Share" onClose={onClose}>
      <div class="dialog-body stack">
        {packed && !packed.code && <p>There is too much here for a link. Use Download, and send the files.</p>}
        {packed?.code && (
          <>
            <p>
              This link holds all your work here: files, “What if” values, steps at the table and the view. Nothing is
              uploaded anywhere.
            </p>
            <Copyable label="Link" text={new URL(`#share=${packed.code}`, location.href).href} />
            {local && (
              <p class="muted">
                This playground runs on your own computer. Whoever you send the link to needs a playground of their own,
                at any address, and pastes the link into it.
              </p>
            )}
          </>
        )}
      </div>
    </Dialog>
  );
}
