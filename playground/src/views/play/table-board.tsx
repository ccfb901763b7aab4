import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Question, TraceLine } from '../../../../src/index.ts';
import { takeStep, undoStep } from '../../state/table.ts';
import { Button } from '../../widgets/button.tsx';
import { Trace } from '../../widgets/trace.tsx';
import { inWords } from '../../widgets/words.ts';
import type { TableFigures } from '../../worker/table.ts';
import { Vitals } from './character-cards.tsx';

/** What stays in sight while the buttons scroll: the time, the hit points, the latest lines and any question. */
export function Board({ figures: { time, sheets, trace, question } }: { figures: TableFigures }): VNode {
  return (
    <section class="card board" aria-label="How things stand">
      <h2 class="table-clock">{time}</h2>
      <Vitals sheets={sheets} />
      <Log lines={trace} />
      {question && <Decision question={question} />}
    </section>
  );
}

function Log({ lines }: { lines: readonly TraceLine[] }): VNode {
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void log.current!.scrollTo(0, log.current!.scrollHeight), [lines]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div class="log" role="log" aria-label="What has happened" tabIndex={0} ref={log}>
      {lines.length > 0 ? <Trace lines={lines} /> : <p class="muted">Take an action, and see here what comes of it.</p>}
    </div>
  );
}

function Decision({ question: { options } }: { question: Question }): VNode {
  const row = useRef<HTMLFieldSetElement>(null);
  // The keyboard comes here for the answer, and then goes back to the button that was pressed.
  useLayoutEffect(() => {
    const pressed = document.activeElement;
    if (!(pressed instanceof HTMLElement && pressed.closest('.table-top'))) return;
    row.current!.querySelector('button')!.focus();
    return () => void setTimeout(() => document.activeElement === document.body && pressed.focus());
  }, []);
  return (
    <fieldset class="row decision" aria-label="Choose how it goes on" ref={row}>
      <strong>Choose:</strong>
      {options.map((option) => (
        <Button
          label={inWords({ name: option })}
          look="primary"
          once
          onClick={() => takeStep({ kind: 'answer', option })}
        />
      ))}
      <Button label="Take the step back" look="quiet" once onClick={undoStep} />
    </fieldset>
  );
}
