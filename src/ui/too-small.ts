import type { Canvas } from '../graphics/canvas.js';
import type { Size } from '../graphics/geometry.js';
import { wrap } from '../graphics/text.js';
import { THEME } from './theme.js';

export function drawTooSmall(canvas: Canvas, needed: Size, window: Size): void {
  const sentence = `Paused. This needs a window of ${needed.cols}×${needed.rows}; this one is ${window.cols}×${window.rows}.`;
  const whole = wrap(sentence, Math.max(1, canvas.cols - 2));
  const lines = whole.length <= canvas.rows ? whole : [`needs ${needed.cols}×${needed.rows}`];
  canvas.fill(canvas.area, THEME.night);
  const top = Math.floor((canvas.rows - lines.length) / 2);
  lines.forEach((line, index) =>
    canvas.text(canvas.cols / 2, top + index, line, { fg: THEME.ink, align: 'centre' }),
  );
}
