import { Canvas } from '../graphics/canvas.js';
import type { Rect } from '../graphics/geometry.js';

export type DrawCard = (canvas: Canvas, area: Rect) => void;

/** A card's picture is still, so it is painted once for each size and look. One with text is drawn afresh. */
export function paintedOnce(drawCard: DrawCard): DrawCard {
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
      drawCard(own, own.area);
      kept = { key, own };
    }
    const { own } = kept;
    if (own.hasText(own.area)) return drawCard(canvas, area);
    canvas.bitmap.copy(own.bitmap, own.bitmap, area.col * cellPixels.width, area.row * cellPixels.height);
  };
}
