import { CircleHelp } from 'lucide-preact';
import type { VNode } from 'preact';
import { commonQuestions } from '../state/catalogue.ts';
import { exampleAddress } from '../state/navigation.ts';
import { Button } from '../widgets/button.tsx';

// Ways in for someone who has just arrived.

export function WaysIn(): VNode {
  return (
    <div class="row ways-in">
      <p class="spread">
        This is an example. To see what a rule of your own does, choose <strong>Change a rule</strong>.
      </p>
      <Button
        label="Common questions"
        icon={CircleHelp}
        onClick={() => document.querySelector<HTMLElement>('.questions a')?.focus()}
      />
    </div>
  );
}

export function CommonQuestions({ onOpen }: { onOpen?: () => void }): VNode {
  return (
    <div class="questions">
      {commonQuestions.value.map(({ game, questions }) => (
        <section key={game}>
          <h3>{game}</h3>
          {questions.map(({ name, title }) => (
            <a key={name} class="entry" href={exampleAddress(name)} onClick={onOpen}>
              {title}
            </a>
          ))}
        </section>
      ))}
    </div>
  );
}
