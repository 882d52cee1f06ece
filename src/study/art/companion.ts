import type { Canvas } from '../../graphics/canvas.js';
import { boxOf, pointOf, rectOf, type Rect } from '../../graphics/geometry.js';
import { stand, widthOf } from '../../graphics/plain-art.js';
import type { TrickId } from '../cafe/rules/rewards.js';
import { companionBox, paintCompanion, plainCompanion } from './companion-art.js';
import { paintTrick, poseDuring, withPlainTrick } from './tricks.js';
import { walkPositionAt, withRests, withTricks, type CompanionPose } from './walk.js';

const STEP_MS = 500;
const LEAST_TRACK_COLS = 8;

function poseAt(timeMs: number, stoodMs: number | undefined): CompanionPose {
  if (stoodMs === undefined) return Math.floor(timeMs / STEP_MS) % 2 === 0 ? 'stride' : 'pass';
  return stoodMs >= 500 && stoodMs < 1500 ? 'puff' : 'stand';
}

function restingPose(restedMs: number): CompanionPose {
  if (restedMs >= 10_000 && restedMs < 13_000) return 'puff';
  return restedMs % 7000 >= 4000 && restedMs % 7000 < 4000 + STEP_MS ? 'blink' : 'stand';
}

/** Whether the companion, as it is drawn in pixels, will look the same one step from now. */
export function staysStill(timeMs: number): boolean {
  const [now, next] = [withRests(timeMs).restedMs, withRests(timeMs + STEP_MS).restedMs];
  return now !== undefined && next !== undefined && restingPose(now) === restingPose(next);
}

/**
 * Walks along the bottom of the area, as tall as the area allows, and now and then stops for one of its tricks, which
 * reach above the area. With reduced motion it stands still.
 */
export function drawCompanion(
  canvas: Canvas,
  area: Rect,
  timeMs: number,
  tricks: readonly TrickId[] = [],
): void {
  // In a narrow area it is smaller, so that it has room to walk.
  const rows = Math.min(area.rows, Math.max(3, Math.floor(area.cols / 7)));
  if (rows < 3) return;
  const cols = canvas.plain ? widthOf(plainCompanion('stand', rows).lines) : rectOf(companionBox(rows)).cols;
  if (cols > area.cols) return;
  const time = canvas.reducedMotion ? 0 : timeMs;
  const { freeMs, show } = tricks.length > 0 ? withTricks(time) : { freeMs: time };
  const trick = show && tricks[show.turn % tricks.length];
  // On a short track it would turn all the time, so there it rests in blocks too.
  const keepsWalking = canvas.isBlocks && area.cols - cols >= LEAST_TRACK_COLS;
  const { walkedMs, restedMs } = keepsWalking ? { walkedMs: freeMs, restedMs: undefined } : withRests(time);
  // A large one covers two cells with a step.
  const { offset, facing, stoodMs } = walkPositionAt(
    walkedMs,
    area.cols - cols,
    cols > 20 ? STEP_MS / 2 : STEP_MS,
  );
  const moving = restedMs === undefined ? poseAt(walkedMs, stoodMs) : restingPose(restedMs);
  const pose = canvas.reducedMotion ? 'stand' : trick ? poseDuring(trick) : moving;
  const flip = facing === 'left';
  const col = area.col + offset;
  const bottom = area.row + area.rows;
  if (canvas.plain) {
    const art = plainCompanion(pose, rows, flip);
    if (trick) return stand(canvas, col, bottom - 1, withPlainTrick(art, trick, show.second, flip), 1);
    return canvas.clip(boxOf(area), () => stand(canvas, col, bottom - 1, art, 1));
  }
  const { width } = companionBox(rows);
  const corner = canvas.at(...pointOf(col, bottom));
  paintCompanion(corner, pose, rows, flip);
  if (trick) paintTrick(corner.at(width / 2, 0, 1, flip ? -1 : 1), width, trick, show.second);
}
