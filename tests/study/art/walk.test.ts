import fc from 'fast-check';
import { expect, test } from 'vitest';
import { walkPositionAt, withRests } from '../../../src/study/art/walk.js';

test.each([
  [0, { offset: 0, facing: 'right' }],
  [4_999, { offset: 9, facing: 'right' }],
  [5_000, { offset: 10, facing: 'right', stoodMs: 0 }],
  [6_999, { offset: 10, facing: 'right', stoodMs: 1_999 }],
  [7_000, { offset: 10, facing: 'left' }],
  [12_000, { offset: 0, facing: 'left', stoodMs: 0 }],
  [13_999, { offset: 0, facing: 'left', stoodMs: 1_999 }],
  [14_000, { offset: 0, facing: 'right' }],
])('at %i ms on a track of ten cells', (timeMs, position) => {
  expect(walkPositionAt(timeMs, 10, 500)).toEqual(position);
});

test('it stays on the track and never jumps or walks backwards', () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 2e12 }), fc.nat(300), (timeMs, span) => {
      const now = walkPositionAt(timeMs, span, 500);
      expect(now.offset).toBeGreaterThanOrEqual(0);
      expect(now.offset).toBeLessThanOrEqual(span);
      expect([0, now.facing === 'right' ? 1 : -1]).toContain(
        walkPositionAt(timeMs + 500, span, 500).offset - now.offset,
      );
    }),
  );
});

test.each([
  [1_500, { walkedMs: 1_500 }],
  [2_000, { walkedMs: 2_000, restedMs: 0 }],
  [23_500, { walkedMs: 2_000, restedMs: 21_500 }],
  [24_500, { walkedMs: 2_500 }],
])('with rests, at %i ms', (timeMs, outing) => {
  expect(withRests(timeMs)).toEqual(outing);
});
