import type { Canvas } from '../../graphics/canvas.js';
import { boxOf, pointOf, rectOf, type Rect } from '../../graphics/geometry.js';
import { stand, widthOf } from '../../graphics/plain-art.js';
import { companionBox, paintCompanion, plainCompanion } from './companion-art.js';
import { strollAt, type CompanionPose } from './walk.js';

const STEP_MS = 500;

function poseAt(timeMs: number, stoodMs: number | undefined): CompanionPose {
  if (stoodMs === undefined) return Math.floor(timeMs / STEP_MS) % 2 === 0 ? 'stride' : 'pass';
  return stoodMs >= 500 && stoodMs < 1500 ? 'puff' : 'stand';
}

/** Walks along the bottom of the area, as tall as the area allows. With reduced motion it stands still. */
export function drawCompanion(canvas: Canvas, area: Rect, timeMs: number): void {
  // In a narrow area it is smaller, so that it has room to walk.
  const rows = Math.min(area.rows, Math.max(3, Math.floor(area.cols / 7)));
  if (rows < 3) return;
  const cols = canvas.plain ? widthOf(plainCompanion('stand', rows).lines) : rectOf(companionBox(rows)).cols;
  if (cols > area.cols) return;
  // A large one covers two cells with a step.
  const { offset, facing, stoodMs } = strollAt(
    canvas.reducedMotion ? 0 : timeMs,
    area.cols - cols,
    cols > 20 ? STEP_MS / 2 : STEP_MS,
  );
  const pose = canvas.reducedMotion ? 'stand' : poseAt(timeMs, stoodMs);
  const flip = facing === 'left';
  const col = area.col + offset;
  const bottom = area.row + area.rows;
  if (!canvas.plain) return paintCompanion(canvas.at(...pointOf(col, bottom)), pose, rows, flip);
  canvas.clip(boxOf(area), () => stand(canvas, col, bottom - 1, plainCompanion(pose, rows, flip), 1));
}
