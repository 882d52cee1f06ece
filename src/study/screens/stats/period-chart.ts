import type { Canvas } from '../../../graphics/canvas.js';
import { lineOf, type Rect } from '../../../graphics/geometry.js';
import { THEME } from '../../../ui/theme.js';
import type { ChartBar } from '../../history/rules/chart-bars.js';
import { spanText } from '../../timer/rules/duration.js';
import { CAFE_COLOURS } from '../style.js';
import { chartPainter } from './chart-painter.js';
import type { Palette } from './palette.js';

const LONGEST_FIGURE = '55 min'.length;

/** The chart at the top of the stats screen, with a glass for each day or hour. */
interface PeriodChart {
  servings: readonly ChartBar[];
  palette: Palette;
  /** The time that a full glass stands for. */
  scaleMs: number;
  now: number;
}

/** An equal share of the area for each glass, in the middle. */
export function slotsOf(area: Rect, count: number): Rect[] {
  const cols = Math.max(1, Math.min(Math.floor(area.cols / count), 2 * area.rows));
  const col = area.col + Math.floor((area.cols - cols * count) / 2);
  return Array.from({ length: count }, (_, index) => ({ ...area, col: col + index * cols, cols }));
}

/** The rows of the counter: its edge, the labels, and the figures, in two rows where one is too tight. */
export function counterRows(cols: number, count: number): number {
  const slot = Math.floor(cols / count);
  return slot > LONGEST_FIGURE ? 3 : 2 * slot > LONGEST_FIGURE ? 4 : 2;
}

/** The glasses stand in `above`, filled in layers by project. Their labels and times are written on the counter. */
export function drawPeriodChart(canvas: Canvas, above: Rect, counter: Rect, chart: PeriodChart): void {
  const { servings, now, palette, scaleMs } = chart;
  const painter = chartPainter(canvas);
  slotsOf(above, servings.length).forEach((slot, index) => {
    const serving = servings[index];
    const gap = slot.cols < 2 ? 0 : slot.cols < 7 ? 1 : 2 * Math.round(slot.cols / 5);
    const glass = { ...lineOf(slot, 1, slot.rows - 1), col: slot.col + (gap >> 1), cols: slot.cols - gap };
    const middle = glass.col + glass.cols / 2;
    const isNow = now >= serving.start && now < serving.end;
    const layers = serving.layers.map(({ project, ms }) => ({ ...palette(project), share: ms / scaleMs }));
    painter.glass(glass, { layers, hasStraw: isNow, isFaint: serving.start > now });
    const every = slot.cols > 2 ? 1 : slot.cols === 2 ? 2 : 7;
    if (index % every === 0) {
      const style = { fg: isNow ? THEME.accent : CAFE_COLOURS.cream, bold: isNow, align: 'centre' } as const;
      canvas.text(middle, counter.row + 1, serving.label.slice(0, slot.cols * every - 1), style);
    }
    if (serving.focusMs === 0 || counter.rows < 3) return;
    const figure = spanText(serving.focusMs);
    const col = Math.max(
      counter.col,
      Math.min(Math.floor(middle - figure.length / 2), counter.col + counter.cols - figure.length),
    );
    canvas.text(col, counter.row + 2 + (index % (counter.rows - 2)), figure, { fg: THEME.accent });
  });
}
