/** A cell is this many pixels, which makes the pixels square. */
export const CELL_WIDTH = 2;
export const CELL_HEIGHT = 4;

/** In cells. */
export interface Size {
  cols: number;
  rows: number;
}

/** In cells. */
export interface Rect extends Size {
  col: number;
  row: number;
}

/** In pixels. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export type Point = readonly [x: number, y: number];

export function boxOf({ col, row, cols, rows }: Rect): Box {
  return { x: col * CELL_WIDTH, y: row * CELL_HEIGHT, width: cols * CELL_WIDTH, height: rows * CELL_HEIGHT };
}

/** The nearest even pixel: an edge there splits a cell cleanly, so it stays sharp. */
export function halfCell(pixels: number): number {
  return 2 * Math.round(pixels / 2);
}

/** The pixel at the middle of a cell, such as the one under the pointer. */
export function cellCentre({ col, row }: { col: number; row: number }): Point {
  return [(col + 0.5) * CELL_WIDTH, (row + 0.5) * CELL_HEIGHT];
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
