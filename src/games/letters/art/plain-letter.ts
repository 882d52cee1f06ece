import type { Canvas } from '../../../graphics/canvas.js';
import { brightness, darken, lighten, type Rgb } from '../../../graphics/colour.js';
import { middleOf, rectOf, type Box } from '../../../graphics/geometry.js';
import { largeDots, smallDots } from './dot-font.js';

/** The columns and rows of one dot, from the largest. A cell is twice as high as it is wide. */
const DOT_SIZES = [
  [4, 2],
  [2, 1],
  [1, 1],
];
const LARGE_FONT_ROWS = 7;
/** Below these scales a dot is one column wide, and a letter is one character. */
const LEAST_SCALE = { wide: 1.6, dots: 1 };

const enlarged = (dots: string[], [cols, rows]: number[]): string[] =>
  dots.flatMap((row) =>
    Array<string>(rows).fill([...row].map((dot) => (dot === '#' ? '#' : ' ').repeat(cols)).join('')),
  );

/** A letter in `#` marks, as large as fits the box. Where none does, it is the character itself. */
export function drawPlainLetter(
  canvas: Canvas,
  box: Box,
  character: string,
  scale: number,
  colour: Rgb,
): void {
  const [cols, rows] = [rectOf(box).cols, rectOf(box).rows].map(Math.round);
  // The font goes by the box and not by the letter, so that letters side by side are of one font.
  const fonts = [...(rows >= LARGE_FONT_ROWS ? [largeDots({ character })] : []), smallDots(character)];
  const sizes = scale < LEAST_SCALE.dots ? [] : DOT_SIZES.slice(scale < LEAST_SCALE.wide ? -1 : 0);
  const lines = fonts
    .flatMap((dots) => sizes.map((size) => enlarged(dots, size)))
    .find((each) => each.length <= rows && each[0].length <= cols);
  const { col, row } = canvas.cellAt(...middleOf(box));
  if (!lines)
    return void canvas.text(Math.floor(col), Math.floor(row), character, { fg: colour, bold: true });
  const [left, top] = [Math.round(col - lines[0].length / 2), Math.round(row - lines.length / 2)];
  // Where the terminal shows backgrounds, they make the strokes solid.
  const ground = brightness(colour) > 0.6 ? darken(colour, 0.1) : lighten(colour, 0.3);
  lines.forEach((line, down) => {
    for (const { index, 0: run } of line.matchAll(/#+/g))
      canvas.fill({ col: left + index, row: top + down, cols: run.length, rows: 1 }, ground);
  });
  canvas.art(left, top, lines, colour);
}
