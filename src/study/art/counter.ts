import { noise } from '../../core/random.js';
import type { Canvas } from '../../graphics/canvas.js';
import { boxOf, type Rect } from '../../graphics/geometry.js';
import { BackdropCache } from '../../graphics/layer.js';
import { paintFineCounter } from './fine/counter.js';

const counters = new BackdropCache(2);

/** The table top. Things stand on the row above `area`. */
export function drawCounter(canvas: Canvas, area: Rect): void {
  const box = boxOf(area);
  canvas.clip(box, () => {
    canvas.fill(area, 0x3d2220);
    if (canvas.plain) return canvas.art(area.col, area.row, ['='.repeat(Math.max(0, area.cols))], 0xe0a56b);
    if (!canvas.isBlocks)
      return counters.draw(canvas.at(box.x, box.y), 'counter', { ...box, x: 0, y: 0 }, (pen) =>
        paintFineCounter(pen, box.width, box.height, area.rows > 2 ? 3 : 2.2),
      );
    canvas.gradient(box, [0x7a452f, 0x573026, 0x3d2220]);
    canvas.rect(box.x, box.y, box.width, 2, 0xd99a62);
    for (let y = 6; y < box.height; y += 4) {
      for (let x = 0; x < box.width; x += 36)
        canvas.rect(box.x + x + 2 * Math.floor(noise(x + y) * 12), box.y + y, 12, 2, 0x2b181a, 0.16);
    }
  });
}
