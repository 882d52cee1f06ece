import { expect, test } from 'vitest';
import { teabreakJson } from '../support/command.js';
import { launch } from '../support/launch.js';
import { DEALERS } from './dealers.js';
import { recorded } from './recorded.js';

for (const [game, dealer] of Object.entries(DEALERS)) {
  test.each<{ mode: string; seed: string; dealt: unknown }>(recorded(game))(
    `${game} deals $seed in $mode as it was released`,
    ({ mode, seed, dealt }) => expect(dealer(mode, seed)).toEqual(dealt),
  );
}

test("the daily game has a table of its own, the seed `daily-` and the player's own date", async () => {
  // At any hour, the date in one of these zones is not UTC's.
  const timeZone = new Date().getUTCHours() >= 11 ? 'Pacific/Kiritimati' : 'Etc/GMT+12';
  const todaysSeed = () => `daily-${new Date().toLocaleDateString('sv', { timeZone })}`;
  const seedAtLaunch = todaysSeed();
  const app = launch(['bridge', '--daily', '--mute'], { env: { TZ: timeZone } });
  await app.waitFor('Start');
  app.press('enter');
  await app.waitForGone('Start');
  // Sticks of any length are dropped until one misses.
  const [score] = await app.until(async () => {
    app.press('space');
    app.click(10, 10);
    const scores = await teabreakJson('scores');
    return scores.length > 0 ? scores : undefined;
  }, 'a score');
  expect(score).toMatchObject({ game: 'bridge', mode: 'daily' });
  expect([seedAtLaunch, todaysSeed()]).toContain(score.seed);
});
