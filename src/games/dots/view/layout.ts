import { clamp } from '../../../core/easing.js';
import {
  cellCentre,
  centred,
  contains,
  pointOf,
  ROW,
  type Point,
  type Rect,
  type Size,
} from '../../../graphics/geometry.js';
import { cellAt, columnOf, rowOf, type Board } from '../rules/board.js';

const PANEL_COLS = { least: 20, most: 40 };
const SHOP_ROWS = 3;
/** A smaller board lies in the middle of a tray for this many dots, which leaves the panel its room. */
const LEAST_SIDE = 6;
/** A drag takes a dot within this share of the pitch. The lanes between dots steady a shaky hand. */
const DRAG_REACH = 0.45;

export interface DotsLayout {
  board: Board;
  tray: Rect;
  panel: Rect;
  statusRow: number;
  /** In units: the middle of the first dot, the step to the next, and a dot's radius. */
  origin: Point;
  pitch: number;
  radius: number;
}

/** The radius of dots that lie `pitch` units apart. */
export const radiusFor = (pitch: number): number => Math.round(pitch / 3);

/**
 * Dots lie a whole number of rows apart, so that all of them look alike. The one exception is three and a
 * half rows, whose dot comes out the same on a half row, and which fills the usual 80×24, in tmux too.
 * Plain characters and a font's blocks cannot show that, so they need whole rows.
 */
export function layOut(view: Size, board: Board, needsWholeRows: boolean): DotsLayout {
  const [across, down] = [board.columns, board.rows].map((side) => Math.max(LEAST_SIDE, side));
  const trayFor = (step: number): Size => {
    const edge = step < 4 ? 2 : Math.ceil(step * 0.62);
    return {
      cols: (across - 1) * step * 2 + edge * 4,
      rows: Math.ceil((down - 1) * step) + edge * 2,
    };
  };
  const fits = (step: number): boolean => {
    const { cols, rows } = trayFor(step);
    const margin = Math.floor(step) - 3;
    return (
      rows + margin <= view.rows && cols + Math.max(PANEL_COLS.least, step * 5) + 2 * margin + 2 <= view.cols
    );
  };
  let step = 3;
  while (fits(step + 1)) step++;
  if (step === 3 && !needsWholeRows && fits(3.5)) step = 3.5;

  const size = trayFor(step);
  const spare = view.cols - size.cols - PANEL_COLS.least;
  const gap = clamp(Math.floor(spare / 3), 1, Math.floor(step));
  const panelCols = clamp(
    Math.min(Math.floor(step * 5), view.cols - size.cols - gap - 2),
    PANEL_COLS.least,
    PANEL_COLS.most,
  );
  const whole = centred(view, { cols: size.cols + gap + panelCols, rows: size.rows });
  const tray = { ...whole, cols: size.cols };
  const edge = (size.cols - (across - 1) * step * 2) / 4;
  return {
    board,
    tray,
    panel: {
      ...whole,
      row: whole.row + 1,
      rows: whole.rows - 1,
      col: tray.col + tray.cols + gap,
      cols: panelCols,
    },
    statusRow: Math.min(view.rows - 1, tray.row + tray.rows),
    origin: pointOf(
      tray.col + edge * 2 + Math.floor((across - board.columns) * step),
      tray.row + edge + Math.floor(((down - board.rows) * step) / 2),
    ),
    pitch: step * ROW,
    radius: radiusFor(step * ROW),
  };
}

/** The point at a place on the board, which may lie between rows and columns. */
export function pixelAt({ origin, pitch }: DotsLayout, [column, row]: Point): Point {
  return [origin[0] + column * pitch, origin[1] + row * pitch];
}

/** Where a cell's dot lies at rest. */
export function centreOf(layout: DotsLayout, cell: number): Point {
  return pixelAt(layout, [columnOf(layout.board, cell), rowOf(layout.board, cell)]);
}

export function shopRow({ panel }: DotsLayout, index: number): Rect {
  const rows = panel.rows >= 32 ? 3 : 1;
  return { ...panel, row: panel.row + panel.rows - (SHOP_ROWS - index) * rows - (rows === 1 ? 1 : 0), rows };
}

/** The dot that a press means: anywhere on the tray takes the nearest. */
export function nearestCell(layout: DotsLayout, at: { col: number; row: number }): number | undefined {
  if (!contains(layout.tray, at)) return undefined;
  const { board } = layout;
  const [column, row] = placeAt(layout, cellCentre(at));
  return cellAt(
    board,
    clamp(Math.round(column), 0, board.columns - 1),
    clamp(Math.round(row), 0, board.rows - 1),
  );
}

/** The dots that the pointer passed over between two reports, in order. */
export function cellsCrossed(layout: DotsLayout, [x1, y1]: Point, [x2, y2]: Point): number[] {
  const steps = Math.ceil(Math.hypot(x2 - x1, y2 - y1) / 2);
  const cells = new Set<number>();
  for (let step = 1; step <= steps; step++) {
    const cell = cellUnder(layout, [x1 + ((x2 - x1) * step) / steps, y1 + ((y2 - y1) * step) / steps]);
    if (cell !== undefined) cells.add(cell);
  }
  return [...cells];
}

function cellUnder(layout: DotsLayout, point: Point): number | undefined {
  const place = placeAt(layout, point);
  if (place.some((along) => Math.abs(along - Math.round(along)) > DRAG_REACH)) return undefined;
  return cellAt(layout.board, Math.round(place[0]), Math.round(place[1]));
}

function placeAt({ origin, pitch }: DotsLayout, [x, y]: Point): Point {
  return [(x - origin[0]) / pitch, (y - origin[1]) / pitch];
}
