import { noise } from '../core/random.js';
import type { Canvas } from '../graphics/canvas.js';
import { mix, WHITE, type Rgb } from '../graphics/colour.js';
import { curve } from '../graphics/curves.js';
import { boxOf, mirrored } from '../graphics/geometry.js';
import { BackdropCache, LayerCache } from '../graphics/layer.js';
import { within } from '../graphics/mask.js';
import type { Pen } from '../graphics/pen.js';
import { THEME } from '../ui/theme.js';

// The menu's background and cup, as they are drawn in pixels.

const CHINA_SHADE = 0xcfc4ea;
export const TEA = 0xe58f65;
const UNITS_A_STAR = 260;

const nights = new BackdropCache(1);
const cups = new LayerCache(1);

/** Stars, over terraces of tea. */
export function drawPixelNight(canvas: Canvas, sky: readonly Rgb[]): void {
  const box = boxOf(canvas.area);
  const { width, height } = box;
  nights.draw(canvas, 'night', box, (pen) => {
    pen.gradient(box, sky);
    for (let i = 0; i < (width * height) / UNITS_A_STAR; i++) {
      // Text takes the colour at the middle of its cell, so stars keep to the lines between rows.
      const { row } = pen.cellAt(0, noise(i + 900) * height * 0.8);
      const y = pen.pointAt(0, Math.round(row))[1];
      pen.circle(
        noise(i + 300) * width,
        y,
        0.12 + 0.2 * noise(i) ** 3,
        THEME.ink,
        0.2 + 0.5 * noise(i + 600),
      );
    }
    [0.3, 0.5, 0.75].forEach((dark, i) => {
      const hill = (x: number): number =>
        height * (0.72 + 0.08 * i + 0.05 * Math.sin((x / width) * (6 + i) + i * 2.2));
      pen.skyline(box, hill, mix(sky.at(-1)!, THEME.night, dark));
    });
  });
}

function paintCup(pen: Pen): void {
  pen.ellipse(0, 13.9, 7.2, 1.05, 0x9d90c9);
  pen.ellipse(0, 13.6, 7.2, 0.95, THEME.ink);
  pen.ellipse(0.3, 13.5, 3.8, 0.5, CHINA_SHADE);
  pen.ring(6.3, 9.1, 1.8, 0.95, CHINA_SHADE);
  const bowl = mirrored(...curve('M5.8 6.6 C5.8 10.5 4.4 12.4 2.4 13 L2.5 13.5 L0 13.7'));
  within(pen, bowl, () => {
    pen.rect(-7, 6, 14, 8, CHINA_SHADE);
    pen.ellipse(-1.3, 6.5, 5.8, 6.6, THEME.ink);
    pen.stroke(curve('M-6 8.2 Q0 10.4 6 8.2'), 1.1, TEA);
  });
  pen.ellipse(0, 6.6, 5.8, 1.25, WHITE);
  pen.ellipse(0, 6.7, 5.15, 0.9, 0xc9703a);
  pen.ellipse(-1.2, 6.75, 2.6, 0.35, THEME.accent, 0.7);
  for (const [x, size] of [
    [-2.3, 0.75],
    [0.1, 1],
    [2.4, 0.7],
  ])
    pen.at(x, 5, size).polygon(curve('M0 0 C-2.4 -2 1 -2.6 -0.2 -4.6 C2.4 -2.6 -0.9 -2 0 0'), THEME.muted);
}

/** A steaming cup, in a square of 16 units. */
export function drawPixelCup(pen: Pen): void {
  cups
    .get(pen, 'cup', { x: 0, y: 0, width: 17, height: 16 }, (blank) => paintCup(blank.at(7.4, 0)))
    .draw(pen);
}
