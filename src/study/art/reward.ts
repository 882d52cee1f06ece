import type { Canvas } from '../../graphics/canvas.js';
import { boxOf, centred, type Rect } from '../../graphics/geometry.js';
import type { Reward } from '../cafe/rules/rewards.js';
import { drawPortrait } from './portrait.js';
import { CARD_SPRITES, paintSpriteIn } from './room/sprites.js';
import { THING_ART } from './room/things.js';

/** In blocks, shapes that are smaller than this would blur. */
const LEAST_SCALE_FOR_SHAPES = 1.35;
const PARCEL = ['  \\o/  ', ' _/ \\_ ', '|__|__|', '|__|__|'];

/** One reward alone, as large as fits. In plain characters a thing is a parcel, and its name says the rest. */
export function drawReward(canvas: Canvas, area: Rect, reward: Reward): void {
  const box = boxOf(area);
  canvas.clip(box, () => {
    if (reward.kind !== 'thing') return drawPortrait(canvas, area, reward.id);
    const { col, row } = centred(area, { cols: PARCEL[0].length, rows: PARCEL.length });
    if (canvas.plain) return canvas.art(col, row, PARCEL, 0xffc470);
    const { width, height, below = 0, paint } = THING_ART[reward.id];
    const scale = 0.9 * Math.min(box.width / width, box.height / (height + below));
    const sprite = canvas.isBlocks && scale < LEAST_SCALE_FOR_SHAPES ? CARD_SPRITES[reward.id] : undefined;
    if (sprite && paintSpriteIn(canvas, box, sprite)) return;
    paint(
      canvas.at(box.x + box.width / 2, box.y + (box.height + (height - below) * scale) / 2, scale).snapped(),
    );
  });
}
