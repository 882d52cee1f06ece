import type { Canvas } from '../../../graphics/canvas.js';
import { brightness, darken, lighten, WHITE, type Rgb } from '../../../graphics/colour.js';
import { turned } from '../../../graphics/curves.js';
import { around, halfCell, middleOf, type Box, type Point } from '../../../graphics/geometry.js';
import { LayerCache } from '../../../graphics/layer.js';
import type { Pen } from '../../../graphics/pen.js';
import { CAP_HEIGHT, smoothPaths, strokeGlyph } from '../../../graphics/stroke-font.js';
import { SMALL_CAPITALS } from '../../../graphics/stroke-letters.js';
import { drawStrokes } from '../../../graphics/strokes.js';
import { isSmall } from '../rules/symbols.js';
import { INK } from './colours.js';
import { DOT, largeDots, smallDots, type DotPose } from './dot-font.js';
import { drawPlainLetter } from './plain-letter.js';

export interface LetterPose extends DotPose {
  /** Degrees, clockwise. Blocks cannot show it at the size of a heap, and show only the `turn`. */
  tilt?: number;
}

export interface LetterStyle {
  colour: Rgb;
  /** The size in the canvas's units of one unit of the font, whose capitals are 10 high. It shrinks to fit its box. */
  scale: number;
  /** A moving letter changes with every frame, so its picture is not cached. */
  isMoving?: boolean;
  /** There is no room even for the small dots, so blocks show ordinary text. */
  isCramped?: boolean;
}

/** In the font's units. */
const PEN = 2.15;
/** Three bars in the height of a small letter run together in blocks, unless they are thinner. */
const THREE_BARS = { letters: 'взэє', pen: 1.45 };
const BASELINE_PEN = 0.9;
const BASELINE_DROP = 2.7;
/** Short letters are enlarged when they stand alone, since at their true size their holes would close. */
const SHORT_LETTERS = 'acemnorsuvwxzæəøœаеосх' + SMALL_CAPITALS;
const SHORT_BOOST = 1.2;
/** How far the middle of a line of small letters lies below that of capitals. */
export const LOWER_MIDDLE = 1.4;
/** From that middle to the top of a b, or the foot of a p. */
const LOWER_REACH = 7;
/** Round ends leave a box's corners empty, so a letter may reach this far out of it, in the font's units. */
const OVERHANG = 1.4;

const stillLetters = new LayerCache(96);

/** A letter is one character throughout the game, which leaves out an accent that Unicode does not join to it. */
export const canDraw = (character: string): boolean =>
  /^[\p{L}\d]$/u.test(character) && strokeGlyph(character).paths.length > 0;

/** A tilted letter around the middle of its bounds, in the font's units. */
function outlineOf(
  { character, tilt = 0, hasBaseline, isOnLine }: LetterPose,
  isFine: boolean,
): {
  paths: Point[][];
  baseline: Point[][];
  width: number;
  height: number;
  flatPen: number;
} {
  const glyph = { ...strokeGlyph(character), ...(isFine && { paths: smoothPaths(character) }) };
  const size = SHORT_LETTERS.includes(character.normalize('NFD')[0]) && !isOnLine ? SHORT_BOOST : 1;
  const markY = Math.max(...glyph.paths.flat().map(([, y]) => y)) + BASELINE_DROP;
  const mark = [0, glyph.width].map((x): Point => [x, markY]);
  const all = [...glyph.paths, ...(hasBaseline ? [mark] : [])].map((path) =>
    turned(path, (tilt * Math.PI) / 180).map(([x, y]): Point => [x * size, y * size]),
  );
  const [xs, ys] = [0, 1].map((axis) => all.flat().map((point) => point[axis]));
  if (isOnLine) {
    // Letters share a baseline if each is centred on the same height, whatever its accents and tails.
    const middle = CAP_HEIGHT / 2 + (isSmall(character) ? LOWER_MIDDLE : 0);
    const reach = Math.max(isSmall(character) ? LOWER_REACH : 0, ...ys.map((y) => Math.abs(y - middle)));
    ys.push(middle - reach, middle + reach);
  }
  const [left, top, right, bottom] = [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
  const paths = all.map((path) =>
    path.map(([x, y]): Point => [x - (left + right) / 2, y - (top + bottom) / 2]),
  );
  const baseline = paths.splice(glyph.paths.length);
  return {
    paths,
    baseline,
    width: right - left + PEN,
    height: bottom - top + PEN,
    flatPen: THREE_BARS.letters.includes(character) ? THREE_BARS.pen : PEN,
  };
}

/** Each dot is half a cell, so it is sharp on any ground. Quarter cells round off the steps. */
function drawDots(
  pen: Pen,
  rows: string[],
  [middleX, middleY]: Point,
  colour: Rgb,
  isRounded: boolean,
): void {
  const [left, top] = [middleX - (rows[0].length * DOT) / 2, middleY - (rows.length * DOT) / 2].map(halfCell);
  const has = (x: number, y: number): boolean => rows[y]?.[x] === '#';
  rows.forEach((row, y) =>
    [...row].forEach((mark, x) => {
      const [dotX, dotY] = [left + x * DOT, top + y * DOT];
      if (mark === '#') return pen.rect(dotX, dotY, DOT, DOT, colour);
      // The line takes the far half of its dot, which leaves a gap narrower than that to any other letter.
      if (mark === '=') return pen.rect(dotX + (x > 0 ? DOT / 2 : 0), dotY, DOT / 2, DOT, INK);
      for (const side of isRounded ? [-1, 1] : [])
        if ([-1, 1].some((down) => has(x + side, y) && has(x, y + down) && !has(x + side, y + down)))
          pen.rect(dotX + (side > 0 ? DOT / 2 : 0), dotY, DOT / 2, DOT, colour);
    }),
  );
}

type Outline = ReturnType<typeof outlineOf>;

/** A letter in one colour, for blocks. The pen is in the font's units. */
function paintFlat(pen: Pen, { paths, baseline, flatPen }: Outline, colour: Rgb): void {
  drawStrokes(pen, baseline, Math.max(BASELINE_PEN, pen.dot), INK);
  drawStrokes(pen, paths, flatPen, colour);
}

/** A letter with a shadow and a highlight, for pixels. */
function paintGlossy(pen: Pen, { paths, baseline }: Outline, colour: Rgb): void {
  const isPale = brightness(colour) > 0.6;
  drawStrokes(pen, baseline, BASELINE_PEN, INK);
  drawStrokes(pen.at(0.15, 0.35), paths, PEN + 0.25, isPale ? 0x0e3d26 : darken(colour, 0.45));
  drawStrokes(pen, paths, PEN, colour);
  drawStrokes(pen.at(-0.25, -0.35), paths, PEN * 0.3, isPale ? WHITE : lighten(colour, 0.3));
}

/** Strokes blur below `leastScale`, where a letter is made of dots instead, and tilted ones below `leastTiltScale`. */
const STROKES = {
  blocks: { leastScale: 1.5, leastTiltScale: 2.1, isSmooth: false, paint: paintFlat, snap: halfCell },
  pixels: { leastScale: 0, leastTiltScale: 0, isSmooth: true, paint: paintGlossy, snap: (at: number) => at },
};

/** Draws a letter in the middle of a box, in the clearest way that the canvas has. */
export function drawLetter(canvas: Canvas, box: Box, pose: LetterPose, style: LetterStyle): void {
  const middle = middleOf(box);
  // Of the 16 colours, only the darkest stands out on every ground that is not dark itself.
  const colour = canvas.depth > 1 || style.colour === WHITE ? style.colour : INK;
  // A stranger's code may ask for a letter that the fonts lack.
  const isText = (canvas.isBlocks && !canvas.plain && style.isCramped) || !canDraw(pose.character);
  if (canvas.plain && !isText) return drawPlainLetter(canvas, box, pose.character, style.scale, colour);
  if (isText) {
    const { col, row } = canvas.cellAt(...middle);
    return void canvas.text(Math.floor(col), Math.floor(row), pose.character, { fg: colour, bold: true });
  }
  const strokes = canvas.isBlocks ? STROKES.blocks : STROKES.pixels;
  if (style.scale < strokes.leastScale) {
    const rows = style.scale < 1 ? smallDots(pose.character) : largeDots(pose);
    // Rounding would fill the gaps in a short letter, in an accent and around a slash.
    const isRounded =
      style.scale >= 1 && rows.length > 5 && !/[\p{M}Øøð]/u.test(pose.character.normalize('NFD'));
    return drawDots(canvas, rows, middle, colour, isRounded);
  }

  const shown =
    style.scale >= strokes.leastTiltScale
      ? pose
      : { ...pose, tilt: 90 * (pose.turn ?? 0), hasBaseline: pose.hasBaseline && !!pose.turn };
  const outline = outlineOf(shown, strokes.isSmooth);
  const overhang = OVERHANG * (1 + Math.abs(Math.sin(((shown.tilt ?? 0) * Math.PI) / 90)) ** 4);
  const scale = Math.min(
    style.scale,
    box.width / (outline.width - overhang),
    box.height / (outline.height - overhang),
  );
  const paint = (pen: Pen): void => strokes.paint(pen.at(0, 0, scale), outline, colour);
  if (style.isMoving) return paint(canvas.at(...middle));
  const room = around(0, 0, (outline.width / 2 + 1) * scale + DOT, (outline.height / 2 + 1) * scale + DOT);
  const name = [shown.character, shown.tilt, shown.hasBaseline, shown.isOnLine, colour, scale].join();
  stillLetters.get(canvas, name, room, paint).draw(canvas, ...middle.map(strokes.snap));
}
