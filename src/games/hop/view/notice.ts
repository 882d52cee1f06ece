import type { Canvas } from '../../../graphics/canvas.js';
import type { Rgb } from '../../../graphics/colour.js';
import { boxOf, grown } from '../../../graphics/geometry.js';
import { textWidth, wrap } from '../../../graphics/text.js';
import { drawHighlight, isSmooth } from '../../../ui/panel.js';
import { PAINT } from '../art/paints.js';
import { Tile, tileAt } from '../rules/level.js';
import type { LevelFrame } from './frame.js';

/** Words on a board over the level: what a sign says, or a split. */
export interface Notice {
  text: string;
  paper?: Rgb;
}

const MOST_COLS = 68;
/** In cells. The hero's picture is taller than the body, and the tips of spikes stand out of their tile. */
const HERO_TALL = 3;
const SPIKE_TIP = 0.5;

export const linesOf = (canvas: Canvas, text: string): string[] =>
  wrap(text, Math.min(MOST_COLS, canvas.cols - 4));

/** In the screen's own cells, from `row` down. */
export function drawNotice(canvas: Canvas, { text, paper = PAINT.cream }: Notice, row: number): void {
  const lines = linesOf(canvas, text);
  const cols = Math.max(...lines.map(textWidth)) + 4;
  const board = { col: Math.floor((canvas.cols - cols) / 2), row, cols, rows: lines.length };
  if (isSmooth(canvas)) {
    canvas.roundRect(grown(boxOf(board), 1), 2.4, PAINT.ink);
    canvas.roundRect(grown(boxOf(board), 0.6), 2, PAINT.tan);
  }
  drawHighlight(canvas, board, paper);
  lines.forEach((line, down) =>
    canvas.text(canvas.cols / 2, row + down, line, { fg: PAINT.ink, bold: true, align: 'centre' }),
  );
}

/** Whether these rows of the screen show spikes, an enemy or the hero. `cells` is the canvas in the level's cells. */
export function showsDanger(cells: Canvas, { level, world }: LevelFrame, row: number, rows: number): boolean {
  const { left, right } = cells.visible;
  const [top, bottom] = [row, row + rows].map((edge) => cells.pointAt(0, edge)[1]);
  const bodies = [{ ...world.hero, height: HERO_TALL }, ...world.enemies];
  if (bodies.some(({ x, y, height }) => x > left && x < right && y > top && y - height < bottom)) return true;
  for (let y = Math.floor(top); y < bottom + SPIKE_TIP; y++)
    for (let x = Math.floor(left); x < right; x++) if (tileAt(level, x, y) === Tile.spikes) return true;
  return false;
}
