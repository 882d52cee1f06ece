import fc from 'fast-check';
import { expect, test } from 'vitest';
import { info } from '../../../src/games/letters/info.js';
import { heapRules, deal, hintedAt, target } from '../../../src/games/letters/rules/round.js';
import { actingAt } from '../../support/rules.js';
import { ENGLISH } from './support.js';

const rules = heapRules(ENGLISH);
const choose = actingAt(rules);

const mode = fc.constantFrom('capitals', 'lower', 'hard', 'typing');

test('a seed deals one heap: every letter once, in all ten colours', () => {
  fc.assert(
    fc.property(fc.string(), mode, (seed, mode) => {
      const { heap } = deal(ENGLISH, seed, mode);
      expect(heap).toEqual(deal(ENGLISH, seed, mode).heap);
      expect(
        heap
          .map(({ character }) => character.toUpperCase())
          .sort()
          .join(''),
      ).toBe(ENGLISH.capitals);
      expect(new Set(heap.map(({ colour }) => colour)).size).toBe(10);
      expect(Math.max(...heap.map(({ tilt }) => Math.abs(tilt)))).toBeLessThanOrEqual(
        mode === 'hard' ? 120 : 16,
      );
    }),
  );
  expect(deal(ENGLISH, 'a', 'capitals').heap).not.toEqual(deal(ENGLISH, 'b', 'capitals').heap);
});

test('look-alikes carry a baseline in the hard mode alone', () => {
  const marked = (mode: string) =>
    deal(ENGLISH, 'a', mode).heap.flatMap(({ character, hasBaseline }) => (hasBaseline ? character : []));
  expect(marked('hard')).toEqual(expect.arrayContaining([...'NZMWbq']));
  expect(marked('lower')).toEqual([]);
});

test('three misses give a hint, and the right letter clears it', () => {
  const state = deal(ENGLISH, 'a', 'capitals');
  expect([5, 6, 5].flatMap((index) => choose(state, index, 100))).toEqual(['wrong', 'wrong', 'hint']);
  expect(hintedAt(state)).toBe(100);
  expect([choose(state, 0, 200), choose(state, 0, 300)]).toEqual([['right'], []]);
  expect([hintedAt(state), target(state)?.character]).toEqual([undefined, 'B']);
});

test.each(info.twists!)(
  'the daily twist $id asks for every letter of the same heap, in another order',
  ({ id, mode }) => {
    const state = rules.start({ mode, seed: 'daily-2026-12-25', twist: id });
    expect(state.heap).toEqual(deal(ENGLISH, 'daily-2026-12-25', 'capitals').heap);
    let asked = '';
    for (let wanted; (wanted = target(state)); asked += wanted.character) {
      choose(state, wanted.index, 1000 * (asked.length + 1));
      expect(choose(state, wanted.index, state.now)).toEqual([]);
    }
    expect(asked).not.toBe(ENGLISH.capitals);
    expect([[...asked].sort().join(''), rules.outcome(state)]).toEqual([ENGLISH.capitals, { score: 26 }]);
  },
);

test('a packed round takes two small numbers a pick, and keeps its score', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(9000), { minLength: 26, maxLength: 26 }), (waits) => {
      const setup = { mode: 'capitals', seed: 'a' };
      const scoreOf = ({ log }) => {
        const state = rules.start(setup);
        for (const [at, index] of log) choose(state, index, at);
        return rules.outcome(state)!.score;
      };
      let time = 0;
      const script = { log: waits.map((wait, index) => [(time += wait), index]), time };
      const numbers = rules.packing!.pack(script, setup);
      expect(numbers.filter((number) => number < 128)).toHaveLength(52);
      expect(scoreOf(rules.packing!.unpack(numbers, setup))).toBe(scoreOf(script));
    }),
  );
});
