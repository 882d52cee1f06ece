import { setTimeout as sleep } from 'node:timers/promises';

/** How long anything may take. It is only ever used up by a failure, so it is generous. */
export const PATIENCE_MS = 1000 * Number(process.env.TERMINALS_PATIENCE ?? 90);

/** Polls until `look` gives something, and returns that. It gives undefined once the time is up. */
export async function poll<T>(look: () => T | Promise<T>, limitMs: number, everyMs = 50) {
  const end = performance.now() + limitMs;
  for (;;) {
    const seen = await look();
    if (seen) return seen;
    if (performance.now() > end) return undefined;
    await sleep(everyMs);
  }
}

export async function until<T>(what: string | (() => string), look: () => T | Promise<T>, everyMs?: number) {
  const seen = await poll(look, PATIENCE_MS, everyMs);
  if (!seen) throw new Error(`Never saw ${typeof what === 'string' ? what : what()}`);
  return seen;
}
