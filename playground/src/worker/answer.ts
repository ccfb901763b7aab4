import { attempt, type Failure, PoulticeError } from '../../../src/index.ts';

/** Why there is no result. `failure` is set when the fault is ours and not the files'. */
export interface Refusal extends Failure {
  readonly failure?: string;
}

export type Answer<Value> = { readonly value: Value } | { readonly refusal: Refusal };

/** Sent while an answer is on its way: a rough one and then the share that is done, or only the share of a long search. */
export type News<Value> = { readonly rough: Value } | { readonly share: number } | { readonly searched: number };

/** An error loses its fields on the way to the page, so the library's are handed over as data. */
export function answering<Args extends unknown[], Value>(
  work: (...args: Args) => Value | Promise<Value>,
): (...args: Args) => Promise<Answer<Value>> {
  return async (...args) => {
    try {
      return { value: await work(...args) };
    } catch (error) {
      if (error instanceof PoulticeError) return { refusal: error.toJSON() };
      throw error;
    }
  };
}

export function ifSound<Value>(work: () => Value): Value | undefined {
  const result = attempt(work);
  return result instanceof PoulticeError ? undefined : result;
}
