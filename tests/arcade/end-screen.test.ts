import { expect, test } from 'vitest';
import { recordScore } from '../../src/arcade/round-saver.js';
import { info as dots } from '../../src/games/dots/info.js';
import { openApp } from '../support/app.js';
import { offlineGame } from '../support/offline-game.js';
import { waitForEndScreen } from './rounds.js';

test('at 72×20 every line has a row above the buttons, and a long seed leaves room for the mark', async () => {
  const game = await offlineGame(dots, { cols: 72, rows: 20 });
  const ending = { title: 'Over', lines: ['one', 'two', 'three'] };
  const setup = { mode: 'endless', seed: '種'.repeat(100), assisted: true };
  recordScore(game.gameData, dots, setup, { score: 9 }, { at: new Date(0).toISOString() });
  game.host.play({ ...setup, daily: game.host.today }, { ending });
  game.press('f');
  game.wait(3000);
  game.wait(1000);
  expect((await game.screen()).text()).toMatch(
    /Over[^]*one[^]*two[^]*three[^]*Best 9[^]*streak 1[^]*種… · \* with help[^]*Play again/,
  );
});

test('an end screen names its keys only once they count', async () => {
  const game = await openApp(['letters', '--mode', 'typing']);
  game.clickOn('Start');
  game.type('abcdefghijklmnopqrstuvwxyz');
  for (let frame = 0; frame < 200 && !game.text().includes('Play again'); frame++) game.wait(100);
  game.press('c');
  expect(game.text()).not.toMatch(/c copy code|Copied/);
  game.wait(400);
  expect(game.text()).toContain('c copy code');
  game.press('c');
  expect(game.text()).toContain('Copied');
});

test("a daily game's result is left in the terminal, where it can be copied", async () => {
  const game = await openApp(['bridge', '--daily']);
  game.clickOn('Start');
  game.press('space', 'enter');
  waitForEndScreen(game);
  expect(game.text()).toContain('Too short!');
  game.stage.close();
  expect([...game.stage.atExit.lines].join()).toMatch(/^teabreak Bridge \d{4}-\d\d-\d\d: 0, streak 1 ▁$/);
});

test("in plain characters, the buttons leave a tight card's frame whole", async () => {
  const game = await openApp(['bridge', '--daily', '--ascii'], { cols: 72, rows: 20 });
  game.clickOn('Start');
  game.press('space', 'enter');
  waitForEndScreen(game);
  expect(game.text()).toMatch(/Play again.*\n(.*\|\s*\n)?\s*'-+'/);
});
