import type { Canvas } from '../../../graphics/canvas.js';
import { bezier } from '../../../graphics/curves.js';
import { inset, lineOf, rectOf, type Box, type Point, type Rect } from '../../../graphics/geometry.js';
import type { Pen } from '../../../graphics/pen.js';
import { BARK, FESTIVE } from '../art/colours.js';
import { exampleOf } from '../rules/alphabet.js';
import type { LettersFrame } from './frame.js';
import type { LettersLayout } from './layout.js';
import type { Medium } from './medium.js';

/** In the smallest window, flags under the crown would lie on the end screen's words. */
const hasRoomForFlags = (field: Box): boolean => rectOf(field).rows > 13;

/** Where the end screen's words and buttons go, beside the trunk and under the crown. */
export function endingPlace({ field, zoom }: LettersLayout): Rect {
  const whole = rectOf(field);
  const top = hasRoomForFlags(field) ? Math.round(1.4 * zoom) : 0;
  return inset(lineOf(whole, top, whole.rows - top), zoom > 1.2 ? Math.round(whole.cols * 0.08) : 1, 0);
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
  const swags = hasRoomForFlags(field) ? Math.round(field.width / (24 * zoom)) : 0;
  const along = (swag: number): Point => [field.x + (field.width * swag) / swags, crown.height - zoom];
  for (let swag = 0; swag < swags; swag++) drawFlags(pen, along(swag), along(swag + 1), 5 * zoom, swag * 4);
}

/** They hang in the crown, which has room for all that a round can earn. */
export function drawNewStickers(
  canvas: Canvas,
  { alphabet, page: { crown } }: LettersFrame,
  symbols: readonly string[],
  medium: Medium,
): void {
  const pitch = Math.min(crown.width / symbols.length, crown.height * 1.2);
  const radius = (canvas.plain ? pitch : Math.min(pitch, crown.height - 2)) / 2 - 1;
  symbols.forEach((symbol, index) => {
    const across = crown.width / 2 + (index - (symbols.length - 1) / 2) * pitch;
    const { picture } = exampleOf(alphabet, symbol)!;
    medium.drawSticker(canvas, { symbol, picture }, [across, crown.height / 2 - 1], radius);
  });
}
