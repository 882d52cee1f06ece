import type { Search } from './rules/search.js';

const SLICE_MS = 3;

/** Runs a search between frames and key presses. Returns a function that gives it up. */
export function runInSlices<T>(search: Search<T>, done: (result: T) => void): () => void {
  const slice = (): void => {
    const until = performance.now() + SLICE_MS;
    let step = search.next();
    while (!step.done && performance.now() < until) step = search.next();
    if (step.done) done(step.value);
    else pending = setImmediate(slice);
  };
  let pending = setImmediate(slice);
  return () => clearImmediate(pending);
}
