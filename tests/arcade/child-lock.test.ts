import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { nextInt, pick, seedRandom } from '../../src/core/random.js';
import { info as bridge } from '../../src/games/bridge/info.js';
import { home } from '../support/command.js';
import { launch } from '../support/launch.js';
import { offlineGame } from '../support/offline-game.js';

const NUMBERS = 'one two three four five six seven eight nine'.split(' ');
const answerIn = (text: string) =>
  new RegExp(`(?:(?:${NUMBERS.join('|')}) +){4}`)
    .exec(text)![0]
    .trim()
    .split(/ +/)
    .map((word) => `${NUMBERS.indexOf(word) + 1}`);

beforeEach(() => writeFileSync(join(home(), 'settings.json'), '{"childLock":true}'));

test('leaving takes the four numbers, and one wrong number ends the question', async () => {
  const game = await offlineGame(bridge);
  const ask = () => (game.press('q'), game.wait(10), answerIn(game.text()));
  const [first, ...rest] = ask();
  game.press(first === '1' ? '2' : '1', first, ...rest);
  game.wait(10);
  expect(game.text()).toContain('Daily game');
  expect(game.text()).not.toContain('grown-up');
  game.press(...ask());
  expect(game.stage.top).toBeUndefined();
});

test('hammering does not leave the game, even in a window that is too small', async () => {
  const random = seedRandom('small hands');
  for (const cols of [80, 40]) {
    const game = await offlineGame(bridge, { cols });
    for (let press = 0; press < 300; press++) {
      game.press(pick(random, ['q', 'escape', 'enter', 'space', 'right', `${nextInt(random, 1, 9)}`]));
      game.skip(37);
    }
    expect(game.stage.top).toBeDefined();
    game.stage.close();
  }
});

test('the menu keeps Study and Settings shut, a game ignores Ctrl+Z, and Ctrl+C quits', async () => {
  const menu = launch(['--mute']);
  for (const label of ['Study', 'Settings', 'q quit']) {
    await menu.clickOn(label);
    await menu.clickOn('Stay');
    await menu.waitForGone('grown-up');
  }
  await menu.clickOn('Bridge');
  await menu.clickOn('Start');
  await menu.waitFor('esc pause');
  menu.press('ctrl+z', '?');
  await menu.waitFor('How to play Bridge');
  expect(menu.text()).not.toContain('Paused');
  menu.press('ctrl+c');
  expect(await menu.exited).toBe(0);
});
