import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

/** Files share processes, which saves starting one for each, unless they replace something in a module. */
const needsOwnProcess = (file: string) => /vi\.mock\(|showNoticesWith\(/.test(readFileSync(file, 'utf8'));

const soaks = (file: string) =>
  file.endsWith('.soak.test.ts') || readFileSync(file, 'utf8').includes('support/soak.js');

/** These need real terminals, or Wine and several npms, so each kind runs only in the mode of its name. */
const hasOwnMode = (file: string) => /\.(terminals|system)\.test\.ts$/.test(file);

export default defineConfig(({ mode }) => {
  if (mode === 'terminals')
    return {
      test: {
        include: ['tests/**/*.terminals.test.ts'],
        reporters: 'verbose',
        maxConcurrency: Number(process.env.TERMINALS_AT_ONCE ?? availableParallelism()),
        // Every wait in a case has a limit of its own.
        testTimeout: 0,
        hookTimeout: 60_000,
      },
    };
  if (mode === 'system')
    return {
      test: {
        include: ['tests/**/*.system.test.ts'],
        setupFiles: ['tests/support/setup.ts'],
        maxWorkers: 2,
        testTimeout: 900_000,
        hookTimeout: 900_000,
      },
    };
  const isSoak = mode === 'soak';
  const files = readdirSync('tests', { recursive: true, encoding: 'utf8' })
    .map((file) => `tests/${file.replaceAll('\\', '/')}`)
    .filter((file) => file.endsWith('.test.ts') && !hasOwnMode(file))
    .filter((file) => (isSoak ? soaks(file) : !file.endsWith('.soak.test.ts')));
  return {
    test: {
      projects: [false, true].map((isolate) => ({
        test: {
          name: isolate ? 'alone' : 'shared',
          include: files.filter((file) => needsOwnProcess(file) === isolate),
          isolate,
          setupFiles: ['tests/support/setup.ts'],
          env: { TEST_SOAK: String(isSoak) },
          unstubEnvs: true,
          restoreMocks: true,
          // Generous, because whole games are played through a pty on machines that may be busy.
          testTimeout: isSoak ? 600_000 : 180_000,
          hookTimeout: 60_000,
        },
      })),
      // More than one a core, because a test of a screen spends most of its time waiting for it.
      // Soak tests go one at a time, since the race with todo.sh needs a machine that does not stall.
      maxWorkers: isSoak ? 1 : 2 * availableParallelism(),
    },
  };
});
