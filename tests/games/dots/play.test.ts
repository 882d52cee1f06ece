import { expect, test } from 'vitest';
import { playPar } from '../../../src/games/dots/rules/search.js';
import { newGame } from '../../../src/games/dots/rules/state.js';
import { teabreakJson } from '../../support/command.js';
import { launch } from '../../support/launch.js';
import { finish, longestChain, play, pointAt } from './players.js';

async function start(flags = [], options = {}) {
  const pty = launch(['dots', '--mute', '--seed', 'tea', ...flags], options);
  await pty.clickOn('Start');
  await pty.waitFor('20/20');
  return pty;
}

function drag(pty, board, chain) {
  const points = chain.map((cell) => pointAt(pty.xterm, board, cell));
  points.forEach(({ col, row }, index) => pty.mouse(index === 0 ? 'press' : 'drag', col, row));
  pty.mouse('release', points.at(-1).col, points.at(-1).row);
}

test('a game by drags is scored, and par can be watched', async () => {
  const pty = await start();
  const state = newGame('moves', 'tea');
  while (!state.over) {
    const chain = longestChain(state.board);
    drag(pty, state.board, chain);
    play(state, chain);
    if (!state.over) await pty.waitFor(`makes ${state.score}`);
  }
  await pty.waitFor(`Par ${finish(playPar('tea')).score}`);
  expect(await teabreakJson('scores')).toMatchObject([{ game: 'dots', mode: 'moves', score: state.score }]);

  // The end screen ignores keys at first.
  await pty.until(() => pty.shows('Watching par') || pty.press('w'));
  await pty.waitFor('19/20');
  pty.press(...Array(19).fill('space'));
  await pty.waitFor('That was par');
  expect(await teabreakJson('scores')).toHaveLength(1);
});

test('a game by keys, in plain characters with no colour, is scored', async () => {
  const pty = await start(['--ascii'], { env: { NO_COLOR: '1' }, cols: 72, rows: 20 });
  const state = newGame('moves', 'tea');
  let cursor = 0;
  const moveTo = (cell) => {
    const [across, down] = [(cell % 8) - (cursor % 8), (cell >> 3) - (cursor >> 3)];
    pty.press(...Array(Math.abs(across)).fill(across < 0 ? 'left' : 'right'));
    pty.press(...Array(Math.abs(down)).fill(down < 0 ? 'up' : 'down'));
    cursor = cell;
  };
  while (!state.over) {
    const [first, ...rest] = longestChain(state.board);
    moveTo(first);
    pty.press('space');
    rest.forEach(moveTo);
    pty.press('space');
    play(state, [first, ...rest]);
    if (!state.over) await pty.waitFor(`makes ${state.score}`);
  }
  await pty.waitFor('Watch par');
  expect(await teabreakJson('scores')).toMatchObject([{ game: 'dots', mode: 'moves', score: state.score }]);
  expect(pty.output).not.toMatch(/[\x80-\uffff]/);
});

test('a closed terminal keeps the board, the score and the chain in hand', async () => {
  const first = await start();
  const state = newGame('moves', 'tea');
  const opening = longestChain(state.board);
  drag(first, state.board, opening);
  play(state, opening);
  const chain = longestChain(state.board).slice(0, 2);
  chain.forEach((cell, index) =>
    first.mouse(index === 0 ? 'press' : 'drag', ...Object.values(pointAt(first.xterm, state.board, cell))),
  );
  await first.waitFor('2 in the chain');
  await first.stop();

  const second = launch(['dots', '--mute']);
  await second.clickOn('Continue');
  await second.waitFor('2 in the chain');
  second.press('space');
  await second.waitFor(`+2 makes ${state.score + 2}`);
});
