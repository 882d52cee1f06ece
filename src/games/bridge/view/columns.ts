import { clamp } from '../../../core/easing.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { boxOf, halfCell, type Rect, type Size } from '../../../graphics/geometry.js';
import type { Pen } from '../../../graphics/pen.js';
import { judge, MARK_WIDTH, rightOf, type Pillar } from '../rules/pillars.js';

/** The world units that are always in view. They hold an upright stick for the farthest mark, and the longest stick lying down. */
const IN_VIEW = { up: 172, across: 345 };
/** The middle of the window lies this far to the right of the stick's foot. */
const LOOK_AHEAD = 70;
const GROUND_SHARE = 0.33;

/** A pillar in whole columns, each `right` being the first column after it. */
export interface PillarColumns {
  left: number;
  markLeft: number;
  markRight: number;
  right: number;
}

/** The row of the pillars' tops. */
export const groundRowOf = ({ rows }: Size, share = GROUND_SHARE): number => rows - Math.round(rows * share);

/** The canvas in world units, with its origin at the world's zero, on the level of the pillars' tops. */
export function worldOn(
  canvas: Canvas,
  area: Rect,
  camera: number,
  inView = IN_VIEW,
  groundShare = GROUND_SHARE,
): Canvas {
  const sky = boxOf({ ...area, rows: groundRowOf(area, groundShare) });
  const scale = Math.min(sky.height / inView.up, sky.width / inView.across);
  const foot = sky.x + halfCell(sky.width / 2 - LOOK_AHEAD * scale);
  return canvas.at(foot - camera * scale, sky.y + sky.height, scale).snapped();
}

export function columnAt(world: Pen, x: number): number {
  return Math.round(world.cellAt(x, 0).col);
}

function columnsOf(world: Pen, length: number): number {
  return world.cellAt(length, 0).col - world.cellAt(0, 0).col;
}

/** The mark is in the very middle, with at least one column on each side of it. */
export function pillarColumns(world: Pen, pillar: Pillar): PillarColumns {
  const mark = Math.max(2, Math.round(columnsOf(world, MARK_WIDTH)));
  const side = Math.max(1, Math.round((columnsOf(world, pillar.width) - mark) / 2));
  const right = columnAt(world, rightOf(pillar));
  return { left: right - 2 * side - mark, markLeft: right - side - mark, markRight: right - side, right };
}

/**
 * How long a fallen stick is drawn. A column is several units wide, so rounding alone could draw a
 * miss on the pillar: the tip is kept to the columns that show what was judged.
 */
export function lyingLength(world: Pen, from: Pillar, stick: number, to: Pillar): number {
  const { left, markLeft, markRight, right } = pillarColumns(world, to);
  const foot = columnAt(world, rightOf(from));
  const tip = rightOf(from) + stick;
  const isNearSide = tip < to.left + to.width / 2;
  const [least, most] = {
    short: [foot, left - 1],
    across: isNearSide ? [left + 1, markLeft] : [markRight + 1, right],
    perfect: [markLeft + 1, markRight],
    long: [right + 1, Infinity],
  }[judge(tip, to)];
  return (clamp(columnAt(world, tip), least, most) - foot) / columnsOf(world, 1);
}
