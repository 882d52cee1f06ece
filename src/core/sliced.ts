import type { Clock } from './clock.js';

/** Work that can be done a slice at a time. It yields the share of its budget that it has used, or 0. */
export type Sliced<T> = Generator<number, T, void>;

const SLICE_MS = 4;

/** Does all of the work at once. */
export function finished<T>(work: Sliced<T>): T {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

/** Runs a part of some larger work, and reports the larger work's `share` in place of the part's own. */
export function* atShare<T>(share: number, part: Sliced<T>): Sliced<T> {
  for (;;) {
    const { done, value } = part.next();
    if (done) return value;
    yield share;
  }
}

/** Visits each item, `size` of them to a slice. */
export function* eachInSlices<T>(items: Iterable<T>, size: number, visit: (item: T) => void): Sliced<void> {
  let count = 0;
  for (const item of items) {
    visit(item);
    if (++count % size === 0) yield 0;
  }
}

/** Does the work between frames and key presses. Returns a function that gives it up. */
export function runInSlices<T>(work: Sliced<T>, clock: Clock, done: (result: T) => void): () => void {
  const slice = (): void => {
    const until = clock.elapsed() + SLICE_MS;
    let step = work.next();
    while (!step.done && clock.elapsed() < until) step = work.next();
    if (step.done) done(step.value);
    else pending = setImmediate(slice);
  };
  let pending = setImmediate(slice);
  return () => clearImmediate(pending);
}
