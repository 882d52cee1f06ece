import { ramp, type Rgb } from './colour.js';
import {
  around,
  type Box,
  distanceToRoundBox,
  distanceToSegment,
  type Edges,
  type Point,
} from './geometry.js';
import { fillPolygon } from './polygon.js';
import { roundTo, CoordinateSpace } from './coordinate-space.js';

/** Corners, as points or as x, y, x, y and so on. */
type Path = readonly (number | Point)[];

/** The same as `path.flat()`, which takes longer than filling a small polygon. */
function coordinatesOf(path: Path): number[] {
  const coordinates: number[] = [];
  for (const part of path)
    if (typeof part === 'number') coordinates.push(part);
    else coordinates.push(part[0], part[1]);
  return coordinates;
}

/** The drawing context: shapes in units of its own, at any pixel density, with soft or hard edges. */
export class Pen extends CoordinateSpace {
  /** For shading a `Layer`: what `draw` draws shows only on pixels that are already painted. */
  inside(draw: () => void): void {
    this.bitmap.staysInside = true;
    draw();
    this.bitmap.staysInside = false;
  }

  /** Only soft edges in blocks are blended. Others lie on whole pixels or dots, so that neighbours leave no seam. */
  rect(x: number, y: number, width: number, height: number, colour: Rgb, alpha = 1): void {
    const { left, top, right, bottom } = this.toPixels.edgesOf({ x, y, width, height });
    const step = this.isBlocks ? 1 : this.grain.width;
    const place = (edge: number): number => (this.isBlocks && !this.isHard ? edge : roundTo(edge, step));
    this.bitmap.rect(place(left), place(top), place(right), place(bottom), colour, alpha);
  }

  /** A rectangle with sharp edges, which never shrinks to nothing. */
  block(x: number, y: number, width: number, height: number, colour: Rgb, alpha = 1): void {
    const { left, top, right, bottom } = this.sharpEdges({ x, y, width, height });
    this.bitmap.rect(left, top, right, bottom, colour, alpha);
  }

  /** Something small and round, such as a star or a bulb, which blocks can show only as a block. */
  spot(x: number, y: number, width: number, height: number, colour: Rgb, alpha = 1): void {
    if (this.isBlocks) this.block(x, y, width, height, colour, alpha);
    else this.ellipse(x + width / 2, y + height / 2, width / 2, height / 2, colour, alpha);
  }

  /** A block placed by the middle of its base. Its size and place are rounded separately, so two eyes always match. */
  box(x: number, y: number, width: number, height: number, colour: Rgb): void {
    const { grain, toPixels } = this;
    const [middle, base] = toPixels.apply(x, y);
    const wide = Math.max(grain.width, roundTo(width * this.detail, grain.width));
    const tall = Math.max(grain.height, roundTo(height * Math.abs(toPixels.scaleY), grain.height));
    const [left, bottom] = [roundTo(middle - wide / 2, grain.width), roundTo(base, grain.height)];
    this.bitmap.rect(left, bottom - tall, left + wide, bottom, colour, 1);
  }

  /** A block with round corners. */
  roundBlock(box: Box, radius: number, colour: Rgb, alpha = 1): void {
    const { left, top, right, bottom } = this.sharpEdges(box);
    const [[x1, y1], [x2, y2]] = [this.toPixels.invert(left, top), this.toPixels.invert(right, bottom)];
    const sharp = around((x1 + x2) / 2, (y1 + y2) / 2, Math.abs(x2 - x1) / 2, Math.abs(y2 - y1) / 2);
    this.roundRect(sharp, radius, colour, alpha);
  }

  /** Runs through the stops from top to bottom. */
  gradient(box: Box, stops: readonly Rgb[]): void {
    const { bitmap } = this;
    const { left, top, right, bottom } = this.toPixels.edgesOf(box);
    for (let row = Math.max(bitmap.top, Math.round(top)); row < Math.min(bitmap.bottom, bottom); row++)
      bitmap.rect(left, row, right, row + 1, ramp(stops, (row + 0.5 - top) / (bottom - top)), 1);
  }

  /** A veil of one colour, whose alpha runs evenly from the top of the box to its bottom. */
  fade(box: Box, colour: Rgb, from: number, to: number): void {
    const { bitmap } = this;
    const { left, top, right, bottom } = this.toPixels.edgesOf(box);
    const alphaAt = (y: number): number => from + ((to - from) * (y - top)) / (bottom - top);
    for (let row = Math.max(bitmap.top, Math.round(top)); row + 0.5 < Math.min(bitmap.bottom, bottom); row++)
      bitmap.rect(left, row, right, row + 1, colour, alphaAt(row + 0.5));
  }

  /**
   * Fills any shape, given the distance from a point to its edge: negative inside. That distance must never
   * be overstated, since whole stretches of a row are filled or skipped on one answer.
   */
  shape(bounds: Box, distance: (x: number, y: number) => number, colour: Rgb, alpha = 1): void {
    this.bitmap.shape(this.toPixels, bounds, distance, colour, alpha, this.isHard ? this.grain : undefined);
  }

  circle(cx: number, cy: number, radius: number, colour: Rgb, alpha = 1): void {
    const distance = (x: number, y: number): number =>
      Math.sqrt((x - cx) * (x - cx) + (y - cy) * (y - cy)) - radius;
    this.shape(around(cx, cy, radius), distance, colour, alpha);
  }

  /** `radius` is that of the middle of the band. */
  ring(cx: number, cy: number, radius: number, thickness: number, colour: Rgb, alpha = 1): void {
    const half = Math.max(thickness, this.isHard ? this.dot : 0) / 2;
    const distance = (x: number, y: number): number =>
      Math.abs(Math.sqrt((x - cx) * (x - cx) + (y - cy) * (y - cy)) - radius) - half;
    this.shape(around(cx, cy, radius + half), distance, colour, alpha);
  }

  ellipse(cx: number, cy: number, rx: number, ry: number, colour: Rgb, alpha = 1): void {
    const { pixel } = this;
    const distance = (x: number, y: number): number => {
      const u = (x - cx) / rx;
      const v = (y - cy) / ry;
      const reach = Math.sqrt(u * u + v * v);
      const least = (reach - 1) * Math.min(rx, ry);
      if (Math.abs(least) > pixel || reach === 0) return least;
      // This closer estimate may overstate, so it is trusted for no more than a pixel.
      const near = (reach * (reach - 1)) / Math.sqrt((u * u) / (rx * rx) + (v * v) / (ry * ry));
      return Math.max(-pixel, Math.min(pixel, near));
    };
    this.shape(around(cx, cy, rx, ry), distance, colour, alpha);
  }

  /** A soft light that fades from `alpha` at its centre to nothing at `radius`, or at `down` above and below. */
  glow(cx: number, cy: number, radius: number, colour: Rgb, alpha = 1, down = radius): void {
    if (alpha > 0) this.bitmap.glow(this.toPixels.edgesOf(around(cx, cy, radius, down)), colour, alpha);
  }

  /** With round ends. A hard one is always thick enough to leave no gaps. */
  line(x1: number, y1: number, x2: number, y2: number, thickness: number, colour: Rgb, alpha = 1): void {
    const half = Math.max(thickness, this.isHard ? 1.1 * this.dot : 0) / 2;
    const bounds = around(
      (x1 + x2) / 2,
      (y1 + y2) / 2,
      Math.abs(x2 - x1) / 2 + half,
      Math.abs(y2 - y1) / 2 + half,
    );
    this.shape(bounds, (x, y) => distanceToSegment(x, y, x1, y1, x2, y2) - half, colour, alpha);
  }

  /** Lines from corner to corner. */
  stroke(path: Path, thickness: number, colour: Rgb, alpha = 1): void {
    const at = coordinatesOf(path);
    for (let i = 2; i < at.length; i += 2)
      this.line(at[i - 2], at[i - 1], at[i], at[i + 1], thickness, colour, alpha);
  }

  roundRect(box: Box, radius: number, colour: Rgb, alpha = 1): void {
    const r = Math.max(0, Math.min(radius, box.width / 2, box.height / 2));
    const { bitmap, toPixels } = this;
    const draw = (): void => this.shape(box, (x, y) => distanceToRoundBox(x, y, box, r), colour, alpha);
    const { left, top, right, bottom } = toPixels.edgesOf(box);
    const [from, to] = [Math.ceil(left + r * this.detail), Math.floor(right - r * this.detail)];
    if (this.isBlocks || this.isHard || to <= from) return draw();
    // Only the ends are curved, and a long straight edge is far quicker as a rectangle.
    bitmap.rect(from, top, to, bottom, colour, alpha);
    bitmap.clip({ left: -Infinity, top: -Infinity, right: from, bottom: Infinity }, draw);
    bitmap.clip({ left: to, top: -Infinity, right: Infinity, bottom: Infinity }, draw);
  }

  polygon(path: Path, colour: Rgb, alpha = 1): void {
    const at = coordinatesOf(path);
    const corners: Point[] = [];
    for (let i = 0; i + 1 < at.length; i += 2) corners.push(this.toPixels.apply(at[i], at[i + 1]));
    fillPolygon(this.bitmap, corners, colour, alpha, this.isHard ? this.grain : undefined);
  }

  /** Fills from a skyline down to the bottom of the box: hills, waves and the like. */
  skyline(box: Box, heightAt: (x: number) => number, colour: Rgb, alpha = 1): void {
    const { toPixels, grain } = this;
    const topAt = (px: number): number => {
      const middle = (Math.floor(px / grain.width) + 0.5) * grain.width;
      const top = toPixels.y + heightAt((middle - toPixels.x) / toPixels.scaleX) * toPixels.scaleY;
      return this.isHard ? roundTo(top, grain.height) : top;
    };
    this.clip(box, () => this.bitmap.skyline(topAt, colour, alpha));
  }

  /** Pixel art from rows of letters, each a square of one unit. A letter that is not in the palette is clear. */
  sprite(rows: readonly string[], palette: Readonly<Record<string, Rgb>>): void {
    rows.forEach((row, y) =>
      [...row].forEach((letter, x) => letter in palette && this.block(x, y, 1, 1, palette[letter])),
    );
  }

  /** Copies what is drawn in a box to another place, as a reflection does. */
  copy(box: Box, x: number, y: number): void {
    const to = this.sharpEdges({ ...box, x, y });
    const from = this.sharpEdges(box);
    const [dx, dy] = [to.left - from.left, to.top - from.top];
    this.bitmap.copy(this.bitmap, { ...from, bottom: to.bottom - dy }, dx, dy);
  }

  /** Rounds the colours inside the clip to a coarser scale. A picture in few colours is far less to send. */
  posterise(): void {
    const { pixels, width, left, top, right, bottom } = this.bitmap;
    for (let row = top; row < bottom; row++)
      for (let at = row * width + left; at < row * width + right; at++)
        pixels[at] = (pixels[at] & ~0x070707) | 0x040404;
  }

  private sharpEdges(box: Box): Edges {
    const { width, height } = this.grain;
    const edges = this.toPixels.edgesOf(box);
    const [left, top] = [roundTo(edges.left, width), roundTo(edges.top, height)];
    const right = Math.max(left + width, roundTo(edges.right, width));
    return { left, top, right, bottom: Math.max(top + height, roundTo(edges.bottom, height)) };
  }
}
