import type { Canvas } from '../graphics/canvas.js';
import { BLACK, mix, type Rgb } from '../graphics/colour.js';
import { boxOf, type Box, type Rect } from '../graphics/geometry.js';
import { THEME, type Colours } from './theme.js';

/** A card with round corners and a shadow, which hides whatever lies under it. */
export function drawPanel(canvas: Canvas, rect: Rect, { paper, ink }: Colours): void {
  const box = boxOf(rect);
  if (canvas.plain) {
    canvas.fill(rect, paper);
    drawFrame(canvas, rect, mix(paper, ink, 0.6));
    return;
  }
  canvas.eraseText(rect);
  drawRounded(canvas, { ...box, x: box.x + 2, y: box.y + 2 }, BLACK, 0.18);
  drawRounded(canvas, box, paper);
}

/** In blocks, corners are cut along the quadrants, which keeps them sharp where a curve would smudge. */
export function drawRounded(canvas: Canvas, { x, y, width, height }: Box, colour: Rgb, alpha = 1): void {
  if (!canvas.isBlocks) return canvas.roundRect({ x, y, width, height }, 2, colour, alpha);
  canvas.rect(x + 1, y, width - 2, 2, colour, alpha);
  canvas.rect(x, y + 2, width, height - 4, colour, alpha);
  canvas.rect(x + 1, y + height - 2, width - 2, 2, colour, alpha);
}

/** A dialog's card: a line of text characters around it. */
export function drawDialogPanel(canvas: Canvas, rect: Rect): void {
  const [rule, inside] = ['─', ' '].map((character) => character.repeat(rect.cols - 2));
  const sides = Array<string>(rect.rows - 2).fill(`│${inside}│`);
  canvas.fill(rect, THEME.paper);
  canvas.art(rect.col, rect.row, [`╭${rule}╮`, ...sides, `╰${rule}╯`], THEME.muted);
}

/** A plain-character outline on the edge cells of a rectangle. */
export function drawFrame(canvas: Canvas, { col, row, cols, rows }: Rect, colour: Rgb, bold = false): void {
  if (cols < 2 || rows < 2) return;
  const [across, down, top, bottom] = bold ? '=###' : "-|.'";
  const rule = across.repeat(cols - 2);
  const sides = Array<string>(rows - 2).fill(down + ' '.repeat(cols - 2) + down);
  canvas.art(col, row, [top + rule + top, ...sides, bottom + rule + bottom], colour);
}
