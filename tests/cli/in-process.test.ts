import { expect, test } from 'vitest';
import { openApp } from '../support/app.js';
import { teabreak } from '../support/command.js';
import { testClock } from '../support/stage.js';

test('a command and a screen go by the clock that they are given', async () => {
  const clock = testClock(new Date('2027-01-05T09:00').getTime());
  await teabreak(['timer', 'start', '25'], { clock });
  clock.ms += 10 * 60_000;
  expect((await teabreak(['timer', 'status'], { clock })).stdout).toContain('15:00 left, ends 09:25');
  const app = await openApp(['--ascii'], { clock });
  app.clickOn('Study');
  await app.loaded();
  expect(app.text()).toContain('ends 09:25');
});
