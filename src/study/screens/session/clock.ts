import { drawBigText } from '../../../graphics/big-text.js';
import { BLOCK_HEIGHT, blockLines } from '../../../graphics/block-font.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { WHITE, type Rgb } from '../../../graphics/colour.js';
import { boxOf, centred, inset, ROW, type Rect } from '../../../graphics/geometry.js';
import { LayerCache } from '../../../graphics/layer.js';
import type { Pen } from '../../../graphics/pen.js';

const LEAST_ROWS_FOR_STROKES = 8;
const LEAST_BLOCK_WIDTH = 3;

const digits = new LayerCache(16);

/** Draws the time in large digits. Round strokes would blur in an ordinary pane of blocks, so there they are square. */
export function drawClock(canvas: Canvas, time: string, area: Rect, colour: Rgb): void {
  const box = boxOf(area);
  const lines = blockLines(time);
  const across = lines[0].length;
  const wide = Math.min(ROW, Math.floor(box.width / across));
  if (canvas.plain || area.rows >= LEAST_ROWS_FOR_STROKES) return drawBigText(canvas, time, area, { colour });
  if (area.rows < BLOCK_HEIGHT || wide < LEAST_BLOCK_WIDTH) {
    const small = centred(area, { cols: area.cols, rows: Math.min(3, area.rows) });
    // As tall as the block font, which leaves half a row above the caption.
    return drawBigText(canvas, time, { ...small, rows: Math.min(2.5, small.rows) }, { colour });
  }
  if (!canvas.isBlocks)
    return drawBigText(canvas, time, inset({ ...area, rows: BLOCK_HEIGHT }, 0, 0.3), { colour });

  let left = box.x + 2 * Math.floor((box.width - across * wide) / 4);
  for (const character of time) {
    const width = blockLines(character)[0].length * wide;
    const room = { x: 0, y: 0, width, height: BLOCK_HEIGHT * ROW };
    digits
      .get(canvas, character, room, (pen) => paintDigit(pen, character, wide))
      .draw(canvas, left, box.y, { tint: colour });
    left += width + wide;
  }
}

function paintDigit(pen: Pen, character: string, wide: number): void {
  const lines = blockLines(character);
  const isSet = (x: number, y: number): boolean => lines[y]?.[x] === '#';
  for (let y = 0; y < BLOCK_HEIGHT; y++) {
    for (let x = 0; x < lines[0].length; x++) {
      if (!isSet(x, y)) continue;
      // The outer corner of each bend is cut off, which makes the digit round.
      const cut = (dx: number, dy: number): number =>
        Number(!isSet(x + dx, y) && !isSet(x, y + dy) && isSet(x - dx, y) && isSet(x, y - dy));
      for (const half of [-1, 1]) {
        const [before, after] = [cut(-1, half), cut(1, half)];
        pen.rect(x * wide + before, y * ROW + half + 1, wide - before - after, 2, WHITE);
      }
    }
  }
}
