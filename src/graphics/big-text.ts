import type { Bitmap } from './bitmap.js';
import { BLOCK_HEIGHT, blockLines } from './block-font.js';
import type { Canvas } from './canvas.js';
import type { Rgb } from './colour.js';
import { boxOf, CELL_HEIGHT, CELL_WIDTH, centred, type Point, type Rect } from './geometry.js';
import { CAP_HEIGHT, strokeGlyph } from './stroke-font.js';
import { drawStrokes } from './strokes.js';
import { truncate } from './text.js';

export interface BigTextStyle {
  /** A list colours the characters in turn. */
  colour: Rgb | readonly Rgb[];
  /** An edge that keeps the text readable over a busy picture. */
  outline?: Rgb;
  align?: 'left' | 'centre' | 'right';
}

const PEN = 2.1;
const GAP = 1.5;
const DESCENDER_DEPTH = 13.4;
/** Below this many pixels a unit, round strokes blur and blocks read better. */
const LEAST_STROKE_SCALE = 1.25;

const colourAt = ({ colour }: BigTextStyle, index: number): Rgb =>
  typeof colour === 'number' ? colour : colour[index % colour.length];
const shareOfSlack = ({ align }: BigTextStyle): number =>
  align === 'left' ? 0 : align === 'right' ? 1 : 0.5;

/** Draws text as large as fits the area: round strokes, blocks when it is small, ordinary text when tiny. */
export function drawBigText(canvas: Canvas, text: string, area: Rect, style: BigTextStyle): void {
  if (!canvas.plain && drawPenText(canvas, text, area, style)) return;
  if (drawBlockText(canvas, text, area, style)) return;
  const line = truncate(text, area.cols);
  const col = area.col + Math.floor((area.cols - line.length) * shareOfSlack(style));
  canvas.text(col, centred(area, { cols: 0, rows: 1 }).row, line, { fg: colourAt(style, 0), bold: true });
}

function drawPenText(bitmap: Bitmap, text: string, area: Rect, style: BigTextStyle): boolean {
  const box = boxOf(area);
  const glyphs = [...text].map(strokeGlyph);
  const width = glyphs.reduce((sum, glyph) => sum + glyph.width + PEN + GAP, -GAP);
  const height = (/[gjpqy]/.test(text) ? DESCENDER_DEPTH : CAP_HEIGHT) + PEN;
  const scale = Math.min(box.width / width, box.height / height);
  if (!(scale >= LEAST_STROKE_SCALE)) return false;

  let x = box.x + (box.width - width * scale) * shareOfSlack(style);
  // Tops and sides that lie on the edges of quadrants stay sharp.
  const y = box.y + 2 * Math.floor((box.height - height * scale) / 4) + (PEN * scale) / 2;
  const placed = glyphs.map((glyph) => {
    const left = Math.round(x) + (PEN * scale) / 2;
    x += (glyph.width + PEN + GAP) * scale;
    return glyph.paths.map((path) => path.map(([px, py]): Point => [left + px * scale, y + py * scale]));
  });
  if (style.outline !== undefined)
    drawStrokes(bitmap, placed.flat(), PEN * scale + Math.max(3, scale * 1.4), style.outline);
  placed.forEach((paths, index) => drawStrokes(bitmap, paths, PEN * scale, colourAt(style, index)));
  return true;
}

function drawBlockText(canvas: Canvas, text: string, area: Rect, style: BigTextStyle): boolean {
  const width = blockLines(text)[0].length;
  const rowsABlock = canvas.plain ? 1 : 0.5;
  const tall = Math.floor(
    Math.min(area.rows / (BLOCK_HEIGHT * rowsABlock), Math.max(area.cols / (width * 2 * rowsABlock), 1)),
  );
  const wide = Math.min(tall * 2 * rowsABlock, Math.floor(area.cols / width));
  if (!(tall >= 1 && wide >= 1)) return false;

  let col = area.col + Math.floor((area.cols - width * wide) * shareOfSlack(style));
  const top = area.row + Math.floor((area.rows / rowsABlock - BLOCK_HEIGHT * tall) / 2) * rowsABlock;
  if (canvas.plain)
    canvas.eraseText({ col: col - 1, row: top, cols: width * wide + 2, rows: BLOCK_HEIGHT * tall });
  [...text].forEach((character, index) => {
    const lines = blockLines(character);
    const colour = colourAt(style, index);
    lines.forEach((line, down) =>
      [...line].forEach((block, across) => {
        if (block === ' ') return;
        const [c, r] = [col + across * wide, top + down * tall * rowsABlock];
        if (canvas.plain) canvas.art(c, r, Array<string>(tall).fill('#'.repeat(wide)), colour);
        else canvas.rect(c * CELL_WIDTH, r * CELL_HEIGHT, wide * CELL_WIDTH, tall * 2, colour);
      }),
    );
    col += (lines[0].length + 1) * wide;
  });
  return true;
}
