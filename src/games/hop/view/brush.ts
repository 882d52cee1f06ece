import { CLEAR } from '../../../graphics/bitmap.js';
import type { Canvas } from '../../../graphics/canvas.js';
import type { Rgb } from '../../../graphics/colour.js';
import { type Box, CELL_HEIGHT, CELL_WIDTH } from '../../../graphics/geometry.js';
import { coarseStampOf, type Figure, poseIn, stampOf } from '../art/figure.js';
import { PAINT } from '../art/paints.js';
import { DOT, snap } from '../art/pen.js';
import type { Area, Point } from '../rules/level.js';

interface FigureStyle {
  pose?: string;
  facing?: number;
  /** A wash of one colour over the figure. */
  tint?: Rgb;
  /** Below 1 it is see-through, and in plain characters it is dotted. */
  alpha?: number;
}

const MIRRORED: Record<string, string> = Object.fromEntries(
  ['()', '<>', '[]', '{}', '/\\'].flatMap(([a, b]) => [
    [a, b],
    [b, a],
  ]),
);

/** Pixels to a level cell, so that about `cells` of them fit the height. Plain cells are whole characters. */
export function unitFor(
  { width, height }: Pick<Box, 'width' | 'height'>,
  plain: boolean,
  cells = 14,
): number {
  const fitting = Math.min(height / cells, width / (cells * 1.75));
  if (plain) return CELL_HEIGHT * Math.max(1, Math.floor(fitting / 6));
  return Math.max(6, Math.floor(fitting / DOT) * DOT);
}

/** Draws at places given in level cells, in pictures or in plain characters. */
export class Brush {
  /** The cells that show. */
  readonly view: Area;

  constructor(
    readonly canvas: Canvas,
    readonly box: Box,
    readonly unit: number,
    /** The pixel of the level that lies at the box's top left corner. */
    readonly scroll: Point = { x: 0, y: 0 },
  ) {
    this.view = {
      left: scroll.x / unit,
      right: (scroll.x + box.width) / unit,
      top: scroll.y / unit,
      bottom: (scroll.y + box.height) / unit,
    };
  }

  /** Everything lies on whole dots, so nothing shimmers as it moves. */
  x(cells: number): number {
    return this.box.x + snap(cells * this.unit) - this.scroll.x;
  }

  y(cells: number): number {
    return this.box.y + snap(cells * this.unit) - this.scroll.y;
  }

  col(cells: number): number {
    return this.x(cells) / CELL_WIDTH;
  }

  row(cells: number): number {
    return Math.round(this.y(cells) / CELL_HEIGHT);
  }

  /** A line of text, centred on a place. */
  label({ x, y }: Point, text: string, fg: Rgb, bg?: Rgb): void {
    this.canvas.text(this.col(x), this.row(y), text, { fg, bg, bold: true, align: 'centre' });
  }

  /** A speck, or a streak of some length or height. A streak is see-through, so it is not taken for a shot. */
  mark({ x, y }: Point, colour: Rgb, character: string, length = 0, height = 0): void {
    const [wide, tall] = [length, height].map((cells) => Math.max(DOT, snap(cells * this.unit)));
    if (this.canvas.plain) this.canvas.art(this.col(x), this.row(y), [character], colour);
    else this.canvas.rect(this.x(x), this.y(y), wide, tall, colour, Math.max(length, height) >= 1 ? 0.55 : 1);
  }

  figure(figure: Figure, at: Point, style: FigureStyle = {}): void {
    const { view, canvas, unit } = this;
    if (at.x + figure.reach < view.left || at.x - figure.reach > view.right) return;
    if (canvas.plain) {
      const isLarge = unit > CELL_HEIGHT && figure.letter !== undefined;
      return isLarge ? this.fillWithLetter(figure, at, style) : this.write(figure, at, style);
    }
    const { pose = 'a', facing = 1, tint, alpha = 1 } = style;
    const { bitmap, x, y } = stampOf(figure, pose, unit);
    const flip = facing < 0;
    const [left, top] = [this.x(at.x) - (flip ? bitmap.width - x : x), this.y(at.y) - y];
    canvas.image(bitmap, left, top, { flip, alpha });
    if (tint !== undefined) canvas.image(bitmap, left, top, { flip, tint, alpha: 0.5 * alpha });
  }

  private write(figure: Figure, at: Point, { pose = 'a', facing = 1, tint, alpha = 1 }: FigureStyle): void {
    const lines = poseIn(figure.text, pose);
    const col = this.col(at.x) - Math.floor(lines[0].length / 2);
    const top = figure.centred
      ? Math.floor(this.y(at.y) / CELL_HEIGHT) - (lines.length >> 1)
      : this.row(at.y) - lines.length;
    lines.forEach((line, down) => {
      const faced = facing < 0 ? [...line].reduce((rest, next) => (MIRRORED[next] ?? next) + rest, '') : line;
      if (!figure.quiet)
        this.canvas.eraseText({
          col: col + faced.search(/\S/),
          row: top + down,
          cols: faced.trim().length,
          rows: 1,
        });
      this.canvas.art(col, top + down, [alpha < 1 ? faced.replace(/\w|@/g, ':') : faced], tint ?? figure.ink);
    });
  }

  private fillWithLetter(
    figure: Figure,
    at: Point,
    { pose = 'a', facing = 1, tint, alpha = 1 }: FigureStyle,
  ): void {
    const { bitmap, x, y } = coarseStampOf(figure, pose, this.unit);
    const letter = alpha < 1 ? ':' : figure.letter!;
    for (let down = 0; down < bitmap.height; down += CELL_HEIGHT)
      for (let across = 0; across < bitmap.width; across += CELL_WIDTH) {
        const colour = bitmap.pixels[down * bitmap.width + across];
        if (colour === CLEAR) continue;
        const col = this.col(at.x) + (facing < 0 ? x - across - CELL_WIDTH : across - x) / CELL_WIDTH;
        const row = this.row(at.y) + (down - y) / CELL_HEIGHT;
        const isEye = colour === PAINT.ink;
        this.canvas.art(col, row, [isEye ? '.' : letter], tint ?? (isEye ? figure.ink : colour));
      }
  }
}
