import { signal } from '@preact/signals';
import { proxy } from 'comlink';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Question } from '../storage/workspace.ts';
import type { Answer, News, Refusal } from '../worker/answer.ts';
import type { Jobs } from '../worker/jobs.ts';
import { engineLane } from './lanes.ts';
import { question } from './work.ts';

export interface Reply<Value> {
  /** The last good answer, which stays while a newer one is pending or refused. */
  readonly value?: Value;
  readonly refusal?: Refusal;
  readonly pending: boolean;
  /** Set while `value` is a rough answer to the question in hand: the share of the full one that is done. */
  readonly sharpening?: number;
  /** Set during long work that has no rough answer: the share that is done. */
  readonly searched?: number;
}

/** Whether the engine has yet answered anything. */
export const hasAnswered = signal(false);

/** Asks the engine again, cancelling the last request, whenever the question or one of `inputs` changes. */
export function useAnswer<Value>(
  ask: (jobs: Jobs, asked: Question, tell: (news: News<Value>) => void) => Promise<Answer<Value>>,
  inputs: readonly unknown[] = [],
  turn: 'at once' | 'afterwards' = 'at once',
): Reply<Value> {
  const [state, setState] = useState<Reply<Value>>({ pending: true });
  const asked = question.value;

  useLayoutEffect(() => {
    const cancel = new AbortController();
    setState((before) => ({ ...before, pending: true, sharpening: undefined, searched: undefined }));
    let isAnswered = false;
    // News comes by a channel of its own, so it may be late.
    const tell = (news: News<Value>): void => {
      if (cancel.signal.aborted || isAnswered) return;
      if ('rough' in news) setState({ value: news.rough, pending: true, sharpening: 0 });
      else if ('searched' in news) setState((before) => ({ ...before, ...news }));
      else setState((before) => (before.sharpening === undefined ? before : { ...before, sharpening: news.share }));
    };
    // Waiting for the next task lets the requests made at once join the queue first.
    new Promise((go) => (turn === 'at once' ? go(undefined) : setTimeout(go)))
      .then(() => engineLane.run(cancel.signal, (jobs) => ask(jobs, asked, proxy(tell))))
      .catch((error: Error): Answer<Value> => ({ refusal: { diagnostics: [], failure: error.message } }))
      .then((answer) => {
        if (cancel.signal.aborted) return;
        isAnswered = true;
        setState(({ value }) => ({ value, ...answer, pending: false }));
        hasAnswered.value = true;
      });
    return () => cancel.abort();
  }, [asked, ...inputs]);

  return state;
}
