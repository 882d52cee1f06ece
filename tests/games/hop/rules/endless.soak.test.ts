import { expect, test } from 'vitest';
import { finished } from '../../../../src/core/sliced.js';
import { draftLevel, provenDraft } from '../../../../src/games/hop/rules/endless/stretch.js';
import { checkLevel } from '../../../../src/games/hop/rules/routes/check.js';
import { findings } from '../../../../src/games/hop/rules/routes/findings.js';

const upTo = (count: number) => Array.from({ length: count }, (_, i) => i + 1);

test('in ten runs, every stretch is proved within three drafts, by ever more key presses', () => {
  const presses = [0, 0, 0, 0];
  for (const seed of upTo(10))
    for (const number of upTo(20)) {
      const { draft, proof } = finished(provenDraft(`${seed}`, number));
      expect(draft).toBeLessThan(3);
      presses[Math.floor((number - 1) / 5)] += proof.route.length;
    }
  expect(presses).toEqual(presses.toSorted((a, b) => a - b));
  expect(presses[3]).toBeGreaterThan(2 * presses[0]);
});

test.each(upTo(20))('stretch %i can be cleared unhurt, with its enemies and boss alive', (number) => {
  const level = draftLevel('mint', number, finished(provenDraft('mint', number)).draft);
  expect(finished(checkLevel(level, { alive: true })).verdict).toBe('finishable');
});

test.each(upTo(24))('stretch %i raises no warning of an unfair place', (number) => {
  const level = draftLevel('sage', number, finished(provenDraft('sage', number)).draft);
  expect(findings(level, finished(checkLevel(level, { fair: true })))).toEqual([]);
});
