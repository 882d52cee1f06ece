import type { Canvas } from '../../../graphics/canvas.js';
import { mix, type Rgb } from '../../../graphics/colour.js';
import { around, type Point } from '../../../graphics/geometry.js';
import { LayerCache } from '../../../graphics/layer.js';
import type { Pen } from '../../../graphics/pen.js';
import { DOT_COLOURS, PAPER } from './palette.js';

export interface DotStyle {
  radius: number;
  /** Each colour has a shape of its own, as it always has in plain characters. */
  shapes?: boolean;
  /** In plain characters, shows the dot in reverse. */
  lit?: boolean;
  /** From 0 to 1, how far it has sunk into the paper. */
  fade?: number;
}

/** Up to this radius, in blocks, soft edges would blur a dot into a square. */
const LARGEST_CRISP = 5;

const DISC = 0;
const SQUARE = 2;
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

/** Half the height of a dot in plain characters, in units. */
export const plainRadius = (radius: number): number => (radius >= 7 ? 8 : 4);

/** Enough for every colour, bright and faded, and the sizes of those that are shrinking. */
const sprites = new LayerCache(64);

export function drawDot(canvas: Canvas, [x, y]: Point, colour: number, style: DotStyle): void {
  const ink = mix(DOT_COLOURS[colour], PAPER, style.fade ?? 0);
  if (canvas.plain) return drawPlainArt(canvas, [x, y], [SMALL_ART[colour], LARGE_ART[colour]], ink, style);
  // A small disc in a font's blocks is mostly seams, and a square has none.
  const usual = canvas.hasFontBlocks && style.radius <= LARGEST_CRISP ? SQUARE : DISC;
  const shape = style.shapes ? colour : usual;
  // In blocks, flat edges are sharp only on half cells.
  const radius =
    shape === DISC ? Math.round(style.radius) : Math.floor(style.radius / canvas.dot) * canvas.dot;
  if (radius < 1) return;
  const paint = (pen: Pen): void => paintDot(pen, shape, radius, ink);
  sprites.get(canvas, `${shape} ${ink}`, around(0, 0, radius + 1), paint).draw(canvas, x, y);
}

function paintDot(pen: Pen, shape: number, radius: number, ink: Rgb): void {
  const isCrisp = pen.isBlocks && radius <= LARGEST_CRISP;
  pen
    .edges(isCrisp ? 'narrow' : 'soft')
    .at(0, 0, radius)
    .shape(around(0, 0, 1.1), SHAPES[shape], ink);
  // A disc gets thin caps, which all but a font's blocks can show.
  if (isCrisp && radius === LARGEST_CRISP && !pen.hasFontBlocks) pen.rect(-2, -radius, 4, 2 * radius, ink);
}

export function drawPlainArt(
  canvas: Canvas,
  [x, y]: Point,
  [small, large]: readonly (readonly string[])[],
  ink: Rgb,
  dot: DotStyle,
): void {
  const art = plainRadius(dot.radius) > 4 ? large : small;
  const { col, row } = canvas.cellAt(x, y);
  const top = Math.round(row - art.length / 2);
  const style = dot.lit ? { fg: 0, bg: ink, marked: true } : { fg: ink };
  art.forEach((line, down) => canvas.text(col, top + down, line, { ...style, bold: true, align: 'centre' }));
}

/** A line through the points, for dots to be drawn over. `bars` are its plain characters across and down. */
export function drawLinks(canvas: Canvas, points: Point[], radius: number, ink: Rgb, bars = '=|'): void {
  points.slice(1).forEach(([x2, y2], index) => {
    const [x1, y1] = points[index];
    if (!canvas.plain) return canvas.line(x1, y1, x2, y2, 2 * Math.ceil(radius / 4.5), ink);
    const from = canvas.cellAt(Math.min(x1, x2), Math.min(y1, y2));
    const to = canvas.cellAt(Math.max(x1, x2), Math.max(y1, y2));
    const [cols, rows] = [Math.round(to.col - from.col), Math.round(to.row - from.row)];
    if (cols > 0) canvas.art(from.col, from.row - 1, Array<string>(2).fill(bars[0].repeat(cols)), ink);
    else canvas.art(from.col - 1, from.row, Array<string>(rows).fill(bars[1].repeat(2)), ink);
  });
}
