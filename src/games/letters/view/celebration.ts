import type { Canvas } from '../../../graphics/canvas.js';
import { bezier } from '../../../graphics/curves.js';
import { boxOf, inset, lineOf, rectOf, type Point, type Rect } from '../../../graphics/geometry.js';
import type { Pen } from '../../../graphics/pen.js';
import { BARK, FESTIVE } from '../art/colours.js';
import type { LettersLayout } from './layout.js';
import type { Medium } from './medium.js';

const WORD_ROWS = 8;

/** Where the new stickers and the end screen's words go, beside the trunk and under the crown. */
export function celebrationPlaces(
  { field, zoom }: LettersLayout,
  hasStickers: boolean,
): { stickers: Rect; words: Rect } {
  const whole = rectOf(field);
  const top = whole.rows > 13 ? Math.round(1.4 * zoom) : 0;
  const area = inset(lineOf(whole, top, whole.rows - top), zoom > 1.2 ? Math.round(whole.cols * 0.08) : 1, 0);
  const rows = hasStickers ? area.rows - Math.min(Math.round(WORD_ROWS * zoom), area.rows - 5) : 0;
  return { stickers: lineOf(area, 0, rows), words: lineOf(area, rows, area.rows - rows) };
}

function drawFlags(pen: Pen, [x1, y1]: Point, [x2, y2]: Point, size: number, first: number): void {
  const string = bezier([x1, y1], [(x1 + x2) / 2, (y1 + y2) / 2 + size * 0.8], [x2, y2]);
  if (!pen.isBlocks) pen.stroke(string, size / 14, BARK);
  for (let i = 0; i < string.length - 3; i += 3) {
    const [[left, top], [right, other]] = [string[i], string[i + 3]];
    const tip = [(left + right) / 2, (top + other) / 2 + size];
    pen.polygon([left, top, right, other, ...tip], FESTIVE[(first + i / 3) % FESTIVE.length]);
  }
}

/** Bunting around the trunk and under the crown. */
export function drawBunting(pen: Pen, { crown, trunk, field, zoom }: LettersLayout): void {
  [0.42, 0.68].forEach((down, index) => {
    const y = crown.height + trunk.height * down;
    drawFlags(pen, [trunk.width * 0.08, y], [trunk.width * 0.92, y - 2 * zoom], 7 * zoom, index * 3);
  });
  const swags = Math.round(field.width / (24 * zoom));
  const along = (swag: number): Point => [field.x + (field.width * swag) / swags, crown.height - zoom];
  for (let swag = 0; swag < swags; swag++) drawFlags(pen, along(swag), along(swag + 1), 5 * zoom, swag * 4);
}

export function drawNewStickers(
  canvas: Canvas,
  page: LettersLayout,
  stickers: readonly string[],
  medium: Medium,
): void {
  const { x, y, width, height } = boxOf(celebrationPlaces(page, true).stickers);
  const shown = stickers.slice(0, Math.floor(width / medium.stickerWidth(height)));
  const pitch = Math.min(width / shown.length, Math.max(height * 1.2, 28));
  shown.forEach((picture, index) => {
    const [across, down] = [x + width / 2 + (index - (shown.length - 1) / 2) * pitch, y + height / 2];
    const radius = Math.min(pitch, height) / 2;
    medium.drawSticker(canvas, picture, [across, down], radius);
  });
}
