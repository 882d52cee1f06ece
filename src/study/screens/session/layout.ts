import { clamp } from '../../../core/easing.js';
import { centred, inset, lineOf, type Rect, type Size } from '../../../graphics/geometry.js';
import { withMargin } from '../look.js';

/** The picture, and the places in it. */
export interface PictureLayout {
  kind: 'picture';
  picture: Rect;
  clock: Rect;
  caption: Rect;
  drink: Rect;
  walk: Rect;
  counter: Rect;
  buttons: Rect;
  /** The side or the lower part, where there is room for the list. */
  side?: { area: Rect; list: Rect; footer: Rect };
}

/** A few rows of text, for a pane that is too low or too narrow for a picture. */
export interface StripLayout {
  kind: 'strip';
  /** For large digits, where they fit. */
  clock?: Rect;
  text: Rect;
  buttons?: Rect;
}

export type SessionLayout = PictureLayout | StripLayout;

const LEAST_PICTURE: Size = { cols: 20, rows: 10 };
const LEAST_COLS_SIDE_BY_SIDE = 60;
const LEAST_ROWS_STACKED = 20;
const STRIP_BUTTON_COLS = 29;

/** Digits are five blocks high, and a block is half a row or more; in plain characters, a row or more. */
function clockRowsIn({ cols, rows }: Size, plain: boolean): number {
  if (rows >= 36 && cols >= 78) return 10;
  if (rows >= 29 && cols >= 60 && !plain) return 8;
  if (plain) return rows >= 15 ? 5 : 1;
  return rows >= 17 && cols >= 26 ? 5 : 3;
}

function withPicture(area: Rect, plain: boolean): PictureLayout {
  const { cols, rows } = area;
  const counterRows = rows >= 34 && cols >= 70 ? 4 : 2;
  const picture = lineOf(area, 0, rows - counterRows);
  const top = rows >= 18 ? Math.round(rows * 0.05) : rows >= 13 ? 1 : 0;
  const clockRows = clockRowsIn(area, plain);
  const clock = inset(lineOf(area, top, clockRows), cols >= 44 ? 4 : cols >= 30 ? 2 : 0, 0);
  const caption = lineOf(area, top + clockRows + (rows >= 20 && clockRows >= 5 ? 1 : 0));
  const room = picture.rows - caption.row - 1;
  const standing = (wanted: number): Rect =>
    lineOf(area, picture.rows - Math.min(room, wanted), Math.min(room, wanted));
  return {
    kind: 'picture',
    picture,
    clock,
    caption,
    drink: standing(Math.max(6, Math.round(Math.min(rows * 0.29, cols * 0.2)))),
    walk: standing(rows >= 34 ? Math.round(rows * 0.18) : rows >= 20 ? 5 : 3),
    counter: lineOf(area, picture.rows, counterRows),
    buttons: lineOf(area, picture.rows + 1, counterRows - 1),
  };
}

function side(area: Rect): PictureLayout['side'] {
  const margin = area.rows >= 13 ? 1 : 0;
  const footerRows = area.rows >= 12 ? 2 : 1;
  const gap = area.rows >= 16 ? 1 : 0;
  const list = lineOf(area, margin, area.rows - margin - gap - footerRows);
  return {
    area,
    list,
    footer: inset(lineOf(area, area.rows - footerRows, footerRows), area.cols >= 24 ? 2 : 1, 0),
  };
}

function strip(area: Rect, plain: boolean): StripLayout {
  const body = withMargin(centred(area, { cols: area.cols, rows: Math.min(area.rows, 3) }));
  const clockRows = Math.min(area.rows, 5);
  const clockCols = clockRows >= 5 && area.cols >= 90 ? 38 : 23;
  const hasClock = clockRows >= (plain ? 5 : 3) && area.cols >= 64;
  const text = hasClock ? { ...body, col: clockCols + 1, cols: body.cols - clockCols } : body;
  return {
    kind: 'strip',
    clock: hasClock ? { ...centred(area, { cols: 0, rows: clockRows }), col: 0, cols: clockCols } : undefined,
    text,
    buttons:
      text.cols >= STRIP_BUTTON_COLS + 22
        ? { col: text.col + text.cols - STRIP_BUTTON_COLS, row: text.row, cols: STRIP_BUTTON_COLS, rows: 1 }
        : undefined,
  };
}

/** Side by side when wide, stacked when tall, the picture alone when small, and a strip when tiny. */
export function layOutSession({ cols, rows }: Size, plain: boolean): SessionLayout {
  const area = { col: 0, row: 0, cols, rows };
  if (cols < LEAST_PICTURE.cols || rows < LEAST_PICTURE.rows) return strip(area, plain);
  if (cols >= LEAST_COLS_SIDE_BY_SIDE && cols >= rows * 1.7) {
    const left = cols - clamp(Math.round(cols * 0.3) + 6, 28, 56);
    return {
      ...withPicture({ ...area, cols: left }, plain),
      side: side({ ...area, col: left, cols: cols - left }),
    };
  }
  if (rows < LEAST_ROWS_STACKED) return withPicture(area, plain);
  const upper = Math.min(rows - 6, clamp(Math.round(rows * 0.55), 15, Math.max(18, Math.round(cols * 0.65))));
  return { ...withPicture(lineOf(area, 0, upper), plain), side: side(lineOf(area, upper, rows - upper)) };
}
