import { clamp } from '../../../core/easing.js';
import { CELL_HEIGHT, CELL_WIDTH, type Rect } from '../../../graphics/geometry.js';
import { judge, MARK_WIDTH, rightOf, type Pillar } from '../rules/pillars.js';

/** World units that are always in view: upwards, a stick that reaches the farthest mark; across, the longest stick. */
const IN_VIEW = { up: 172, across: 345 };
/** The middle of the window lies this far to the right of the stick's foot. */
const LOOK_AHEAD = 70;
const GROUND_SHARE = 0.22;

/** Where the world lies on the canvas. */
export interface Projection {
  area: Rect;
  /** Pixels a unit. */
  scale: number;
  /** The first row of the pillars. */
  groundRow: number;
  /** The column of the world's zero. */
  zero: number;
}

/** A pillar in whole columns, each `right` being the first column after it. */
export interface Span {
  left: number;
  markLeft: number;
  markRight: number;
  right: number;
}

export function project(area: Rect, camera: number, inView = IN_VIEW): Projection {
  const skyRows = area.rows - Math.round(area.rows * GROUND_SHARE);
  const scale = Math.min((skyRows * CELL_HEIGHT) / inView.up, (area.cols * CELL_WIDTH) / inView.across);
  const foot = area.col + Math.round(area.cols / 2 - (LOOK_AHEAD * scale) / CELL_WIDTH);
  return {
    area,
    scale,
    groundRow: area.row + skyRows,
    zero: foot - Math.round((camera * scale) / CELL_WIDTH),
  };
}

export function columnsOf({ scale }: Projection, units: number): number {
  return (units * scale) / CELL_WIDTH;
}

export function columnAt(projection: Projection, x: number): number {
  return projection.zero + Math.round(columnsOf(projection, x));
}

/** The mark is in the very middle, with at least one column on each side of it. */
export function spanOf(projection: Projection, pillar: Pillar): Span {
  const mark = Math.max(2, Math.round(columnsOf(projection, MARK_WIDTH)));
  const side = Math.max(1, Math.round((columnsOf(projection, pillar.width) - mark) / 2));
  const right = columnAt(projection, rightOf(pillar));
  return { left: right - 2 * side - mark, markLeft: right - side - mark, markRight: right - side, right };
}

/**
 * How many columns a fallen stick covers. A column is several units wide, so rounding alone could draw a
 * miss on the pillar: the tip is kept to the columns that show what was judged.
 */
export function lyingColumns(projection: Projection, from: Pillar, stick: number, to: Pillar): number {
  const { left, markLeft, markRight, right } = spanOf(projection, to);
  const foot = columnAt(projection, rightOf(from));
  const tip = rightOf(from) + stick;
  const isNearSide = tip < to.left + to.width / 2;
  const [least, most] = {
    short: [foot, left - 1],
    across: isNearSide ? [left + 1, markLeft] : [markRight + 1, right],
    perfect: [markLeft + 1, markRight],
    long: [right + 1, Infinity],
  }[judge(tip, to)];
  return clamp(columnAt(projection, tip), least, most) - foot;
}
