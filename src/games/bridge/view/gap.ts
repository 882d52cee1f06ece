import type { Canvas } from '../../../graphics/canvas.js';
import { lighten } from '../../../graphics/colour.js';
import { curve } from '../../../graphics/curves.js';
import type { Pen } from '../../../graphics/pen.js';
import type { Pillar } from '../rules/pillars.js';
import type { SceneryStyle } from './daylight.js';
import { INKS } from './heroes.js';

export const HONEY = 0xffb020;
const HONEY_RIM = 0x5a2c08;
const WASP_DOTS = ['.ww.w..', '..www..', 'yryrywr', '.ryryrr'];
/** How far below the stick the drops hang, and above it the wasp. */
export const DROP_DEPTH = 22;
export const WASP_HEIGHT = 22;

/** A drop of honey, with its middle at the origin. */
export function drawDrop(at: Canvas): void {
  if (at.detail < 0.7) {
    const dots = at.snapped().unscaled();
    [1, 2, 3, 3, 2].forEach((half, row) => dots.block(-half, 2 * row - 4, 2 * half, 2, HONEY_RIM));
    return [1, 2, 2].forEach((half, row) => dots.block(-half, 2 * row - 2, 2 * half, 2, HONEY));
  }
  const shape = curve('M0 -9 C2 -4 6 -1 6 3 C6 10.5 -6 10.5 -6 3 C-6 -1 -2 -4 0 -9');
  at.at(0, 0, 1.2).polygon(shape, HONEY_RIM);
  at.polygon(shape, HONEY);
  at.ellipse(-2.2, 2, 1.2, 2.2, INKS.w, 0.85);
}

export function drawWasp(at: Canvas, isUp: boolean): void {
  if (at.detail < 0.7) return at.snapped().unscaled().at(0, 0, 2, -1).at(-3, -2).sprite(WASP_DOTS, INKS);
  const wasp: Pen = at.at(0, 0, 1, -1);
  wasp.ellipse(-3, isUp ? -10 : -8, 3, 6.5, INKS.b, 0.9);
  wasp.ellipse(2, isUp ? -9 : -7, 2.6, 5.5, INKS.w, 0.9);
  wasp.polygon([-10, -2, -18, 4, -9, 3], INKS.w);
  wasp.ellipse(-3, 0, 9, 6, INKS.y);
  for (const x of [-7.5, -2.5])
    wasp.clip({ x, y: -7, width: 2.6, height: 14 }, () => wasp.ellipse(-3, 0, 9, 6, INKS.r));
  wasp.circle(8, -1, 5, INKS.r);
  wasp.circle(9.5, -1.5, 2.2, INKS.w);
  wasp.line(6.5, -5, 12, -2.6, 1.4, INKS.k);
}

/** The flag stands at the back of the hero's pillar, and streams with the gust. */
export function drawFlag(foot: Canvas, gust: number, style: SceneryStyle): void {
  foot.line(0, 0, 0, -72, Math.max(2, foot.pixel), style.stone);
  foot.at(0, -63, 1, gust).polygon(curve('M0 -9 Q14 -11 34 0 Q16 3 0 9'), gust > 0 ? 0xc81e28 : 0x1c4494);
}

/** Water runs down both sides of a pillar that melts. */
export function drawDrips(world: Canvas, { left, width }: Pillar, style: SceneryStyle, time: number): void {
  for (const [index, x] of [left + 3, left + width - 3].entries())
    world.spot(x, 10 + ((time / 14 + index * 37) % 70), 2.5, 5, lighten(style.cap, 0.35));
}
