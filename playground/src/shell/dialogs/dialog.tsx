import { X } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../../widgets/button.tsx';

interface Props {
  readonly title: string;
  readonly wide?: boolean;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** Open for as long as it is rendered. */
export function Dialog({ title, wide, onClose, children }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.setAttribute('closedby', 'any');
    element.showModal();
    return () => element.close();
  }, []);

  return (
    <dialog ref={dialog} class={wide ? 'wide' : undefined} aria-label={title} onClose={onClose}>
      <div class="dialog-head">
        <h2>{title}</h2>
        <Button label="Close" icon={X} look="icon" onClick={onClose} />
      </div>
      {children}
    </dialog>
  );
}
