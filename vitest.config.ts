import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const SOAK_TESTS = 'tests/**/*.soak.test.ts';

export default defineConfig(({ mode }) => ({
  test: {
    include: [mode === 'soak' ? SOAK_TESTS : 'tests/**/*.test.ts'],
    exclude: mode === 'soak' ? [] : [SOAK_TESTS],
    setupFiles: ['tests/support/setup.ts'],
    // More than one a core, because a test of a screen spends most of its time waiting for it.
    maxWorkers: 2 * availableParallelism(),
    // Generous, because whole games are played through a pty on machines that may be busy.
    testTimeout: mode === 'soak' ? 600_000 : 180_000,
    hookTimeout: 60_000,
  },
}));
