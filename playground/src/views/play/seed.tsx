import { Dices } from 'lucide-preact';
import type { VNode } from 'preact';
import { freshSeed } from '../../../../src/index.ts';
import { change, seed } from '../../state/work.ts';
import { Button } from '../../widgets/button.tsx';
import { TextInput } from '../../widgets/control-input.tsx';

export function Seed({ label = 'Roll again' }: { label?: string }): VNode {
  return (
    <>
      <Button label={label} icon={Dices} onClick={() => change({ seed: freshSeed() })} />
      {/* biome-ignore lint/a11y/noLabelWithoutControl: TextInput is one */}
      <label class="field" title="The same seed rolls the same dice.">
        <span>Seed</span>
        <TextInput label="Seed" text={seed.value} onChange={(text) => text && change({ seed: text })} />
      </label>
    </>
  );
}
