import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { EditOption } from '../../../../src/index.ts';

interface FormProps {
  readonly action: string;
  /** Takes a reader of the fields, by their names. */
  readonly onSubmit: (field: (name: string) => string) => unknown;
  readonly children: ComponentChildren;
}

export function Form({ action, onSubmit, children }: FormProps): VNode {
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const data = new FormData(event.currentTarget as HTMLFormElement);
    onSubmit((name) => String(data.get(name) ?? '').trim());
  }
  return (
    <form class="edit-form" onSubmit={submit}>
      {children}
      <button type="submit" class="button primary">
        {action}
      </button>
    </form>
  );
}

export function TextField(props: { name: string; label: string; text?: string; hint?: string }): VNode {
  return (
    <label>
      <span>{props.label}</span>
      <input
        type="text"
        name={props.name}
        defaultValue={props.text}
        placeholder={props.hint}
        maxLength={200}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
      />
    </label>
  );
}

interface ListProps {
  readonly name: string;
  readonly label: string;
  readonly options: readonly EditOption[];
  readonly onChoose?: (value: string) => void;
}

export function ListField({ name, label, options, onChoose }: ListProps): VNode {
  return (
    <label>
      <span>{label}</span>
      <select name={name} aria-label={label} onChange={(event) => onChoose?.(event.currentTarget.value)}>
        {options.map(([value, words]) => (
          <option key={value} value={value}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}

/** The choice in a list that asks for something of the user's own. */
export const OTHER = '';

export function ResetFields({ resets }: { resets: readonly EditOption[] }): VNode {
  const [back, setBack] = useState(resets[0]![0]);
  return (
    <>
      <ListField
        name="back"
        label="Uses come back"
        options={[...resets, [OTHER, 'after a time…']]}
        onChoose={setBack}
      />
      {back === OTHER && <TextField name="time" label="After" hint="8 hours" />}
    </>
  );
}

export const resetIn = (field: (name: string) => string): string => field('back') || field('time');
