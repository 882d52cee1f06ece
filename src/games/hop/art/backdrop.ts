import { noise } from '../../../core/random.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { mix, ramp, type Rgb } from '../../../graphics/colour.js';
import { halfCell, type Box } from '../../../graphics/geometry.js';
import { LayerCache, BackdropCache } from '../../../graphics/layer.js';
import type { Pen } from '../../../graphics/pen.js';
import { LANDSCAPES, type Strip, SPAN } from './landscapes.js';
import { THEMES, type WorldNumber } from './themes.js';

/** The camera's place, in the canvas's units: how far along the level, and how far above its foot. */
export interface Travel {
  along: number;
  up: number;
}

/** Landscapes are drawn for a view this many of their own units high. */
const HEIGHT = 15;
const MOST_SINKING = 3;

/** Small windows need the finer edges. In large ones they would only double the cells that change. */
const FINE_BELOW = 9;

const skies = new BackdropCache(3);
const strips = new LayerCache(9);

function paintAurora(sky: Pen, { width, height }: Box, colourAt: (y: number) => Rgb): void {
  const { dot } = sky;
  const unit = height / HEIGHT;
  for (let x = 0; x < width; x += dot) {
    const at = x / unit;
    const hem = (4.6 + Math.sin(at / 3.4) * 1.2 + Math.sin(at / 1.3 + 1) * 0.35) * unit;
    const length = (3 + Math.sin(at / 2.1 + 2)) * unit;
    for (let y = Math.round(Math.max(0, hem - length) / dot) * dot; y < hem + unit; y += dot) {
      const share = Math.min(1 - (hem - y) / length, 1 - (y - hem) / unit);
      const glow = y > hem ? 0x35e8b0 : mix(0xb04fe0, 0x35e8b0, share);
      sky.rect(x, y, dot, dot, mix(colourAt(y), glow, 0.42 * share));
    }
  }
}

/** The sky never scrolls, so its gradient and its lights cost nothing to send. */
function paintSky(sky: Pen, box: Box, world: WorldNumber, bands?: Rgb[]): void {
  const { width, height } = box;
  const unit = height / HEIGHT;
  const band = 2 * sky.dot;
  const colourAt = (y: number): Rgb => {
    const share = Math.min(0.999, (y - (y % band)) / (height * 0.68));
    return bands?.[Math.floor(share * bands.length)] ?? ramp(THEMES[world].sky, share);
  };
  const narrow = sky.edges('narrow');
  const pen = narrow
    .at(width * 0.78, height, unit)
    .snapped()
    .yUp();
  const light = (x: number, y: number, radius: number, colour: Rgb): void => {
    const behind = colourAt((HEIGHT - y) * unit);
    if (!bands) pen.circle(x, y, radius * 1.35, mix(behind, colour, 0.2));
    pen.circle(x, y, radius, colour);
  };
  for (let y = 0; y < height; y += band) sky.rect(0, y, width, band, colourAt(y + sky.dot));
  if (bands?.length === 1) return;
  if (world === 1) return light(1, 12.6, 1.15, 0xffeea0);
  if (world === 3 && !bands) paintAurora(sky, box, colourAt);
  for (let star = 0; star < (width / unit) * (world === 3 ? 1 : 0.3); star++) {
    const [x, y] = [sky.snap(noise(star) * width), noise(star + 500) * height * (world === 3 ? 0.55 : 0.2)];
    narrow.block(x, y, star % 5 === 0 ? sky.dot : 0, 0, 0xffffff, 0.2 + noise(star + 90) * 0.3);
  }
  if (world === 2) return light(-2, 7.6, 2.1, 0xff9860);
  light(1, 12.4, 1.2, 0xb4c0ea);
  pen.circle(0.6, 12.8, 0.3, 0x96a4d8);
  pen.circle(1.45, 12.1, 0.36, 0x96a4d8);
}

function paintStrip(foot: Pen, { x, y, width, height }: Box, strip: Strip, unit: number, tint?: Rgb): void {
  const pen = unit < FINE_BELOW ? foot.edges('narrow') : foot;
  // Whatever crosses one end of the strip must come in again at the other.
  for (const start of [-width, 0, width]) strip.paint(pen.at(start, 0, unit).yUp());
  if (tint !== undefined) pen.inside(() => pen.rect(x, y, width, height, tint));
}

export function drawBackdrop(canvas: Canvas, area: Box, world: WorldNumber, travel: Travel): void {
  const { depth } = canvas;
  const pen = canvas.at(area.x, area.y).edges('dots');
  const box = { ...area, x: 0, y: 0 };
  const unit = box.height / HEIGHT;
  const span = halfCell(SPAN * unit);
  const reduced = THEMES[world].reduced[depth];
  skies.draw(pen, `${world} ${depth}`, box, (sky) => paintSky(sky, box, world, reduced?.sky));
  const placed = LANDSCAPES[world].flatMap((strip, index) => {
    const tint = reduced?.layers[index];
    const sunk = Math.min(Math.max(0, travel.up) * strip.pace * 0.6, MOST_SINKING * unit);
    return tint === null ? [] : { strip, index, tint, base: pen.snap(box.height - strip.base * unit + sunk) };
  });
  placed.forEach(({ strip, index, tint, base }, place) => {
    const height = halfCell(strip.height * unit);
    const room = { x: 0, y: -height, width: span, height };
    const layer = strips.get(pen, `${world} ${index} ${depth}`, room, (foot) =>
      paintStrip(foot, room, strip, unit, tint),
    );
    const below = tint ?? strip.below;
    if (below !== undefined)
      pen.rect(0, base, box.width, (placed[place + 1]?.base ?? box.height) - base, below);
    const shift = ((pen.snap(travel.along * strip.pace) % span) + span) % span;
    for (let x = -shift; x < box.width; x += span) layer.draw(pen, x, base);
  });
}
