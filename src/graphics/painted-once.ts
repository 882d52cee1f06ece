import { Canvas, type Drawing } from './canvas.js';
import { boxOf } from './geometry.js';
import { PictureCache } from './layer.js';

/** Paints a still picture that fills its cells once for each size and look. One with text is drawn afresh. */
export function paintedOnce(draw: Drawing): Drawing {
  const kept = new PictureCache<Canvas>(1);
  return (canvas, area) => {
    const { cellPixels, plain, reducedMotion, depth } = canvas;
    const look = { plain, reducedMotion, depth };
    const own = kept.remember(canvas, JSON.stringify(look), boxOf(area), () => {
      const blank = Object.assign(new Canvas(area.cols, area.rows, cellPixels), look);
      draw(blank, blank.area);
      return blank;
    });
    if (own.hasText(own.area)) return draw(canvas, area);
    canvas.bitmap.copy(own.bitmap, own.bitmap, area.col * cellPixels.width, area.row * cellPixels.height);
  };
}
