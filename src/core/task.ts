/** Long work that yields between slices. One body of code can so be run to its end at once, or share its thread. */
export type Task<Result> = Generator<void, Result, void>;

/** How long a task keeps the thread before timers and messages get their turn. */
const TURN_MILLISECONDS = 10;

export function runSync<Result>(task: Task<Result>, signal?: AbortSignal): Result {
  for (;;) {
    signal?.throwIfAborted();
    const slice = task.next();
    if (slice.done) return slice.value;
  }
}

/** Tasks that follow one another share a turn, which lasts until a timer gets to run. */
let turnBegan: number | undefined;

/** Begins a turn if none is under way. */
export function isTurnOver(): boolean {
  if (turnBegan === undefined) setTimeout(() => (turnBegan = undefined));
  turnBegan ??= Date.now();
  return Date.now() - turnBegan >= TURN_MILLISECONDS;
}

async function nextMessage(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  await new Promise((resume) => {
    port1.addEventListener('message', resume);
    port1.start();
    port2.postMessage(0);
  });
  port1.close();
}

/** Lets timers and messages run. A timer of its own would idle for a millisecond, and in a browser for four. */
export async function pause(): Promise<void> {
  await nextMessage();
  // The first may come before Node next looks at its timers.
  await nextMessage();
  turnBegan = undefined;
}

/** Rejects with the signal's reason at the first yield after it is aborted. */
export async function runAsync<Result>(task: Task<Result>, signal?: AbortSignal): Promise<Result> {
  for (;;) {
    while (isTurnOver()) await pause();
    signal?.throwIfAborted();
    const slice = task.next();
    if (slice.done) return slice.value;
  }
}

/** A task of one step, so that its time counts toward the turn. */
export function* inOneStep<Result>(work: () => Result): Task<Result> {
  const result = work();
  yield;
  return result;
}
