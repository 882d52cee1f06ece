import type { Rect, Size } from '../terminal/cells.js';

export type { Rect, Size };

/** Pictures are laid out in units, which are about square. A cell is this many, whatever pixels it has. */
export const CELL_WIDTH = 2;
export const CELL_HEIGHT = 4;
/** The height of a row of text, in units. */
export const ROW = CELL_HEIGHT;

/** In units. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Edges {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export type Point = readonly [x: number, y: number];

export function boxOf({ col, row, cols, rows }: Rect): Box {
  return { x: col * CELL_WIDTH, y: row * CELL_HEIGHT, width: cols * CELL_WIDTH, height: rows * CELL_HEIGHT };
}

/** The inverse of `boxOf`. It does not round. */
export function rectOf({ x, y, width, height }: Box): Rect {
  return { col: x / CELL_WIDTH, row: y / CELL_HEIGHT, cols: width / CELL_WIDTH, rows: height / CELL_HEIGHT };
}

export const middleOf = ({ x, y, width, height }: Box): Point => [x + width / 2, y + height / 2];

/** The top left corner of a cell. */
export function pointOf(col: number, row: number): Point {
  return [col * CELL_WIDTH, row * CELL_HEIGHT];
}

/** The middle of a cell, such as the one under the pointer. */
export function cellCentre({ col, row }: { col: number; row: number }): Point {
  return pointOf(col + 0.5, row + 0.5);
}

/** The nearest whole column or half row, in units. For layout, which no pixel density may change. */
export function halfCell(units: number): number {
  return CELL_WIDTH * Math.round(units / CELL_WIDTH);
}

export function contains(rect: Rect, { col, row }: { col: number; row: number }): boolean {
  return col >= rect.col && col < rect.col + rect.cols && row >= rect.row && row < rect.row + rect.rows;
}

export function inset(rect: Rect, cols: number, rows: number): Rect {
  return {
    col: rect.col + cols,
    row: rect.row + rows,
    cols: rect.cols - 2 * cols,
    rows: rect.rows - 2 * rows,
  };
}

/** The rows of an area that begin `down` rows below its top. */
export function lineOf(area: Rect, down: number, rows = 1): Rect {
  return { ...area, row: area.row + down, rows };
}

export function centred(outer: Size & Partial<Rect>, size: Size): Rect {
  return {
    col: (outer.col ?? 0) + Math.floor((outer.cols - size.cols) / 2),
    row: (outer.row ?? 0) + Math.floor((outer.rows - size.rows) / 2),
    cols: size.cols,
    rows: size.rows,
  };
}

export function distanceToSegment(
  x: number,
  y: number,
  x1: number,
  y1: number,
  x2: number,
  y2: number,
): number {
  const dx = x2 - x1;
  const dy = y2 - y1;
  const along = Math.max(0, Math.min(1, ((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy || 1)));
  const offX = x - x1 - dx * along;
  const offY = y - y1 - dy * along;
  return Math.sqrt(offX * offX + offY * offY);
}

/** The distance from a point to the edge of a box with round corners: negative inside. */
export function distanceToRoundBox(px: number, py: number, box: Box, radius: number): number {
  const dx = Math.abs(px - box.x - box.width / 2) - box.width / 2 + radius;
  const dy = Math.abs(py - box.y - box.height / 2) - box.height / 2 + radius;
  return (dx > 0 && dy > 0 ? Math.sqrt(dx * dx + dy * dy) : Math.max(dx, dy)) - radius;
}

/** A box with a margin added on every side. */
export function grown({ x, y, width, height }: Box, across: number, down = across): Box {
  return { x: x - across, y: y - down, width: width + 2 * across, height: height + 2 * down };
}

/** The box that reaches this far each way from a point. */
export function around(x: number, y: number, across: number, down = across): Box {
  return { x: x - across, y: y - down, width: across * 2, height: down * 2 };
}

/** The corners of a shape that is the same on both sides of x = 0, from those of one side. */
export function mirrored(...side: Point[]): Point[] {
  return [...side, ...side.map(([x, y]): Point => [-x, y]).reverse()];
}

/** Equal cards in the middle of the area, in reading order. */
export function grid(area: Rect, across: number, down: number, gap: Size): Rect[] {
  const cols = Math.floor((area.cols - gap.cols * (across - 1)) / across);
  const rows = Math.floor((area.rows - gap.rows * (down - 1)) / down);
  const left = area.col + Math.floor((area.cols - across * (cols + gap.cols) + gap.cols) / 2);
  const top = area.row + Math.floor((area.rows - down * (rows + gap.rows) + gap.rows) / 2);
  return Array.from({ length: across * down }, (_, index) => ({
    col: left + (index % across) * (cols + gap.cols),
    row: top + Math.floor(index / across) * (rows + gap.rows),
    cols,
    rows,
  }));
}

/** The point that lies this share of the way from one to the other. */
export function between([x1, y1]: Point, [x2, y2]: Point, share: number): Point {
  return [x1 + (x2 - x1) * share, y1 + (y2 - y1) * share];
}

/** The point that lies this share of the way through a path's steps. */
export function alongPath(path: readonly Point[], share: number): Point {
  const steps = share * (path.length - 1);
  return between(path[Math.floor(steps)], path[Math.ceil(steps)], steps % 1);
}
