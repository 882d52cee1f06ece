import { beforeAll, describe, expect, test } from 'vitest';
import { LAYERS } from '../../../src/audio/ambience.js';
import { limit, OVERLAP_SECONDS, renderLayer, ROUND_SECONDS } from '../../../src/audio/synth/layers.js';
import { mixInto } from '../../../src/audio/synth/mix.js';
import { MUSIC_RATE as RATE } from '../../../src/audio/synth/score.js';
import { decibels, likeness, onsets, peakOf } from '../measures.js';

describe.each(LAYERS)('%s', (layer) => {
  let left: Float32Array;
  beforeAll(() => void ([left] = renderLayer(layer)), 60_000);

  /** Two rounds, as they are heard if the second player starts this late. */
  function twoRounds(lateSeconds: number) {
    const second = Math.round((ROUND_SECONDS + lateSeconds) * RATE);
    const heard = new Float32Array(second + left.length);
    for (const start of [0, second]) mixInto(heard, left, start, 1);
    return heard;
  }

  test('begins and ends in silence, does not clip, and is like no other layer', () => {
    expect([left[0], left.at(-1)!].map((sample) => Math.round(Math.abs(sample) * 32767))).toEqual([0, 0]);
    expect(peakOf(left)).toBeLessThan(0.96);
    expect(likeness(left.subarray(2 * RATE, 22 * RATE), RATE)).toEqual([layer]);
  });

  if (layer === 'clock')
    test('ticks once a second across the loop', () => {
      const ticks = onsets(twoRounds(0), RATE);
      expect(ticks).toHaveLength(2 * ROUND_SECONDS);
      ticks.slice(1).forEach((at, index) => expect(at - ticks[index]).toBeCloseTo(1, 2));
    });
  else
    test.each([-0.2, 0, 0.2])('is as loud at the loop as elsewhere, with a player %s s late', (late) => {
      const heard = twoRounds(late);
      const elsewhere = decibels(heard.subarray(OVERLAP_SECONDS * RATE, ROUND_SECONDS * RATE), RATE / 2);
      const overlap = heard.subarray(ROUND_SECONDS * RATE, (ROUND_SECONDS + OVERLAP_SECONDS) * RATE);
      expect(Math.min(...decibels(overlap, RATE / 2))).toBeGreaterThan(Math.min(...elsewhere) - 1);
      expect(Math.max(...decibels(overlap, RATE / 2))).toBeLessThan(Math.max(...elsewhere) + 1);
    });
});

test('the limiter leaves quiet samples alone, and keeps any sum in range', () => {
  expect([0, 0.3, -0.6].map(limit)).toEqual([0, 0.3, -0.6]);
  expect([6, -6].map(limit).map((sample) => sample.toFixed(2))).toEqual(['0.95', '-0.95']);
});
