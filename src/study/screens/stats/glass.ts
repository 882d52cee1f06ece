import type { Canvas } from '../../../graphics/canvas.js';
import { darken, lighten, WHITE, type Rgb } from '../../../graphics/colour.js';
import { boxOf, ROW, type Rect } from '../../../graphics/geometry.js';
import { THEME } from '../../../ui/theme.js';
import { CAFE_COLOURS } from '../style.js';
import type { ProjectStyle } from './palette.js';

const GLASS = 0xdfeaff;
const { cream, faint } = CAFE_COLOURS;

/** A bar of a chart, which is drawn as a glass with a layer of drink for each project. */
export interface Glass {
  /** From the bottom up, each with its share of a full glass. */
  layers: (ProjectStyle & { share: number })[];
  hasStraw: boolean;
  /** For time that is still to come. */
  isFaint: boolean;
}

export function drawPlainGlass(canvas: Canvas, rect: Rect, { layers, isFaint }: Glass): void {
  const [col, cols] = [Math.round(rect.col), Math.max(1, Math.round(rect.cols))];
  const { row, rows } = rect;
  const wall = cols >= 3 ? 1 : 0;
  if (wall && !isFaint)
    for (const side of [col, col + cols - 1]) canvas.art(side, row, Array<string>(rows).fill('|'), faint);
  let [poured, level] = [0, 0];
  for (const { colour, mark, share } of layers) {
    const top = Math.max(1, Math.round((poured += share) * rows));
    const lines = Array<string>(top - level).fill(mark.repeat(cols - 2 * wall));
    canvas.art(col + wall, row + rows - top, lines, colour);
    level = top;
  }
}

/** What a medium adds to a glass that is thick enough to have walls. */
interface GlassDetails {
  wall: number;
  straw(): void;
  shadeLayer?(top: number, depth: number, colour: Rgb): void;
  gleam?(alpha: number): void;
}

/** A glass may begin and end between columns. Without details, only its drink is drawn. */
function paintGlass(canvas: Canvas, rect: Rect, glass: Glass, details?: GlassDetails): void {
  const { layers, hasStraw, isFaint } = glass;
  const { x, y, width, height } = boxOf(rect);
  const [wall, base] = details ? [details.wall, ROW / 2] : [0, 0];
  const floor = y + height - base;
  if (isFaint && !details) return;
  canvas.block(x, y, width, height, THEME.night, isFaint ? 0.15 : 0.5);
  canvas.block(x, y, width, height, GLASS, isFaint ? 0.08 : 0.14);
  if (hasStraw) details?.straw();
  let level = floor;
  for (const { colour, share } of layers) {
    const depth = share * (height - base - ROW / 2);
    level -= depth;
    canvas.block(x + wall, level, width - 2 * wall, depth, colour);
    details?.shadeLayer?.(level, depth, colour);
  }
  if (!details) return;
  const alpha = isFaint ? 0.25 : 0.7;
  for (const side of [x, x + width - wall]) canvas.block(side, y, wall, height - base, GLASS, alpha);
  canvas.block(x, floor, width, base, GLASS, alpha);
  details.gleam?.(alpha);
}

export function drawBlockGlass(canvas: Canvas, rect: Rect, glass: Glass): void {
  const { x, y, width, height } = boxOf(rect);
  const straw = (): void => canvas.block(x + width * 0.6, y - ROW / 2, 1, height, cream);
  paintGlass(canvas, rect, glass, rect.cols >= 4 ? { wall: 1, straw } : undefined);
}

export function drawFineGlass(canvas: Canvas, rect: Rect, glass: Glass): void {
  if (rect.cols < 1.5) return paintGlass(canvas, rect, glass);
  const { x, y, width, height } = boxOf(rect);
  const [wall, floor] = [Math.min(0.5, width / 14), y + height - ROW / 2];
  const at = (share: number): number => x + width * share;
  paintGlass(canvas, rect, glass, {
    wall,
    straw: () => canvas.line(at(0.5), floor - 1, at(0.8), y - ROW * 0.75, Math.min(1.2, width / 7), cream),
    shadeLayer(top, depth, colour) {
      canvas.block(at(0.75), top, width * 0.25 - wall, depth, darken(colour, 0.1));
      canvas.block(x + wall, top, width - 2 * wall, 0.4, lighten(colour, 0.35));
    },
    gleam(alpha) {
      canvas.line(x, y, x + width, y, 0.6, GLASS, alpha);
      canvas.line(at(0.2), y + ROW, at(0.2), floor - ROW / 2, Math.min(0.8, width / 12), WHITE, alpha / 2);
    },
  });
}
