import type { Canvas } from '../../../graphics/canvas.js';
import type { Rgb } from '../../../graphics/colour.js';
import { boxOf, pointOf, ROW, type Rect } from '../../../graphics/geometry.js';
import { heatMarks } from '../../history/rules/charts.js';
import { drawBlockGlass, drawFineGlass, drawPlainGlass, type Glass } from './glass.js';

/** Each step is brighter than the last, so that nobody has to tell hues apart. */
const HEAT_COLOURS = [0x342d52, 0x3f6b66, 0x4f9c7a, 0x78cf94, 0xc8f7c0];

/** Draws the parts of the charts in one medium. */
export interface ChartPainter {
  glass(rect: Rect, glass: Glass): void;
  /** A thin line down the left side of the area. */
  rule(area: Rect, colour: Rgb): void;
  /** A short line in the lower half of a cell. */
  tick?(col: number, row: number, colour: Rgb): void;
  /** A bar behind the text of a row. */
  bar?(line: Rect, colour: Rgb): void;
  /** A bar that rises by `rows` from the top of `foot`. */
  column(foot: Rect, rows: number, colour: Rgb): void;
  /** A day of the calendar, with a heat from 0 to 4. */
  day(col: number, row: number, heat: number): void;
  /** The bullet before a project's row: the usual one, or the project's own mark where colour may not show. */
  bullet(usual: string, mark: string): string;
}

const plainPainter = (canvas: Canvas): ChartPainter => ({
  glass: (rect, glass) => drawPlainGlass(canvas, rect, glass),
  rule: ({ col, row, rows }, colour) =>
    canvas.art(Math.floor(col), row, Array<string>(rows).fill('|'), colour),
  column: ({ col, row }, rows, colour) =>
    canvas.art(col, row - Math.ceil(rows), Array<string>(Math.ceil(rows)).fill('#'), colour),
  day: (col, row, heat) => canvas.art(col, row, [heatMarks(true)[heat]], HEAT_COLOURS[Math.max(2, heat)]),
  bullet: (_, mark) => mark,
});

/** In the canvas's units. */
interface Sizes {
  line: number;
  barMargin: number;
  lowestColumn: number;
  columnGap(cols: number): number;
}

/** Blocks and pixels draw these parts alike, and differ only in their sizes. */
const shapesOf = (canvas: Canvas, sizes: Sizes): Omit<ChartPainter, 'glass' | 'day'> => ({
  rule: ({ col, row, rows }, colour) => canvas.block(...pointOf(col, row), sizes.line, rows * ROW, colour),
  tick: (col, row, colour) => canvas.block(...pointOf(col, row + 0.5), sizes.line, ROW / 2, colour),
  bar(line, colour) {
    const { x, y, width, height } = boxOf(line);
    canvas.block(x, y + sizes.barMargin, width, height - 2 * sizes.barMargin, colour);
  },
  column(foot, rows, colour) {
    const { x, y, width } = boxOf(foot);
    const height = Math.max(sizes.lowestColumn, rows * ROW);
    canvas.block(x, y - height, width - sizes.columnGap(foot.cols), height, colour);
  },
  bullet: (usual) => usual,
});

const blockPainter = (canvas: Canvas): ChartPainter => ({
  ...shapesOf(canvas, {
    line: 1,
    barMargin: 0,
    lowestColumn: ROW / 2,
    columnGap: (cols) => Number(cols > 1),
  }),
  glass: (rect, glass) => drawBlockGlass(canvas, rect, glass),
  day: (col, row, heat) => canvas.block(...pointOf(col, row + 0.5), ROW / 2, ROW / 2, HEAT_COLOURS[heat]),
});

const pixelPainter = (canvas: Canvas): ChartPainter => ({
  ...shapesOf(canvas, { line: 0.3, barMargin: ROW / 12, lowestColumn: 0.5, columnGap: () => 0.4 }),
  glass: (rect, glass) => drawFineGlass(canvas, rect, glass),
  day(col, row, heat) {
    const [x, y] = pointOf(col, row);
    canvas.roundRect(
      { x: x - 0.6, y: y + 0.4, width: ROW - 0.8, height: ROW - 0.8 },
      0.7,
      HEAT_COLOURS[heat],
    );
  },
});

export const chartPainter = (canvas: Canvas): ChartPainter =>
  (canvas.plain ? plainPainter : canvas.isBlocks ? blockPainter : pixelPainter)(canvas);
