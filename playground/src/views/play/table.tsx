import { FlaskConical, RotateCcw, Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { rearrange } from '../../state/commands.ts';
import { notify } from '../../state/notices.ts';
import { undoStep } from '../../state/table.ts';
import { useAnswer } from '../../state/use-answer.ts';
import { changeAndTell, choices, seed, tableSteps, workspace } from '../../state/work.ts';
import { Button } from '../../widgets/button.tsx';
import { Outcome } from '../../widgets/outcome.tsx';
import { Prose } from '../../widgets/prose.tsx';
import type { TableFigures } from '../../worker/table.ts';
import { CharacterCards } from './character-cards.tsx';
import { Seed } from './seed.tsx';
import { Actions } from './table-actions.tsx';
import { Board } from './table-board.tsx';
import { Scene } from './table-scene.tsx';

export function TableView(): VNode {
  const [dice, steps, picks] = [seed.value, tableSteps.value, choices.value];
  const reply = useAnswer(
    (jobs, question) => jobs.table({ ...question, seed: dice, opening: workspace.peek().opening, table: steps }, picks),
    [dice, steps, picks],
  );
  const idle = steps.length === 0;
  return (
    <>
      <div class="row">
        <Button label="Undo" icon={Undo2} disabled={idle} onClick={undoStep} />
        <Button
          label="Start again"
          icon={RotateCcw}
          disabled={idle}
          onClick={() => changeAndTell({ table: [] }, 'starting again', 'The table is cleared.')}
        />
        <Button
          label="Save as test"
          icon={FlaskConical}
          disabled={idle || reply.refusal !== undefined}
          once
          onClick={saveAsTest}
        />
      </div>
      <Outcome reply={reply}>
        {(figures) => (
          <>
            <RefusedSteps steps={figures.refused} />
            <div class="table-top">
              <div class={figures.question ? 'stack moves asking' : 'stack moves'}>
                <Actions figures={figures} />
                <Scene figures={figures} />
                <CharacterCards sheets={figures.sheets} />
              </div>
              <Board figures={figures} />
            </div>
          </>
        )}
      </Outcome>
      <div class="row">
        <Seed label={idle ? undefined : 'Change the dice to come'} />
      </div>
    </>
  );
}

async function saveAsTest(): Promise<void> {
  await rearrange((jobs, now) => jobs.withTableAsTest(now), 'saving a test');
  notify('news', 'Saved as a test, in a new file. The Tests view now runs it after every change.');
}

function RefusedSteps({ steps }: { steps: TableFigures['refused'] }): VNode | null {
  if (steps.length === 0) return null;
  return (
    <section class="card stack refused-steps">
      <h3>Steps that the rules now refuse</h3>
      <p class="muted">They are kept with their dice, and have no effect unless the rules allow them again.</p>
      {steps.map(({ line, dice, refused, number }) => {
        const rolled = Object.entries(dice).map(([die, faces]) => `${die}: ${faces.join(', ')}`);
        return (
          refused && (
            <div key={number}>
              <strong>Step {number}</strong> <code>{line}</code> {rolled.length > 0 && `(${rolled.join('; ')})`}
              <p class="reason">
                <Prose text={refused.join('\n')} />
              </p>
            </div>
          )
        );
      })}
    </section>
  );
}
