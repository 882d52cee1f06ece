import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { nextInt, pick, seedRandom } from '../../src/core/random.js';
import { info as bridge } from '../../src/games/bridge/info.js';
import { openApp } from '../support/app.js';
import { home, teabreakJson } from '../support/command.js';
import { launch } from '../support/launch.js';
import { offlineGame } from '../support/offline-game.js';
import { missInBridgeAndCopy } from './rounds.js';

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

test.each(['Study', 'Settings', 'q quit'])('on the menu, %s takes an adult', async (label) => {
  const menu = await openApp([]);
  menu.clickOn(label);
  await menu.loaded();
  expect(menu.text()).toContain('grown-up');
  menu.clickOn('Stay');
  await menu.loaded();
  expect(menu.text()).toContain('Daily games');
});

test('a game ignores Ctrl+Z, and Ctrl+C quits and prints what was copied and what went wrong', async () => {
  writeFileSync(join(home(), 'bridge-heroes.json'), '{"vers');
  const game = launch(['bridge', '--mode', 'classic', '--mute'], { cols: 200 });
  await game.clickOn('Start');
  await game.waitFor('esc pause');
  game.press('ctrl+z');
  await missInBridgeAndCopy(game);
  const [{ replay }] = await teabreakJson('scores');
  expect(game.clipboard).toBe(replay);
  game.press('ctrl+c');
  expect(await game.exited).toBe(0);
  expect(game.text()).toContain(replay);
  expect(game.text()).toMatch(/teabreak: .*bridge-heroes\.json/);
});
