import type { Bitmap } from '../../../graphics/bitmap.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { mix, type Rgb } from '../../../graphics/colour.js';
import { CELL_HEIGHT, CELL_WIDTH, type Point } from '../../../graphics/geometry.js';
import { LayerCache } from '../../../graphics/layer-cache.js';
import { DOT_COLOURS, PAPER } from './palette.js';

interface DotStyle {
  radius: number;
  /** Each colour has a shape of its own, as it always has in plain characters. */
  shapes?: boolean;
  /** In plain characters, shows the dot in reverse. */
  lit?: boolean;
  /** From 0 to 1, how far it has sunk into the paper. */
  fade?: number;
}

/** Up to this radius, soft edges would blur a dot into a square. */
const LARGEST_CRISP = 5;

const DISC = 0;
/** The distance to the edge of each colour's shape, for a radius of 1: disc, triangle, square, cross and ring. */
const SHAPES: readonly ((x: number, y: number) => number)[] = [
  (x, y) => Math.hypot(x, y) - 1,
  (x, y) => Math.max(y - 1, (2 * Math.abs(x) - y - 1.2) / Math.sqrt(5), -1 - y),
  (x, y) => Math.max(Math.abs(x), Math.abs(y)) - 1,
  (x, y) =>
    Math.max(Math.abs(Math.abs(x) - Math.abs(y)) / Math.SQRT2 - 0.24, Math.abs(x) - 1, Math.abs(y) - 1),
  (x, y) => Math.abs(Math.hypot(x, y) - 0.78) - 0.26,
];

// prettier-ignore
const SMALL_ART = [
  ['.@@.',
   "'@@'"],
  [' /\\ ',
   '/__\\'],
  ['####',
   '####'],
  ['\\\\//',
   '//\\\\'],
  ['/--\\',
   '\\--/'],
];

// prettier-ignore
const LARGE_ART = [
  [' .@@@@. ',
   '@@@@@@@@',
   '@@@@@@@@',
   " '@@@@' "],
  ['   /\\   ',
   '  /^^\\  ',
   ' /^^^^\\ ',
   '/______\\'],
  ['########',
   '########',
   '########',
   '########'],
  [' \\\\  // ',
   '  \\\\//  ',
   '  //\\\\  ',
   ' //  \\\\ '],
  [' .----. ',
   '/      \\',
   '\\      /',
   " '----' "],
];

/** Half the height of a dot in plain characters, in pixels. */
export const plainRadius = (radius: number): number => (radius >= 7 ? 8 : 4);

/** Enough for every colour, bright and faded, and the sizes of those that are shrinking. */
const sprites = new LayerCache(64);

export function drawDot(canvas: Canvas, [x, y]: Point, colour: number, style: DotStyle): void {
  const ink = mix(DOT_COLOURS[colour], PAPER, style.fade ?? 0);
  if (canvas.plain)
    return drawPlainDot(
      canvas,
      [x, y],
      (plainRadius(style.radius) > 4 ? LARGE_ART : SMALL_ART)[colour],
      ink,
      style,
    );
  const shape = style.shapes ? colour : DISC;
  // Flat edges are sharp only on even pixels.
  const radius = shape === DISC ? Math.round(style.radius) : 2 * Math.floor(style.radius / 2);
  if (radius < 1) return;
  const middle = radius + 1;
  const sprite = sprites.get(`${shape}:${ink}`, 2 * middle, 2 * middle, (layer) =>
    paintDot(layer, shape, radius, ink),
  );
  canvas.image(sprite, x - middle, y - middle);
}

function paintDot(layer: Bitmap, shape: number, radius: number, ink: Rgb): void {
  const middle = layer.width / 2;
  const bounds = { x: 0, y: 0, width: layer.width, height: layer.height };
  const distance = (x: number, y: number): number => radius * SHAPES[shape](x / radius, y / radius);
  if (radius > LARGEST_CRISP) return layer.shape(bounds, (x, y) => distance(x - middle, y - middle), ink);
  // Each quarter of a cell is wholly in or out. A disc gets thin caps, which block characters can also show.
  layer.shape(
    bounds,
    (x, y) => (distance(x - middle, 2 * Math.floor((y - middle) / 2) + 1) < 0 ? -1 : 1),
    ink,
  );
  if (radius === LARGEST_CRISP) layer.rect(middle - 2, middle - radius, 4, 2 * radius, ink);
}

function drawPlainDot(canvas: Canvas, [x, y]: Point, art: string[], ink: Rgb, { lit }: DotStyle): void {
  const col = x / CELL_WIDTH - art[0].length / 2;
  const top = Math.round(y / CELL_HEIGHT - art.length / 2);
  const style = lit ? { fg: 0, bg: ink, marked: true } : { fg: ink };
  art.forEach((line, down) => canvas.text(col, top + down, line, { ...style, bold: true }));
}

/** A line through the points, for dots to be drawn over. `bars` are its plain characters across and down. */
export function drawLinks(canvas: Canvas, points: Point[], radius: number, ink: Rgb, bars = '=|'): void {
  points.slice(1).forEach(([x2, y2], index) => {
    const [x1, y1] = points[index];
    if (!canvas.plain) return canvas.line(x1, y1, x2, y2, 2 * Math.ceil(radius / 4.5), ink);
    const cols = Math.round(Math.abs(x2 - x1) / CELL_WIDTH);
    const rows = Math.round(Math.abs(y2 - y1) / CELL_HEIGHT);
    const [col, row] = [Math.min(x1, x2) / CELL_WIDTH, Math.min(y1, y2) / CELL_HEIGHT];
    if (cols > 0) canvas.art(col, row - 1, Array<string>(2).fill(bars[0].repeat(cols)), ink);
    else canvas.art(col - 1, row, Array<string>(rows).fill(bars[1].repeat(2)), ink);
  });
}
