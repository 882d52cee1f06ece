import type { Canvas } from '../../../graphics/canvas.js';
import { darken, lighten, WHITE } from '../../../graphics/colour.js';
import { boxOf, ROW, type Rect } from '../../../graphics/geometry.js';
import { THEME } from '../../../ui/theme.js';
import { CAFE_COLOURS } from '../look.js';
import type { Flavour } from './palette.js';

const GLASS = 0xdfeaff;

export interface Glass {
  /** From the bottom up, each with its share of a full glass. */
  layers: (Flavour & { share: number })[];
  hasStraw: boolean;
  /** For time that is still to come. */
  isFaint: boolean;
}

function drawPlainGlass(canvas: Canvas, rect: Rect, { layers, isFaint }: Glass): void {
  const [col, cols] = [Math.round(rect.col), Math.max(1, Math.round(rect.cols))];
  const { row, rows } = rect;
  const wall = cols >= 3 ? 1 : 0;
  if (wall && !isFaint)
    for (const side of [col, col + cols - 1])
      canvas.art(side, row, Array<string>(rows).fill('|'), CAFE_COLOURS.faint);
  let [poured, level] = [0, 0];
  for (const { colour, mark, share } of layers) {
    const top = Math.max(1, Math.round((poured += share) * rows));
    canvas.art(
      col + wall,
      row + rows - top,
      Array<string>(top - level).fill(mark.repeat(cols - 2 * wall)),
      colour,
    );
    level = top;
  }
}

/** It may begin and end between columns. One too thin for walls is only its drink. */
export function drawGlass(canvas: Canvas, rect: Rect, glass: Glass): void {
  if (canvas.plain) return drawPlainGlass(canvas, rect, glass);
  const { layers, hasStraw, isFaint } = glass;
  const { x, y, width, height } = boxOf(rect);
  const { isBlocks } = canvas;
  const hasWalls = rect.cols >= (isBlocks ? 4 : 1.5);
  const wall = hasWalls ? (isBlocks ? 1 : Math.min(0.5, width / 14)) : 0;
  const base = hasWalls ? ROW / 2 : 0;
  const floor = y + height - base;
  if (isFaint && !hasWalls) return;
  canvas.block(x, y, width, height, THEME.night, isFaint ? 0.15 : 0.5);
  canvas.block(x, y, width, height, GLASS, isFaint ? 0.08 : 0.14);
  if (hasStraw && hasWalls) {
    if (isBlocks) canvas.block(x + width * 0.6, y - ROW / 2, 1, height, CAFE_COLOURS.cream);
    else
      canvas.line(
        x + width * 0.5,
        floor - 1,
        x + width * 0.8,
        y - ROW * 0.75,
        Math.min(1.2, width / 7),
        CAFE_COLOURS.cream,
      );
  }
  let level = floor;
  for (const { colour, share } of layers) {
    const depth = share * (height - base - ROW / 2);
    level -= depth;
    canvas.block(x + wall, level, width - 2 * wall, depth, colour);
    if (isBlocks || !hasWalls) continue;
    canvas.block(x + width * 0.75, level, width * 0.25 - wall, depth, darken(colour, 0.1));
    canvas.block(x + wall, level, width - 2 * wall, 0.4, lighten(colour, 0.35));
  }
  if (!hasWalls) return;
  const alpha = isFaint ? 0.25 : 0.7;
  for (const side of [x, x + width - wall]) canvas.block(side, y, wall, height - base, GLASS, alpha);
  canvas.block(x, floor, width, base, GLASS, alpha);
  if (isBlocks) return;
  canvas.line(x, y, x + width, y, 0.6, GLASS, alpha);
  canvas.line(
    x + width * 0.2,
    y + ROW,
    x + width * 0.2,
    floor - ROW / 2,
    Math.min(0.8, width / 12),
    WHITE,
    alpha / 2,
  );
}
