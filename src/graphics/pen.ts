import { type Bitmap, BLOCK_CELL, type PixelSize } from './bitmap.js';
import { ramp, type Rgb } from './colour.js';
import {
  around,
  type Box,
  CELL_HEIGHT,
  CELL_WIDTH,
  distanceToSegment,
  type Edges,
  halfCell,
  type Point,
} from './geometry.js';
import { fillPolygon } from './polygon.js';
import { Transform } from './transform.js';

/**
 * Soft edges are blended. Hard ones step by square `dots`, which makes pixel art; by dots that are `narrow`
 * where blocks can show that; or by whole `cells`.
 */
export type EdgeStyle = 'soft' | 'dots' | 'narrow' | 'cells';

/** Corners, as points or as x, y, x, y and so on. */
export type Path = readonly (number | Point)[];

/** Half a cell: the least that can have a colour of its own in blocks, and the least dot of pixel art. */
const BLOCK_DOT = 2;

const roundTo = (value: number, step: number): number => Math.round(value / step) * step;

/**
 * The drawing context. It draws in units of its own, which a transform maps to the canvas's units, and the
 * size of a cell then maps to pixels. It never changes: `at` and its like return another on the same bitmap.
 */
export class Pen {
  /** The pixels will be fitted with block characters, so only edges on half cells are sharp. */
  readonly isBlocks: boolean;
  /** To the canvas's units. It is the same at every density, so layout may rest on it. */
  readonly transform: Transform = new Transform();
  readonly toPixels: Transform;
  readonly isHard: boolean = false;
  /** The steps that sharp edges take. */
  readonly grain: PixelSize;

  constructor(
    readonly bitmap: Bitmap,
    readonly cellPixels: PixelSize,
  ) {
    this.isBlocks = cellPixels.width === BLOCK_CELL.width && cellPixels.height === BLOCK_CELL.height;
    this.toPixels = new Transform(0, 0, cellPixels.width / CELL_WIDTH, cellPixels.height / CELL_HEIGHT);
    this.grain = this.grainOf('soft');
  }

  /** The canvas's units to one of this pen's. */
  get scale(): number {
    return Math.abs(this.transform.scaleX);
  }

  /** Pixels to one of this pen's units. Art asks this before it adds detail. */
  get detail(): number {
    return Math.abs(this.toPixels.scaleX);
  }

  /** The width of a pixel, in this pen's units. */
  get pixel(): number {
    return 1 / this.detail;
  }

  /** The least square that can have a colour of its own, in this pen's units. */
  get dot(): number {
    return this.grain.height / this.detail;
  }

  /** The part of an upright pen's space that is inside the clip, to the nearest of the canvas's units. */
  get visible(): Edges {
    const { bitmap, cellPixels, transform } = this;
    const [across, down] = [CELL_WIDTH / cellPixels.width, CELL_HEIGHT / cellPixels.height];
    const [left, top] = transform.invert(Math.round(bitmap.left * across), Math.round(bitmap.top * down));
    const [right, bottom] = transform.invert(
      Math.round(bitmap.right * across),
      Math.round(bitmap.bottom * down),
    );
    return { left, top, right, bottom };
  }

  /** Where a point lies among the cells. It does not round. */
  cellAt(x: number, y: number): { col: number; row: number } {
    const point = this.transform.apply(x, y);
    return { col: point[0] / CELL_WIDTH, row: point[1] / CELL_HEIGHT };
  }

  /** The inverse of `cellAt`. */
  pointAt(col: number, row: number): Point {
    return this.transform.invert(col * CELL_WIDTH, row * CELL_HEIGHT);
  }

  /** A pen for a part, with its origin at this point. A `facing` of -1 mirrors it. */
  at(x: number, y: number, scale = 1, facing = 1): this {
    const moved = (transform: Transform): Transform => transform.at(x, y, scale * facing, scale);
    return this.with({ transform: moved(this.transform), toPixels: moved(this.toPixels) });
  }

  yUp(): this {
    return this.with({ transform: this.transform.at(0, 0, 1, -1), toPixels: this.toPixels.at(0, 0, 1, -1) });
  }

  /** The same origin, with the canvas's units. */
  unscaled(): this {
    const { transform, toPixels, cellPixels } = this;
    return this.with({
      transform: new Transform(transform.x, transform.y),
      toPixels: new Transform(
        toPixels.x,
        toPixels.y,
        cellPixels.width / CELL_WIDTH,
        cellPixels.height / CELL_HEIGHT,
      ),
    });
  }

  edges(style: EdgeStyle): this {
    return this.with({ isHard: style !== 'soft', grain: this.grainOf(style) });
  }

  /**
   * Moves the origin to where edges are sharp: a half cell for layout and in blocks, and else only as far as
   * a pixel. Fine pixels are also moved by `dx` and `dy`, for motion that is smoother than the layout's.
   */
  snapped(dx = 0, dy = 0): this {
    const { x, y, scaleX, scaleY } = this.transform;
    const pixel = this.isBlocks
      ? this.toPixels.apply(0, 0).map(halfCell)
      : this.toPixels.apply(dx, dy).map(Math.round);
    return this.with({
      transform: new Transform(halfCell(x), halfCell(y), scaleX, scaleY),
      toPixels: new Transform(pixel[0], pixel[1], this.toPixels.scaleX, this.toPixels.scaleY),
    });
  }

  /** The nearest length that leads from one sharp edge to another: half cells in blocks, and else pixels. */
  snap(length: number): number {
    return roundTo(length * this.detail, this.isBlocks ? BLOCK_DOT : 1) / this.detail;
  }

  /** The same pen on another bitmap, with its origin on this pixel. */
  onto(bitmap: Bitmap, x: number, y: number): Pen {
    const { transform, isHard, grain } = this;
    const toPixels = new Transform(x, y, this.toPixels.scaleX, this.toPixels.scaleY);
    return Object.assign(new Pen(bitmap, this.cellPixels), { transform, toPixels, isHard, grain });
  }

  /** Runs `draw` with everything outside the box protected. */
  clip(box: Box, draw: () => void): void {
    this.bitmap.clip(this.toPixels.edgesOf(box), draw);
  }

  /** What `draw` draws shows only on what a layer has already, as shading does. */
  inside(draw: () => void): void {
    this.bitmap.staysInside = true;
    draw();
    this.bitmap.staysInside = false;
  }

  /** Only soft edges in blocks are blended. Fine ones lie on whole pixels, so that neighbours leave no seam. */
  rect(x: number, y: number, width: number, height: number, colour: Rgb, alpha = 1): void {
    const { left, top, right, bottom } = this.toPixels.edgesOf({ x, y, width, height });
    if (this.isBlocks && !this.isHard) this.bitmap.rect(left, top, right, bottom, colour, alpha);
    else
      this.bitmap.rect(
        Math.round(left),
        Math.round(top),
        Math.round(right),
        Math.round(bottom),
        colour,
        alpha,
      );
  }

  /** A rectangle with sharp edges, which never shrinks to nothing. */
  block(x: number, y: number, width: number, height: number, colour: Rgb, alpha = 1): void {
    const { left, top, right, bottom } = this.sharpEdges({ x, y, width, height });
    this.bitmap.rect(left, top, right, bottom, colour, alpha);
  }

  /** A point of light, such as a star, that is about one of the canvas's units wide. */
  speck(x: number, y: number, colour: Rgb, alpha = 1): void {
    if (this.isBlocks) this.block(x, y, 0, 0, colour, alpha);
    else this.circle(x + 0.5 / this.scale, y + 1 / this.scale, 0.45 / this.scale, colour, alpha);
  }

  /** A block by the middle of its base. Its size is rounded apart from its place, so two eyes always match. */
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
    this.roundRect(
      around((x1 + x2) / 2, (y1 + y2) / 2, Math.abs(x2 - x1) / 2, Math.abs(y2 - y1) / 2),
      radius,
      colour,
      alpha,
    );
  }

  /** Runs through the stops from top to bottom. */
  gradient(box: Box, stops: readonly Rgb[]): void {
    const { bitmap } = this;
    const { left, top, right, bottom } = this.toPixels.edgesOf(box);
    for (let row = Math.max(bitmap.top, Math.round(top)); row < Math.min(bitmap.bottom, bottom); row++)
      bitmap.rect(left, row, right, row + 1, ramp(stops, (row + 0.5 - top) / (bottom - top)), 1);
  }

  /**
   * Fills any shape, given the distance from a point to its edge: negative inside. That distance must never
   * be overstated, since whole stretches of a row are filled or skipped on one answer.
   */
  shape(bounds: Box, distance: (x: number, y: number) => number, colour: Rgb, alpha = 1): void {
    const { toPixels, detail } = this;
    const { x, y, scaleX, scaleY } = toPixels;
    const inPixels = (px: number, py: number): number =>
      distance((px - x) / scaleX, (py - y) / scaleY) * detail;
    this.bitmap.shape(
      toPixels.edgesOf(bounds),
      inPixels,
      colour,
      alpha,
      this.isHard ? this.grain : undefined,
    );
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

  /** A soft light that fades from `alpha` at its centre to nothing at `radius`. */
  glow(cx: number, cy: number, radius: number, colour: Rgb, alpha = 1): void {
    if (alpha > 0) this.bitmap.glow(this.toPixels.edgesOf(around(cx, cy, radius)), colour, alpha);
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
    const at = path.flat();
    for (let i = 2; i < at.length; i += 2)
      this.line(at[i - 2], at[i - 1], at[i], at[i + 1], thickness, colour, alpha);
  }

  roundRect({ x, y, width, height }: Box, radius: number, colour: Rgb, alpha = 1): void {
    const r = Math.max(0, Math.min(radius, width / 2, height / 2));
    const distance = (px: number, py: number): number => {
      const dx = Math.abs(px - x - width / 2) - width / 2 + r;
      const dy = Math.abs(py - y - height / 2) - height / 2 + r;
      return (dx > 0 && dy > 0 ? Math.sqrt(dx * dx + dy * dy) : Math.max(dx, dy)) - r;
    };
    this.shape({ x, y, width, height }, distance, colour, alpha);
  }

  polygon(path: Path, colour: Rgb, alpha = 1): void {
    const at = path.flat();
    const corners = Array.from({ length: at.length / 2 }, (_, i) =>
      this.toPixels.apply(at[2 * i], at[2 * i + 1]),
    );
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

  /** Pixel art from rows of letters, each a square of `size`. A letter that is not in the palette is clear. */
  sprite(
    x: number,
    y: number,
    size: number,
    rows: readonly string[],
    palette: Readonly<Record<string, Rgb>>,
  ): void {
    rows.forEach((row, down) =>
      [...row].forEach((letter, across) => {
        if (letter in palette) this.block(x + across * size, y + down * size, size, size, palette[letter]);
      }),
    );
  }

  /** Copies what is drawn in a box to another place, as a reflection does. */
  copy(box: Box, x: number, y: number): void {
    const [from, to] = [box, { ...box, x, y }].map((each) => this.toPixels.edgesOf(each));
    const [dx, dy] = [Math.round(to.left - from.left), Math.round(to.top - from.top)];
    const [left, top, right, bottom] = [to.left - dx, to.top - dy, to.right - dx, to.bottom - dy].map(
      Math.round,
    );
    this.bitmap.copy(this.bitmap, { left, top, right, bottom }, dx, dy);
  }

  private with(changes: Partial<Pick<Pen, 'transform' | 'toPixels' | 'isHard' | 'grain'>>): this {
    return Object.assign(Object.create(Object.getPrototypeOf(this)), this, changes);
  }

  private grainOf(style: EdgeStyle): PixelSize {
    if (style === 'cells') return this.cellPixels;
    if (this.isBlocks) return { width: style === 'dots' ? BLOCK_DOT : 1, height: BLOCK_DOT };
    const side = style === 'soft' ? 1 : Math.max(BLOCK_DOT, Math.floor(this.cellPixels.width / 4));
    return { width: side, height: side };
  }

  private sharpEdges(box: Box): Edges {
    const { width, height } = this.grain;
    const edges = this.toPixels.edgesOf(box);
    const left = roundTo(edges.left, width);
    const top = roundTo(edges.top, height);
    return {
      left,
      top,
      right: Math.max(left + width, roundTo(edges.right, width)),
      bottom: Math.max(top + height, roundTo(edges.bottom, height)),
    };
  }
}
