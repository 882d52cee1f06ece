import type { Rgb } from '../../../graphics/colour.js';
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

/** Blocks show fine shapes only when a thing is this much larger than in the room, as it is in the album. */
const LEAST_SCALE_FOR_DETAIL = 3;

export const isCoarse = (pen: Pen): boolean => pen.isBlocks && pen.scale < LEAST_SCALE_FOR_DETAIL;

/** Paints what would only blur in coarse blocks. */
export function detail(pen: Pen, paint: () => void): void {
  if (!isCoarse(pen)) paint();
}

/** Something small and round, by its middle and radii, which coarse blocks can show only as a block. */
export function bead(pen: Pen, x: number, y: number, across: number, down: number, colour: Rgb): void {
  if (isCoarse(pen)) pen.block(x - across, y - down, 2 * across, 2 * down, colour);
  else pen.ellipse(x, y, across, down, colour);
}

export const CREAM = 0xfff0dc;
export const LIGHT = 0xffd58a;
export const RED = 0xd9564f;
export const TEAL = 0x4fa89e;
export const MUSTARD = 0xf0b44f;
export const PINK = 0xf59ab0;
export const BLUE = 0x6f9fe0;
