import type { Canvas } from '../../../graphics/canvas.js';
import type { Rgb } from '../../../graphics/colour.js';
import { halfCell, ROW, type Box } from '../../../graphics/geometry.js';
import { mirrorArt, stand } from '../../../graphics/plain-art.js';
import { textWidth } from '../../../graphics/text.js';
import { drawHighlight } from '../../../ui/panel.js';
import { type Figure, layerOf, poseIn } from '../art/figure.js';
import { PAINT } from '../art/paints.js';
import type { Point } from '../rules/level.js';

// Every canvas here is in level cells, as `inLevelCells` makes it.

interface FigureStyle {
  pose?: string;
  facing?: number;
  /** A wash of one colour over the figure. */
  tint?: Rgb;
  /** Below 1 it is see-through, and in plain characters it is dotted. */
  alpha?: number;
}

/** The size of a level cell, so that about `cells` of them fit the height. Plain ones are whole characters. */
export function unitFor({ width, height }: Box, plain: boolean, cells = 14): number {
  const fitting = Math.min(height / cells, width / (cells * 1.75));
  if (plain) return ROW * Math.max(1, Math.floor(fitting / 6));
  return Math.max(6, halfCell(fitting - 1));
}

/** Edges are hard: blends would blur small figures, and each is one more colour to send at a scroll. */
export function inLevelCells(canvas: Canvas, x: number, y: number, unit: number): Canvas {
  return canvas.at(x, y, unit).edges('dots');
}

/** A kind that has no figure of its own yet borrows one, so that it can be played at once. */
export function figureOf(figures: Record<string, Figure>, kind: string): Figure {
  return figures[kind] ?? Object.values(figures)[0];
}

/** The nearest column and half row. */
export function cellNear(canvas: Canvas, x: number, y: number): { col: number; row: number } {
  const { col, row } = canvas.cellAt(x, y);
  return { col: Math.round(col), row: Math.round(row * 2) / 2 };
}

/** A line of text, centred on a place. */
export function drawLabel(canvas: Canvas, { x, y }: Point, text: string, fg: Rgb, bg?: Rgb): void {
  const { col, row } = cellNear(canvas, x, y);
  canvas.text(col, row, text, { fg, bg, bold: true, align: 'centre' });
}

/** A label on a ground of its own. */
export function drawTag(canvas: Canvas, { x, y }: Point, text: string, fg: Rgb, bg: Rgb): void {
  const { col, row } = cellNear(canvas, x, y);
  const cols = textWidth(text) + 2;
  const rect = { col: Math.round(col - cols / 2), row: Math.round(row), cols, rows: 1 };
  drawHighlight(canvas.whole(), rect, bg);
  canvas.text(rect.col + 1, rect.row, text, { fg, bold: true });
}

/** A speck, or a streak of some width or height. A streak is see-through, so it is not taken for a shot. */
export function drawMark(canvas: Canvas, at: Point & Partial<Box>, colour: Rgb, character: string): void {
  const { x, y, width = 0, height = 0 } = at;
  const { col, row } = cellNear(canvas, x, y);
  if (canvas.plain) return canvas.art(col, row, [character], colour);
  const least = Math.max(canvas.dot, Math.max(width, height) >= 1 ? 1 / 12 : 1 / 6);
  const [wide, tall] = [width, height].map((cells) => canvas.snap(Math.max(least, cells)));
  canvas.block(x, y, wide, tall, colour, Math.max(width, height) >= 1 ? 0.55 : 1);
}

export function drawFigure(canvas: Canvas, figure: Figure, at: Point, style: FigureStyle = {}): void {
  const { left, right } = canvas.visible;
  if (at.x + figure.reach < left || at.x - figure.reach > right) return;
  if (canvas.plain)
    return (canvas.scale > ROW && figure.letter ? fillWithLetter : write)(canvas, figure, at, style);
  const { pose = 'a', facing = 1, tint, alpha = 1 } = style;
  const layer = layerOf(canvas, figure, pose);
  const flip = facing < 0;
  layer.draw(canvas, at.x, at.y, { flip, alpha });
  if (tint !== undefined) layer.draw(canvas, at.x, at.y, { flip, tint, alpha: 0.5 * alpha });
}

function write(canvas: Canvas, figure: Figure, at: Point, style: FigureStyle): void {
  const { pose = 'a', facing = 1, tint, alpha = 1 } = style;
  const faced = poseIn(figure.text, pose).map((line) => (facing < 0 ? mirrorArt(line) : line));
  const lines = alpha < 1 ? faced.map((line) => line.replace(/\w|@/g, ':')) : faced;
  const { col, row } = cellNear(canvas, at.x, at.y);
  const left = col - (lines[0].length >> 1);
  const top = figure.centred ? Math.floor(row) - (lines.length >> 1) : Math.round(row) - lines.length;
  if (figure.quiet) canvas.art(left, top, lines, tint ?? figure.ink);
  else stand(canvas, left, top + lines.length - 1, { lines, colour: tint ?? figure.ink });
}

function fillWithLetter(canvas: Canvas, figure: Figure, at: Point, style: FigureStyle): void {
  const { pose = 'a', facing = 1, tint, alpha = 1 } = style;
  const { col, row } = cellNear(canvas, at.x, at.y);
  layerOf(canvas.edges('cells'), figure, pose).eachCell(canvas, (across, down, colour) => {
    const isEye = colour === PAINT.ink;
    const letter = isEye ? '.' : alpha < 1 ? ':' : figure.letter!;
    const ink = tint ?? (isEye ? figure.ink : colour);
    canvas.art(col + (facing < 0 ? -across - 1 : across), row + down, [letter], ink);
  });
}
