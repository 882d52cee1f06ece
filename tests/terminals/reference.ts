import {
  characterOf,
  PICTURE,
  SPACE,
  STRIKE,
  UNDERLINE,
  type Cells,
  type Pixels,
  type PixelSize,
} from '../../src/terminal/cells.js';
import type { ColourDepth } from '../../src/terminal/palette.js';
import { BLOCKS } from '../support/picture.js';

export type Way = 'kitty' | 'sixel' | 'blocks';

/** What the program painted, before any of it was encoded for a terminal. */
export interface Frame extends Pick<Cells, 'cols' | 'rows' | 'glyph' | 'fg' | 'bg' | 'picture' | 'caret'> {
  way: Way;
  depth: ColourDepth;
}

/** A frame at the size of a screenshot, with no letters drawn. A pixel may be right in any of three colours. */
export interface Reference extends Pixels {
  /** `pixels`, but under text the one colour that a cell has where a terminal cannot put a picture there. */
  flat: Int32Array;
  /** `pixels`, but the text's colour wherever text may be. */
  inked: Int32Array;
}

export const RGB = 0xffffff;

/** The pixels of a cell, whose edges need not be evenly apart. */
export function boxOf({ cols, rows }: Frame, { width, height }: PixelSize, index: number) {
  const [col, row] = [index % cols, Math.floor(index / cols)];
  const [left, right] = [col, col + 1].map((edge) => Math.round((edge * width) / cols));
  const [top, bottom] = [row, row + 1].map((edge) => Math.round((edge * height) / rows));
  return { left, right, top, bottom };
}

export function referenceOf(frame: Frame, { width, height }: PixelSize): Reference {
  const { cols, rows, picture } = frame;
  const [pixels, flat, inked] = [0, 1, 2].map(() => new Int32Array(width * height));
  frame.glyph.forEach((glyph, index) => {
    const { left, right, top, bottom } = boxOf(frame, { width, height }, index);
    const [fg, bg] = [frame.fg[index] & RGB, frame.bg[index]];
    const isText = !(frame.fg[index] & PICTURE);
    const hasInk = isText && (glyph !== SPACE || frame.fg[index] & (UNDERLINE | STRIKE));
    const hasPixels = picture && Math.floor(index / cols) < picture.height / picture.cell.height;
    const parts = isText || hasPixels || glyph === SPACE ? [] : BLOCKS[characterOf(glyph)];
    if (!parts)
      throw new Error(`The shape of ${characterOf(glyph)} is missing from tests/support/picture.ts.`);
    for (let y = top; y < bottom; y++)
      for (let x = left; x < right; x++) {
        const at = y * width + x;
        if (hasPixels) {
          const across = Math.floor(((x + 0.5) * picture.width) / width);
          const down = Math.floor(((y + 0.5) * rows * picture.cell.height) / height);
          pixels[at] = picture.pixels[Math.min(down, picture.height - 1) * picture.width + across] & RGB;
        } else {
          const [u, v] = [(x + 0.5 - left) / (right - left), (y + 0.5 - top) / (bottom - top)];
          const isInside = parts.some(
            (part) => u >= part[0] && u < part[0] + part[2] && v >= part[1] && v < part[1] + part[3],
          );
          pixels[at] = isInside ? fg : bg;
        }
        flat[at] = isText ? bg : pixels[at];
        inked[at] = hasInk ? fg : pixels[at];
      }
  });
  return { pixels, flat, inked, width, height };
}
