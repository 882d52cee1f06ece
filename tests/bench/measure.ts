import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** One line of the report. */
export interface Figure {
  what: string;
  measured: string;
  target: string;
  holds: boolean;
}

export function percentile(values: number[], share: number) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
}

export const median = (values: number[]) => percentile(values, 0.5);

export function timeMs(work: () => unknown) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The time that Node takes to start, run these arguments and exit. */
export function nodeMs(...args: string[]) {
  return timeMs(() => {
    const { status, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8', maxBuffer: 1 << 28 });
    if (status !== 0) throw new Error(`node ${args.join(' ')} failed: ${stderr}`);
  });
}

export const bareNodeMs = () => nodeMs('-e', '');

/** The median of each measurement, taken in turns so that a busy moment hits them all alike. */
export async function medians(rounds: number, ...measurements: (() => number | Promise<number>)[]) {
  const samples = measurements.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, measure] of measurements.entries()) samples[index].push(await measure());
  }
  return samples.map(median);
}

export function ratioFigure(what: string, ours: number, theirs: number, most: number, unit = 'ms'): Figure {
  const show = (value: number) => Number(value.toPrecision(3));
  return {
    what,
    measured: `${show(ours)} ${unit} / ${show(theirs)} ${unit} = ${show(ours / theirs)}×`,
    target: `≤ ${most}×`,
    holds: ours / theirs <= most,
  };
}

/** Runs `work` with a new, empty TEABREAK_HOME. */
export async function inFreshHome<T>(work: (home: string) => T | Promise<T>) {
  const before = process.env.TEABREAK_HOME;
  const home = (process.env.TEABREAK_HOME = mkdtempSync(join(tmpdir(), 'teabreak-bench-')));
  try {
    return await work(home);
  } finally {
    if (before === undefined) delete process.env.TEABREAK_HOME;
    else process.env.TEABREAK_HOME = before;
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
}
