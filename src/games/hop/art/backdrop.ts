import { noise } from '../../../core/random.js';
import type { Bitmap } from '../../../graphics/bitmap.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { mix, ramp, type Rgb } from '../../../graphics/colour.js';
import type { Box } from '../../../graphics/geometry.js';
import { LayerCache } from '../../../graphics/layer-cache.js';
import { LANDSCAPES, type Layer, SPAN } from './landscapes.js';
import { DOT, Pen, snap } from './pen.js';
import { THEMES, type WorldNumber } from './themes.js';

/** The camera's place in pixels: how far along the level, and how far above its foot. */
export interface Travel {
  along: number;
  up: number;
}

/** Landscapes are drawn for a view this many of their own units high. */
const HEIGHT = 15;
const MOST_SINKING = 3;
const FINE = { across: 1, down: DOT };

/** Small windows need the finer edges. In large ones they would only double the cells that change. */
const FINE_BELOW = 9;

const layers = new LayerCache(12);

function paintAurora(sky: Bitmap, colourAt: (y: number) => Rgb): void {
  const unit = sky.height / HEIGHT;
  for (let x = 0; x < sky.width; x += DOT) {
    const at = x / unit;
    const hem = (4.6 + Math.sin(at / 3.4) * 1.2 + Math.sin(at / 1.3 + 1) * 0.35) * unit;
    const length = (3 + Math.sin(at / 2.1 + 2)) * unit;
    for (let y = snap(Math.max(0, hem - length)); y < hem + unit; y += DOT) {
      const share = Math.min(1 - (hem - y) / length, 1 - (y - hem) / unit);
      sky.rect(
        x,
        y,
        DOT,
        DOT,
        mix(colourAt(y), y > hem ? 0x35e8b0 : mix(0xb04fe0, 0x35e8b0, share), 0.42 * share),
      );
    }
  }
}

/** The sky never scrolls, so its gradient and its lights cost nothing to send. */
function paintSky(sky: Bitmap, world: WorldNumber, bands?: Rgb[]): void {
  const unit = sky.height / HEIGHT;
  const colourAt = (y: number): Rgb => {
    const share = Math.min(0.999, (y - (y % 4)) / (sky.height * 0.68));
    return bands?.[Math.floor(share * bands.length)] ?? ramp(THEMES[world].sky, share);
  };
  const pen = new Pen(sky, unit, { x: snap(sky.width * 0.78), y: sky.height }, FINE);
  const light = (x: number, y: number, radius: number, colour: Rgb): void => {
    const behind = colourAt((HEIGHT - y) * unit);
    if (!bands) pen.disc(x, y, radius * 1.35, mix(behind, colour, 0.2));
    pen.disc(x, y, radius, colour);
  };
  for (let y = 0; y < sky.height; y += 4) sky.rect(0, y, sky.width, 4, colourAt(y));
  if (bands?.length === 1) return;
  if (world === 1) return light(1, 12.6, 1.15, 0xffeea0);
  if (world === 3 && !bands) paintAurora(sky, colourAt);
  for (let star = 0; star < (sky.width / unit) * (world === 3 ? 1 : 0.3); star++) {
    const y = snap(noise(star + 500) * sky.height * (world === 3 ? 0.55 : 0.2));
    sky.rect(
      snap(noise(star) * sky.width),
      y,
      star % 5 === 0 ? DOT : 1,
      DOT,
      0xffffff,
      0.2 + noise(star + 90) * 0.3,
    );
  }
  if (world === 2) return light(-2, 7.6, 2.1, 0xff9860);
  light(1, 12.4, 1.2, 0xb4c0ea);
  for (const [x, y, radius] of [
    [0.6, 12.8, 0.3],
    [1.45, 12.1, 0.36],
  ])
    pen.disc(x, y, radius, 0x96a4d8);
}

function paintLayer(strip: Bitmap, layer: Layer, unit: number, tint?: Rgb): void {
  const penAt = (x: number): Pen =>
    new Pen(strip, unit, { x, y: strip.height }, unit < FINE_BELOW ? FINE : undefined);
  // Whatever crosses one end of the strip must come in again at the other.
  for (const x of [-strip.width, 0, strip.width]) layer.paint(penAt(x));
  const pen = penAt(0);
  if (tint !== undefined) pen.inside(() => pen.box(0, 0, 3 * SPAN, 2 * layer.height, tint));
}

export function drawBackdrop(canvas: Canvas, box: Box, world: WorldNumber, travel: Travel): void {
  const { depth } = canvas;
  const unit = box.height / HEIGHT;
  const foot = box.y + box.height;
  const reduced = THEMES[world].reduced[depth];
  const sky = layers.get(`sky ${world} ${depth}`, box.width, box.height, (blank) =>
    paintSky(blank, world, reduced?.sky),
  );
  const placed = LANDSCAPES[world].flatMap((layer, index) => {
    const tint = reduced?.layers[index];
    if (tint === null) return [];
    const sunk = Math.min(Math.max(0, travel.up) * layer.pace * 0.6, MOST_SINKING * unit);
    const strip = layers.get(
      `${world} ${index} ${depth}`,
      snap(SPAN * unit),
      snap(layer.height * unit),
      (blank) => paintLayer(blank, layer, unit, tint),
    );
    return {
      strip,
      pace: layer.pace,
      below: tint ?? layer.below,
      base: snap(foot - layer.base * unit + sunk),
    };
  });
  canvas.paste(sky, box.x, box.y);
  placed.forEach(({ strip, pace, below, base }, index) => {
    const shift = ((snap(travel.along * pace) % strip.width) + strip.width) % strip.width;
    if (below !== undefined)
      canvas.rect(box.x, base, box.width, (placed[index + 1]?.base ?? foot) - base, below);
    for (let x = box.x - shift; x < box.x + box.width; x += strip.width)
      canvas.image(strip, x, base - strip.height);
  });
}
