import { mix, type Rgb } from '../../../graphics/colour.js';
import { around, type Box, type Point } from '../../../graphics/geometry.js';
import { Layer } from '../../../graphics/layer.js';
import type { Pen } from '../../../graphics/pen.js';
import { PAINT } from './paints.js';
import { dome, isFine, outline, starburst } from './shapes.js';

type Shape = (pen: Pen, colour: Rgb) => void;

/** Shadows lean to violet and lights to cream, which is livelier than black and white. */
export const shadowOf = (colour: Rgb, amount = 0.3): Rgb => mix(colour, 0x4a2488, amount);
export const lightOf = (colour: Rgb, amount = 0.5): Rgb => mix(colour, 0xfffce8, amount);

/**
 * Draws the parts of a figure, with y upwards. Where a cell has enough dots, each part is lit from above,
 * shaded underneath, and outlined where it overlaps another.
 */
export class ShadedPen {
  constructor(private readonly pen: Pen) {}

  ellipse(x: number, y: number, rx: number, ry: number, colour: Rgb): void {
    this.part(around(x, y, rx, ry), colour, (pen, tone) => pen.ellipse(x, y, rx, ry, tone));
  }

  circle(x: number, y: number, radius: number, colour: Rgb): void {
    this.ellipse(x, y, radius, radius, colour);
  }

  /** By the middle of its base. */
  box(x: number, y: number, width: number, height: number, colour: Rgb): void {
    const box = { x: x - width / 2, y, width, height };
    this.part(box, colour, (pen, tone) => pen.box(x, y, width, height, tone));
  }

  dome(x: number, y: number, rx: number, height: number, colour: Rgb, plumpness?: number): void {
    const box = { x: x - rx, y, width: 2 * rx, height };
    this.part(box, colour, (pen, tone) => dome(pen.at(x, y), rx, height, tone, plumpness));
  }

  star(x: number, y: number, outer: number, inner: number, points: number, colour: Rgb, turn = 0): void {
    const shape: Shape = (pen, tone) => starburst(pen.at(x, y), outer, inner, points, tone, turn);
    this.part(around(x, y, outer), colour, shape, inner);
  }

  /** From corner to corner, as x, y, x, y and so on. */
  limb(path: number[], thickness: number, colour: Rgb): void {
    const shape: Shape = (pen, tone) => pen.stroke(path, thickness, tone);
    this.part(boundsOf(path, thickness / 2), colour, shape, thickness);
  }

  polygon(path: readonly (number | Point)[], colour: Rgb): void {
    this.part(boundsOf(path.flat(), 0), colour, (pen, tone) => pen.polygon(path, tone));
  }

  private part(box: Box, colour: Rgb, shape: Shape, girth = Math.min(box.width, box.height)): void {
    const { pen } = this;
    if (!isFine(pen)) return shape(pen, colour);
    const { dot } = pen;
    const room = { x: box.x - dot, y: box.y - dot, width: box.width + 2 * dot, height: box.height + 2 * dot };
    const shade = Math.max(dot, pen.snap(girth * 0.14));
    const body = new Layer(pen, room, (blank) => shape(blank, lightOf(colour)));
    const shaded = new Layer(pen, room, (blank) => {
      body.draw(blank, 0, 0, { tint: shadowOf(colour) });
      blank.inside(() => body.draw(blank, shade / 3, shade + dot, { tint: colour }));
    });
    const lit = new Layer(pen, room, (blank) => {
      body.draw(blank);
      blank.inside(() => shaded.draw(blank, 0, -dot));
    });
    pen.inside(() => outline(pen, body, mix(shadowOf(colour), PAINT.ink, 0.5)));
    lit.draw(pen);
  }
}

function boundsOf(path: number[], margin: number): Box {
  const [xs, ys] = [0, 1].map((axis) => path.filter((_, index) => index % 2 === axis));
  const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
}
