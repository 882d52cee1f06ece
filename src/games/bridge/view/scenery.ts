import type { Bitmap } from '../../../graphics/bitmap.js';
import { darken, mix, ramp, type Rgb } from '../../../graphics/colour.js';
import { clamp } from '../../../core/easing.js';
import { boxOf, CELL_HEIGHT, type Point } from '../../../graphics/geometry.js';
import type { Daylight } from './daylight.js';
import { FAR_HILLS, NEAR_HILLS, type Hills, type Landscape } from './landscape.js';
import type { Projection } from './projection.js';

const SUN: Rgb[] = [0xfffbe0, 0xfff0b0, 0xffe9a0, 0xff9a5c];
const MOON: Rgb = 0xf2f0ff;
const TRUNK: Rgb = 0x7a5238;
/** A tree of fewer pixels is only a smudge. */
const LEAST_TREE = 7;

export function drawScenery(
  bitmap: Bitmap,
  { area, groundRow }: Projection,
  land: Landscape,
  day: Daylight,
): void {
  const box = boxOf(area);
  bitmap.gradient({ ...box, height: (groundRow - area.row) * CELL_HEIGHT }, [
    day.zenith,
    day.sky,
    day.horizon,
  ]);
  const starlight = clamp((day.hour - 0.6) / 0.3);
  land
    .stars()
    .forEach(([x, y], index) => bitmap.rect(x, y, 1, 2, MOON, starlight * (index % 3 === 0 ? 0.95 : 0.4)));
  drawLight(bitmap, land, day);
  for (const { centre, size } of land.clouds()) drawCloud(bitmap, centre, size, day.cloud);

  const drawHills = (hills: Hills, colour: Rgb, haze: number): void => {
    const shade = (tint: Rgb): Rgb => mix(tint, darken(colour, 0.15), haze + (0.8 - haze) * day.hour);
    for (const tree of land.trees(hills))
      drawTree(bitmap, tree.foot, tree.height, tree.isRound, shade(tree.colour), shade(TRUNK));
    bitmap.skyline(box, (x) => land.hillTop(hills, x), colour);
  };
  drawHills(FAR_HILLS, day.farHill, 0.35);
  drawHills(NEAR_HILLS, day.nearHill, 0.05);
}

function drawLight(bitmap: Bitmap, land: Landscape, day: Daylight): void {
  const { centre, radius, isMoon } = land.light(day.hour);
  const [x, y] = centre;
  const colour = isMoon ? MOON : ramp(SUN, day.hour / 0.7);
  bitmap.glow(x, y, radius * 3, colour, isMoon ? 0.22 : 0.35 + 0.6 * day.hour);
  if (!isMoon) return bitmap.circle(x, y, radius, colour);
  const crescent = (px: number, py: number): number =>
    Math.max(
      Math.hypot(px - x, py - y) - radius,
      radius * 0.85 - Math.hypot(px - x + radius * 0.6, py - y + radius * 0.25),
    );
  bitmap.shape({ x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius }, crescent, colour);
}

/** Three puffs on a flat base. */
function drawCloud(bitmap: Bitmap, [x, y]: Point, size: number, colour: Rgb): void {
  bitmap.clip({ x: x - 3 * size, y: y - 2 * size, width: 6 * size, height: 2 * size }, () => {
    bitmap.circle(x - 1.35 * size, y - 0.1 * size, 0.8 * size, colour);
    bitmap.circle(x - 0.1 * size, y - 0.45 * size, 1.1 * size, colour);
    bitmap.circle(x + 1.3 * size, y - 0.05 * size, 0.9 * size, colour);
  });
}

function drawTree(
  bitmap: Bitmap,
  [x, y]: Point,
  height: number,
  isRound: boolean,
  leaves: Rgb,
  trunk: Rgb,
): void {
  if (height < LEAST_TREE) return;
  bitmap.rect(x - 1, y - height / 2, 2, height / 2 + 2, trunk);
  if (isRound) return bitmap.ellipse(x, y - height * 0.6, height * 0.34, height * 0.37, leaves);
  const tier = (top: number, bottom: number, half: number): Point[] => [
    [x, y - height * top],
    [x + height * half, y - height * bottom],
    [x - height * half, y - height * bottom],
  ];
  bitmap.polygon(tier(0.85, 0.18, 0.34), leaves);
  bitmap.polygon(tier(1.1, 0.5, 0.25), leaves);
}
