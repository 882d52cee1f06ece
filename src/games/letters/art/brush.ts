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
const EYE = 1.15;
const pointsOf = (path: Path): Point[] => (typeof path === 'string' ? curve(path) : path);

/** Paints the pictures of words in flat colours, which is all that blocks can show. */
export class Brush {
  constructor(protected readonly pen: Pen) {}

  /** A solid part. What `pattern` paints stays inside it. */
  part(path: Path, colour: Rgb, pattern?: () => void): void {
    const points = pointsOf(path);
    this.pen.polygon(points, colour);
    within(this.pen, points, () => pattern?.());
  }

  oval(x: number, y: number, rx: number, ry: number, colour: Rgb, pattern?: () => void): void {
    this.part(arc(x, y, rx, ry), colour, pattern);
  }

  /** A leg, a stalk or a handle. */
  limb(path: Path, width: number, colour: Rgb): void {
    this.line(path, width, colour);
  }

  patch(path: Path, colour: Rgb): void {
    this.pen.polygon(pointsOf(path), colour);
  }

  spot(x: number, y: number, rx: number, ry: number, colour: Rgb): void {
    this.pen.ellipse(x, y, rx, ry, colour);
  }

  line(path: Path, width: number, colour: Rgb): void {
    drawStrokes(this.pen, [pointsOf(path)], Math.max(width, 1.5 * this.pen.pixel), colour);
  }

  // Blocks would only smudge these three.
  hair(path: Path, colour?: Rgb, width?: number): void;
  hair(): void {}
  shine(path: string): void;
  shine(): void {}
  blush(x: number, y: number): void;
  blush(): void {}

  eye(x: number, y: number, radius = EYE): void {
    this.pen.spot(x - radius, y - radius * 1.1, radius * 2, radius * 2.2, INK);
  }

  /** Paints with the origin moved. */
  at(x: number, y: number, scale: number, paint: (brush: Brush) => void): void {
    paint(this.on(this.pen.at(x, y, scale)));
  }

  /** Paints the right side, and its mirror image on the left. */
  bothSides(paint: (brush: Brush) => void): void {
    for (const facing of [-1, 1]) paint(this.on(this.pen.at(0, 0, 1, facing)));
  }

  protected on(pen: Pen): Brush {
    return new Brush(pen);
  }
}

/** The brush for pixels, which adds outlines, a shaded side and highlights. */
export class PixelBrush extends Brush {
  override part(path: Path, colour: Rgb, pattern?: () => void): void {
    const points = pointsOf(path);
    super.part(points, darken(colour, 0.13), () => {
      this.pen.at(-0.7, -0.9).polygon(points, colour);
      pattern?.();
    });
    this.line([...points, points[0]], OUTLINE, darken(colour, 0.5));
  }

  override limb(path: Path, width: number, colour: Rgb): void {
    this.line(path, width + 2 * OUTLINE, darken(colour, 0.5));
    this.line(path, width, colour);
  }

  override line(path: Path, width: number, colour: Rgb): void {
    drawStrokes(this.pen, [pointsOf(path)], width, colour);
  }

  override hair(path: Path, colour = INK, width = 0.5): void {
    this.line(path, width, colour);
  }

  override shine(path: string): void {
    drawStrokes(this.pen, [curve(path)], 1.1, WHITE, 0.7);
  }

  override blush(x: number, y: number): void {
    this.pen.ellipse(x, y, 1.5, 1, 0xff6f7d, 0.55);
  }

  override eye(x: number, y: number, radius = EYE): void {
    super.eye(x, y, radius);
    this.pen.circle(x + radius * 0.3, y - radius * 0.4, radius * 0.36, WHITE);
  }

  protected override on(pen: Pen): Brush {
    return new PixelBrush(pen);
  }
}
