import { clamp } from '../core/easing.js';
import type { Canvas } from '../graphics/canvas.js';
import { BLACK, mix, type Rgb } from '../graphics/colour.js';
import { boxOf, distanceToRoundBox, grown, ROW, type Box, type Rect } from '../graphics/geometry.js';
import { THEME, type Colours } from './theme.js';

// Most terminals give a cell with text one flat colour. So whatever lies behind text is flat and fills
// its row, and the cells that hold a round end hold no text, not even a space.

const SHADOW_STEPS = 4;

/** Whether there are pixels enough for curves and shadows. */
export const isSmooth = (canvas: Canvas): boolean => !canvas.isBlocks && !canvas.plain;

/** The radius of a card's corners, which grows with the window. */
export const cornerOf = ({ width, height }: Canvas): number =>
  clamp(Math.min(width / 55, height / 34), 2, 4.5);

/** A soft shadow around a box and under its edge. Its middle is left for the box to cover. */
export function drawShadow(canvas: Canvas, box: Box, radius: number, reach: number, colour = BLACK): void {
  const cast = { ...box, y: box.y + reach * 0.4 };
  for (let step = 1; step <= SHADOW_STEPS; step++) {
    const spread = (reach * step) / SHADOW_STEPS;
    const distance = (x: number, y: number): number => {
      const away = distanceToRoundBox(x, y, cast, radius);
      return Math.max(away - spread, -away - reach);
    };
    canvas.shape(grown(cast, spread), distance, colour, 0.14 - 0.025 * step);
  }
}

/** A card with round corners and a shadow, which hides whatever lies under it. */
export function drawPanel(canvas: Canvas, rect: Rect, { paper, ink }: Colours): void {
  const box = boxOf(rect);
  if (canvas.plain) {
    canvas.fill(rect, paper);
    drawFrame(canvas, rect, mix(paper, ink, 0.6));
    return;
  }
  canvas.eraseText(rect);
  if (canvas.isBlocks) {
    if (!canvas.hasFontBlocks) drawRounded(canvas, { ...box, x: box.x + 2, y: box.y + 2 }, BLACK, 0.18);
    return drawRounded(canvas, box, paper);
  }
  const radius = cornerOf(canvas);
  drawShadow(canvas, box, radius, radius * 0.7);
  canvas.roundRect(box, radius, mix(paper, ink, 0.2));
  canvas.roundRect(grown(box, -canvas.pixel), radius - canvas.pixel, paper);
}

/**
 * In blocks, corners are cut along the quadrants, which keeps them sharp where a curve would smudge. A font's
 * blocks would leave a row of seams along each edge, so there it fills every cell that it touches.
 */
export function drawRounded(canvas: Canvas, { x, y, width, height }: Box, colour: Rgb, alpha = 1): void {
  if (!canvas.isBlocks) return canvas.roundRect({ x, y, width, height }, cornerOf(canvas), colour, alpha);
  if (canvas.hasFontBlocks) {
    const [top, bottom] = [Math.floor(y / ROW) * ROW, Math.ceil((y + height) / ROW) * ROW];
    return canvas.rect(x, top, width, bottom - top, colour, alpha);
  }
  canvas.rect(x + 1, y, width - 2, 2, colour, alpha);
  canvas.rect(x, y + 2, width, height - 4, colour, alpha);
  canvas.rect(x + 1, y + height - 2, width - 2, 2, colour, alpha);
}

/** A ground for text, such as a list's selection or a toast. Keep the text a cell away from its ends. */
export function drawHighlight(canvas: Canvas, rect: Rect, colour: Rgb, isMarked = false): void {
  if (isSmooth(canvas)) {
    canvas.eraseText(rect);
    return canvas.roundRect(boxOf(rect), 1.6, colour);
  }
  canvas.fill(rect, colour);
  for (let down = 0; isMarked && down < rect.rows; down++)
    canvas.text(rect.col, rect.row + down, ' '.repeat(Math.max(0, rect.cols)), {
      fg: THEME.muted,
      marked: true,
    });
}

/** A dialog's card. In blocks it has a line of characters around it, which shows even in 16 colours. */
export function drawDialogPanel(canvas: Canvas, rect: Rect): void {
  if (isSmooth(canvas)) return drawPanel(canvas, rect, THEME);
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
