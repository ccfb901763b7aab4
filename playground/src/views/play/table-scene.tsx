import type { VNode } from 'preact';
import { takeStep } from '../../state/table.ts';
import { Button } from '../../widgets/button.tsx';
import { ControlInput, valueText } from '../../widgets/control-input.tsx';
import { inWords } from '../../widgets/words.ts';
import type { TableFigures } from '../../worker/table.ts';

const WAITS = ['10 minutes', '1 hour', '8 hours', 'until next day'];

export function Scene({ figures: { situation, hasRounds } }: { figures: TableFigures }): VNode {
  function waitAsTyped(event: SubmitEvent): void {
    event.preventDefault();
    const text = String(new FormData(event.target as HTMLFormElement).get('wait'));
    takeStep({ kind: 'wait', text: text.trim() });
  }

  return (
    <section class="card stack">
      <h3>Time and place</h3>
      <div class="row">
        {[...(hasRounds ? ['1 round'] : []), ...WAITS].map((text) => (
          <Button key={text} label={`Wait ${text}`} onClick={() => takeStep({ kind: 'wait', text })} />
        ))}
        <form class="field wide" onSubmit={waitAsTyped}>
          <input
            type="text"
            name="wait"
            aria-label="Another wait"
            placeholder="3 days, or until 22:00"
            maxLength={200}
            autocomplete="off"
            autocapitalize="off"
            required
          />
          <button type="submit" class="button plain">
            Wait
          </button>
        </form>
      </div>
      <div class="row in-play">
        {situation.map((control) => (
          <span key={control.key} class="field" title={control.about}>
            <span>{inWords(control)}</span>
            <ControlInput
              control={control}
              label={`${inWords(control)} now`}
              text={valueText(control)}
              onChange={(value) => void takeStep({ kind: 'set', name: control.key, value })}
            />
          </span>
        ))}
      </div>
    </section>
  );
}
