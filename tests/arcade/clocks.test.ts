import { expect, test } from 'vitest';
import { FixedStep } from '../../src/arcade/fixed-step.js';
import { PlayClock } from '../../src/arcade/play-clock.js';

test('the play clock leaves pauses out', () => {
  const clock = new PlayClock(500);
  clock.setRunning(true, 1000);
  clock.setRunning(false, 1200);
  clock.setRunning(true, 9000);
  expect(clock.read(9100)).toBe(800);
});

test.each([5, 16, 40, 200])('frames %i ms apart take the same steps', (gap) => {
  const step = new FixedStep(10);
  let steps = 0;
  for (let time = 0; time <= 2000; time += gap) steps += step.due(time);
  expect(steps).toBe(200);
});
