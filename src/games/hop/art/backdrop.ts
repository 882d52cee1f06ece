import type { Canvas } from '../../../graphics/canvas.js';
import { ramp, type Rgb } from '../../../graphics/colour.js';
import { halfCell, type Box } from '../../../graphics/geometry.js';
import { LayerCache, BackdropCache } from '../../../graphics/layer.js';
import type { Pen } from '../../../graphics/pen.js';
import type { Backdrop, WorldNumber } from '../rules/level.js';
import { CANYON } from './landscapes/canyon.js';
import { cave, hall } from './landscapes/indoors.js';
import { HEIGHT, type Landscape, SPAN, type Strip } from './landscapes/landscape.js';
import { MEADOW } from './landscapes/meadow.js';
import { NIGHT } from './landscapes/night.js';
import { WORKS } from './landscapes/works.js';
import { THEMES } from './themes.js';

/** The camera's place, in the canvas's units: how far along the level, and how far above its foot. */
export interface Scroll {
  along: number;
  up: number;
}

const OUTDOORS: Record<WorldNumber, Landscape> = { 1: MEADOW, 2: CANYON, 3: NIGHT, 4: WORKS };
const MOST_SINKING = 3;
/** The share of the view that the sky's colours run down, and how many bands they make in pixels. */
const SKY_SHARE = 0.68;
const SKY_BANDS = 12;

/** In blocks, small windows need the finer edges. In large ones they would only double the cells that change. */
const FINE_BELOW = 9;
/** In a picture as small as the menu's card, blocks would make a smudge of the land. */
const LEAST_STRIP_UNIT = 2.5;

const skies = new BackdropCache(4);
const strips = new LayerCache(12);

export function landscapeOf(world: WorldNumber, backdrop: Backdrop = 'sky'): Landscape {
  return backdrop === 'sky'
    ? OUTDOORS[world]
    : { cave, hall }[backdrop](backdrop + world, THEMES[world].indoors);
}

/** Flat bands compress where a gradient would not. In pixels each sends a thin line ahead, to soften the step. */
function paintSky(sky: Pen, { width, height }: Box, landscape: Landscape, bands?: Rgb[]): void {
  const { dot } = sky;
  const band = sky.isBlocks ? 2 * dot : sky.snap((height * SKY_SHARE) / SKY_BANDS);
  for (let y = 0; y < height; y += band) {
    const share = Math.min(0.999, y / (height * SKY_SHARE));
    const colour = bands?.[Math.floor(share * bands.length)] ?? ramp(landscape.sky, share);
    sky.rect(0, y, width, band, colour);
    if (!sky.isBlocks) sky.rect(0, y - 2 * dot, width, dot, colour);
  }
  const unit = height / HEIGHT;
  if (bands?.length !== 1)
    landscape.paintLights?.(sky.edges('narrow').at(0, height, unit).yUp(), width / unit, !bands);
}

function paintStrip(foot: Pen, { x, y, width, height }: Box, strip: Strip, unit: number, tint?: Rgb): void {
  const pen = unit < FINE_BELOW ? foot.edges('narrow') : foot;
  // Whatever crosses one end of the strip must come in again at the other.
  for (const start of [-width, 0, width]) strip.paint(pen.at(start, 0, width / SPAN).yUp());
  if (tint !== undefined) pen.inside(() => pen.rect(x, y, width, height, tint));
}

export function drawBackdrop(canvas: Canvas, area: Box, landscape: Landscape, travel: Scroll): void {
  const depth = canvas.isBlocks ? canvas.depth : 3;
  const name = `${landscape.name} ${depth}`;
  const pen = canvas.at(area.x, area.y).edges('dots');
  const box = { ...area, x: 0, y: 0 };
  const unit = box.height / HEIGHT;
  const span = pen.snap(SPAN * unit);
  const reduced = landscape.reduced[depth];
  skies.draw(pen, name, box, (sky) => paintSky(sky, box, landscape, reduced?.sky));
  if (canvas.isBlocks && unit < LEAST_STRIP_UNIT) return;
  const placed = landscape.strips.flatMap((strip, index) => {
    const tint = reduced?.strips[index];
    const sunk = Math.min(Math.max(0, travel.up) * strip.pace * 0.6, MOST_SINKING * unit);
    return tint === null ? [] : { strip, index, tint, base: pen.snap(box.height - strip.base * unit + sunk) };
  });
  placed.forEach(({ strip, index, tint, base }, place) => {
    const height = halfCell(strip.height * unit + 1);
    const room = { x: 0, y: -height, width: span, height };
    const layer = strips.get(pen, `${name} ${index}`, room, (foot) =>
      paintStrip(foot, room, strip, unit, tint),
    );
    const below = tint ?? strip.below;
    if (below !== undefined)
      pen.rect(0, base, box.width, (placed[place + 1]?.base ?? box.height) - base, below);
    const shift = ((pen.snap(travel.along * strip.pace) % span) + span) % span;
    for (let x = -shift; x < box.width; x += span) layer.draw(pen, x, base);
  });
}
