import type { VNode } from 'preact';
import type {
  EditableAmount,
  EditChoices,
  EditOption,
  RulePath,
  SheetLine,
  SheetValue,
} from '../../../../src/index.ts';
import { Button } from '../../widgets/button.tsx';
import { inWords } from '../../widgets/words.ts';
import { Form, ResetFields, resetIn, TextField } from './fields.tsx';
import type { Make } from './panel.tsx';

// What the panel of a figure or a line holds.

const YES_NO: readonly EditOption[] = [
  ['true', 'yes'],
  ['false', 'no'],
];

/** For the figures that the sheet gives as a word. */
const MEANINGS = new Map([
  ['some', '“Some” means more than this number.'],
  ['no', '“No” means exactly this number.'],
  ['half', '“Half” means divided by this number.'],
]);

interface ValueProps {
  readonly value: SheetValue;
  /** As the sheet puts it. */
  readonly words: string;
  readonly choices: EditChoices;
  readonly make: Make;
}

export function ValueChange({ value, words, choices, make }: ValueProps): VNode {
  const now = value.written.slice(value.start, value.end);
  const meaning = MEANINGS.get(words.toLowerCase());
  const options = value.kind === 'yes-no' ? YES_NO : choices.words;
  const set = (to: string): Promise<void> => make({ kind: 'set', value, to });
  if (options.length === 0)
    return (
      <Form action="Change" onSubmit={(field) => set(field('to'))}>
        <TextField name="to" label="Change to" text={value.kind === 'time' ? now.replace(/["']/g, '') : now} />
        {meaning && <p class="muted">{meaning}</p>}
      </Form>
    );
  return (
    <div class="row">
      {options.map(([to, title]) => (
        <Button key={to} label={inWords({ name: to, title })} onClick={() => set(to)} />
      ))}
    </div>
  );
}

function AmountChange({ amount, make }: { amount: EditableAmount; make: Make }): VNode {
  const { path, index, title, offers, isDuration } = amount;
  const change = (to: string): Promise<void> => make({ kind: 'amount', path, index, to });
  return (
    <>
      <p class="edit-title">{inWords({ name: title, title })}</p>
      <div class="row">
        {offers.map((offer) => (
          <Button key={offer} label={inWords({ name: offer })} onClick={() => change(offer)} />
        ))}
      </div>
      <Form action="Change" onSubmit={(field) => change(field('to'))}>
        <TextField name="to" label="Or your own" hint={isDuration ? '4 hours, +1 day, 75%' : '2d6 + 1, +2, 75%'} />
      </Form>
    </>
  );
}

/** How much an action heals, if that is one amount. It is what most house rules change. */
export function Healing({ choices, make }: { choices: EditChoices; make: Make }): VNode | null {
  const [amount, ...others] = choices.amounts.filter(({ heals }) => heals);
  return amount && others.length === 0 ? <AmountChange amount={amount} make={make} /> : null;
}

export function LineChanges({ line, choices, make }: { line: SheetLine; choices: EditChoices; make: Make }): VNode {
  const { path, label, spans } = line;
  const { amounts, resets, isRange, canSwitchOff, canRestore } = choices;
  const offersNothing = amounts.length + resets.length === 0 && !isRange && !canSwitchOff && !canRestore;
  return (
    <>
      {amounts.map((amount) => (
        <AmountChange key={amount.index} amount={amount} make={make} />
      ))}
      {resets.length > 0 && (
        <Form action="Change" onSubmit={(field) => make({ kind: 'resets', path, to: resetIn(field) })}>
          <ResetFields resets={resets} />
        </Form>
      )}
      {isRange && (
        <Form action="Change" onSubmit={(field) => make({ kind: 'row', path, to: field('to') })}>
          <TextField name="to" label="This row is for" text={label} />
        </Form>
      )}
      {offersNothing && (
        <p>
          {spans.some(({ value }) => value) ? 'Choose an underlined figure to change it.' : 'This is changed as text.'}
        </p>
      )}
    </>
  );
}

export function OffOrBack({ path, choices, make }: { path: RulePath; choices: EditChoices; make: Make }): VNode | null {
  const { canSwitchOff, canRestore } = choices;
  if (!canSwitchOff && !canRestore) return null;
  return (
    <div class="row edit-foot">
      {canSwitchOff && <Button label="Switch off" onClick={() => make({ kind: 'off', path })} />}
      {canRestore && <Button label="Put back" onClick={() => make({ kind: 'restore', path })} />}
    </div>
  );
}
