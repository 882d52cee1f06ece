import { sumBy } from '../core/sum.js';
import { BLOCK_HEIGHT, blockGlyph, blockLines } from './block-font.js';
import type { Canvas } from './canvas.js';
import type { Rgb } from './colour.js';
import { boxOf, centred, inset, pointOf, type Point, type Rect, type Size } from './geometry.js';
import { LayerCache } from './layer.js';
import type { Pen } from './pen.js';
import { CAP_HEIGHT, smoothPaths, strokeGlyph } from './stroke-font.js';
import { drawStrokes } from './strokes.js';
import { truncate } from './text.js';

export interface BigTextStyle {
  /** A list colours the characters in turn. */
  colour: Rgb | readonly Rgb[];
  /** An edge that keeps the text readable over a busy picture. */
  outline?: Rgb;
  align?: 'left' | 'centre' | 'right';
  /** It leaves a margin, and in blocks keeps to the block font, since a whole word of strokes looks ragged. */
  isHeading?: boolean;
}

/** Characters of the stroke font, placed in the units of their pen. */
interface StrokeLine {
  pen: Pen;
  scale: number;
  characters: { character: string; left: number }[];
}

const PEN = 2.1;
const GAP = 1.5;
const DESCENDER_DEPTH = 13.4;
/** Below this many units to one of the font's, round strokes blur in blocks. */
const LEAST_STROKE_SCALE = 1.25;
/** Below this, blocks make blotches of a blended edge, so it keeps to the quadrants. */
const LEAST_SOFT_SCALE = 3;

const FINE_PEN = 1.9;
const SHADOW = 0x120c24;
/** Holds any character, with its outline and shadow. */
const GLYPH_BOX = { x: -3, y: -3, width: 17, height: 20 };

const fineGlyphs = new LayerCache(64);

const colourAt = ({ colour }: BigTextStyle, index: number): Rgb =>
  typeof colour === 'number' ? colour : colour[index % colour.length];
const shareOfSlack = ({ align }: BigTextStyle): number =>
  align === 'left' ? 0 : align === 'right' ? 1 : 0.5;

/** A font may leave a gap for a mark, but never for a letter. */
const lettersIn = (text: string): string[] => text.match(/\p{L}/gu) ?? [];
const hasBlockLetters = (text: string): boolean => lettersIn(text.toUpperCase()).every(blockGlyph);
const hasStrokeLetters = (text: string): boolean =>
  lettersIn(text).every((letter) => strokeGlyph(letter).paths.length > 0);

/** Draws text as large as fits the area: round strokes, the block font when it is small, ordinary text when tiny. */
export function drawBigText(canvas: Canvas, text: string, area: Rect, style: BigTextStyle): void {
  if (canvas.plain) return drawHashText(canvas, text, area, style);
  if (!hasStrokeLetters(text)) return drawSmallText(canvas, text, area, style);
  const fitting = blockSize(text, style.isHeading ? inset(area, 0, 0.25) : area, 0.5);
  const block = hasBlockLetters(text) ? fitting : undefined;
  const isLarge = strokeSize(text, area).scale >= LEAST_STROKE_SCALE;
  const prefersBlocks = style.isHeading || canvas.hasFontBlocks;
  // Pixels have strokes in place of the block font, but what is ordinary text stays so at every density.
  const [drawGlyphs, hasStrokes] = canvas.isBlocks
    ? [drawCoarseGlyphs, isLarge && !(block && prefersBlocks)]
    : [drawFineGlyphs, isLarge || fitting];
  const room = style.isHeading ? inset(area, 0, area.rows * 0.15) : area;
  if (hasStrokes) return drawGlyphs(layOutStrokes(canvas, text, room, style), style);
  if (!block) return drawSmallText(canvas, text, area, style);
  eachBlock(text, blockBounds(text, area, style, block, 0.5), block, (col, row, index) =>
    canvas.rect(...pointOf(col, row), ...pointOf(block.cols, block.rows), colourAt(style, index)),
  );
}

/** The block font in `#` marks, for plain characters. */
function drawHashText(canvas: Canvas, text: string, area: Rect, style: BigTextStyle): void {
  const block = blockSize(text, area, 1);
  if (!block || !hasBlockLetters(text)) return drawSmallText(canvas, text, area, style);
  const bounds = blockBounds(text, area, style, block, 1);
  const marks = Array<string>(block.rows).fill('#'.repeat(block.cols));
  canvas.eraseText(inset(bounds, -1, 0));
  eachBlock(text, bounds, block, (col, row, index) => canvas.art(col, row, marks, colourAt(style, index)));
}

function drawSmallText(canvas: Canvas, text: string, area: Rect, style: BigTextStyle): void {
  const line = truncate(text, area.cols);
  const col = area.col + Math.floor((area.cols - line.length) * shareOfSlack(style));
  canvas.text(col, centred(area, { cols: 0, rows: 1 }).row, line, { fg: colourAt(style, 0), bold: true });
}

/** The text's size in the font's units, and the scale at which it fills the area. */
function strokeSize(text: string, area: Rect): { width: number; height: number; scale: number } {
  const box = boxOf(area);
  const width = sumBy([...text], (character) => strokeGlyph(character).width + PEN + GAP) - GAP;
  const height = (/[gjpqy]/.test(text) ? DESCENDER_DEPTH : CAP_HEIGHT) + PEN;
  return { width, height, scale: Math.min(box.width / width, box.height / height) };
}

function layOutStrokes(canvas: Canvas, text: string, area: Rect, style: BigTextStyle): StrokeLine {
  const box = boxOf(area);
  const { width, height, scale } = strokeSize(text, area);
  // Tops and sides that lie on the edges of quadrants stay sharp.
  const pen = canvas.at(box.x, box.y + 2 * Math.floor((box.height - height * scale) / 4), scale);
  let x = (box.width / scale - width) * shareOfSlack(style);
  const characters = [...text].map((character) => {
    const left = Math.round(x * pen.detail) * pen.pixel + PEN / 2;
    x += strokeGlyph(character).width + PEN + GAP;
    return { character, left };
  });
  return { pen, scale, characters };
}

function drawFineGlyphs({ pen, characters }: StrokeLine, style: BigTextStyle): void {
  const { outline } = style;
  characters.forEach(({ character, left }, index) => {
    const colour = colourAt(style, index);
    const paint = (blank: Pen): void => paintFineGlyph(blank, character, colour, outline);
    fineGlyphs.get(pen, `${character} ${colour} ${outline}`, GLYPH_BOX, paint).draw(pen, left, PEN / 2);
  });
}

function drawCoarseGlyphs({ pen, scale, characters }: StrokeLine, style: BigTextStyle): void {
  const { outline } = style;
  const placed = characters.map(({ character, left }) =>
    strokeGlyph(character).paths.map((path) =>
      path.map(([across, down]): Point => [left + across, PEN / 2 + down]),
    ),
  );
  const ink = scale < LEAST_SOFT_SCALE ? pen.edges('narrow') : pen;
  if (outline !== undefined) drawStrokes(ink, placed.flat(), PEN + Math.max(3 * pen.pixel, 1.4), outline);
  placed.forEach((paths, index) => drawStrokes(ink, paths, PEN, colourAt(style, index)));
}

/** A character that is lifted off the picture by its shadow. */
function paintFineGlyph(pen: Pen, character: string, colour: Rgb, outline?: Rgb): void {
  const paths = smoothPaths(character);
  const thickness = FINE_PEN + (outline === undefined ? 0 : 1.3);
  drawStrokes(pen.at(0, 0.32), paths, thickness, SHADOW, 0.28);
  if (outline !== undefined) drawStrokes(pen, paths, thickness, outline);
  drawStrokes(pen, paths, FINE_PEN, colour);
}

/** The largest block of the font with which the text fits, in cells. Its height is a multiple of `rowStep`. */
function blockSize(text: string, area: Rect, rowStep: number): Size | undefined {
  const width = blockLines(text)[0].length;
  const tall = Math.floor(
    Math.min(area.rows / (BLOCK_HEIGHT * rowStep), Math.max(area.cols / (width * 2 * rowStep), 1)),
  );
  const wide = Math.min(tall * 2 * rowStep, Math.floor(area.cols / width));
  return tall >= 1 && wide >= 1 ? { cols: wide, rows: tall * rowStep } : undefined;
}

function blockBounds(text: string, area: Rect, style: BigTextStyle, block: Size, rowStep: number): Rect {
  const [cols, rows] = [blockLines(text)[0].length * block.cols, BLOCK_HEIGHT * block.rows];
  const col = area.col + Math.floor((area.cols - cols) * shareOfSlack(style));
  return { col, row: area.row + Math.floor((area.rows - rows) / rowStep / 2) * rowStep, cols, rows };
}

type VisitBlock = (col: number, row: number, characterIndex: number) => void;

function eachBlock(text: string, { col, row }: Rect, { cols, rows }: Size, visit: VisitBlock): void {
  [...text].map(blockLines).forEach((lines, index) => {
    lines.forEach((line, y) =>
      [...line].forEach((mark, x) => mark !== ' ' && visit(col + x * cols, row + y * rows, index)),
    );
    col += (lines[0].length + 1) * cols;
  });
}
