import fc from 'fast-check';
import { expect, test } from 'vitest';
import { planImport } from '../../../src/study/history/import/rules/plan.js';
import { totalMs, type Stretch } from '../../../src/study/timer/rules/timer.js';
import { runs } from '../../support/soak.js';
import { HOUR } from '../support.js';

const STEP = HOUR / 4;
const FIRST = Date.parse('2026-01-05T00:00Z');
const stretch = (most: number) =>
  fc
    .tuple(fc.nat(300), fc.integer({ min: 1, max: most }))
    .map(([start, length]): Stretch => [FIRST + start * STEP, FIRST + (start + length) * STEP]);
const stepsOf = (stretches: Stretch[]) =>
  stretches.flatMap(([from, to]) =>
    Array.from({ length: (to - from) / STEP }, (_, step) => from + step * STEP),
  );

test('an import takes every free moment once, accounts for the rest, and adds nothing the second time', () => {
  fc.assert(
    fc.property(fc.array(stretch(20)), fc.array(stretch(120)), (had, given) => {
      const entries = had.map((own) => ({ stretches: [own], finished: true, task: 'old' }));
      const rows = given.map((own, number) => ({
        stretches: [own],
        lengthMs: totalMs([own]),
        task: 'new',
        number,
      }));
      const destination = { entries, underWay: [], superseded: [], now: FIRST + 1000 * HOUR };
      const { added, skipped, present } = planImport(rows, destination);
      const taken = added.flatMap(({ stretches }) => stretches);
      const free = new Set(stepsOf(given));
      for (const step of stepsOf(had)) free.delete(step);
      expect(stepsOf(taken).sort()).toEqual([...free].sort());
      expect(added.filter(({ stretches }) => totalMs(stretches) > 12 * HOUR)).toEqual([]);
      expect(new Set(added.map(({ id }) => id)).size).toBe(added.length);
      if (present === 0)
        expect(skipped.reduce((sum, { ms }) => sum + ms!, totalMs(taken))).toBe(totalMs(given));
      expect(planImport(rows, { ...destination, entries: [...entries, ...added] }).added).toEqual([]);
    }),
    { numRuns: runs(800), seed: 1 },
  );
});
