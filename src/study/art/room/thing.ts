import type { Pen } from '../../../graphics/pen.js';

/**
 * The picture of one thing, in blocks and in pixels alike: it is made of shapes large enough for blocks, and what is
 * finer goes through `detail`. Its origin is the middle of its base, and it is `width` by `height` units.
 */
export interface Thing {
  width: number;
  height: number;
  /** How far it hangs below its base. */
  below?: number;
  paint(pen: Pen): void;
}

export const thing = (width: number, height: number, paint: Thing['paint'], below?: number): Thing => ({
  width,
  height,
  below,
  paint,
});

/** Paints what would only blur in blocks. */
export function detail(pen: Pen, paint: () => void): void {
  if (!pen.isBlocks) paint();
}

export const CREAM = 0xfff0dc;
export const LIGHT = 0xffd58a;
export const RED = 0xd9564f;
export const TEAL = 0x4fa89e;
export const MUSTARD = 0xf0b44f;
export const PINK = 0xf59ab0;
export const BLUE = 0x6f9fe0;
