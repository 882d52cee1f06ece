import { expect, test } from 'vitest';
import { offlineStudy } from './offline-study.js';

/** The waits between a running session's frames, through one outing of the companion and its rest. */
function waitsOf(cellPixels?) {
  const { stage, clock, press } = offlineStudy({ cellPixels });
  press('enter', 'enter', 'enter');
  const waits: number[] = [];
  for (const start = clock.ms; clock.ms - start < 24_000;) {
    waits.push(stage.top!.nextFrameIn!()!);
    clock.ms += waits.at(-1)!;
    stage.frame();
  }
  return waits.slice(1);
}

test('a session in blocks moves twice a second', () => {
  expect(new Set(waitsOf())).toEqual(new Set([500]));
});

test('in pixels it does so only while the companion stirs, and else with the countdown', () => {
  const waits = waitsOf({ width: 4, height: 8 });
  expect(waits.slice(0, 3)).toEqual([500, 500, 500]);
  expect(Math.max(...waits)).toBe(1000);
  expect(waits.length).toBeLessThan(32);
});
