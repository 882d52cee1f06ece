import type { Canvas } from '../../../graphics/canvas.js';
import { DEVICE_FIGURES, SECRET_EXIT, SIGN } from '../art/devices.js';
import { between } from '../rules/columns.js';
import { isSpent } from '../rules/state.js';
import { drawFigure } from './figures.js';
import { alternatingPose, type LevelFrame } from './frame.js';
import type { Medium } from './medium.js';

export function drawDevices(canvas: Canvas, { level, world, clock }: LevelFrame, medium: Medium): void {
  const { left, right } = canvas.visible;
  const time = canvas.reducedMotion ? 0 : clock;
  for (const sign of between(level.signs, left, right)) drawFigure(canvas, SIGN, sign);
  if (level.secret) drawFigure(canvas, SECRET_EXIT, level.secret, { pose: alternatingPose(time, 30) });
  for (const { id, kind, x, y } of between(level.devices, left, right)) {
    const bob = kind === 'switch' ? 0 : medium.bob * (0.3 + Math.sin(time / 16 + x) * 0.2);
    if (!isSpent(world, id))
      drawFigure(canvas, DEVICE_FIGURES[kind], { x, y: y - bob }, { pose: world.flipped ? 'blue' : 'red' });
  }
}
