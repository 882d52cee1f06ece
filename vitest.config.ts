import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    setupFiles: ['tests/support/setup.ts'],
    // Generous, because whole games are played through a pty on machines that may be busy.
    testTimeout: 180_000,
    hookTimeout: 60_000,
  },
});
