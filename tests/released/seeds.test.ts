import { expect, test, vi } from 'vitest';
import { openApp } from '../support/app.js';
import { teabreakJson } from '../support/command.js';
import { testClock } from '../support/stage.js';
import { DEALERS } from './dealers.js';
import { recorded } from './recorded.js';

for (const [game, dealer] of Object.entries(DEALERS)) {
  test.each<{ mode: string; seed: string; dealt: unknown }>(recorded(game))(
    `${game} deals $seed in $mode as it was released`,
    ({ mode, seed, dealt }) => expect(dealer(mode, seed)).toEqual(dealt),
  );
}

test("the daily game has a table of its own, the seed `daily-` and the player's own date", async () => {
  vi.stubEnv('TZ', 'Pacific/Kiritimati');
  const app = await openApp(['bridge', '--daily'], { clock: testClock(Date.parse('2027-01-05T12:00Z')) });
  app.press('enter', 'space', 'enter');
  app.wait(0);
  app.wait(5000);
  expect(await teabreakJson('scores')).toMatchObject([
    { game: 'bridge', mode: 'daily', seed: 'daily-2027-01-06' },
  ]);
});
