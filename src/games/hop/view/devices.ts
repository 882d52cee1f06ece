import type { Canvas } from '../../../graphics/canvas.js';
import { boxOf, grown } from '../../../graphics/geometry.js';
import { textWidth, wrap } from '../../../graphics/text.js';
import { drawHighlight, isSmooth } from '../../../ui/panel.js';
import { DEVICE_FIGURES, SECRET_EXIT, SIGN } from '../art/devices.js';
import { PAINT } from '../art/paints.js';
import { between } from '../rules/columns.js';
import { isSpent } from '../rules/state.js';
import { drawFigure } from './figures.js';
import { alternatingPose, type LevelFrame } from './frame.js';
import type { Medium } from './medium.js';

const SIGN_COLS = 68;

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

/** What a sign says, in the screen's own cells, from `row` down. */
export function drawSignText(canvas: Canvas, text: string, row: number): void {
  const lines = wrap(text, Math.min(SIGN_COLS, canvas.cols - 4));
  const cols = Math.max(...lines.map(textWidth)) + 4;
  const board = { col: Math.floor((canvas.cols - cols) / 2), row, cols, rows: lines.length };
  if (isSmooth(canvas)) {
    canvas.roundRect(grown(boxOf(board), 1), 2.4, PAINT.ink);
    canvas.roundRect(grown(boxOf(board), 0.6), 2, PAINT.tan);
  }
  drawHighlight(canvas, board, PAINT.cream);
  lines.forEach((line, down) =>
    canvas.text(canvas.cols / 2, row + down, line, { fg: PAINT.ink, bold: true, align: 'centre' }),
  );
}
