import { availableParallelism } from 'node:os';
import { defineConfig, type ViteUserConfig } from 'vitest/config';

/** A file's kind is in its name, as in `saves.soak.test.ts`. CONTRIBUTING.md says what each kind is for. */
const named = (kinds: string) => [`tests/**/*.${kinds}.test.ts`];

const inProcess = {
  // Files share processes, which saves loading the source for each.
  isolate: false,
  setupFiles: ['tests/support/setup.ts'],
  unstubEnvs: true,
  restoreMocks: true,
  // Limits only end a test that hangs, so they are far above what a busy machine needs.
  testTimeout: 600_000,
  hookTimeout: 600_000,
};

const MODES: Record<string, ViteUserConfig['test']> = {
  test: {
    ...inProcess,
    include: ['tests/**/*.test.ts'],
    exclude: named('{soak,terminals,system}'),
    // One more than the cores, because the tests against tmux spend their time waiting for it.
    maxWorkers: availableParallelism() + 1,
  },
  // One at a time, since the race with todo.sh needs a machine that does not stall.
  soak: { ...inProcess, include: named('{soak,sweep}'), env: { TEST_SOAK: 'true' }, maxWorkers: 1 },
  system: { ...inProcess, include: named('system'), maxWorkers: 2 },
  terminals: {
    include: named('terminals'),
    reporters: 'verbose',
    maxConcurrency: Number(process.env.TERMINALS_AT_ONCE ?? availableParallelism()),
    // Every wait in a case has a limit of its own.
    testTimeout: 0,
    hookTimeout: 60_000,
  },
};

export default defineConfig(({ mode }) => ({ test: MODES[mode] }));
