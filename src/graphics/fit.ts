import { PICTURE, SPACE, type Cells } from '../terminal/cells.js';
import { OCTANTS, patternOf } from './octants.js';

/**
 * The characters that a picture may be made of. `halves` is for terminals that take blocks from a font. A font's
 * glyph stops short of the top of its cell, so any block that should touch the top leaves a stripe of the
 * background there. The lower half block does not need to.
 */
export type GlyphSet = 'blanks' | 'halves' | 'blocks' | 'octants';

/**
 * The ways to split a cell's 2×4 pixels between two colours, with how many the glyph covers. Glyphs grow
 * from the bottom where there is a choice, because fonts leave a hairline above the upper blocks.
 */
const GLYPHS = Int32Array.from('▄▆▂▐▘▝▖▗▞', (character) => character.charCodeAt(0));
const COVERS = Int32Array.of(4, 6, 2, 4, 2, 2, 2, 2, 4);
/** How many of the glyphs, from the first, each set has. */
const GLYPH_COUNTS = { blanks: 0, halves: 1, blocks: GLYPHS.length, octants: GLYPHS.length };
/** A split that explains less variance than this is invisible, and a blank costs fewer bytes. */
const FAINTEST_SPLIT = 20_000;
/** A font's blocks have seams between them and a blank has none, so gradients are left to blanks. */
const FAINTEST_FONT_SPLIT = 1_500_000;

/** An octant takes more bytes than a block, and must do this much better. */
const OCTANT_GAIN = 1.05;

const cellPixels = new Int32Array(8);
const redBlueOf = new Int32Array(GLYPHS.length);
const greenOf = new Int32Array(GLYPHS.length);

/** The mean colour of `count` pixels from their sums, with red and blue summed in one number. */
function mean(redBlue: number, green: number, count: number): number {
  const half = count >> 1;
  return (
    ((((redBlue >>> 16) + half) / count) << 16) |
    ((((green >> 8) + half) / count) << 8) |
    (((redBlue & 0xffff) + half) / count)
  );
}

/**
 * Chooses for each cell of these rows the block character and two colours that best match its pixels.
 *
 * A cell has eight pixels but only two colours, and a character splits it into the part that takes each. The best
 * colour for a part is the mean of its pixels. The best split is the one whose two means lie furthest apart,
 * weighted by the sizes of the parts, since that leaves the least squared error. So a split is judged from sums
 * alone (see `explained`), and no candidate is ever drawn.
 *
 *     a b    sky   sky      Here `▄` gives the grass (e to h) a colour of its own. The rock is averaged into
 *     c d    sky   rock     the sky, which is the background. `▆` would mix a pixel of sky and the rock into
 *     e f    grass grass    the grass, and so explains less. Had all eight been nearly alike, the cell would
 *     g h    grass grass    be a blank in their mean colour.
 */
export function fitCells(
  pixels: Int32Array,
  top: number,
  rows: number,
  glyphSet: GlyphSet,
  cells: Cells,
): void {
  const { glyph, fg, bg, cols } = cells;
  const width = cols * 2;
  const glyphCount = GLYPH_COUNTS[glyphSet];
  const faintest = glyphSet === 'halves' ? FAINTEST_FONT_SPLIT : FAINTEST_SPLIT;
  for (let row = top; row < top + rows; row++) {
    // Skies and floors repeat one cell along a row, so the last cell's pixels are kept to compare.
    let a = -1,
      b = 0,
      c = 0,
      d = 0,
      e = 0,
      f = 0,
      g = 0,
      h = 0;
    for (let cell = row * cols, end = cell + cols, at = row * 4 * width; cell < end; cell++, at += 2) {
      const p0 = pixels[at],
        p1 = pixels[at + 1],
        p2 = pixels[at + width],
        p3 = pixels[at + width + 1];
      const p4 = pixels[at + 2 * width],
        p5 = pixels[at + 2 * width + 1],
        p6 = pixels[at + 3 * width],
        p7 = pixels[at + 3 * width + 1];
      if (((p0 ^ a) | (p1 ^ b) | (p2 ^ c) | (p3 ^ d) | (p4 ^ e) | (p5 ^ f) | (p6 ^ g) | (p7 ^ h)) === 0) {
        glyph[cell] = glyph[cell - 1];
        fg[cell] = fg[cell - 1];
        bg[cell] = bg[cell - 1];
        continue;
      }
      a = p0;
      b = p1;
      c = p2;
      d = p3;
      e = p4;
      f = p5;
      g = p6;
      h = p7;

      const allRedBlue = sumSplits(redBlueOf, 0xff00ff, a, b, c, d, e, f, g, h);
      const allGreen = sumSplits(greenOf, 0x00ff00, a, b, c, d, e, f, g, h);
      const best = bestSplit(glyphCount, faintest, allRedBlue, allGreen);
      if (best < 0) {
        glyph[cell] = SPACE;
        fg[cell] = PICTURE;
        bg[cell] = mean(allRedBlue, allGreen, 8);
      } else {
        glyph[cell] = GLYPHS[best];
        fg[cell] = mean(redBlueOf[best], greenOf[best], COVERS[best]) | PICTURE;
        bg[cell] = mean(allRedBlue - redBlueOf[best], allGreen - greenOf[best], 8 - COVERS[best]);
      }
      if (glyphSet !== 'octants') continue;
      for (let i = 0; i < 8; i++) cellPixels[i] = pixels[at + (i >> 1) * width + (i & 1)];
      const toBeat =
        best < 0
          ? FAINTEST_SPLIT
          : explained(redBlueOf[best], greenOf[best], COVERS[best], allRedBlue, allGreen);
      fitOctant(cells, cell, allRedBlue, allGreen, toBeat * OCTANT_GAIN);
    }
  }
}

/** Puts in the octant for `cellPixels`, if it explains more than `toBeat`. */
function fitOctant(cells: Cells, cell: number, allRedBlue: number, allGreen: number, toBeat: number): void {
  const pattern = patternOf(cellPixels);
  if (!OCTANTS[pattern]) return;
  let [redBlue, green, count] = [0, 0, 0];
  for (let i = 0; i < 8; i++) {
    if (!(pattern & (1 << i))) continue;
    redBlue += cellPixels[i] & 0xff00ff;
    green += cellPixels[i] & 0x00ff00;
    count++;
  }
  if (explained(redBlue, green, count, allRedBlue, allGreen) <= toBeat) return;
  cells.glyph[cell] = OCTANTS[pattern];
  cells.fg[cell] = mean(redBlue, green, count) | PICTURE;
  cells.bg[cell] = mean(allRedBlue - redBlue, allGreen - green, 8 - count);
}

/** How much of a cell's variance is explained by giving `count` pixels with these sums a colour of their own. */
function explained(
  redBlue: number,
  greens: number,
  count: number,
  allRedBlue: number,
  allGreen: number,
): number {
  const red = (redBlue >>> 16) * 8 - (allRedBlue >>> 16) * count;
  const green = (greens >> 8) * 8 - (allGreen >> 8) * count;
  const blue = (redBlue & 0xffff) * 8 - (allRedBlue & 0xffff) * count;
  return (red * red + 2 * green * green + blue * blue) * (48 / (count * (8 - count)));
}

/** Sums the masked channels under each glyph, and returns the sum of the whole cell. */
// prettier-ignore
function sumSplits(sums: Int32Array, mask: number, a: number, b: number, c: number, d: number, e: number, f: number, g: number, h: number): number {
  const topLeft = (a & mask) + (c & mask);
  const topRight = (b & mask) + (d & mask);
  const bottomLeft = (e & mask) + (g & mask);
  const bottomRight = (f & mask) + (h & mask);
  sums[0] = bottomLeft + bottomRight;
  sums[1] = bottomLeft + bottomRight + (c & mask) + (d & mask);
  sums[2] = (g & mask) + (h & mask);
  sums[3] = topRight + bottomRight;
  sums[4] = topLeft;
  sums[5] = topRight;
  sums[6] = bottomLeft;
  sums[7] = bottomRight;
  sums[8] = topRight + bottomLeft;
  return topLeft + topRight + bottomLeft + bottomRight;
}

/** The split whose two sides differ most, or -1 if none is worth drawing. */
function bestSplit(glyphCount: number, faintest: number, allRedBlue: number, allGreen: number): number {
  let best = -1;
  let most = faintest;
  for (let split = 0; split < glyphCount; split++) {
    const gain = explained(redBlueOf[split], greenOf[split], COVERS[split], allRedBlue, allGreen);
    if (gain > most) {
      most = gain;
      best = split;
    }
  }
  return best;
}
