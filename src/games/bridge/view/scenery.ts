import { clamp } from '../../../core/easing.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { darken, lighten, mix, ramp, type Rgb } from '../../../graphics/colour.js';
import { around } from '../../../graphics/geometry.js';
import { BackdropCache } from '../../../graphics/layer.js';
import type { Pen } from '../../../graphics/pen.js';
import type { SceneryStyle } from './daylight.js';
import { FAR_HILLS, NEAR_HILLS, RANGE, type Hills, type Landscape } from './landscape.js';

const SUN: Rgb[] = [0xfffbe0, 0xfff0b0, 0xffe9a0, 0xff9a5c];
const MOON: Rgb = 0xf2f0ff;
/** A tree of fewer pixels is only a smudge. */
const LEAST_TREE = 7;

const disc = (x: number, y: number): number => Math.hypot(x, y) - 1;
const crescent = (x: number, y: number): number => Math.max(disc(x, y), 0.85 - Math.hypot(x + 0.6, y + 0.25));

/** The view stands still for most of a crossing. */
const backdrops = new BackdropCache(1);

/** Without `isDetailed` there are no highlights, and no far trees, which would be taken for honey. */
export function drawScenery(canvas: Canvas, land: Landscape, style: SceneryStyle, isDetailed: boolean): void {
  const name = [
    land.camera,
    style.hour,
    style.sky,
    land.world.scale,
    land.ground,
    land.area.col,
    land.area.row,
  ];
  backdrops.draw(canvas, name.join(), land.box, (pen) => paintScenery(pen, land, style, isDetailed));
}

function paintScenery(pen: Pen, land: Landscape, style: SceneryStyle, isDetailed: boolean): void {
  const { box, ground } = land;
  pen.gradient({ ...box, height: ground - box.y + box.height / 8 }, [style.zenith, style.sky, style.horizon]);
  const starlight = clamp((style.hour - 0.6) / 0.3);
  land
    .stars()
    .forEach(([x, y], index) => pen.spot(x, y, 0.9, 0.9, MOON, starlight * (index % 3 === 0 ? 0.95 : 0.4)));
  drawLight(pen, land, style);
  for (const { centre, size } of land.clouds()) drawCloud(pen.at(...centre, size), style.cloud);

  const drawHills = (hills: Hills, colour: Rgb, haze: number): void => {
    const shade = (tint: Rgb): Rgb => mix(tint, darken(colour, 0.15), haze + (0.8 - haze) * style.hour);
    if (isDetailed) pen.skyline(box, (x) => land.hillTop(hills, x), lighten(colour, 0.16 * (1 - style.hour)));
    pen.skyline(box, (x) => land.hillTop(hills, x) + (isDetailed ? 1.2 : 0), colour);
    if (hills === FAR_HILLS && !isDetailed) return;
    const paint = { shade, hasHighlights: isDetailed };
    for (const { foot, height, variation } of land.trees(hills))
      if (height * pen.detail >= LEAST_TREE)
        style.prop(pen.at(foot[0], foot[1] + height / 10, height).yUp(), variation, paint);
  };
  pen.skyline(box, (x) => land.hillTop(RANGE, x), style.range);
  drawHills(FAR_HILLS, style.farHill, 0.35);
  drawHills(NEAR_HILLS, style.nearHill, 0.15);
}

function drawLight(pen: Pen, land: Landscape, style: SceneryStyle): void {
  const { centre, radius, isMoon } = land.light(style.hour);
  const light = pen.at(...centre, radius);
  const colour = isMoon ? MOON : ramp(SUN, style.hour / 0.7);
  light.glow(0, 0, 3, colour, isMoon ? 0.22 : 0.35 + 0.6 * style.hour);
  light.shape(around(0, 0, 1), isMoon ? crescent : disc, colour);
}

/** Three puffs on a flat base. */
function drawCloud(pen: Pen, colour: Rgb): void {
  pen.clip({ x: -3, y: -2, width: 6, height: 2 }, () => {
    pen.circle(-1.35, -0.1, 0.8, colour);
    pen.circle(-0.1, -0.45, 1.1, colour);
    pen.circle(1.3, -0.05, 0.9, colour);
  });
}
