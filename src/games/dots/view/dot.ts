import type { Canvas } from '../../../graphics/canvas.js';
import { lighten, mix, type Rgb } from '../../../graphics/colour.js';
import { around, type Point } from '../../../graphics/geometry.js';
import { LayerCache } from '../../../graphics/layer.js';
import type { Pen } from '../../../graphics/pen.js';
import type { DotFigure } from '../looks/dot-looks.js';
import { DOT_COLOURS, PAPER } from './palette.js';

export interface DotStyle {
  radius: number;
  /** Each colour has a shape of its own, as it always has in plain characters. */
  shapes?: boolean;
  /** The look that was bought. `shapes` comes first, since some players need those. */
  figure?: DotFigure;
  /** In plain characters, shows the dot in reverse. */
  lit?: boolean;
  /** From 0 to 1, how far it has faded into the background. */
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

/** Enough for every colour, bright and faded, and the sizes of those that are shrinking. */
const sprites = new LayerCache(64);

export function drawDot(canvas: Canvas, [x, y]: Point, colour: number, style: DotStyle): void {
  const ink = mix(DOT_COLOURS[colour], PAPER, style.fade ?? 0);
  if (style.figure && !style.shapes)
    return drawFigure(canvas, [x, y], style.figure, Math.round(style.radius), ink);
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

function drawFigure(canvas: Canvas, at: Point, figure: DotFigure, radius: number, ink: Rgb): void {
  const paint = (pen: Pen): void => {
    if (pen.isBlocks && radius >= 4 && radius <= LARGEST_CRISP)
      paintQuadrants(pen, figure.quadrants, ink, lighten(ink, 0.55));
    else figure.paint(pen.at(0, 0, radius), ink);
  };
  if (radius >= 1)
    sprites
      .get(canvas, `${figure.quadrants} ${radius} ${ink}`, around(0, 0, Math.ceil(radius * 1.25)), paint)
      .draw(canvas, ...at);
}

/** Paints 8×4 quadrants about the origin: `#` in the ink, and `+` in the light. */
export function paintQuadrants(pen: Pen, quadrants: readonly string[], ink: Rgb, light: Rgb): void {
  quadrants.forEach((row, down) =>
    [...row].forEach((mark, across) => {
      if (mark !== '.') pen.block(across - 4, 2 * down - 4, 1, 2, mark === '#' ? ink : light);
    }),
  );
}

function paintDot(pen: Pen, shape: number, radius: number, ink: Rgb): void {
  const isCrisp = pen.isBlocks && radius <= LARGEST_CRISP;
  pen
    .edges(isCrisp ? 'narrow' : 'soft')
    .at(0, 0, radius)
    .shape(around(0, 0, 1.1), SHAPES[shape], ink);
  // A thin cap above and below rounds the disc. Blocks that come from a font cannot show it.
  if (isCrisp && radius === LARGEST_CRISP && !pen.hasFontBlocks) pen.rect(-2, -radius, 4, 2 * radius, ink);
}

/** A line through the points, for dots to be drawn over. */
export function drawLinks(canvas: Canvas, points: Point[], radius: number, ink: Rgb): void {
  points
    .slice(1)
    .forEach((to, index) => canvas.line(...points[index], ...to, 2 * Math.ceil(radius / 4.5), ink));
}
