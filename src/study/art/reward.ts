import type { Canvas } from '../../graphics/canvas.js';
import { boxOf, centred, type Rect } from '../../graphics/geometry.js';
import type { Reward } from '../cafe/rules/rewards.js';
import { drawPortrait } from './portrait.js';
import { paintSpriteIn, THING_SPRITES } from './room/sprites.js';
import { THING_ART } from './room/things.js';

const LEAST_ROWS_FOR_SHAPES = 8;
const PARCEL = ['  \\o/  ', ' _/ \\_ ', '|__|__|', '|__|__|'];

/** One reward alone, as large as fits. In plain characters a thing is a parcel, and its name says the rest. */
export function drawReward(canvas: Canvas, area: Rect, reward: Reward): void {
  const box = boxOf(area);
  canvas.clip(box, () => {
    if (reward.kind !== 'thing') return drawPortrait(canvas, area, reward.id);
    const { col, row } = centred(area, { cols: PARCEL[0].length, rows: PARCEL.length });
    if (canvas.plain) return canvas.art(col, row, PARCEL, 0xffc470);
    const sprite =
      canvas.isBlocks && area.rows < LEAST_ROWS_FOR_SHAPES ? THING_SPRITES[reward.id] : undefined;
    if (sprite && paintSpriteIn(canvas, box, sprite)) return;
    const { width, height, below = 0, paint } = THING_ART[reward.id];
    const scale = 0.9 * Math.min(box.width / width, box.height / (height + below));
    paint(
      canvas.at(box.x + box.width / 2, box.y + (box.height + (height - below) * scale) / 2, scale).snapped(),
    );
  });
}
