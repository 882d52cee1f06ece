import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, beforeEach, vi } from 'vitest';
import { closeStages } from './stage.js';
import { notices } from './storage.js';

fc.configureGlobal({ seed: Number(process.env.TEST_SEED ?? 20261225) });

// No test may touch the files or the tmux server of whoever runs it.
for (const name of ['TODO_FILE', 'DONE_FILE', 'TMUX', 'TMUX_PANE', 'NO_COLOR', 'FORCE_COLOR', 'LANGUAGE'])
  delete process.env[name];
// Letters takes a new player's language from the locale.
process.env.LC_MESSAGES = 'C';
if (process.env.LC_ALL) process.env.LC_ALL = 'C.UTF-8';
// Reading certificates would slow every program that a test starts. Only the system tests need them, to install.
if (import.meta.env.MODE !== 'system') delete process.env.NODE_EXTRA_CA_CERTS;

beforeEach(({ onTestFinished }) => {
  const home = mkdtempSync(join(tmpdir(), 'teabreak-'));
  process.env.TEABREAK_HOME = home;
  notices.length = 0;
  // Any folder will do in place of todo.sh's configuration, so that nobody's own list is offered.
  process.env.TODOTXT_CFG_FILE = home;
  // A program that is ending may still save there.
  onTestFinished(() => rm(home, { recursive: true, force: true, maxRetries: 10 }));
  onTestFinished(closeStages);
});

// The next file may run in this process. Vitest undoes stubs only before a test, which is after that file has loaded.
afterAll(() => void vi.useRealTimers().unstubAllEnvs().restoreAllMocks());
