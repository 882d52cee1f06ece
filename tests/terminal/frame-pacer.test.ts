import { expect, test } from 'vitest';
import { FramePacer } from '../../src/terminal/frame-pacer.js';

/** Offers a frame every 16 ms for five seconds to a simulated link. */
function simulate(bytesPerMs: number, latencyMs: number, frameBytes: number) {
  const pacer = new FramePacer();
  const answers: number[] = [latencyMs];
  let [freeAt, worstLag, frames] = [0, 0, 0];
  pacer.sent(10, 0);
  for (let now = latencyMs; now < 5000; now++) {
    while (answers[0] <= now) pacer.answer(answers.shift()!);
    if (now % 16 !== 0 || !pacer.isReady(now)) continue;
    pacer.sent(frameBytes, now);
    freeAt = Math.max(freeAt, now) + frameBytes / bytesPerMs;
    answers.push(freeAt + latencyMs);
    worstLag = Math.max(worstLag, freeAt - now);
    frames++;
  }
  return { worstLag, frames };
}

test('a fast terminal gets every frame', () => expect(simulate(10_000, 1, 10_000).frames).toBe(312));

test('a distant but wide link gets nearly every frame', () =>
  expect(simulate(10_000, 80, 3000).frames).toBeGreaterThan(280));

test('a slow link is kept busy but never falls far behind', () => {
  const { worstLag, frames } = simulate(100, 1, 8000);
  expect(worstLag).toBeLessThan(200);
  expect(frames).toBeGreaterThan(45);
});

test('a terminal that never answers, or stops answering, is not waited for', () => {
  const pacer = new FramePacer();
  pacer.sent(50_000, 0);
  expect(pacer.isReady(1)).toBe(true);
  pacer.answer(2);
  pacer.sent(60_000, 3);
  expect([pacer.isReady(100), pacer.isReady(2100)]).toEqual([false, true]);
});
