import type { Canvas } from '../../../graphics/canvas.js';
import { textWidth, wrap } from '../../../graphics/text.js';
import { DEVICE_FIGURES, SECRET_EXIT, SIGN } from '../art/devices.js';
import { PAINT } from '../art/paints.js';
import { between } from '../rules/columns.js';
import { isSpent } from '../rules/state.js';
import { drawFigure } from './figures.js';
import type { LevelFrame } from './frame.js';

const SIGN_COLS = 68;

export function drawDevices(canvas: Canvas, { level, world }: LevelFrame): void {
  const { left, right } = canvas.visible;
  for (const sign of between(level.signs, left, right)) drawFigure(canvas, SIGN, sign);
  if (level.secret) drawFigure(canvas, SECRET_EXIT, level.secret);
  for (const device of between(level.devices, left, right))
    if (!isSpent(world, device.id))
      drawFigure(canvas, DEVICE_FIGURES[device.kind], device, { pose: world.flipped ? 'blue' : 'red' });
}

/** What a sign says, in the screen's own cells, from `row` down. */
export function drawSignText(canvas: Canvas, text: string, row: number): void {
  const lines = wrap(text, Math.min(SIGN_COLS, canvas.cols - 4));
  const cols = Math.max(...lines.map(textWidth)) + 2;
  canvas.fill({ col: Math.floor((canvas.cols - cols) / 2), row, cols, rows: lines.length }, PAINT.cream);
  lines.forEach((line, down) =>
    canvas.text(canvas.cols / 2, row + down, line, { fg: PAINT.ink, bold: true, align: 'centre' }),
  );
}
