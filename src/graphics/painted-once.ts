import { Canvas } from './canvas.js';
import type { Rect } from './geometry.js';

export type Drawing = (canvas: Canvas, area: Rect) => void;

/** Paints a still picture that fills its cells once for each size and look. One with text is drawn afresh. */
export function paintedOnce(draw: Drawing): Drawing {
  let kept: { key: string; own: Canvas } | undefined;
  return (canvas, area) => {
    const { cellPixels, plain, reducedMotion, depth } = canvas;
    const key = JSON.stringify([area.cols, area.rows, cellPixels, plain, reducedMotion, depth]);
    if (kept?.key !== key) {
      const own = Object.assign(new Canvas(area.cols, area.rows, cellPixels), {
        plain,
        reducedMotion,
        depth,
      });
      draw(own, own.area);
      kept = { key, own };
    }
    const { own } = kept;
    if (own.hasText(own.area)) return draw(canvas, area);
    canvas.bitmap.copy(own.bitmap, own.bitmap, area.col * cellPixels.width, area.row * cellPixels.height);
  };
}
