import type { VNode } from 'preact';

interface Props {
  readonly id?: string;
  readonly label: string;
  readonly options: readonly (readonly [value: string, text: string])[];
  readonly value: string | undefined;
  readonly onChoose: (value: string) => void;
}

export function Select({ id, label, options, value, onChoose }: Props): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      <select id={id} aria-label={label} value={value} onChange={(event) => onChoose(event.currentTarget.value)}>
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}
