import { cpSync, existsSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { openApp } from '../support/app.js';
import { home, PROGRAM } from '../support/command.js';
import { launch } from '../support/launch.js';
import { soakTest } from '../support/soak.js';

async function expectSavedGame() {
  expect((await openApp(['letters'])).text()).toContain('c continue');
}

test('closing the terminal saves the game and ends with a status, not with an abort', async () => {
  const status = join(home(), 'status');
  // The shell outlives its terminal, to tell how teabreak ended.
  const script = `trap : HUP; "$0" "$1" letters --mode learn --mute; echo $? > "$2"`;
  const game = launch(['-c', script, process.execPath, PROGRAM, status], { command: 'sh' });
  await game.clickOn('Learn');
  await game.waitFor('Letters found');
  game.close();
  await vi.waitUntil(() => existsSync(status) && readFileSync(status, 'utf8'), { timeout: 120_000 });
  expect(readFileSync(status, 'utf8')).toBe('129\n');
  await expectSavedGame();
});

soakTest('with the install removed under it, a game says so, goes on and saves', async () => {
  const [root, install] = [join(PROGRAM, '../..'), join(home(), 'install')];
  for (const part of ['bin', 'dist', 'levels', 'package.json'])
    cpSync(join(root, part), join(install, part), { recursive: true });
  symlinkSync(join(root, 'node_modules'), join(install, 'node_modules'));
  const game = launch([join(install, 'bin/teabreak.js'), 'letters', '--mode', 'learn', '--mute'], {
    command: process.execPath,
  });
  // Input is answered once the game has loaded.
  await game.waitFor('Learn');
  game.press('?');
  await game.waitFor('How to play');
  game.press('enter');
  rmSync(install, { recursive: true });
  await game.waitFor('was removed');
  await game.clickOn('Learn');
  await game.waitFor('Letters found');
  game.press('ctrl+c');
  expect(await game.exited).toBe(0);
  await expectSavedGame();
  expect(game.text()).toContain('was removed');
});
