import { cpSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { info } from '../../src/games/dots/info.js';
import { chosenIn, shopsOf } from '../../src/games/dots/looks/shops.js';
import { JourneyProgress } from '../../src/games/dots/progress.js';
import { openApp } from '../support/app.js';
import { home, teabreakJson } from '../support/command.js';
import { continueFromSamples, installSamples, offlineGame } from '../support/offline-game.js';

test('a saved game of Dots and its bank, format 1', async () => {
  const game = await continueFromSamples(info, 'save-dots', 'dots-bank');
  game.press('space');
  expect((await game.screen()).text()).toMatch(/14\/20[^]*25 dots[^]*\+4 makes 25/);
});

test('a saved game of Dots, format 2', async () => {
  const game = await continueFromSamples(info, 'save-dots-2');
  expect((await game.screen()).text()).toContain('19/20');
});

test("the journey's bests, format 2", async () => {
  installSamples('dots-journey-2');
  const app = await openApp(['dots']);
  app.press('j', 'home', 'right');
  expect(app.text()).toMatch(/★ 6\/168[^]*won with help/);
});

test('looks, format 1', async () => {
  installSamples('dots-shapes', 'dots-boards');
  const { dots, board } = chosenIn(shopsOf((await offlineGame(info)).host));
  expect([dots.name, board.name]).toEqual(['Gems', 'Lawn']);
});

describe('what commit 7ef32c1 stored, before the first levels were made gentler', () => {
  async function opened() {
    cpSync(new URL('samples/dots-7ef32c1', import.meta.url), home(), { recursive: true });
    const game = await offlineGame(info);
    await game.host.keptRounds();
    await setImmediate();
    return game;
  }

  test('has codes that give the same scores, also for a daily game that was lost with a full bank', async () => {
    const scores = (await opened()).gameData.scores.of(info);
    expect(scores).toHaveLength(6);
    for (const { replay, score, assisted } of scores)
      expect(await teabreakJson('replay', replay, '--check')).toMatchObject({ score, assisted });
  });

  test('has a save that goes on with the goals that it had', async () => {
    const game = await opened();
    game.press('j');
    game.press('home', 'right', 'right', 'right', 'enter');
    expect(game.host.round.state.attempt.left).toMatchObject({ blue: 37, loops: 6 });
  });

  test('loses the bests that help set, and keeps the others', async () => {
    const progress = new JourneyProgress((await opened()).host);
    expect(progress.bests()).toEqual({
      'level-1': { stars: 1 },
      'level-2': { stars: 3, moves: 12 },
      'level-3': { stars: 2, moves: 15 },
    });
    expect(progress.isUnchecked).toBe(false);
  });
});
