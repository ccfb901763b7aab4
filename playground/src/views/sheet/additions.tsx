import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { EditChoices, EditOption } from '../../../../src/index.ts';
import { Form, ListField, OTHER, ResetFields, resetIn, TextField } from './fields.tsx';
import type { Make } from './panel.tsx';

// The short forms that add to an action.

type Props = NonNullable<EditChoices['additions']> & Pick<EditChoices, 'amounts'> & { action: string; make: Make };

const ofParty = (pools: readonly EditOption[]): EditOption[] =>
  pools.map(([name, title]) => [`party.${name}`, `the party’s ${title}`]);

/** Whose pool was chosen, and its name. */
const owned = (chosen: string, role: string): [who: string, name: string] =>
  chosen.startsWith('party.') ? ['party', chosen.slice('party.'.length)] : [role, chosen];

function Limit({ action, roles, resets, make }: Props): VNode {
  return (
    <Form
      action="Add"
      onSubmit={(field) =>
        make({
          kind: 'limit',
          action,
          uses: field('uses'),
          per: field('per') || undefined,
          resets: resetIn(field),
        })
      }
    >
      <TextField name="uses" label="Uses" text="1" />
      <ListField name="per" label="Counted for" options={[...roles, [OTHER, 'the whole table']]} />
      <ResetFields resets={resets} />
    </Form>
  );
}

function Cost({ action, roles, pools, partyPools, make }: Props): VNode {
  const [pool, setPool] = useState(OTHER);
  const options: EditOption[] = [[OTHER, 'a new supply…'], ...pools, ...ofParty(partyPools)];
  function submit(field: (name: string) => string): void {
    const [who, name] = owned(pool, field('who'));
    const paid = pool === OTHER ? { pool: field('title'), stock: field('stock') } : { pool: name };
    make({ kind: 'cost', action, who, amount: field('amount'), ...paid });
  }
  return (
    <Form action="Add" onSubmit={submit}>
      {!pool.startsWith('party.') && <ListField name="who" label="Who pays" options={roles} />}
      <TextField name="amount" label="How many" text="1" />
      <ListField name="pool" label="Of what" options={options} onChoose={setPool} />
      {pool === OTHER && <TextField name="title" label="Called" hint="bandages" />}
      {pool === OTHER && <TextField name="stock" label="Each character starts with" text="10" />}
    </Form>
  );
}

function Requirement({ action, tests, make }: Props): VNode {
  const [that, setThat] = useState(OTHER);
  return (
    <Form
      action="Add"
      onSubmit={(field) =>
        make(that ? { kind: 'requirement', action, that } : { kind: 'circumstance', action, title: field('title') })
      }
    >
      <ListField name="that" label="Only if" options={[[OTHER, 'something new is so…'], ...tests]} onChoose={setThat} />
      {that === OTHER && <TextField name="title" label="What must be so" hint="in a safe haven" />}
      {that === OTHER && <p class="muted">It is not so unless a scene says that it is.</p>}
    </Form>
  );
}

function Bonus({ amounts, make }: Props): VNode {
  function submit(field: (name: string) => string): void {
    const { path, index } = amounts[Number(field('amount'))]!;
    make({ kind: 'bonus', path, index, by: field('by') });
  }
  return (
    <Form action="Add" onSubmit={submit}>
      <TextField name="by" label="Bonus" hint="2, 1d4, -1" />
      <ListField name="amount" label="To" options={amounts.map(({ title }, place) => [String(place), title])} />
    </Form>
  );
}

function Effect({ action, roles, pools, partyPools, conditions, make }: Props): VNode {
  const options = [...conditions, ...pools, ...ofParty(partyPools)];
  const [chosen, setChosen] = useState(options[0]![0]);
  const [does, setDoes] = useState<'gains' | 'loses'>('gains');
  const isCondition = conditions.some(([name]) => name === chosen);
  function submit(field: (name: string) => string): void {
    const [who, what] = owned(chosen, field('who'));
    make({ kind: 'effect', action, who, does, what, amount: field('amount'), for: field('for') });
  }
  const verbs = ['gains', 'loses'].map((verb): EditOption => [verb, verb]);
  return (
    <Form action="Add" onSubmit={submit}>
      {!chosen.startsWith('party.') && <ListField name="who" label="Who" options={roles} />}
      <ListField name="does" label="Gains or loses" options={verbs} onChoose={(verb) => setDoes(verb as typeof does)} />
      <ListField name="what" label="What" options={options} onChoose={setChosen} />
      {!isCondition && <TextField name="amount" label="How many" text="1" />}
      {isCondition && does === 'gains' && <TextField name="for" label="For how long, if it ends" hint="1 hour" />}
    </Form>
  );
}

function Copy({ action, make }: Props): VNode {
  return (
    <Form action="Add" onSubmit={(field) => make({ kind: 'copy', action, title: field('title') })}>
      <TextField name="title" label="Name of the copy" />
    </Form>
  );
}

export function Additions(props: Props): VNode {
  const { roles, pools, conditions, amounts } = props;
  const forms = [
    { label: 'A limit on uses', Fields: Limit, fits: true },
    { label: 'A cost', Fields: Cost, fits: roles.length > 0 },
    { label: 'A requirement', Fields: Requirement, fits: true },
    { label: 'A bonus', Fields: Bonus, fits: amounts.length > 0 },
    { label: 'A side effect', Fields: Effect, fits: roles.length > 0 && pools.length + conditions.length > 0 },
    { label: 'A copy', Fields: Copy, fits: true },
  ].filter(({ fits }) => fits);
  const [open, setOpen] = useState<string>();
  const Fields = forms.find(({ label }) => label === open)?.Fields;
  return (
    <>
      <p class="edit-title">Add</p>
      <div class="row">
        {forms.map(({ label }) => (
          <button key={label} type="button" class="button" aria-pressed={label === open} onClick={() => setOpen(label)}>
            {label}
          </button>
        ))}
      </div>
      {Fields && <Fields {...props} />}
    </>
  );
}
