import { expect, test, vi } from 'vitest';
import { dailySeed, dailySetup } from '../../src/arcade/daily.js';
import { recordScore } from '../../src/arcade/round-saver.js';
import { daysAfter, dayText, monthsAfter } from '../../src/core/calendar.js';
import { info as dots } from '../../src/games/dots/info.js';
import { info as realLetters } from '../../src/games/letters/info.js';
import { GAMES } from '../../src/games/list.js';
import { wrap } from '../../src/graphics/text.js';
import { openApp } from '../support/app.js';
import { offlineGame } from '../support/offline-game.js';
import { testClock } from '../support/stage.js';
import { findLetters } from './rounds.js';

/** A twist that the rules do not know leaves them as they are. */
const letters = {
  ...realLetters,
  twists: [{ id: 'test', title: 'Plain day', about: 'As ever.', mode: 'lower' }],
};

async function title(open = { daily: true }) {
  const game = await offlineGame(letters, { open });
  game.wait(0);
  return game;
}

test.each(GAMES.filter(({ twists }) => twists))(
  "$title's twists come in turn, and their words fit",
  (info) => {
    const inTurn = info.twists!.filter(({ weekly }) => !weekly);
    const dealt = inTurn.map((_, day) => dailySetup(info, daysAfter('2026-02-27', day)).twist);
    expect(dealt.toSorted()).toEqual(inTurn.map(({ id }) => id).toSorted());
    for (const { title, about } of info.twists!)
      expect([title.length <= 16, wrap(`${title}. ${about}`, 24).length <= 3]).toEqual([true, true]);
  },
);

test('the first try counts, and a better one after it is practice', async () => {
  const game = await title();
  expect(game.text()).toContain('Plain day. As ever.');
  game.press('enter');
  findLetters(game, 2000);
  expect(game.text()).toContain('streak 1');
  game.press('r');
  findLetters(game, 1000);
  expect(game.text()).toContain('Your first try made 0:52.0');
  expect(game.gameData.scores.of(letters)).toMatchObject([
    { mode: 'daily', score: 52, seed: dailySeed(game.host.today) },
  ]);
  expect(game.stage.atExit.lines.size).toBe(1);
});

test('a first try that is left and taken up counts, and one that is given up does not', async () => {
  const game = await title();
  for (const [date, counts] of [
    [game.host.today, true],
    ['2020-01-01', false],
  ] as const) {
    game.host.playDaily(date);
    game.wait(0);
    game.host.round!.act(0);
    game.host.leaveRound();
    if (counts) game.host.playDaily(date);
    else game.host.play(dailySetup(letters, date));
    game.wait(0);
    findLetters(game);
    expect(game.gameData.played.day('letters', date)?.result !== undefined).toBe(counts);
  }
});

// From 2027 the day's board is a level, which is generated before it is shown.
test.each(['2026-12-31', '2027-01-04'])(
  'watching par on the board of %s makes that daily game practice',
  async (date) => {
    const game = await offlineGame(dots, { clock: testClock(new Date(`${date}T12:00`).getTime()) });
    const { mode, seed, twist } = dailySetup(dots, date);
    const shown = (isWatched) => vi.waitUntil(() => game.host.round?.isWatched === isWatched, 60_000);
    game.host.play({ mode, seed, twist }, { script: { log: [], time: Infinity } });
    await shown(true);
    game.host.playDaily(date);
    await shown(false);
    expect(game.host.round!.setup).toMatchObject({ daily: date, isPractice: true });
  },
);

test('a daily game that the release saved still counts, in its own mode', async () => {
  const game = await title();
  const { today } = game.host;
  const setup = { mode: 'capitals', seed: dailySeed(today), daily: today };
  game.host.saves.write({ rulesVersion: 1, setup, log: [[0, 0]], time: 0, hasBegun: true });
  game.press('enter');
  findLetters(game);
  expect(game.gameData.scores.of(letters)).toMatchObject([{ mode: 'capitals' }]);
  expect(game.gameData.played.dailies('letters')).toEqual([today]);
});

test('the calendar plays a past day, which is marked and adds to no streak', async () => {
  const game = await title();
  const { today } = game.host;
  game.press('a');
  game.wait(0);
  expect(game.text()).toContain('Not played yet');
  game.press('right', 'left', 'enter');
  const yesterday = daysAfter(today, -1);
  expect(game.host.round!.setup).toMatchObject({ daily: yesterday, twist: 'test' });
  findLetters(game);
  game.press('q');
  game.wait(0);
  expect(game.text()).toContain(dayText(yesterday));
  expect(game.text()).toContain(`${Number(yesterday.slice(8))}✓`);
  expect(game.text()).toMatch(/You made 0:26.0[^]*Practise/);
  expect(game.gameData.played.dailies('letters')).toEqual([]);
  game.press('page-up');
  game.wait(0);
  expect(game.text()).toContain(dayText(monthsAfter(yesterday, -1)));
});

test('an unplayed daily shows no best from another seed', async () => {
  const game = await offlineGame({ ...dots, twists: undefined }, { open: { daily: true } });
  recordScore(
    game.gameData,
    dots,
    { mode: 'moves', seed: 'other' },
    { score: 77 },
    { at: new Date(0).toISOString() },
  );
  game.press('enter');
  game.wait(0);
  expect(game.text()).not.toContain('77');
  game.press('q');
  game.wait(0);
  expect(game.text()).toMatch(/daily game for/);
  expect(game.text()).not.toContain('77');
});

test("the daily list's key bar names keys, and not a row", async () => {
  const menu = await openApp([]);
  menu.clickOn('Daily games');
  expect(menu.text()).toContain('to play');
  expect(menu.text().trimEnd().split('\n').at(-1)).toMatch(/^ enter choose +\S+ move +esc back/);
});
