import { expect, test } from 'vitest';
import { playPar } from '../../../src/games/dots/rules/search.js';
import { newGame } from '../../../src/games/dots/rules/state.js';
import { openApp } from '../../support/app.js';
import { teabreakJson } from '../../support/command.js';
import { launch } from '../../support/launch.js';
import { finish, longestChain, play, pointAt, searchDone } from './players.js';

async function start(flags = [], options = {}) {
  const app = await openApp(['dots', '--seed', 'tea', ...flags], options);
  app.clickOn('Start');
  expect(app.text()).toContain('20/20');
  return app;
}

function drag(app, board, chain) {
  const points = chain.map((cell) => pointAt(app.display, board, cell));
  points.forEach((point, index) => app.mouse(index === 0 ? 'press' : 'drag', point));
  app.mouse('release', points.at(-1));
}

/** Waits for the dots to settle, for par to be worked out, and for the end screen to take keys. */
async function awaitEnding(app) {
  app.wait(3000);
  await searchDone();
  app.wait(1000);
}

test('a game by drags is scored, and par can be watched', async () => {
  const app = await start();
  const state = newGame('moves', 'tea');
  while (!state.over) {
    const chain = longestChain(state.board);
    drag(app, state.board, chain);
    play(state, chain);
    if (!state.over) expect(app.text()).toContain(`makes ${state.score}`);
  }
  await awaitEnding(app);
  expect(app.text()).toContain(`Par ${finish(playPar('tea')).score}`);
  expect(await teabreakJson('scores')).toMatchObject([{ game: 'dots', mode: 'moves', score: state.score }]);

  app.press('w');
  expect(app.text()).toContain('Watching par');
  app.wait(2200);
  expect(app.text()).toContain('19/20');
  app.press(...Array(19).fill('space'));
  app.wait(3000);
  expect(app.text()).toContain('That was par');
  expect(await teabreakJson('scores')).toHaveLength(1);
});

test('a game by keys, in plain characters, is scored', async () => {
  const app = await start(['--ascii'], { cols: 72, rows: 20 });
  const state = newGame('moves', 'tea');
  let cursor = 0;
  let shown = '';
  const moveTo = (cell) => {
    const [across, down] = [(cell % 8) - (cursor % 8), (cell >> 3) - (cursor >> 3)];
    app.press(...Array(Math.abs(across)).fill(across < 0 ? 'left' : 'right'));
    app.press(...Array(Math.abs(down)).fill(down < 0 ? 'up' : 'down'));
    cursor = cell;
  };
  while (!state.over) {
    const [first, ...rest] = longestChain(state.board);
    moveTo(first);
    app.press('space');
    rest.forEach(moveTo);
    shown += app.text();
    app.press('space');
    play(state, [first, ...rest]);
    if (!state.over) expect(app.text()).toContain(`makes ${state.score}`);
  }
  await awaitEnding(app);
  expect(app.text()).toContain('Watch par');
  expect(await teabreakJson('scores')).toMatchObject([{ game: 'dots', mode: 'moves', score: state.score }]);
  expect(shown + app.text()).not.toMatch(/[\x80-\uffff]/);
});

test('a closed terminal keeps the board, the score and the chain in hand', async () => {
  const first = launch(['dots', '--mute', '--seed', 'tea']);
  await first.clickOn('Start');
  await first.waitFor('20/20');
  const state = newGame('moves', 'tea');
  const mouse = (action, cell) =>
    first.mouse(action, ...Object.values(pointAt(first.xterm, state.board, cell)));
  const hold = (chain) => chain.forEach((cell, index) => mouse(index === 0 ? 'press' : 'drag', cell));
  const opening = longestChain(state.board);
  hold(opening);
  mouse('release', opening.at(-1));
  play(state, opening);
  await first.waitFor(`makes ${state.score}`);
  hold(longestChain(state.board).slice(0, 2));
  await first.waitFor('2 in the chain');
  await first.stop();

  const second = await openApp(['dots']);
  second.clickOn('Continue');
  expect(second.text()).toContain('2 in the chain');
  second.press('space');
  expect(second.text()).toContain(`+2 makes ${state.score + 2}`);
});
