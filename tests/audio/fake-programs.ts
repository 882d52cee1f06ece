import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { isAlive as isRunning } from '../../src/study/processes.js';
import { home } from '../support/command.js';

/** A script's body for a player that plays until it is stopped. */
export const FOREVER = 'exec /bin/sleep 60';

/** Makes these shell scripts the only programs on PATH. Returns a reader of their calls so far. */
export function fakePrograms(scripts: Record<string, string>) {
  const folder = join(home(), 'bin');
  const log = join(home(), 'calls');
  mkdirSync(folder);
  for (const [name, body] of Object.entries(scripts)) {
    const script = `#!/bin/sh\nIFS='|'\nfor file; do :; done\necho "$$|${name}|$*" >> "${log}"\n${body}\n`;
    writeFileSync(join(folder, name), script, { mode: 0o755 });
  }
  vi.stubEnv('PATH', folder);
  onTestFinished(() => void vi.unstubAllEnvs());
  return () =>
    (existsSync(log) ? readFileSync(log, 'utf8').trim().split('\n') : []).filter(Boolean).map((line) => {
      const [pid, name, ...args] = line.split('|');
      return { pid: Number(pid), name, args, file: args.at(-1)! };
    });
}

export const until = (check: () => void) => vi.waitFor(check, { timeout: 60_000, interval: 10 });

export const isAlive = ({ pid }: { pid: number }) => isRunning(pid);
