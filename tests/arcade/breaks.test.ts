import { expect, test } from 'vitest';
import { GameData } from '../../src/arcade/stores/game-data.js';
import { newGame } from '../../src/games/dots/rules/state.js';
import { longestChain, pointAt } from '../games/dots/players.js';
import { openApp } from '../support/app.js';
import { teabreak } from '../support/command.js';
import { testClock } from '../support/stage.js';
import { testStorage } from '../support/storage.js';

/** Long enough for a screen to see the timer's file change, and for a guarded dialog to take an answer. */
const PAUSE_MS = 1200;

/** Runs timer commands, and then opens a screen on the same clock. */
async function openAfter(commands: string[], args: string[]) {
  const clock = testClock();
  const timer = async (command: string) =>
    JSON.parse((await teabreak(['timer', command, '--json'], { clock })).stdout);
  for (const command of commands) await timer(command);
  const app = await openApp(args, { clock });
  const pause = () => (app.wait(PAUSE_MS), app.wait(PAUSE_MS));
  return { ...app, pause, timer: async (command: string) => timer(command).finally(pause) };
}

async function playUntilBreakEnds() {
  const game = await openAfter(['start', 'skip'], ['letters', '--mode', 'typing']);
  game.clickOn('Start');
  game.type('ab');
  game.pause();
  expect(game.text()).toMatch(/Letters found {2}A B[^]*break \d:\d\d/);
  await game.timer('skip');
  expect(game.text()).toContain('The break is over');
  return game;
}

test('from the café, the next break finds the same Dots board and score', async () => {
  const app = await openAfter([], ['study', '25']);
  const { board } = newGame('moves', '');
  const pointOf = (cell: number) => pointAt(app.display, board, cell);
  async function dotsOnScreen() {
    app.pause();
    const screen = await app.screen();
    return board.dots.map((_, cell) => screen.cell(pointOf(cell).col, pointOf(cell).row).bg);
  }

  await app.timer('skip');
  app.clickOn('1 Dots');
  await app.loaded();
  app.press('right');
  app.clickOn('Start');
  app.wait(0);
  const dealt = await dotsOnScreen();
  const colours = [...new Set(dealt)];
  expect(colours).toHaveLength(5);
  const chain = longestChain({ ...board, dots: dealt.map((colour) => colours.indexOf(colour)) }, false);
  chain.forEach((cell, index) => app.mouse(index === 0 ? 'press' : 'drag', pointOf(cell)));
  app.mouse('release', pointOf(chain.at(-1)));
  const before = await dotsOnScreen();

  await app.timer('skip');
  app.clickOn('Back to work');
  expect(await app.timer('status')).toMatchObject({ state: 'running', phase: 'focus' });
  expect(app.text()).toContain('Focus 1 of 4');

  await app.timer('skip');
  app.press('g');
  expect(app.text()).toContain('▸ Dots');
  app.press('enter');
  await app.loaded();
  app.clickOn('Resume');
  expect(await dotsOnScreen()).toEqual(before);
  expect(app.text()).toContain(`${chain.length} so far`);
  expect(app.text()).toContain('19/20');
});

test('the end of a break saves the game, and Back to work starts the next focus', async () => {
  const game = await playUntilBreakEnds();
  expect(new GameData(testStorage()).saves('letters').latest()?.log).toHaveLength(2);
  game.clickOn('Back to work');
  expect(game.isClosed()).toBe(true);
  expect(await game.timer('status')).toMatchObject({ state: 'running', phase: 'focus' });
});

test('one more minute goes back to the game', async () => {
  const game = await playUntilBreakEnds();
  game.clickOn('One more minute');
  game.clickOn('Resume');
  expect(await game.timer('status')).toMatchObject({
    state: 'running',
    phase: 'break',
    remainingSeconds: 60,
  });
  expect(game.text()).toMatch(/break 0:5\d/);
});

test('a game opened during focus asks once whether to pause the timer', async () => {
  const game = await openAfter(['start'], ['letters']);
  game.clickOn('Pause the timer');
  game.pause();
  expect(game.text()).toContain('focus 25:00 paused');
  await game.timer('resume');
  game.clickOn('Learn');
  expect(game.text()).toContain('Letters found');
  expect(game.text()).not.toMatch(/Pause the timer|paused/);
});
