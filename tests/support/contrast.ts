import type { PixelSize } from '../../src/graphics/bitmap.js';
import { Canvas } from '../../src/graphics/canvas.js';
import { ROW } from '../../src/graphics/geometry.js';
import type { ColourDepth } from '../../src/terminal/palette.js';
import { BLOCKS, showCanvas } from './picture.js';

const LEAST_CONTRAST = 3;

export interface Drawing {
  name: string;
  depth: ColourDepth;
  cellPixels?: PixelSize;
}

export const DRAWINGS: Drawing[] = [
  { name: 'blocks in true colour', depth: 3 },
  { name: 'blocks in 256 colours', depth: 2 },
  { name: 'blocks in 16 colours', depth: 1 },
  { name: 'pixels', depth: 3, cellPixels: { width: 10, height: 20 } },
];

export function canvasFor({ depth, cellPixels }: Drawing, cols = 80, rows = 23) {
  return Object.assign(new Canvas(cols, rows, cellPixels), { depth });
}

const LINEAR = Array.from({ length: 256 }, (_, value) =>
  value <= 10 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4,
);

const luminance = (colour: number) =>
  0.2126 * LINEAR[(colour >> 16) & 255] +
  0.7152 * LINEAR[(colour >> 8) & 255] +
  0.0722 * LINEAR[colour & 255];

/** As WCAG 2 defines it: from 1 to 21. */
export function contrastOf(one: number, other: number) {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/** The colour that a terminal shows at each of the canvas's pixels. Blocks go through the presenter and an emulator. */
export async function seenPixels(canvas: Canvas) {
  const { pixels, width } = canvas.bitmap;
  if (!canvas.isBlocks) return pixels.slice();
  const grid = (await showCanvas(canvas, canvas.depth)).grid();
  return pixels.map((_, at) => {
    const [col, row] = [((at % width) + 0.5) / 2, (Math.floor(at / width) + 0.5) / 4];
    const { text, fg, bg } = grid[Math.floor(row)][Math.floor(col)];
    const covers = ([x, y, wide, tall]: number[]) =>
      col % 1 > x && col % 1 < x + wide && row % 1 > y && row % 1 < y + tall;
    return BLOCKS[text]?.some(covers) ? fg : bg;
  });
}

/** The pixels of each separate thing in a mask, which is left empty. */
function thingsIn(mask: Int32Array, width: number) {
  const things: number[][] = [];
  for (let first = mask.indexOf(1); first >= 0; first = mask.indexOf(1, first)) {
    const thing = [first];
    mask[first] = 0;
    for (const at of thing)
      for (const next of [at - width, at + width, at % width ? at - 1 : -1, (at + 1) % width ? at + 1 : -1])
        if (mask[next]) mask[thing[thing.push(next) - 1]] = 0;
    things.push(thing);
  }
  return things;
}

export interface Edge {
  /** How far inside its edge a thing may stand out, in rows of text. */
  reach: number;
  /** The share of its top and sides that must stand out. */
  share: number;
}

/**
 * Runs `draw` on a canvas that already shows a backdrop, and measures each separate thing that it adds. At
 * each point of a thing's top and sides, the backdrop is set against the outline and the fill near that point.
 */
async function contrastsOf(canvas: Canvas, draw: () => void, { reach, share }: Edge) {
  const { pixels, width } = canvas.bitmap;
  const [bare, behind] = [pixels.slice(), await seenPixels(canvas)];
  draw();
  const seen = await seenPixels(canvas);
  const isAdded = (at: number) => pixels[at] !== bare[at];
  const steps = Math.round(reach * ROW * canvas.detail);
  const sides = [width, 1, -1];
  const ways = [...sides, -width, width + 1, width - 1, 1 - width, -1 - width];
  const contrastNear = (edge: number) => {
    let best = 1;
    for (let far = 0; far < steps && best < LEAST_CONTRAST; far++)
      for (const at of ways.map((way) => edge + far * way))
        if (isAdded(at)) best = Math.max(best, contrastOf(seen[at], behind[edge]));
    return best;
  };
  const mask = pixels.map((_, at) => Number(isAdded(at)));
  // Of a thing at the canvas's edge, only a sliver of outline may be left.
  const isCut = (thing: number[]) =>
    (thing.length < steps ** 2 && thing.some((at) => at < width || (at + 1) % width < 2)) ||
    thing[0] > pixels.length - steps * width;
  return thingsIn(mask, width)
    .filter((thing) => !isCut(thing))
    .map((thing) => {
      const along = thing
        .filter((at) => sides.some((step) => at >= step && !isAdded(at - step)))
        .map(contrastNear);
      along.sort((one, other) => one - other);
      return {
        col: Math.floor((thing[0] % width) / canvas.cellPixels.width),
        row: Math.floor(thing[0] / width / canvas.cellPixels.height),
        contrast: along[Math.floor(along.length * (1 - share))],
      };
    });
}

/** Where `draw` adds a thing with a contrast under 3:1. It must add something. */
export async function faintThings(canvas: Canvas, draw: () => void, edge: Edge) {
  const things = await contrastsOf(canvas, draw, edge);
  if (things.length === 0) return ['nothing was drawn'];
  return things
    .filter(({ contrast }) => contrast < LEAST_CONTRAST)
    .map(({ col, row, contrast }) => `${contrast.toFixed(2)} at column ${col}, row ${row}`);
}
