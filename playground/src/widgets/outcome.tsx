import type { ComponentChildren, VNode } from 'preact';
import { formatChance } from '../../../src/index.ts';
import type { Reply } from '../state/use-answer.ts';
import type { Refusal } from '../worker/answer.ts';
import { ProblemList } from './problem-list.tsx';
import { Trace } from './trace.tsx';

interface Props<Value> {
  readonly reply: Reply<Value>;
  /** What the user can do about a refusal. */
  readonly remedy?: ComponentChildren;
  readonly children: (value: Value) => ComponentChildren;
}

/** A result from the engine. The last good one stays in view, marked as such, while the files have a problem. */
export function Outcome<Value>({ reply, remedy, children }: Props<Value>): VNode {
  const { value, refusal, pending, sharpening, searched } = reply;
  return (
    <div class="outcome stack" aria-busy={pending}>
      {refusal && (
        <Refused refusal={refusal} stale={value !== undefined}>
          {remedy}
        </Refused>
      )}
      {sharpening !== undefined && (
        <label class="sharpening">
          These figures are rough. Sharpening them <progress value={sharpening} />
        </label>
      )}
      {value !== undefined && <div class={refusal ? 'stack stale' : 'stack'}>{children(value)}</div>}
      {value === undefined && !refusal && <p class="waiting">Working it out…</p>}
      {searched !== undefined && (
        <label class="sharpening">
          Searching <progress value={searched} />
        </label>
      )}
    </div>
  );
}

export function Refused(props: { refusal: Refusal; stale?: boolean; children?: ComponentChildren }): VNode {
  const { diagnostics, play, chance, context, failure } = props.refusal;
  return (
    <section class="card refused" aria-label="Why there is no new result">
      {failure && <p>Poultice could not work this out: {failure}</p>}
      {context && <p>With {context}:</p>}
      <ProblemList
        diagnostics={diagnostics.filter(({ severity }) => severity === 'error' || diagnostics.length === 1)}
      />
      {chance && (
        <p>
          A play goes wrong {chance.atLeast && 'at least '}
          {formatChance(chance.value)} of the time.
        </p>
      )}
      {play && (
        <details>
          <summary>See a play in which it happens</summary>
          <Trace lines={play.trace} />
        </details>
      )}
      {props.children}
      {props.stale && <p class="muted">The greyed result is from before this problem.</p>}
    </section>
  );
}
