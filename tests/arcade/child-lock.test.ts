import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { nextInt, pick, seedRandom } from '../../src/core/random.js';
import { info as bridge } from '../../src/games/bridge/info.js';
import { answerIn } from '../support/child-lock.js';
import { openApp } from '../support/app.js';
import { home, teabreakJson } from '../support/command.js';
import { launch } from '../support/launch.js';
import { offlineGame } from '../support/offline-game.js';
import { missInBridgeAndCopy } from './rounds.js';

beforeEach(() => writeFileSync(join(home(), 'settings.json'), '{"childLock":true}'));

test('leaving takes two products, and one wrong digit ends the question', async () => {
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

test('the lock and the shapes belong to a player, and the settings file holds for whoever has not chosen', async () => {
  writeFileSync(join(home(), 'settings.json'), '{"childLock":true,"player":"Mia"}');
  const open = async (player: string) => (await openApp(['dots', '--player', player])).stage.preferences;
  (await open('Dad')).change({ childLock: false, colourBlind: true });
  expect((await open('Dad')).settings).toMatchObject({ childLock: false, colourBlind: true });
  expect((await open('Mia')).settings).toMatchObject({ childLock: true, colourBlind: false });
});

test('a locked child may become another locked player, and an unlocked one only with an adult', async () => {
  writeFileSync(join(home(), 'settings.json'), '{"childLock":true,"player":"Mia"}');
  const game = await offlineGame(bridge);
  const { players } = game.gameData;
  players.admit('Bo');
  players.change(players.admit('Dad'), { settings: { childLock: false } });
  game.press('n', 'tab', 'enter');
  expect(game.gameData.player.name).toBe('Bo');
  game.press('n', 'tab', 'enter');
  game.wait(10);
  expect(game.gameData.player.name).toBe('Bo');
  game.press(...answerIn(game.text()), 'q');
  expect([game.gameData.player.name, game.stage.top]).toEqual(['Dad', undefined]);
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
