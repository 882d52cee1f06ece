import { BLOCK_HEIGHT, blockLines } from './block-font.js';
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

/** Draws text as large as fits the area: round strokes, blocks when it is small, ordinary text when tiny. */
export function drawBigText(canvas: Canvas, text: string, area: Rect, style: BigTextStyle): void {
  const room = style.isHeading && !canvas.plain ? inset(area, 0, 0.25) : area;
  const block = blockSize(text, room, canvas.plain);
  // Fine pixels have strokes in place of blocks, but what is ordinary text stays so at every density.
  const isLarge = strokeSize(text, area).scale >= LEAST_STROKE_SCALE;
  const prefersBlocks = style.isHeading || canvas.hasFontBlocks;
  const isLegible = block ? !canvas.isBlocks || (isLarge && !prefersBlocks) : isLarge;
  if (!canvas.plain && isLegible)
    return drawPenText(canvas, text, style.isHeading ? inset(area, 0, area.rows * 0.15) : area, style);
  if (block) return drawBlockText(canvas, text, area, style, block);
  const line = truncate(text, area.cols);
  const col = area.col + Math.floor((area.cols - line.length) * shareOfSlack(style));
  canvas.text(col, centred(area, { cols: 0, rows: 1 }).row, line, { fg: colourAt(style, 0), bold: true });
}

/** The text's size in the font's units, and the scale at which it fills the area. */
function strokeSize(text: string, area: Rect): { width: number; height: number; scale: number } {
  const box = boxOf(area);
  const width = [...text].reduce((sum, character) => sum + strokeGlyph(character).width + PEN + GAP, -GAP);
  const height = (/[gjpqy]/.test(text) ? DESCENDER_DEPTH : CAP_HEIGHT) + PEN;
  return { width, height, scale: Math.min(box.width / width, box.height / height) };
}

function drawPenText(canvas: Canvas, text: string, area: Rect, style: BigTextStyle): void {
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
  const { outline } = style;
  if (!pen.isBlocks)
    return characters.forEach(({ character, left }, index) => {
      const colour = colourAt(style, index);
      fineGlyphs
        .get(pen, `${character} ${colour} ${outline}`, GLYPH_BOX, (blank) =>
          paintFineGlyph(blank, character, colour, outline),
        )
        .draw(pen, left, PEN / 2);
    });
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

/** The largest block of the font with which the text fits, in cells. */
function blockSize(text: string, area: Rect, plain: boolean): Size | undefined {
  const width = blockLines(text)[0].length;
  const rowsABlock = plain ? 1 : 0.5;
  const tall = Math.floor(
    Math.min(area.rows / (BLOCK_HEIGHT * rowsABlock), Math.max(area.cols / (width * 2 * rowsABlock), 1)),
  );
  const wide = Math.min(tall * 2 * rowsABlock, Math.floor(area.cols / width));
  return tall >= 1 && wide >= 1 ? { cols: wide, rows: tall * rowsABlock } : undefined;
}

function drawBlockText(canvas: Canvas, text: string, area: Rect, style: BigTextStyle, block: Size): void {
  const { cols: wide, rows: tall } = block;
  const width = blockLines(text)[0].length;
  const rowsABlock = canvas.plain ? 1 : 0.5;
  let col = area.col + Math.floor((area.cols - width * wide) * shareOfSlack(style));
  const top = area.row + Math.floor((area.rows - BLOCK_HEIGHT * tall) / rowsABlock / 2) * rowsABlock;
  if (canvas.plain)
    canvas.eraseText({ col: col - 1, row: top, cols: width * wide + 2, rows: BLOCK_HEIGHT * tall });
  [...text].forEach((character, index) => {
    const lines = blockLines(character);
    const colour = colourAt(style, index);
    lines.forEach((line, down) =>
      [...line].forEach((mark, across) => {
        if (mark === ' ') return;
        const [c, r] = [col + across * wide, top + down * tall];
        if (canvas.plain) canvas.art(c, r, Array<string>(tall).fill('#'.repeat(wide)), colour);
        else canvas.rect(...pointOf(c, r), ...pointOf(wide, tall), colour);
      }),
    );
    col += (lines[0].length + 1) * wide;
  });
}
