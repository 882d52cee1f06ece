import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { GameData } from '../../src/arcade/stores/game-data.js';
import { newGame } from '../../src/games/dots/rules/state.js';
import { longestChain, pointAt } from '../games/dots/players.js';
import { goBackToWork } from '../study/support.js';
import {
  home,
  PROGRAM,
  spawnTeabreak as teabreak,
  spawnTeabreakJson as teabreakJson,
} from '../support/command.js';
import { launch } from '../support/launch.js';
import { testStorage } from '../support/storage.js';
import { hasTmux, inTmux } from '../support/tmux.js';

const status = () => teabreakJson('timer', 'status');

/** The dialog ignores a click that comes too soon, so this one is made again after each rest. */
async function answer(game, label) {
  await game.waitFor(label);
  while (game.running && game.shows(label)) {
    await game.clickOn(label);
    await Promise.race([game.exited, sleep(1200)]);
  }
}

async function playDuringBreak() {
  testStorage().settings.change({ mute: true });
  await teabreak(['timer', 'start']);
  await teabreak(['timer', 'skip']);
  const game = launch(['letters', '--mode', 'typing']);
  await game.clickOn('Start');
  game.press('a', 'b');
  await game.waitFor(/Letters found {2}A B[^]*break \d:\d\d/);
  return game;
}

test.skipIf(!hasTmux)('in tmux, the next break finds the same Dots board and score', async () => {
  testStorage().settings.change({ mute: true });
  const { client } = await inTmux(80, 25);
  const window = { cols: 80, rows: 24 };
  const { board } = newGame('moves', '');
  const dotsOnScreen = () =>
    board.dots.map((_, cell) => pointAt(window, board, cell)).map(({ col, row }) => client.cell(col, row).bg);

  client.send(`TEABREAK_HOME='${home()}' '${process.execPath}' '${PROGRAM}' study 25\r`);
  await client.waitFor('Focus 1 of 4');
  await teabreak(['timer', 'skip']);
  await client.clickOn('2 Dots');
  await client.clickOn('Start');
  await client.waitFor('MOVES LEFT');
  await client.until(() => new Set(dotsOnScreen()).size === 5 && client.shows('20/20'));
  await client.still();
  const colours = [...new Set(dotsOnScreen())];
  const chain = longestChain(
    { ...board, dots: dotsOnScreen().map((colour) => colours.indexOf(colour)) },
    false,
  );
  const points = chain.map((cell) => pointAt(window, board, cell));
  points.forEach(({ col, row }, index) => client.mouse(index === 0 ? 'press' : 'drag', col, row));
  client.mouse('release', points.at(-1).col, points.at(-1).row);
  await client.waitFor(`makes ${chain.length}`);
  await client.still(500);
  const before = dotsOnScreen();

  await teabreak(['timer', 'skip']);
  await goBackToWork(client);
  await client.waitFor('Focus 1 of 4');
  expect(await status()).toMatchObject({ state: 'running', phase: 'focus' });

  client.press('s', 'right', 'enter', 'g');
  await client.waitFor('▸ Dots');
  client.press('enter');
  await client.clickOn('Resume');
  await client.waitFor(`${chain.length} so far`);
  await client.waitForGone('Paused');
  await client.still();
  expect(dotsOnScreen()).toEqual(before);
  expect(client.text()).toContain('19/20');
});

test('the end of a break saves the game, and Back to work starts the next focus', async () => {
  const game = await playDuringBreak();
  await teabreak(['timer', 'skip']);
  await game.waitFor('The break is over');
  expect(new GameData(testStorage()).saves('letters').latest()?.log).toHaveLength(2);
  await answer(game, 'Back to work');
  expect(await game.exited).toBe(0);
  expect(await status()).toMatchObject({ state: 'running', phase: 'focus' });
});

test('one more minute goes back to the game', async () => {
  const game = await playDuringBreak();
  await teabreak(['timer', 'skip']);
  await answer(game, 'One more minute');
  await game.clickOn('Resume');
  expect(await status()).toMatchObject({ state: 'running', phase: 'break' });
  await game.waitFor(/break (1:00|0:\d\d)/);
});

test('a game opened during focus asks once whether to pause the timer', async () => {
  await teabreak(['timer', 'start']);
  const game = launch(['letters', '--mute']);
  await game.clickOn('Pause the timer');
  await game.waitFor(/focus 2\d:\d\d paused/);
  await teabreak(['timer', 'resume']);
  await game.waitForGone('paused');
  await game.clickOn('Start');
  await game.waitFor('Letters found');
  expect(game.text()).not.toContain('Pause the timer');
});
