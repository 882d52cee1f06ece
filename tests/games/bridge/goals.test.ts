import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { readRound, roundCode } from '../../../src/arcade/replay/round-code.js';
import { info } from '../../../src/games/bridge/info.js';
import { BridgeProgress } from '../../../src/games/bridge/progress.js';
import { openApp } from '../../support/app.js';
import { home } from '../../support/command.js';
import { offlineGame } from '../../support/offline-game.js';
import { crossForHoney, layStick, settle } from './players.js';

async function begin(mode, options = {}) {
  const game = await offlineGame(info, { cols: 72, rows: 20 });
  game.host.play({ mode, seed: 'a' }, options);
  return game;
}

function cross(game, times) {
  const { match, state } = game.host.round;
  for (let count = 0; count < times; count++) {
    if (state.adventure) crossForHoney(match);
    else layStick(match);
    settle(match);
  }
  game.wait(0);
}

function fall(game) {
  layStick(game.host.round.match, 60);
  settle(game.host.round.match);
  game.host.round.act('finish');
  game.wait(0);
}

test('missions pay at once, lead to a rank, and are not paid again when the round is continued', async () => {
  const game = await begin('classic');
  cross(game, 1);
  expect(game.text()).toMatch(/Cross 3 gaps 1\/3[^]*✓ Land 1 perfect · \+5 honey/);
  expect(game.gameData.bank('bridge').read()).toEqual({ honey: 5 });
  game.reopen();
  cross(game, 2);
  expect(game.gameData.bank('bridge').read()).toEqual({ honey: 30 });
  expect(game.text()).toContain('✓ 2 missions · +25 honey · ★ New rank: Ditch Hopper');
  fall(game);
  expect(game.text()).toContain('2 missions done · +25 honey · new rank: Ditch Hopper');

  const later = await offlineGame(info, { cols: 72, rows: 20 });
  later.press('g');
  later.wait(0);
  expect(later.text()).toMatch(/Rank 2 · 5 more missions[^]*Gather 3 drops/);
});

test('a mission for one run shows the count of this run, and not of the best one', async () => {
  const game = await begin('classic');
  cross(game, 2);
  expect(game.text()).toContain('6 points in one run 5/6');
  game.host.play({ mode: 'classic', seed: 'b' });
  game.wait(0);
  expect(game.text()).toMatch(/Cross 3 gaps 2\/3[^]*6 points in one run 0\/6/);
});

test('a round that is not recorded earns nothing', async () => {
  const game = await begin('classic', { unrecorded: true });
  cross(game, 3);
  expect([game.gameData.bank('bridge').read(), new BridgeProgress(game.host).bestPillars]).toEqual([{}, {}]);
});

test("a flag stands at the best pillar and at a friend's, in their own mode", async () => {
  const game = await begin('classic');
  cross(game, 2);
  fall(game);
  const round = { game: 'bridge', at: new Date(0).toISOString(), by: { friend: 'Sam' } };
  for (const [id, more] of Object.entries({
    a: { mode: 'classic', reach: 1 },
    b: { mode: 'classic', reach: 3 },
    c: { mode: 'classic', reach: 4, assisted: true },
    d: { mode: 'rising', reach: 5 },
  }))
    game.gameData.rivals.noteRound({ ...round, id, ...more });
  game.host.play({ mode: 'classic', seed: 'b' });
  game.wait(0);
  expect(game.text()).toContain('your flag in 2');
  const flags = Array.from({ length: 5 }, () => {
    const seen = / (Your best|Sam) /.exec(game.text())?.[1];
    cross(game, 1);
    return seen;
  });
  expect(flags).toEqual([undefined, 'Your best', 'Sam', undefined, undefined]);
});

test("opening a friend's code plants their flag", async () => {
  const game = await begin('classic', { unrecorded: true });
  cross(game, 1);
  fall(game);
  const { match, setup } = game.host.round;
  const app = await openApp(['replay', roundCode('bridge', 'Sam', match.rules, match.recording(setup))]);
  app.stage.close();
  const later = await begin('classic');
  later.wait(0);
  expect(later.text()).toMatch(/Sam’s flag in 1[^]* Sam /);
});

test('only a land that was reached can be practised, from its start and in a table of its own', async () => {
  const game = await begin('adventure');
  cross(game, 7);
  fall(game);
  expect(game.text()).toContain('Reed Lagoon can now be practised');
  game.press('q', 'g');
  game.wait(0);
  game.press('right', 'enter');
  game.wait(0);
  expect(game.text()).toContain('Reach it first');
  game.press('left', 'enter');
  expect(game.host.round.state.adventure.gap).toMatchObject({ land: 'lagoon', isFirst: true });
  cross(game, 7);
  expect(game.reopen().state.adventure.gap).toMatchObject({ land: 'canyon', isFirst: true });
  fall(game);
  expect(game.text()).toContain('Lagoon practice');
  const [{ replay, score }] = game.gameData.scores.of(info, 'practice-lagoon');
  expect((await readRound(replay, [info])).outcome).toEqual({ score });
  expect(game.gameData.scores.of(info, 'adventure')).toHaveLength(1);
});

test('the best pillar and the lands of someone who played an earlier release come from their scores', async () => {
  const game = await begin('adventure');
  cross(game, 15);
  fall(game);
  rmSync(join(home(), 'bridge-progress.json'));
  const progress = new BridgeProgress((await offlineGame(info)).host);
  await vi.dynamicImportSettled();
  expect([progress.bestPillars, progress.lands]).toEqual([{ adventure: 15 }, ['meadow', 'lagoon', 'canyon']]);
});
