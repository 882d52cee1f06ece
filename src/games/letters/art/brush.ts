import { darken, WHITE, type Rgb } from '../../../graphics/colour.js';
import { arc, curve } from '../../../graphics/curves.js';
import type { Point } from '../../../graphics/geometry.js';
import { within } from '../../../graphics/mask.js';
import type { Pen } from '../../../graphics/pen.js';
import { drawStrokes } from '../../../graphics/strokes.js';
import { INK } from './colours.js';

/** A path in SVG's notation, or its points. */
type Path = string | Point[];

const OUTLINE = 0.55;
const pointsOf = (path: Path): Point[] => (typeof path === 'string' ? curve(path) : path);

/** Paints in the book's manner: flat colour, which fine pixels give an outline, a shaded side and a shine. */
export class Brush {
  constructor(private readonly pen: Pen) {}

  /** A solid part. What `pattern` paints stays inside it. */
  part(path: Path, colour: Rgb, pattern?: () => void): void {
    const { pen } = this;
    const points = pointsOf(path);
    pen.polygon(points, pen.isBlocks ? colour : darken(colour, 0.13));
    within(pen, points, () => {
      if (!pen.isBlocks) pen.at(-0.7, -0.9).polygon(points, colour);
      pattern?.();
    });
    if (!pen.isBlocks) drawStrokes(pen, [[...points, points[0]]], OUTLINE, darken(colour, 0.5));
  }

  oval(x: number, y: number, rx: number, ry: number, colour: Rgb, pattern?: () => void): void {
    this.part(arc(x, y, rx, ry), colour, pattern);
  }

  /** A leg, a stalk or a handle. */
  limb(path: Path, width: number, colour: Rgb): void {
    if (!this.pen.isBlocks) this.line(path, width + 2 * OUTLINE, darken(colour, 0.5));
    this.line(path, width, colour);
  }

  patch(path: Path, colour: Rgb): void {
    this.pen.polygon(pointsOf(path), colour);
  }

  spot(x: number, y: number, rx: number, ry: number, colour: Rgb): void {
    this.pen.ellipse(x, y, rx, ry, colour);
  }

  line(path: Path, width: number, colour: Rgb): void {
    drawStrokes(
      this.pen,
      [pointsOf(path)],
      Math.max(width, this.pen.isBlocks ? 1.5 * this.pen.pixel : 0),
      colour,
    );
  }

  /** A line that blocks would only smudge. */
  hair(path: Path, colour = INK, width = 0.5): void {
    if (!this.pen.isBlocks) this.line(path, width, colour);
  }

  shine(path: string): void {
    if (!this.pen.isBlocks) drawStrokes(this.pen, [curve(path)], 1.1, WHITE, 0.7);
  }

  blush(x: number, y: number): void {
    if (!this.pen.isBlocks) this.pen.ellipse(x, y, 1.5, 1, 0xff6f7d, 0.55);
  }

  eye(x: number, y: number, radius = 1.15): void {
    this.pen.spot(x - radius, y - radius * 1.1, radius * 2, radius * 2.2, INK);
    if (!this.pen.isBlocks) this.pen.circle(x + radius * 0.3, y - radius * 0.4, radius * 0.36, WHITE);
  }

  /** Paints with the origin moved. */
  at(x: number, y: number, scale: number, paint: (brush: Brush) => void): void {
    paint(new Brush(this.pen.at(x, y, scale)));
  }

  /** Paints the right side, and its mirror image on the left. */
  bothSides(paint: (brush: Brush) => void): void {
    for (const facing of [-1, 1]) paint(new Brush(this.pen.at(0, 0, 1, facing)));
  }
}
