import { clamp } from '../../../core/easing.js';
import { centred, inset, lineOf, type Rect, type Size } from '../../../graphics/geometry.js';
import type { PictureSize } from '../../todo/view-file.js';
import { withMargin } from '../style.js';

/** The part for the list, beside the picture or under it. */
interface Side {
  area: Rect;
  list: Rect;
  footer?: Rect;
}

/** The picture, and the areas in it. The companion walks in `walk`. */
export interface PictureLayout {
  kind: 'picture';
  picture: Rect;
  /** The picture and the counter. */
  whole: Rect;
  clock: Rect;
  caption: Rect;
  drink: Rect;
  walk: Rect;
  counter: Rect;
  buttons: Rect;
  side?: Side;
}

/** A few rows of text, for a pane that is too low or too narrow for a picture, or whose picture is switched off. */
export interface StripLayout {
  kind: 'strip';
  /** For large digits, where they fit. */
  clock?: Rect;
  text: Rect;
  buttons?: Rect;
  side?: Side;
}

export type SessionLayout = PictureLayout | StripLayout;

const LEAST_PICTURE: Size = { cols: 20, rows: 10 };
const LEAST_COLS_SIDE_BY_SIDE = 60;
const LEAST_ROWS_STACKED = 20;
const SMALL_PICTURE: Size = { cols: 34, rows: 13 };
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
    whole: area,
    clock,
    caption,
    drink: standing(Math.max(6, Math.round(Math.min(rows * 0.29, cols * 0.2)))),
    walk: standing(rows >= 34 ? Math.round(rows * 0.18) : rows >= 20 ? 5 : 3),
    counter: lineOf(area, picture.rows, counterRows),
    buttons: lineOf(area, picture.rows + 1, counterRows - 1),
  };
}

/** `typingRows` at the bottom are left to what is being typed. */
function side(area: Rect, typingRows: number, margin = area.rows >= 13 ? 1 : 0): Side {
  const hasFooter = typingRows === 0 && area.rows >= 8;
  return {
    area,
    list: lineOf(area, margin, Math.max(0, area.rows - margin - (hasFooter ? 1 : typingRows))),
    footer: hasFooter ? inset(lineOf(area, area.rows - 1), area.cols >= 24 ? 2 : 1, 0) : undefined,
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

/** The time on a line or two, over the list. */
export function layOutListAlone(area: Rect, typingRows: number): StripLayout & { side: Side } {
  const margin = area.rows >= 20 ? 1 : 0;
  const top = inset(lineOf(area, margin, area.rows >= 12 ? 2 : 1), area.cols >= 24 ? 1 : 0, 0);
  const used = margin + top.rows;
  return { ...strip(top, true), side: side(lineOf(area, used, area.rows - used), typingRows) };
}

/** Side by side when wide, stacked when tall, the picture alone when small, and a strip when tiny. */
export function layOutSession(
  { cols, rows }: Size,
  plain: boolean,
  picture: PictureSize = 'large',
  typingRows = 0,
): SessionLayout {
  const area = { col: 0, row: 0, cols, rows };
  const isSmall = picture === 'small';
  if (cols < LEAST_PICTURE.cols || rows < LEAST_PICTURE.rows) return strip(area, plain);
  if (picture === 'none') return layOutListAlone(area, typingRows);
  if (cols >= LEAST_COLS_SIDE_BY_SIDE && cols >= rows * 1.7) {
    const left = isSmall
      ? clamp(SMALL_PICTURE.cols, Math.round(cols * 0.35), Math.round(cols * 0.43))
      : cols - clamp(Math.round(cols * 0.3) + 10, 28, 60);
    return {
      ...withPicture({ ...area, cols: left }, plain),
      side: side({ ...area, col: left, cols: cols - left }, typingRows),
    };
  }
  if (rows < LEAST_ROWS_STACKED) return withPicture(area, plain);
  const upper = isSmall
    ? SMALL_PICTURE.rows
    : Math.min(rows - 6, clamp(Math.round(rows * 0.55), 15, Math.max(18, Math.round(cols * 0.6))));
  return {
    ...withPicture(lineOf(area, 0, upper), plain),
    side: side(lineOf(area, upper, rows - upper), typingRows),
  };
}
