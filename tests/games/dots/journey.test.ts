import { copyFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { dailySetup } from '../../../src/arcade/daily.js';
import { achievementsOf } from '../../../src/games/dots/achievements.js';
import { info } from '../../../src/games/dots/info.js';
import { FIXED_TWISTS } from '../../../src/games/dots/journey.js';
import { shippedFile, shippedLevel } from '../../../src/games/dots/levels.js';
import { JourneyProgress } from '../../../src/games/dots/progress.js';
import { greedy, searcher } from '../../../src/games/dots/rules/journey/strategies.js';
import { newLevelGame } from '../../../src/games/dots/rules/journey/attempt.js';
import { actionsFor } from '../../../src/games/dots/rules/play.js';
import { levelRules } from '../../../src/games/dots/rules/rules.js';
import { movesLeft } from '../../../src/games/dots/rules/state.js';
import { openApp } from '../../support/app.js';
import { home, teabreakJson } from '../../support/command.js';
import { installSamples, offlineGame } from '../../support/offline-game.js';
import { gameWith, longestChain, moveOf, play, playOut, pointAt, searchDone } from './players.js';

const textOf = async (game) => (await game.screen()).text();

test('the first level is won click by click, which opens the second', async () => {
  const app = await openApp(['dots', '--seed', 'tea']);
  app.press('j');
  app.clickOn('Level 1: First Links');
  expect(app.text()).toContain('Join these red dots');
  const state = newLevelGame(shippedLevel('level-1'), 'tea');
  while (!state.over) {
    const chain = moveOf(greedy, state);
    for (const cell of [...chain, chain.at(-1)])
      app.click(...Object.values(pointAt(app.display, state.board, cell)));
    play(state, chain);
  }
  app.wait(3000);
  expect(app.text()).toContain(`in ${state.movesMade} moves, for ${state.score} points`);
  // The end screen ignores keys at first.
  app.wait(1000);
  app.press('n');
  expect(app.text()).toContain('Four Corners');
  app.press('q');
  expect(app.text()).toContain('Level 2: Four Corners');
  expect(app.text()).toMatch(/★ [123]\/144/);
  expect(await teabreakJson('scores')).toMatchObject([{ mode: 'level-1', score: state.score }]);
});

test('clicks add dots, skip along a line and step back, and a stray one is no part of a drag', async () => {
  const game = await offlineGame(info);
  const { state } = game.startFrom(gameWith(['0000', '', '33']));
  const mouse = (action, cell) => game.mouse(action, pointAt(game.display, state.board, cell));
  const click = (...cells) =>
    cells.forEach((cell) => ['press', 'release'].forEach((action) => mouse(action, cell)));
  click(0, 3, 2);
  expect(state.chain).toEqual([0, 1, 2]);
  click(16);
  expect([state.chain, state.movesMade]).toEqual([[16], 0]);
  mouse('press', 17);
  mouse('drag', 16);
  mouse('release', 16);
  expect([state.score, state.chain]).toEqual([2, []]);
});

test('the map opens levels in turn, keeps the best stars, and continues a level that was left', async () => {
  const game = await offlineGame(info, { cols: 72, rows: 20, ascii: true });
  const progress = new JourneyProgress(game.host);
  progress.addWin('level-1', { stars: 3, moves: 9 });
  progress.addWin('level-1', { stars: 1, moves: 20 });
  game.press('j', 'right', 'enter');
  expect([game.host.round, await textOf(game)]).toEqual([undefined, expect.stringContaining('Win level 2')]);
  game.press('left', 'enter', 'space', 'right', 'down', 'left', 'up', 'space', 'q');
  expect(await textOf(game)).toMatch(/3\/144[^]*Four Corners[^]*continue/);
  game.press('enter');
  expect(game.host.round.state.movesMade).toBe(1);
  expect(achievementsOf(game.host).counts[0]).toEqual({ label: 'stars', have: 3, of: 144 });
});

test('a lost level says what was left, and opens nothing', async () => {
  const game = await offlineGame(info);
  game.host.play({ mode: 'level-48', seed: '1' });
  playOut(game, greedy).act({ kind: 'finish' });
  game.wait(1000);
  expect(await textOf(game)).toMatch(/Out of moves[^]*Still to go: \d/);
  expect([new JourneyProgress(game.host).bests(), game.gameData.scores.of(info)]).toEqual([{}, []]);
});

test('the last level fits a short code, and a file of your own travels in its code', async () => {
  const file = join(home(), 'own.txt');
  copyFileSync(shippedFile('level-9'), file);
  const game = await offlineGame(info);
  for (const mode of ['level-48', file]) {
    game.host.play({ mode, seed: '2' });
    playOut(game, searcher);
  }
  rmSync(file);
  const scores = game.gameData.scores.of(info);
  expect(scores).toHaveLength(2);
  expect(scores.find(({ mode }) => mode === 'level-48').replay.length).toBeLessThan(300);
  for (const { replay, score } of scores)
    expect(await teabreakJson('replay', replay, '--check')).toMatchObject({ game: 'dots', score });
});

test('a level file plays at once, and its lessons follow each other', async () => {
  const app = await openApp(['dots', shippedFile('level-3')]);
  expect(app.text()).toContain('a red drops into a square');
  app.press('space', 'right', 'space');
  expect(app.text()).toContain('Now close the loop');
});

test('a Moves game with few loops says so, and where to learn them', async () => {
  const game = await offlineGame(info);
  game.host.play({ mode: 'moves', seed: 'tea' });
  const { round } = game.host;
  game.wait(0);
  while (!round.state.over) {
    game.skip(2000);
    for (const action of actionsFor(longestChain(round.state.board, false))) round.act(action);
  }
  game.wait(2000);
  await searchDone();
  expect(await textOf(game)).toMatch(/Par closed \d+ loops and you 0: Journey/);
});

test('stars stored in format 1 are read', async () => {
  installSamples('dots-journey');
  const { counts } = achievementsOf((await offlineGame(info)).host);
  expect(counts.map(({ have }) => have)).toEqual([5, 2]);
});

test('every daily game up to 2026 gives a score, and leaves the journey alone', async () => {
  const game = await offlineGame(info);
  const names = [];
  for (const day of FIXED_TWISTS.keys()) {
    game.host.play(dailySetup(info, `2020-03-1${day}`));
    const round = playOut(game, greedy);
    round.act({ kind: 'finish' });
    names.push(round.state.attempt.level.name);
  }
  expect(names.sort()).toEqual(FIXED_TWISTS.map(({ title }) => title).sort());
  expect(game.gameData.scores.of(info)).toHaveLength(names.length);
  expect(new JourneyProgress(game.host).bests()).toEqual({});
});

test('a newcomer starts on the journey, and a level shows its number', async () => {
  const app = await openApp(['dots']);
  app.press('enter', 'enter');
  expect(app.text()).toMatch(/Level 1: First Links[^]*Join these red dots/);
});

test.each([
  [72, 20],
  [80, 24],
])('at %i×%i in blocks, four goals keep their names and ice shows its layers', async (cols, rows) => {
  const game = await offlineGame(info, { cols, rows });
  game.host.play({ mode: 'level-48', seed: '1' });
  game.wait(3000);
  const lines = game.text().split('\n');
  expect(game.text()).toMatch(/48: The Last Light[^]*loop +weight +ice +fire/);
  const board = lines.slice(0, -1).map((line) => line.slice(0, cols - 24));
  expect(board.join('').match(/\d/g)).toEqual(Array(8).fill('2'));
});

describe('a level that runs out of moves', () => {
  async function outOfMoves(dots) {
    const game = await offlineGame(info);
    game.gameData.bank('dots').update(() => ({ dots }));
    game.host.play({ mode: 'level-48', seed: '1' });
    const round = playOut(game, greedy);
    game.wait(2000);
    return { game, round };
  }

  test('offers five more, which mark the result, and its code replays them', async () => {
    const { game, round } = await outOfMoves(5000);
    expect(game.text()).toMatch(/Buy 5 more\?[^]*Still to go: \d/);
    const { bank } = round.state;
    game.press('y');
    expect([movesLeft(round.state), round.state.bank]).toEqual([5, bank - 100]);
    while (!playOut(game, searcher).state.over) round.act({ kind: 'buy', powerUp: 'more' });
    expect(new JourneyProgress(game.host).bests()).toEqual({ 'level-48': { stars: 1 } });
    const [{ replay, score }] = game.gameData.scores.of(info);
    expect(await teabreakJson('replay', replay, '--check')).toMatchObject({ score, assisted: true });
  });

  test('takes no other move, asks again when it is continued, and can be given up for nothing', async () => {
    const { game, round } = await outOfMoves(100);
    const { bank, board } = round.state;
    for (const action of [...actionsFor(moveOf(greedy, round.state)), { kind: 'hint' }]) round.act(action);
    expect([round.state.board, round.state.usedHint]).toEqual([board, false]);
    const { state } = game.reopen();
    game.wait(2000);
    game.wait(2000);
    expect(game.text()).toContain('Buy 5 more?');
    game.press('n');
    expect([state.over, state.bank]).toEqual([true, bank]);
  });

  test.each(['escape', 'q'])(
    '%s pauses at the question, which can be left or is asked again',
    async (key) => {
      const { game, round } = await outOfMoves(100);
      const textAfter = (...keys) => (game.press(...keys), game.wait(1000), game.wait(1000), game.text());
      expect(textAfter(key)).toContain('Paused');
      expect(textAfter('escape')).toContain('Buy 5 more?');
      textAfter(key);
      expect(textAfter('q')).not.toContain('Buy 5 more?');
      expect([round.state.over, game.host.saved('level-48')]).toEqual([false, expect.anything()]);
    },
  );

  test('just ends if the bank cannot pay', () => {
    const rules = levelRules({ ...shippedLevel('level-1'), moves: 1 });
    const isOver = (dots) => {
      const state = rules.start({
        mode: 'level-1',
        seed: 'a',
        bank: { dots },
        choices: { offersMore: true },
      });
      play(state, [13, 14]);
      return state.over;
    };
    expect([97, 98].map(isOver)).toEqual([true, false]);
  });
});

test('a win by power-ups opens the next level, with one star and no best', async () => {
  const game = await offlineGame(info);
  const progress = new JourneyProgress(game.host);
  game.gameData.bank('dots').update(() => ({ dots: 9000 }));
  const winByPops = () => {
    game.host.play({ mode: 'level-1', seed: 'a' });
    const { round } = game.host;
    for (let cell = 0; !round.state.over; cell++) round.act({ kind: 'buy', powerUp: 'colour', cell });
    playOut(game, greedy);
  };
  winByPops();
  expect(game.text()).toMatch(/★☆☆ with help[^]*Next level/);
  expect(progress.bests()).toEqual({ 'level-1': { stars: 1 } });
  game.host.play({ mode: 'level-1', seed: 'a' });
  const { movesMade } = playOut(game, searcher).state;
  winByPops();
  expect(progress.bests()).toEqual({ 'level-1': { stars: 3, moves: movesMade } });
});

test('a level that is continued from the title is left to the map', async () => {
  const game = await offlineGame(info);
  game.host.play({ mode: 'level-1', seed: 'a' });
  game.press('space', 'right', 'space', 'q', 'c', 'q');
  expect(await textOf(game)).toMatch(/Clover Hills[^]*continue/);
});
