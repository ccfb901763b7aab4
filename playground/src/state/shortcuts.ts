import { addressIn } from './navigation.ts';
import { redo, undo } from './work.ts';

/** A field has its own undo, and takes what is pasted. */
const isTyping = ({ target }: Event): boolean =>
  target instanceof Element && target.closest('#editor, input[type=text], dialog') !== null;

export function undoOrRedo(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  // AltGr, with which some keyboards write ż, comes as Ctrl and Alt.
  if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== 'z' && key !== 'y')) return;
  event.preventDefault();
  event.stopPropagation();
  if (key === 'y' || event.shiftKey) redo();
  else undo();
}

export function startShortcuts(): void {
  addEventListener('keydown', (event) => isTyping(event) || undoOrRedo(event));
  addEventListener('paste', (event) => {
    const address = !isTyping(event) && addressIn(event.clipboardData?.getData('text') ?? '');
    if (address) location.assign(address);
  });
}
