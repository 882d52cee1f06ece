import type { Canvas } from '../graphics/canvas.js';
import { BLACK, mix } from '../graphics/colour.js';
import { boxOf, type Rect } from '../graphics/geometry.js';
import type { Colours } from './theme.js';

/** A card with round corners and a shadow, which hides whatever lies under it. */
export function drawPanel(canvas: Canvas, rect: Rect, { paper, ink }: Colours): void {
  const box = boxOf(rect);
  if (canvas.plain) {
    canvas.fill(rect, paper);
    drawFrame(canvas, rect, mix(paper, ink, 0.6));
    return;
  }
  canvas.eraseText(rect);
  canvas.roundRect({ ...box, x: box.x + 1, y: box.y + 2 }, 4, BLACK, 0.22);
  canvas.roundRect(box, 4, paper);
}

/** A plain-character outline on the edge cells of a rectangle. */
export function drawFrame(
  canvas: Canvas,
  { col, row, cols, rows }: Rect,
  colour: number,
  bold = false,
): void {
  if (cols < 2 || rows < 2) return;
  const [across, down, top, bottom] = bold ? '=###' : "-|.'";
  const rule = across.repeat(cols - 2);
  const sides = Array<string>(rows - 2).fill(down + ' '.repeat(cols - 2) + down);
  canvas.art(col, row, [top + rule + top, ...sides, bottom + rule + bottom], colour);
}
