import { brightness, darken, type Rgb } from '../../../graphics/colour.js';
import type { Point } from '../../../graphics/geometry.js';
import type { Pen } from '../../../graphics/pen.js';
import { strokeGlyph } from '../../../graphics/stroke-font.js';
import { drawStrokes } from '../../../graphics/strokes.js';
import type { ColourDepth } from '../../../terminal/palette.js';
import type { Letter } from '../rules/round.js';

export const LETTER_COLOURS: readonly Rgb[] = [
  0xf00064, 0xf75a1d, 0x08aa8f, 0xf21843, 0xf3a220, 0x01aafe, 0x56489d, 0x0078c2, 0x7864aa, 0xfbc40e,
];
export const INK: Rgb = 0x3d2f6b;

/** In the font's units, in which a capital is 10 high. */
const PEN = 2.15;
const BASELINE_PEN = 1.2;
const BASELINE_DROP = 3.5;
/** These have no line of text to be short in, and at their true size their holes would close. */
const SHORT_LETTERS = 'acenorsuvxz';
const SHORT_BOOST = 1.25;
const PALE = 0.62;

export type TiltedLetter = Pick<Letter, 'character' | 'tilt' | 'hasBaseline'>;

/** A tilted letter around the middle of its bounds, in the font's units. */
export interface Outline {
  paths: Point[][];
  baseline: Point[][];
  width: number;
  height: number;
}

export function outlineOf({ character, tilt, hasBaseline }: TiltedLetter): Outline {
  const glyph = strokeGlyph(character);
  const [sin, cos] = [Math.sin((tilt * Math.PI) / 180), Math.cos((tilt * Math.PI) / 180)];
  const size = SHORT_LETTERS.includes(character) ? SHORT_BOOST : 1;
  const turn = ([x, y]: Point): Point => [size * (x * cos - y * sin), size * (x * sin + y * cos)];
  const markY = Math.max(...glyph.paths.flat().map(([, y]) => y)) + BASELINE_DROP;
  const mark: Point[] = [
    [glyph.width / 2 - 2.6, markY],
    [glyph.width / 2 + 2.6, markY],
  ];
  const paths = glyph.paths.map((path) => path.map(turn));
  const baseline = hasBaseline ? [mark.map(turn)] : [];
  const points = [...paths, ...baseline].flat();
  const [left, top] = [0, 1].map((axis) => Math.min(...points.map((point) => point[axis])));
  const [right, bottom] = [0, 1].map((axis) => Math.max(...points.map((point) => point[axis])));
  const centre = (path: Point[]): Point[] =>
    path.map(([x, y]) => [x - (left + right) / 2, y - (top + bottom) / 2]);
  return {
    paths: paths.map(centre),
    baseline: baseline.map(centre),
    width: right - left + PEN,
    height: bottom - top + PEN,
  };
}

/** The colour for small text, where there is no room for an edge. */
export function readableColour(colour: Rgb): Rgb {
  return brightness(colour) > PALE ? darken(colour, 0.28) : colour;
}

interface LetterStyle {
  colour: Rgb;
  depth: ColourDepth;
  /** A rim of this colour sets the letter off from a picture behind it. */
  halo?: Rgb;
  /** The shape that a found letter leaves has no edge and no dark mark. */
  isShadow?: boolean;
}

/** Around the origin, in the font's units. */
export function drawLetter(pen: Pen, { paths, baseline }: Outline, style: LetterStyle): void {
  const { colour, depth, halo, isShadow } = style;
  const { pixel } = pen;
  if (halo !== undefined) drawStrokes(pen, paths, PEN + 3 * pixel, halo);
  drawStrokes(pen, baseline, Math.max(1.9 * pixel, BASELINE_PEN), isShadow ? colour : INK);
  if (isShadow || brightness(colour) <= PALE) return drawStrokes(pen, paths, PEN, colour);
  // Neither yellow of the 16 colours can be read on white.
  if (depth === 1) return drawStrokes(pen, paths, PEN, darken(colour, 0.65));
  drawStrokes(pen, paths, PEN + 0.1 * pixel, darken(colour, 0.26));
  drawStrokes(pen, paths, PEN - Math.max(1.1 * pixel, 0.55), colour);
}
