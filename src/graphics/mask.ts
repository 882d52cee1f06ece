import { Bitmap } from './bitmap.js';
import { blend, WHITE } from './colour.js';
import type { Box, Edges, Point } from './geometry.js';
import type { Pen } from './pen.js';

/** Keeps a part of a pen's pixels, and returns what puts them back wherever `stencil` paints nothing. */
function keep(pen: Pen, edges: Edges, stencil: (pen: Pen) => void): () => void {
  const { bitmap, toPixels } = pen;
  const left = Math.max(bitmap.left, Math.floor(edges.left));
  const top = Math.max(bitmap.top, Math.floor(edges.top));
  const right = Math.max(left, Math.min(bitmap.right, Math.ceil(edges.right)));
  const bottom = Math.max(top, Math.min(bitmap.bottom, Math.ceil(edges.bottom)));
  const [before, cover] = [0, 1].map(() => new Bitmap(right - left, bottom - top));
  before.copy(bitmap, { left, top, right, bottom }, -left, -top);
  stencil(pen.onto(cover, toPixels.x - left, toPixels.y - top));
  return () => {
    for (let y = top, i = 0; y < bottom; y++)
      for (let at = y * bitmap.width + left, end = at + right - left; at < end; at++, i++) {
        const clear = cover.pixels[i] >>> 24;
        if (clear === 255) bitmap.pixels[at] = before.pixels[i];
        else if (clear > 0) bitmap.pixels[at] = blend(bitmap.pixels[at], before.pixels[i], clear);
      }
  };
}

/** What `draw` draws shows only inside the outline. It costs by the outline's area, so keep it for still art. */
export function within(pen: Pen, outline: readonly Point[], draw: () => void): void {
  const placed = outline.map(([x, y]) => pen.toPixels.apply(x, y));
  const [xs, ys] = [0, 1].map((axis) => placed.map((point) => point[axis]));
  const edges = {
    left: Math.floor(Math.min(...xs)),
    top: Math.floor(Math.min(...ys)),
    right: Math.ceil(Math.max(...xs)),
    bottom: Math.ceil(Math.max(...ys)),
  };
  const restore = keep(pen, edges, (stencil) => stencil.polygon(outline, WHITE));
  pen.bitmap.clip(edges, draw);
  restore();
}

/** Like `clip`, with round corners in pixels. It costs only by the corners. */
export function withinRounded(pen: Pen, box: Box, radius: number, draw: () => void): void {
  if (pen.isBlocks) return pen.clip(box, draw);
  const { x, y, width, height } = box;
  const restores = [x, x + width - radius].flatMap((left) =>
    [y, y + height - radius].map((top) =>
      keep(pen, pen.toPixels.edgesOf({ x: left, y: top, width: radius, height: radius }), (stencil) =>
        stencil.roundRect(box, radius, WHITE),
      ),
    ),
  );
  pen.clip(box, draw);
  for (const restore of restores) restore();
}
