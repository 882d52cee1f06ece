import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { home } from '../support/command.js';
import { launch } from '../support/launch.js';

async function slowOpening() {
  const gate = join(home(), 'gate');
  const screen = launch(['--import', 'tsx', 'tests/ui/slow-opening.ts', gate], {
    command: process.execPath,
    cwd: process.cwd(),
  });
  await screen.waitFor('Focus minutes');
  return { screen, finish: () => writeFileSync(gate, '') };
}

test('a key that comes while a screen is opening goes to what has opened', async () => {
  const { screen, finish } = await slowOpening();
  screen.press('?');
  await screen.waitFor('A key has come');
  expect(screen.shows('Got it')).toBe(false);
  finish();
  await screen.waitFor('Answered');
});

test('Ctrl+C does not wait for a screen to open', async () => {
  const { screen } = await slowOpening();
  screen.press('ctrl+c');
  expect(await screen.exited).toBe(0);
  expect(screen.isRestored()).toBe(true);
});
