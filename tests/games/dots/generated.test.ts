import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dailySetup, twistOf } from '../../../src/arcade/daily.js';
import { daysAfter } from '../../../src/core/calendar.js';
import { info } from '../../../src/games/dots/info.js';
import { landName, levelId } from '../../../src/games/dots/journey.js';
import { JourneyProgress } from '../../../src/games/dots/progress.js';
import { allOutlines } from '../../../src/games/dots/rules/generator/outlines.js';
import { dailyRecipe } from '../../../src/games/dots/rules/generator/recipes.js';
import { searcher } from '../../../src/games/dots/rules/journey/strategies.js';
import { home, teabreak, teabreakJson } from '../../support/command.js';
import { offlineGame } from '../../support/offline-game.js';
import { playOut, searchDone } from './players.js';

test('the daily games up to 2026 are as they were, and each weekday has its own from 2027', () => {
  const idsFrom = (first, days) =>
    Array.from({ length: days }, (_, day) => twistOf(info, daysAfter(first, day)).id);
  expect(idsFrom('2026-12-27', 9)).toEqual([
    ...['blasts', 'weights', 'ice', 'loops', 'fire'],
    ...['friday', 'saturday', 'sunday', 'monday'],
  ]);
});

test('six years of daily games have no outline twice', () => {
  const outlines = allOutlines();
  const days = Array.from({ length: 6 * 366 }, (_, day) => daysAfter('2027-01-01', day));
  expect(new Set(days.map((date) => `${dailyRecipe(date, 'any', outlines).outline.board.dots}`)).size).toBe(
    days.length,
  );
});

test('a generated daily game is won, scored and replayed', async () => {
  const game = await offlineGame(info);
  game.host.play(dailySetup(info, '2027-01-04'));
  await searchDone();
  const { state } = playOut(game, searcher);
  expect(game.text()).toContain('Well done!');
  const [{ replay, mode }] = game.gameData.scores.of(info);
  expect(await teabreakJson('replay', replay, '--check')).toMatchObject({
    score: state.score,
    twist: 'monday',
  });
  expect([mode, new JourneyProgress(game.host).bests()]).toEqual(['daily', {}]);
});

test('the map goes on after level 48, and its levels are saved, won and replayed', async () => {
  const game = await offlineGame(info);
  const progress = new JourneyProgress(game.host);
  progress.addWin(levelId(47), { stars: 1, moves: 30 });
  game.press('j');
  await searchDone();
  game.wait(0);
  expect(game.text()).toMatch(/Amber Meadows[^]*Level 49: \w[^]*in \d+ moves/);
  game.press('enter');
  game.host.round.act({ kind: 'hint' });
  const { level } = game.host.round.state.attempt;
  expect(game.reopen().state.attempt.level).toEqual(level);
  const { score } = playOut(game, searcher).state;
  expect(await teabreakJson('replay', game.gameData.scores.of(info)[0].replay, '--check')).toMatchObject({
    mode: 'level-49',
    score,
  });
  game.press('q');
  game.wait(0);
  expect(game.text()).toContain('Level 50');
});

test('the first hundred lands have names of their own', () => {
  expect(new Set(Array.from({ length: 100 }, (_, land) => landName(land))).size).toBe(100);
});

test('level new --dots writes the level of its seed, with the stars that level check suggests', async () => {
  const file = join(home(), 'new.txt');
  expect((await teabreak(['level', 'new', file, '--dots', '--seed', 'tea'])).stdout).toContain(
    'teabreak dots',
  );
  const text = readFileSync(file, 'utf8');
  expect(text).toBe(JSON.parse(readFileSync(new URL('generated.json', import.meta.url), 'utf8'))['seed tea']);
  const [{ searchWins, starLimits }] = await teabreakJson('level', 'check', file);
  expect([searchWins, text]).toEqual([20, expect.stringContaining(`; stars: ${starLimits.join(' ')}\n`)]);
  expect(await teabreak(['level', 'new', file, '--dots'])).toMatchObject({ status: 1 });
  expect(await teabreak(['level', 'new', `${file}2`, '--seed', 'tea'])).toMatchObject({ status: 2 });
});
