import type { Canvas } from '../../../graphics/canvas.js';
import { boxOf, lineOf, ROW, type Rect } from '../../../graphics/geometry.js';
import { THEME } from '../../../ui/theme.js';
import { drawCompanion } from '../../art/companion.js';
import { drawDrink } from '../../art/drinks.js';
import { drawCounter } from '../../art/counter.js';
import { drawPlace } from '../../art/places.js';
import type { Order } from '../../cafe/order.js';
import { progressOf, type TimerStatus } from '../../timer/rules/status.js';
import type { PictureLayout } from './layout.js';

const SKY_SHADE = 0.28;
const SHADE_FADE_ROWS = 4;
const LEAST_DRINK_ROWS = 3;

/** The drink empties through a focus phase, and is poured again through the break. */
export function fullnessOf(status: TimerStatus): number {
  return status.phase === 'focus' ? 1 - progressOf(status) : progressOf(status);
}

/** Darkens the top `rows` of the sky, since block digits have no shadow to stand out against a bright one. */
function shadeSky(canvas: Canvas, picture: Rect, rows: number): void {
  const { x, y, width, height } = boxOf(lineOf(picture, 0, Math.max(0, rows - 1)));
  canvas.clip(boxOf(picture), () => {
    canvas.rect(x, y, width, height, THEME.night, SKY_SHADE);
    canvas.fade({ x, y: y + height, width, height: SHADE_FADE_ROWS * ROW }, THEME.night, SKY_SHADE, 0);
  });
}

/** The place, the counter, the companion and the drink. */
export function drawSessionPicture(
  canvas: Canvas,
  layout: PictureLayout,
  { place, drink }: Order,
  status: TimerStatus,
  timeMs: number,
): void {
  const { isBlocks, plain } = canvas;
  drawPlace(canvas, place, layout.picture, timeMs);
  if (isBlocks && !plain) shadeSky(canvas, layout.picture, layout.caption.row + 1);
  drawCounter(canvas, layout.counter);
  drawCompanion(canvas, layout.walk, timeMs);
  if (layout.drink.rows >= LEAST_DRINK_ROWS)
    drawDrink(canvas, drink.id, layout.drink, fullnessOf(status), timeMs);
  // Fewer colours make the pixels cheaper to send.
  if (!isBlocks) canvas.clip(boxOf(layout.picture), () => canvas.posterise());
  if (status.state === 'paused') canvas.veil(layout.picture, THEME.night, 0.45);
}
