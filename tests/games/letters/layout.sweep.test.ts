import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shippedAlphabet, shippedCodes } from '../../../src/games/letters/alphabets.js';
import { LETTER_COLOURS, PAPER, STRAW } from '../../../src/games/letters/art/colours.js';
import { largeDots, smallDots } from '../../../src/games/letters/art/dot-font.js';
import { deal } from '../../../src/games/letters/rules/round.js';
import { DIGITS } from '../../../src/games/letters/rules/symbols.js';
import {
  layOutChoices,
  layOutHeap,
  layOutKeyboard,
  pageOf,
  pieceNear,
} from '../../../src/games/letters/view/layout.js';
import { middleOf } from '../../../src/graphics/geometry.js';
import { contrastOf } from '../../support/contrast.js';
import { runs } from '../../support/soak.js';
import { ENGLISH } from './support.js';

const mode = fc.constantFrom('capitals', 'lower', 'hard', 'typing', 'learn');
const alphabets = fc.constantFrom(...shippedCodes().map(shippedAlphabet));
const view = fc.oneof(
  fc.constantFrom({ cols: 72, rows: 19 }, { cols: 80, rows: 23 }),
  fc.record({ cols: fc.integer({ min: 72, max: 400 }), rows: fc.integer({ min: 19, max: 119 }) }),
);
const SMALL = pageOf({ cols: 80, rows: 23 });
const SLACK = 0.01;

test('at any size, letters stay in the field, never overlap, and can be clicked', () => {
  fc.assert(
    fc.property(alphabets, fc.string(), mode, view, fc.boolean(), (alphabet, seed, mode, view, plain) => {
      const page = pageOf(view);
      const pieces =
        mode === 'learn'
          ? layOutChoices([...'MWQmabcdefg'].slice(0, 2 + (seed.length % 10)), page, 0)
          : mode === 'typing'
            ? layOutKeyboard(alphabet.keyboard, deal(alphabet, seed, mode).heap, page, plain)
            : layOutHeap(deal(alphabet, seed, mode).heap, page, plain);
      for (const piece of pieces) {
        const a = piece.box;
        const overlapping = pieces.filter(
          ({ box: b }) =>
            a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height,
        );
        expect(overlapping).toHaveLength(1);
        expect(a.x + SLACK >= page.field.x && a.x + a.width <= view.cols * 2 + SLACK).toBe(true);
        // A long alphabet may take one row from the crown.
        const top = page.field.y - (pieces.length > 26 ? 4 : 0);
        expect(a.y + SLACK >= top && a.y + a.height <= page.foundRow.row * 4 + SLACK).toBe(true);
        expect(pieceNear(pieces, middleOf(a), pieces[0].character)).toBe(piece);
      }
    }),
    { numRuns: runs(150) },
  );
});

test('at 80×24 a heap is no set of rows, and a hard one has letters on their sides', () => {
  for (const seed of 'abcdefgh') {
    const feet = layOutHeap(deal(ENGLISH, seed, 'capitals').heap, SMALL, false).map(
      ({ box }) => box.y + box.height,
    );
    expect(new Set(feet).size).toBeGreaterThan(5);
    expect(
      layOutHeap(deal(ENGLISH, seed, 'hard').heap, SMALL, false).filter(({ turn }) => turn).length,
    ).toBeGreaterThan(5);
  }
});

test('a click near a letter counts for it, and a far one for none', () => {
  const pieces = layOutHeap(deal(ENGLISH, 'a', 'capitals').heap, SMALL, false);
  const [top] = pieces.toSorted((one, other) => one.box.y - other.box.y);
  expect(pieceNear(pieces, [middleOf(top.box)[0], top.box.y - 2])).toBe(top);
  expect(pieceNear(pieces, [1, 1])).toBeUndefined();
});

test('in dots, no two letters of a mode are alike, however they are turned', () => {
  const small = [...ENGLISH.capitals.toLowerCase()];
  for (const draw of [(character) => largeDots({ character }), smallDots])
    for (const all of [[...ENGLISH.capitals], small, [...DIGITS]])
      expect(new Set(all.map((character) => draw(character).join())).size).toBe(all.length);
  const owners = new Map();
  for (const letter of deal(ENGLISH, 'a', 'hard').heap)
    for (const turn of [-1, 0, 1] as const) {
      const shape = largeDots({ ...letter, turn }).join();
      expect(owners.get(shape) ?? letter.character).toBe(letter.character);
      owners.set(shape, letter.character);
    }
});

test('every colour of letter stands out from what it lies on', () => {
  for (const colour of LETTER_COLOURS)
    for (const ground of [STRAW, PAPER]) expect(contrastOf(colour, ground)).toBeGreaterThan(3);
});

test.each(shippedCodes())('at 80×24 and 72×20, every key of %s has room to draw its letter', (code) => {
  const alphabet = shippedAlphabet(code);
  for (const page of [SMALL, pageOf({ cols: 72, rows: 19 })]) {
    const keys = layOutKeyboard(alphabet.keyboard, deal(alphabet, 'a', 'typing').heap, page, false);
    expect(keys.filter(({ isCramped, box }) => isCramped || box.x + box.width > page.crown.width)).toEqual(
      [],
    );
  }
});

test('in the smallest window, Й and Ё raise the Russian heap by no more than half a row', () => {
  const page = pageOf({ cols: 72, rows: 19 });
  const heap = layOutHeap(deal(shippedAlphabet('ru'), ',', 'capitals').heap, page, false);
  expect(page.field.y - Math.min(...heap.map(({ box }) => box.y))).toBeLessThanOrEqual(2);
});
