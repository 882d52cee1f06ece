import type { CellPixels } from '../terminal/cells.js';
import { type Bitmap, BLOCK_CELL, type PixelSize } from './bitmap.js';
import { type Box, CELL_HEIGHT, CELL_WIDTH, type Edges, halfCell, type Point } from './geometry.js';
import { Transform } from './transform.js';

/**
 * Soft edges are blended. Hard ones step by square `dots`, which makes pixel art; by dots that are `narrow`
 * where blocks can show that; or by whole `cells`.
 */
export type EdgeStyle = 'soft' | 'dots' | 'narrow' | 'cells';

/** Half a cell: the least that can have a colour of its own in blocks, and the least dot of pixel art. */
const BLOCK_DOT = 2;

export const roundTo = (value: number, step: number): number => Math.round(value / step) * step;

/** The cell to paint blocks with. Where a font draws them every edge is hard, since a blend would be a cell wide. */
export const blockCell = (fromFont: boolean): CellPixels & { fromFont?: true } =>
  fromFont ? { ...BLOCK_CELL, fromFont } : BLOCK_CELL;

const dotOf = ({ width }: PixelSize): number => Math.max(BLOCK_DOT, Math.floor(width / 4));

/** Where a cell holds whole dots, pixel art looks the same with one pixel for each, which is far less to paint. */
export function inDots(cell: PixelSize): CellPixels {
  const zoom = dotOf(cell);
  const [width, height] = [cell.width / zoom, cell.height / zoom];
  return Number.isInteger(width) && Number.isInteger(height) ? { width, height, zoom } : cell;
}

/**
 * The coordinates that a pen draws in. A transform maps the pen's own units to the canvas's, and the size of a cell
 * maps those to pixels. It is immutable: methods such as `at` return a new one on the same bitmap.
 */
export class CoordinateSpace {
  /** The pixels will be fitted with block characters, so only edges on half cells are sharp. */
  readonly isBlocks: boolean;
  /** The terminal takes blocks from a font, so a cell parts only into top and bottom, and not cleanly. */
  readonly hasFontBlocks: boolean;
  /** From this pen's units to the canvas's. It is the same at every density, so layout may rest on it. */
  readonly transform: Transform = new Transform();
  readonly toPixels: Transform;
  readonly isHard: boolean;
  /** The steps, in pixels, that sharp edges take. */
  readonly grain: PixelSize;
  /** From the canvas's units to pixels. */
  private readonly density: Transform;

  constructor(
    readonly bitmap: Bitmap,
    readonly cellPixels: CellPixels,
  ) {
    const { width, height, zoom } = cellPixels;
    this.isBlocks = width === BLOCK_CELL.width && height === BLOCK_CELL.height && !zoom;
    this.hasFontBlocks = 'fromFont' in cellPixels;
    this.isHard = this.hasFontBlocks;
    this.density = new Transform(0, 0, width / CELL_WIDTH, height / CELL_HEIGHT);
    this.toPixels = this.density;
    this.grain = this.grainOf('soft');
  }

  /** How many of the canvas's units make one of this pen's. */
  get scale(): number {
    return Math.abs(this.transform.scaleX);
  }

  /** How many pixels make one of this pen's units. Art asks this before it adds detail. */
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
    const { bitmap, density, transform } = this;
    const corner = (x: number, y: number): Point =>
      transform.invert(Math.round(x / density.scaleX), Math.round(y / density.scaleY));
    const [[left, top], [right, bottom]] = [
      corner(bitmap.left, bitmap.top),
      corner(bitmap.right, bitmap.bottom),
    ];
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
    const { transform, toPixels, density } = this;
    return this.with({
      transform: new Transform(transform.x, transform.y),
      toPixels: density.movedTo(toPixels.x, toPixels.y),
    });
  }

  /** The canvas's own origin and units, with soft edges. */
  whole(): this {
    return this.with({ transform: new Transform(), toPixels: this.density }).edges('soft');
  }

  edges(style: EdgeStyle): this {
    return this.with({ isHard: style !== 'soft' || this.hasFontBlocks, grain: this.grainOf(style) });
  }

  /** Stretches the pen's units to whole dots each way, so that tiles meet. Layout then depends on the density. */
  tiled(round = Math.round): this {
    const { scaleX, scaleY } = this.toPixels;
    const dot = this.grain.height;
    if (scaleX % dot === 0 && scaleY % dot === 0) return this;
    return this.withPixelScale(round(scaleX / dot) * dot, round(scaleY / dot) * dot);
  }

  /** The same origin, with a unit that is this many of the canvas's across and down. */
  stretched(across: number, down: number): this {
    // The error of a division must not keep a unit from being whole dots.
    const { scaleX, scaleY } = this.density;
    return this.withPixelScale(roundTo(across * scaleX, 2 ** -20), roundTo(down * scaleY, 2 ** -20));
  }

  /**
   * Moves the origin to where edges are sharp. For layout and in blocks that is the nearest half cell, and otherwise
   * the nearest pixel or dot. In pixels it also moves by `dx` and `dy`, so that motion is smoother than the layout.
   */
  snapped(dx = 0, dy = 0): this {
    const { transform, toPixels, isBlocks } = this;
    const origin = isBlocks ? toPixels.apply(0, 0) : toPixels.apply(dx, dy);
    const [x, y] = origin.map((pixels) => roundTo(pixels, this.sharpStep));
    const laidOut = transform.movedTo(halfCell(transform.x), halfCell(transform.y));
    return this.with({ transform: laidOut, toPixels: toPixels.movedTo(x, y) });
  }

  /** The nearest length that leads from one sharp edge to another: half cells in blocks, and else dots. */
  snap(length: number): number {
    return roundTo(length * this.detail, this.sharpStep) / this.detail;
  }

  /** The same pen on another bitmap, with its origin on this pixel. */
  onto(bitmap: Bitmap, x: number, y: number): this {
    const transform = this.transform.movedTo(x / this.density.scaleX, y / this.density.scaleY);
    return this.with({ bitmap, transform, toPixels: this.toPixels.movedTo(x, y) });
  }

  /** Runs `draw`, which then changes nothing outside the box. */
  clip(box: Box, draw: () => void): void {
    this.bitmap.clip(this.toPixels.edgesOf(box), draw);
  }

  private get sharpStep(): number {
    return this.isBlocks ? BLOCK_DOT : this.grain.height;
  }

  private withPixelScale(across: number, down: number): this {
    const { toPixels, transform, density } = this;
    return this.with({
      toPixels: new Transform(toPixels.x, toPixels.y, across, down),
      transform: new Transform(transform.x, transform.y, across / density.scaleX, down / density.scaleY),
    });
  }

  private with(changes: Partial<CoordinateSpace>): this {
    return Object.assign(Object.create(Object.getPrototypeOf(this)), this, changes);
  }

  private grainOf(style: EdgeStyle): PixelSize {
    if (style === 'cells') return this.cellPixels;
    if (this.isBlocks)
      return { width: style === 'dots' || this.hasFontBlocks ? BLOCK_DOT : 1, height: BLOCK_DOT };
    const side = style === 'soft' || this.cellPixels.zoom ? 1 : dotOf(this.cellPixels);
    return { width: side, height: side };
  }
}
