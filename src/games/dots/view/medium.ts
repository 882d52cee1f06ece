import type { Canvas } from '../../../graphics/canvas.js';
import { mix, type Rgb } from '../../../graphics/colour.js';
import { boxOf, lineOf, type Point, type Rect } from '../../../graphics/geometry.js';
import { drawBlast, drawBoard } from './board.js';
import { drawLinks } from './dot.js';
import { radiusFor } from './layout.js';
import { drawPlainBoard } from './plain-board.js';
import { drawPlainLinks, drawPlainSymbol } from './plain-symbols.js';
import { drawSymbol } from './symbols.js';

/** All that differs between plain characters, blocks and pixels. A picture picks its medium once. */
export interface Medium {
  drawBoard: typeof drawBoard;
  drawSymbol: typeof drawSymbol;
  drawBlast?: typeof drawBlast;
  /** The links of a chain, on a background of `paper`. */
  drawChain(canvas: Canvas, points: Point[], pitch: number, ink: Rgb, paper: Rgb): void;
  /** The background of a button whose words are in the middle row of `rect`. */
  drawButton(canvas: Canvas, rect: Rect, colour: Rgb): void;
  /** The space left around a goal's picture, in units for each of its rows. */
  goalMargin: number;
  /** The only height that large digits can have, if they cannot be scaled. */
  digitRows?: number;
  /** Whether a symbol can have any size and lie between rows. */
  canScaleSymbols: boolean;
}

const PLAIN: Medium = {
  drawBoard: drawPlainBoard,
  drawSymbol: drawPlainSymbol,
  drawChain: (canvas, points, _pitch, ink) => drawPlainLinks(canvas, points, ink),
  drawButton: (canvas, rect, colour) => canvas.fill(lineOf(rect, (rect.rows - 1) / 2), colour),
  goalMargin: 0,
  digitRows: 5,
  canScaleSymbols: false,
};

const BLOCKS: Medium = {
  drawBoard,
  drawSymbol,
  drawBlast,
  drawChain(canvas, points, pitch, ink, paper) {
    for (const point of points) canvas.circle(...point, pitch / 2, mix(paper, ink, 0.22));
    drawLinks(canvas, points, radiusFor(pitch), ink);
  },
  drawButton(canvas, rect, colour) {
    if (rect.rows === 1) canvas.fill(rect, colour);
    else canvas.roundRect(boxOf({ ...rect, row: rect.row + rect.rows / 2 - 1, rows: 2 }), 2, colour);
  },
  goalMargin: 0,
  canScaleSymbols: true,
};

const PIXELS: Medium = { ...BLOCKS, goalMargin: 0.25 };

export const mediumOf = (canvas: Canvas): Medium =>
  canvas.plain ? PLAIN : canvas.isBlocks ? BLOCKS : PIXELS;
