import { Bitmap } from './bitmap.js';
import type { Rgb } from './colour.js';

/**
 * Pixel art from rows of letters; a letter that is not in the palette is transparent. A cell holds
 * two colours, so art is exact at scale 2 on even pixels, where each letter is half a cell.
 */
export function sprite(rows: readonly string[], palette: Readonly<Record<string, Rgb>>): Bitmap {
  const bitmap = new Bitmap(Math.max(...rows.map((row) => row.length)), rows.length);
  rows.forEach((row, y) =>
    [...row].forEach((letter, x) => {
      if (letter in palette) bitmap.pixels[y * bitmap.width + x] = palette[letter];
    }),
  );
  return bitmap;
}
