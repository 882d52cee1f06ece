import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ALPHABET, rules, deal, hintedAt, target } from '../../../src/games/letters/rules/round.js';
import { layOut, placeNear } from '../../../src/games/letters/view/layout.js';
import { actingAt } from '../../support/rules.js';

const choose = actingAt(rules);

const mode = fc.constantFrom('capitals', 'lower', 'hard', 'typing');
const view = fc.record({ cols: fc.integer({ min: 72, max: 400 }), rows: fc.integer({ min: 19, max: 119 }) });

test('a seed deals one heap: every letter once, in all ten colours', () => {
  fc.assert(
    fc.property(fc.string(), mode, (seed, mode) => {
      const { heap } = deal(seed, mode);
      expect(heap).toEqual(deal(seed, mode).heap);
      expect(
        heap
          .map(({ character }) => character.toUpperCase())
          .sort()
          .join(''),
      ).toBe(ALPHABET);
      expect(new Set(heap.map(({ colour }) => colour)).size).toBe(10);
      expect(Math.max(...heap.map(({ tilt }) => Math.abs(tilt)))).toBeLessThanOrEqual(
        mode === 'hard' ? 120 : 16,
      );
    }),
  );
  expect(deal('a', 'capitals').heap).not.toEqual(deal('b', 'capitals').heap);
});

test('look-alikes carry a baseline in the hard mode alone', () => {
  const marked = (mode: string) =>
    deal('a', mode).heap.flatMap(({ character, hasBaseline }) => (hasBaseline ? character : []));
  expect(marked('hard')).toEqual(expect.arrayContaining([...'NZMWbq']));
  expect(marked('lower')).toEqual([]);
});

test('three misses give a hint, and the right letter clears it', () => {
  const state = deal('a', 'capitals');
  expect([5, 6, 5].flatMap((index) => choose(state, index, 100))).toEqual(['wrong', 'wrong', 'hint']);
  expect(hintedAt(state)).toBe(100);
  expect([choose(state, 0, 200), choose(state, 0, 300)]).toEqual([['right'], []]);
  expect([hintedAt(state), target(state)?.character]).toEqual([undefined, 'B']);
});

test('at any size, letters stay on the page, never overlap, and can be clicked', () => {
  fc.assert(
    fc.property(fc.string(), mode, view, fc.boolean(), (seed, mode, view, plain) => {
      const layout = layOut(deal(seed, mode).heap, view, plain);
      for (const place of layout.places) {
        const a = place.box;
        const overlapping = layout.places.filter(
          ({ box: b }) =>
            a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height,
        );
        expect(overlapping).toHaveLength(1);
        expect(a.x >= layout.border && a.x + a.width <= view.cols * 2 - layout.border + 0.01).toBe(true);
        expect(a.y >= layout.heap.y - 0.01 && a.y + a.height <= layout.foundRow.row * 4).toBe(true);
        expect(placeNear(layout, place.centre, layout.places[0].letter)).toBe(place);
      }
    }),
  );
});

test('a click near a letter counts for it, and a far one for none', () => {
  const layout = layOut(deal('a', 'capitals').heap, { cols: 80, rows: 23 }, false);
  const [first] = layout.places;
  expect(placeNear(layout, [first.centre[0], first.box.y - 4])).toBe(first);
  expect(placeNear(layout, [1, 1])).toBeUndefined();
});
