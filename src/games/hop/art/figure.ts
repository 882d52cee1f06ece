import { Bitmap, CLEAR } from '../../../graphics/bitmap.js';
import type { Rgb } from '../../../graphics/colour.js';
import { CELL_HEIGHT, CELL_WIDTH } from '../../../graphics/geometry.js';
import { sprite } from '../../../graphics/sprite.js';
import { LETTERS, PAINT } from './paints.js';
import { DOT, type Grain, Pen, snap } from './pen.js';

/** Rows of characters for each pose. The first pose stands in for any that is missing. */
type Sheet = Record<string, readonly string[]>;

/** Something to draw, facing right, in each of the looks. Its origin is the middle of its base. */
export interface Figure {
  /** How far it may reach from its origin, in cells. */
  reach: number;
  /** Its origin is its centre instead. */
  centred?: boolean;
  /** Part of the background: it has no outline, and stays small in plain characters. */
  quiet?: boolean;
  paint(pen: Pen, pose: string): void;
  /** Drawn dot by dot, for windows too small for `paint`. */
  dots?: Sheet;
  /** An outline for its dots too, if it is as pale as clouds and snow. Ink would run into its eyes. */
  rim?: Rgb;
  /** In plain characters, with their colour, and the one that fills its shape in a large window. */
  text: Sheet;
  ink: Rgb;
  letter?: string;
}

/** A figure made ready for one size. `x` and `y` are its origin within the bitmap. */
interface Stamp {
  bitmap: Bitmap;
  x: number;
  y: number;
}

/** From this many pixels to a cell, there is room for painted shapes and their outlines. */
const FINE_UNIT = 10;
const MOST_SIZES = 6;

const stamps = new Map<number, Map<Figure, Map<string, Stamp>>>();

/** Reads poses that are drawn side by side, under their names. */
export function sheet(drawing: string): Sheet {
  const [names, ...rows] = drawing
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/ +/));
  return Object.fromEntries(names.map((name, index) => [name, rows.map((row) => row[index])]));
}

export function poseIn(poses: Sheet, pose: string): readonly string[] {
  return poses[pose] ?? Object.values(poses)[0];
}

function fromDots(figure: Figure, rows: readonly string[]): Stamp {
  const dots = sprite(rows, LETTERS);
  const margin = figure.rim === undefined ? 0 : DOT;
  const [width, height] = [dots.width * DOT, dots.height * DOT];
  // No margin underneath: the feet stand on the ground, and not on a line.
  const bitmap = new Bitmap(width + 2 * margin, height + margin);
  bitmap.image(dots, margin, margin, { scale: DOT });
  return {
    bitmap: margin > 0 ? outlined(bitmap, figure.rim) : bitmap,
    x: margin + snap(width / 2 - 0.1),
    y: margin + (figure.centred ? snap(height / 2) : height),
  };
}

function outlined(bitmap: Bitmap, tint = PAINT.ink): Bitmap {
  const result = new Bitmap(bitmap.width, bitmap.height);
  for (const [x, y] of [
    [-DOT, 0],
    [DOT, 0],
    [0, -DOT],
    [0, DOT],
  ])
    result.image(bitmap, x, y, { tint });
  result.image(bitmap, 0, 0);
  return result;
}

/** Cuts away the empty margin, so that drawing it costs no more than it must. */
function trimmed({ bitmap, x, y }: Stamp, { across, down }: Grain, margin: number): Stamp {
  let [left, right, top, bottom] = [x, x, y, y];
  for (let row = 0; row < bitmap.height; row += down)
    for (let column = 0; column < bitmap.width; column += across) {
      if (bitmap.pixels[row * bitmap.width + column] === CLEAR) continue;
      left = Math.min(left, column - (column % DOT));
      right = Math.max(right, column - (column % DOT) + DOT);
      top = Math.min(top, row);
      bottom = Math.max(bottom, row + down);
    }
  const cut = new Bitmap(right - left + 2 * margin, bottom - top + 2 * margin);
  cut.paste(bitmap, margin - left, margin - top);
  return { bitmap: cut, x: x - left + margin, y: y - top + margin };
}

function painted(figure: Figure, pose: string, unit: number, grain: Grain, margin = 0): Stamp {
  const middle = Math.ceil((figure.reach * unit) / CELL_HEIGHT) * CELL_HEIGHT;
  const bitmap = new Bitmap(
    middle * 2,
    figure.centred ? middle * 2 : middle + CELL_HEIGHT * Math.ceil(unit / 4),
  );
  figure.paint(new Pen(bitmap, unit, { x: middle, y: middle }, grain), pose);
  return trimmed({ bitmap, x: middle, y: middle }, grain, margin);
}

function makeStamp(figure: Figure, pose: string, unit: number): Stamp {
  if (figure.quiet) return painted(figure, pose, unit, { across: unit < FINE_UNIT ? 1 : DOT, down: DOT });
  if (unit < FINE_UNIT && figure.dots) return fromDots(figure, poseIn(figure.dots, pose));
  const stamp = painted(figure, pose, unit, { across: DOT, down: DOT }, DOT);
  return { ...stamp, bitmap: outlined(stamp.bitmap) };
}

function remembered(figure: Figure, name: string, unit: number, make: () => Stamp): Stamp {
  if (!stamps.has(unit)) {
    if (stamps.size >= MOST_SIZES) stamps.clear();
    stamps.set(unit, new Map());
  }
  const figures = stamps.get(unit)!;
  if (!figures.has(figure)) figures.set(figure, new Map());
  const poses = figures.get(figure)!;
  if (!poses.has(name)) poses.set(name, make());
  return poses.get(name)!;
}

/** Each pose is painted once for each size, when it is first needed. */
export function stampOf(figure: Figure, pose: string, unit: number): Stamp {
  return remembered(figure, pose, unit, () => makeStamp(figure, pose, unit));
}

/** The same, with one colour to a terminal cell. */
export function coarseStampOf(figure: Figure, pose: string, unit: number): Stamp {
  const grain = { across: CELL_WIDTH, down: CELL_HEIGHT };
  return remembered(figure, `coarse ${pose}`, unit, () => painted(figure, pose, unit, grain));
}
