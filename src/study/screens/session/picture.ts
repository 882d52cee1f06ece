import { localDate } from '../../../core/local-date.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { boxOf, halfCell, lineOf, rectOf, ROW, type Rect } from '../../../graphics/geometry.js';
import { THEME } from '../../../ui/theme.js';
import { drawCompanion } from '../../art/companion.js';
import { drawDrink } from '../../art/drinks.js';
import { drawCounter } from '../../art/counter.js';
import { drawPlace } from '../../art/places.js';
import { drawRegulars, drinkWidthIn, seatsIn } from '../../art/seats.js';
import { isBreakTime } from '../../cafe/rules/rests.js';
import { breakPoseAt, focusPoseAt, seatedOf, type RegularPose } from '../../cafe/rules/seating.js';
import { progressOf, type TimerStatus } from '../../timer/rules/status.js';
import type { StudyModel } from '../study-model.js';
import type { PictureLayout } from './layout.js';

const SKY_SHADE = 0.28;
const SHADE_FADE_ROWS = 4;
const LEAST_DRINK_ROWS = 3;
/** In units: the small companion, and a step. */
const LEAST_WALK = 20;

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

function poseOf(
  canvas: Canvas,
  status: TimerStatus,
  timeMs: number,
  seat: number,
  seats: number,
): RegularPose {
  const time = canvas.reducedMotion ? 0 : timeMs;
  if (!isBreakTime(status)) return focusPoseAt(time, seat, seats);
  return breakPoseAt(canvas.reducedMotion ? 0 : status.lengthMs - status.remainingMs, seat);
}

/**
 * Seats as many regulars as fit, and gives the area in which the companion then walks. In pixels it passes in front of
 * them, low enough to leave their faces clear. In blocks and characters that would be a muddle, so there it keeps to
 * a stretch of the counter on the drink's left.
 */
function drawCompany(canvas: Canvas, layout: PictureLayout, model: StudyModel, timeMs: number): Rect {
  const { status, cafe, data } = model;
  const { walk, drink } = layout;
  const gap = drinkWidthIn(canvas, drink);
  const seats = seatsIn(canvas, drink, gap, canvas.isBlocks ? LEAST_WALK : 0);
  // The same ones stay for a focus and its break.
  const seated = seatedOf(cafe.room.regulars, seats.length, `${localDate(data.clock.now())} ${status.round}`);
  if (seated.length === 0) return walk;
  drawRegulars(canvas, seats, seated, (seat) => poseOf(canvas, status, timeMs, seat, seated.length));
  const rows = Math.min(walk.rows, seats[0].scale > 1.4 ? 5 : 3);
  const low = lineOf(walk, walk.rows - rows, rows);
  if (!canvas.isBlocks) return low;
  const box = boxOf(low);
  const [last, end] = [seats[seated.length - 1], box.x + (box.width - gap) / 2];
  const start = last.x < end ? halfCell(last.x + last.width / 2) : box.x;
  return rectOf({ ...box, x: start, width: halfCell(end) - start });
}

/** The place, the counter, the regulars, the companion and the drink. */
export function drawSessionPicture(
  canvas: Canvas,
  layout: PictureLayout,
  model: StudyModel,
  timeMs: number,
): void {
  const {
    order: { place, drink },
    status,
  } = model;
  const { isBlocks, plain } = canvas;
  // What the regulars add to the pixels that are sent is saved on the place, which then moves at half its pace.
  const isCalmed = !isBlocks && model.cafe.room.regulars.length > 0;
  drawPlace(canvas, place, layout.picture, isCalmed ? timeMs / 2 : timeMs);
  if (isBlocks && !plain) shadeSky(canvas, layout.picture, layout.caption.row + 1);
  drawCounter(canvas, layout.counter);
  const walk = drawCompany(canvas, layout, model, timeMs);
  const companion = (): void => drawCompanion(canvas, walk, timeMs, model.cafe.room.tricks);
  // Among the regulars it is so small that the drink would hide it altogether.
  if (walk === layout.walk) companion();
  if (layout.drink.rows >= LEAST_DRINK_ROWS)
    drawDrink(canvas, drink.id, layout.drink, fullnessOf(status), timeMs);
  if (walk !== layout.walk) companion();
  // Fewer colours make the pixels cheaper to send.
  if (!isBlocks) canvas.clip(boxOf(layout.picture), () => canvas.posterise());
  if (status.state === 'paused') canvas.veil(layout.picture, THEME.night, 0.45);
}
