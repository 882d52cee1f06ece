import type { Rgb } from '../../../graphics/colour.js';
import type { Box } from '../../../graphics/geometry.js';
import { type Layer, LayerCache } from '../../../graphics/layer.js';
import type { Pen } from '../../../graphics/pen.js';
import { LETTERS, PAINT } from './paints.js';
import { paintOutlined } from './shapes.js';

/** Rows of characters for each pose. The first pose stands in for any that is missing. */
type SpriteSheet = Record<string, readonly string[]>;

/**
 * The art for one thing, facing right, with its origin at the middle of its base. It has up to three forms:
 * `paint` draws shapes, `dots` is a small sprite for where a cell has too few dots for those, and `text` is
 * for plain characters.
 */
export interface Figure {
  /** How far it may reach from its origin, in cells. */
  reach: number;
  /** Puts the origin at the figure's centre, and not at the middle of its base. */
  centred?: boolean;
  /** Part of the background: it has no outline, and stays small in plain characters. */
  quiet?: boolean;
  /** In level cells, with y upwards. */
  paint(pen: Pen, pose: string): void;
  /** Drawn dot by dot, for windows too small for `paint`. */
  dots?: SpriteSheet;
  /** The outline of its dots, if not ink. With null they have none. */
  rim?: Rgb | null;
  /** In plain characters, with their colour, and the one that fills its shape in a large window. */
  text: SpriteSheet;
  ink: Rgb;
  letter?: string;
}

/** From this many dots to a level cell, there is room for painted shapes and their outlines. */
const FINE_DOTS = 5;
/** Enough for every pose at a few sizes. */
const MOST_LAYERS = 64;

const layers = new WeakMap<Figure, LayerCache>();

/** Reads poses that are drawn side by side, under their names. */
export function spriteSheet(drawing: string): SpriteSheet {
  const [names, ...rows] = drawing
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/ +/));
  return Object.fromEntries(names.map((name, index) => [name, rows.map((row) => row[index])]));
}

export function poseIn(poses: SpriteSheet, pose: string): readonly string[] {
  return poses[pose] ?? Object.values(poses)[0];
}

function paintDots(pen: Pen, box: Box, { centred, rim = PAINT.ink }: Figure, rows: readonly string[]): void {
  const { dot } = pen;
  const left = -Math.floor(rows[0].length / 2);
  const top = centred ? -Math.round(rows.length / 2) : -rows.length;
  const paint = (blank: Pen): void => blank.at(left * dot, top * dot, dot).sprite(rows, LETTERS);
  if (rim === null) return paint(pen);
  if (centred) return paintOutlined(pen, box, rim, paint);
  // No outline underneath: the feet stand on the ground, and not on a line.
  pen.clip({ ...box, height: (top + rows.length) * dot - box.y }, () => paintOutlined(pen, box, rim, paint));
}

/**
 * Each pose is painted once for each size, when it is first needed. The pen is in level cells, and has
 * the edges of `dots`, or of `cells` for one colour to a character.
 */
export function layerOf(pen: Pen, figure: Figure, pose: string): Layer {
  if (!layers.has(figure)) layers.set(figure, new LayerCache(MOST_LAYERS));
  const reach = Math.ceil(figure.reach + 0.5);
  const box = { x: -reach, y: -reach, width: 2 * reach, height: reach + (figure.centred ? reach : 2) };
  const paint = (blank: Pen): void => figure.paint(blank.yUp(), pose);
  return layers.get(figure)!.get(pen, `${pose} ${pen.grain.height}`, box, (blank) => {
    const isSmall = Math.round(1 / blank.dot) < FINE_DOTS;
    if (blank.grain === blank.cellPixels) paint(blank);
    else if (figure.quiet) paint(isSmall ? blank.edges('narrow') : blank);
    else if (isSmall && figure.dots) paintDots(blank, box, figure, poseIn(figure.dots, pose));
    else paintOutlined(blank, box, PAINT.ink, paint);
  });
}
