import { X } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Edit, EditChoices, RulePath, SheetValue } from '../../../../src/index.ts';
import { errand } from '../../state/lanes.ts';
import { question } from '../../state/work.ts';
import { Button } from '../../widgets/button.tsx';
import { Prose } from '../../widgets/prose.tsx';
import { closePanel, makeEdit } from './editing.ts';

export type Make = (edit: Edit) => Promise<void>;

interface Props {
  /** Of the rule that it changes. */
  readonly title: string;
  readonly part: RulePath | SheetValue;
  readonly children: (choices: EditChoices, make: Make) => ComponentChildren;
}

/** Opens under a part of the sheet. It closes once an edit is made, and stays, with all that was typed, if that is refused. */
export function Panel({ title, part, children }: Props): VNode {
  const box = useRef<HTMLFieldSetElement>(null);
  const isBusy = useRef(false);
  const [choices, setChoices] = useState<EditChoices>();
  const [refusal, setRefusal] = useState<string>();
  const refuse = (error: Error): void => setRefusal(error.message);

  useEffect(() => void errand((jobs) => jobs.editChoices(question.peek(), part)).then(setChoices, refuse), []);
  useLayoutEffect(() => {
    if (!choices) return;
    const first = box.current!.querySelector<HTMLElement>('input, select, button')!;
    first.focus({ preventScroll: true });
    if (first instanceof HTMLInputElement) first.select();
  }, [choices]);
  useLayoutEffect(() => void box.current!.scrollIntoView({ block: 'nearest' }), [choices, refusal]);

  async function make(edit: Edit): Promise<void> {
    // A second press must not halve a thing twice.
    if (isBusy.current) return;
    isBusy.current = true;
    setRefusal(undefined);
    await makeEdit(edit, title).then(() => box.current && closePanel(), refuse);
    isBusy.current = false;
  }

  return (
    <fieldset
      ref={box}
      class="edit-panel"
      aria-label={`Change ${title}`}
      onKeyDown={({ key }) => key === 'Escape' && closePanel()}
      onInput={() => setRefusal(undefined)}
    >
      <div class="edit-panel-body">
        {choices ? children(choices, make) : !refusal && <p class="muted">One moment…</p>}
        {refusal && (
          <p role="alert">
            <Prose text={refusal} />
          </p>
        )}
      </div>
      <Button label="Close" icon={X} look="icon" onClick={closePanel} />
    </fieldset>
  );
}
