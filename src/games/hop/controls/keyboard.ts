import type { Canvas } from '../../../graphics/canvas.js';
import { darken, type Rgb } from '../../../graphics/colour.js';
import { boxOf, type Rect } from '../../../graphics/geometry.js';
import { THEME } from '../../../ui/theme.js';
import { keyLabel } from './bindings.js';

/** Each row is its indent in quarters of a key, and its keys. A number is a gap, in quarters too. */
const ROWS: (string | number)[][] = [
  [0, ...'1234567890-='],
  [1, ...'qwertyuiop[]'],
  [2, ..."asdfghjkl;'"],
  [3, ...'zxcvbnm,./', 1, 'up'],
  [11, 'space', 5, 'left', 'down', 'right'],
];
const QUARTERS = 52;
const SPACE_QUARTERS = 24;

export interface Keycap {
  key: string;
  rect: Rect;
}

/** The size in cells of a keyboard whose keys are `scale` times the smallest. */
export function keyboardSize(scale: number): { cols: number; rows: number } {
  return { cols: QUARTERS * scale, rows: ROWS.length * 2 * scale };
}

export function layOutKeyboard(col: number, row: number, scale: number): Keycap[] {
  return ROWS.flatMap((keys, down) => {
    let quarter = 0;
    return keys.flatMap((key) => {
      const width = typeof key === 'number' ? key : key === 'space' ? SPACE_QUARTERS : 4;
      const rect = {
        col: col + quarter * scale,
        row: row + down * 2 * scale,
        cols: width * scale - 1,
        rows: 2 * scale,
      };
      quarter += width;
      return typeof key === 'number' ? [] : [{ key, rect }];
    });
  });
}

/** A key with a `colour` is bound. A pressed one sinks and turns white, or is reversed where there is no colour. */
export function drawKeycap(
  canvas: Canvas,
  { key, rect }: Keycap,
  colour: Rgb | undefined,
  isPressed: boolean,
): void {
  const face = isPressed ? THEME.ink : (colour ?? THEME.raised);
  const isBound = colour !== undefined;
  const style = { fg: isBound || isPressed ? THEME.night : THEME.muted, bold: isBound, marked: isPressed };
  const row = rect.row + Math.floor((rect.rows - 1) / 2);
  const box = boxOf(rect);
  if (canvas.plain)
    canvas.text(rect.col, row, isBound ? `[${' '.repeat(rect.cols - 2)}]` : ' '.repeat(rect.cols), {
      ...style,
      bg: face,
    });
  else {
    const radius = rect.rows > 2 ? 2 : 0;
    canvas.roundRect({ ...box, height: box.height - 2 }, radius, isPressed ? face : darken(face, 0.35));
    canvas.roundRect({ ...box, height: box.height - 4 }, radius, face);
  }
  const label = keyLabel(key);
  canvas.text(rect.col + Math.floor((rect.cols - label.length) / 2), row, label, style);
}
