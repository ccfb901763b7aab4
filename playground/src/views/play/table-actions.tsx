import { Ban, Hourglass, Play, Plus, Users } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Control, Move } from '../../../../src/index.ts';
import { takeStep } from '../../state/table.ts';
import { choices, choose } from '../../state/work.ts';
import { Button } from '../../widgets/button.tsx';
import { ControlInput, valueText } from '../../widgets/control-input.tsx';
import { Paged } from '../../widgets/paged.tsx';
import { Prose } from '../../widgets/prose.tsx';
import { Select } from '../../widgets/select.tsx';
import { inWords } from '../../widgets/words.ts';
import type { Press, TableFigures } from '../../worker/table.ts';
import type { Offer } from '../../worker/table-moves.ts';

/** Actions that are to start together, in words and as they were pressed. */
type Plan = readonly (Press & { readonly words: string })[];

const namesOf = (who: Move['roles'][number]): string =>
  [who]
    .flat()
    .map((name) => inWords({ name }))
    .join(', ');

const castOf = ({ roles }: Move): string => roles.map(namesOf).join(' → ');

export function Actions({ figures: { roles, offers, sheets } }: { figures: TableFigures }): VNode {
  const [plan, setPlan] = useState<Plan>();

  function press({ action, move }: Offer): void {
    const pressed = { action: action.name, picks: choices.peek() };
    if (plan) setPlan([...plan, { ...pressed, words: `${inWords(action)} ${castOf(move)}` }]);
    else takeStep({ kind: 'act', presses: [pressed] });
  }

  async function start(presses: Plan): Promise<void> {
    if (await takeStep({ kind: 'act', presses })) setPlan([]);
  }

  return (
    <section class="stack" aria-label="Actions">
      <div class="row in-play">
        {roles.map(({ name, options, chosen }) => (
          <Select
            key={name}
            label={inWords({ name })}
            options={options.map((option) => [option, inWords({ name: option })])}
            value={chosen}
            onChoose={(option) => choose({ [`table.role ${name}`]: option })}
          />
        ))}
        {sheets.length > 1 && (
          <label class="field">
            <span>Several at once</span>
            <input type="checkbox" class="switch" checked={!!plan} onChange={() => setPlan(plan ? undefined : [])} />
          </label>
        )}
      </div>
      {plan && (
        <div class="card row plan">
          <span class="spread" role="status">
            {plan.map(({ words }) => words).join('; ') || 'Pick who, and press each action that is to start.'}
          </span>
          <Button label="Start together" icon={Users} look="primary" onClick={() => start(plan)} />
          <Button label="Clear" onClick={() => setPlan([])} />
        </div>
      )}
      <div class="actions">
        <Paged items={offers} pageSize={40}>
          {(shown) =>
            shown.map((offer) => (
              <Action key={offer.action.name} offer={offer} plans={!!plan} onPress={() => press(offer)} />
            ))
          }
        </Paged>
      </div>
    </section>
  );
}

function Action({ offer, plans, onPress }: { offer: Offer; plans: boolean; onPress: () => void }): VNode {
  const { action, move, allowed, bars } = offer;
  const optional = action.inputs.filter((input) => !input.required);
  const Icon = plans ? Plus : allowed ? Play : Ban;
  const field = (input: Control): VNode => <Input key={input.name} offer={offer} input={input} />;
  return (
    <fieldset class="card action-card" aria-label={inWords(action)}>
      <button type="button" class="act" title={action.about} aria-disabled={!allowed && !plans} onClick={onPress}>
        <Icon size={15} aria-hidden />
        <strong>{inWords(action)}</strong>
        <span class="muted">{castOf(move)}</span>
      </button>
      {bars.map(({ reason, names }) => (
        <p class="reason">
          {names.length > 0 && <strong>Not {namesOf(names)}. </strong>}
          <Prose text={reason} />
        </p>
      ))}
      {!allowed && bars.length > 0 && (
        <Button
          label="Wait until possible"
          icon={Hourglass}
          look="quiet"
          onClick={() => takeStep({ kind: 'wait for', press: { action: action.name, picks: choices.peek() } })}
        />
      )}
      {action.inputs.filter((input) => input.required).map(field)}
      {optional.length > 0 && (
        <details>
          <summary>Options</summary>
          {optional.map(field)}
        </details>
      )}
    </fieldset>
  );
}

function Input({ offer: { action, move, defaults }, input }: { offer: Offer; input: Control }): VNode {
  const key = `table.input ${action.name}.${input.name}`;
  const label = `${inWords(input)} for ${inWords(action)}`;
  const given = choices.value[key] || String(move.inputs?.[input.name] ?? '');
  const text = given || valueText({ ...input, value: defaults[input.name] });
  return (
    <>
      <span class="field" title={input.about}>
        <span>{inWords(input)}</span>
        <ControlInput
          // A switch or a list would claim a value for what has none yet.
          control={text ? input : { ...input, type: 'other', choices: undefined }}
          label={label}
          text={text}
          onChange={(typed) => choose({ [key]: typed })}
        />
      </span>
      {input.formula && (
        <p class="worked-out">
          {given ? 'In place of' : 'Worked out as'} <code>{input.formula}</code>{' '}
          {given && <Button label="Work it out again" look="quiet" onClick={() => choose({ [key]: '' })} />}
        </p>
      )}
    </>
  );
}
