import { describe, expect, test } from 'vitest';
import { shippedAlphabet, shippedCodes } from '../../../src/games/letters/alphabets.js';
import { drawWordPicture } from '../../../src/games/letters/art/word-picture.js';
import { exampleOf } from '../../../src/games/letters/rules/alphabet.js';
import { DIGITS } from '../../../src/games/letters/rules/symbols.js';
import { Canvas } from '../../../src/graphics/canvas.js';
import { boxOf } from '../../../src/graphics/geometry.js';
import { showCanvas } from '../../support/picture.js';

describe.each(shippedCodes())('the alphabet %s', (code) => {
  const alphabet = shippedAlphabet(code);

  test.each([false, true])('has a picture of its own for each letter and digit; plain: %s', async (plain) => {
    const pictures = new Set();
    for (const symbol of alphabet.capitals + DIGITS) {
      const canvas = Object.assign(new Canvas(14, 7), { plain });
      drawWordPicture(canvas, exampleOf(alphabet, symbol)!.picture, boxOf(canvas.area));
      pictures.add(JSON.stringify((await showCanvas(canvas)).grid()));
    }
    expect(pictures.size).toBe(alphabet.letters.length + DIGITS.length);
  });
});
