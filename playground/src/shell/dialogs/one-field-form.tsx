import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

interface Props {
  readonly label: string;
  /** The button's words. */
  readonly action: string;
  /** Text to start with, which is selected. */
  readonly text?: string;
  /** What it throws is shown under the field. */
  readonly onSubmit: (text: string) => unknown;
  readonly longest?: number;
}

export function OneFieldForm({ label, action, text, onSubmit, longest }: Props): VNode {
  const input = useRef<HTMLInputElement>(null);
  const [refusal, setRefusal] = useState<string>();
  useLayoutEffect(() => {
    if (text === undefined) return;
    input.current!.focus();
    input.current!.setSelectionRange(0, text.replace(/\.ya?ml$/, '').length);
  }, []);

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    try {
      await onSubmit(input.current!.value.trim());
    } catch (error) {
      setRefusal((error as Error).message);
    }
  }

  return (
    <form class="one-field" onSubmit={submit} onInput={() => setRefusal(undefined)}>
      <input
        ref={input}
        type="text"
        aria-label={label}
        placeholder={label}
        defaultValue={text}
        maxLength={longest}
        autofocus={text !== undefined}
        autocomplete="off"
      />
      <button type="submit" class="button">
        {action}
      </button>
      {refusal && <p role="alert">{refusal}</p>}
    </form>
  );
}
