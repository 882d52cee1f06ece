import type { Canvas } from '../../../graphics/canvas.js';
import type { Rect } from '../../../graphics/geometry.js';
import { THEME } from '../../../ui/theme.js';
import type { Period } from '../../history/rules/period.js';
import { hoursOf, hourText } from '../../history/rules/chart-bars.js';
import { clipped } from '../../timer/rules/parts.js';
import type { Stretch } from '../../timer/rules/timer.js';
import { CAFE_COLOURS } from '../style.js';
import { chartPainter, type ChartPainter } from './chart-painter.js';
import type { ProjectStyle } from './palette.js';

/** An entry, or the focus under way. The chart draws each of its stretches as a glass that is as wide as it is long. */
export interface TimelineItem extends ProjectStyle {
  stretches: Stretch[];
  /** The time that another entry has too. */
  overlapping?: Stretch[];
  state: 'logged' | 'selected' | 'under way';
}

/** The timeline's chart of a day, in which the hours run from left to right. */
export class TimelineChart {
  constructor(
    private readonly hours: Period,
    private readonly area: Rect,
  ) {}

  /** The column of an instant, with a fraction. */
  colOf(instant: number): number {
    const { start, end } = this.hours;
    return this.area.col + ((instant - start) / (end - start)) * this.area.cols;
  }

  instantAt(col: number): number {
    const { start, end } = this.hours;
    return start + ((col - this.area.col) / this.area.cols) * (end - start);
  }

  /** The glasses stand on the bottom of the area, and the hours are written two rows below that. */
  draw(canvas: Canvas, items: readonly TimelineItem[], now: number): void {
    const { area, hours } = this;
    const painter = chartPainter(canvas);
    const marks = [...hoursOf(hours), hours.end];
    const every = Math.ceil(4 / (area.cols / (marks.length - 1)));
    marks.forEach((instant, index) => {
      if (index % every !== 0) return;
      canvas.text(Math.round(this.colOf(instant)) - 1, area.row + area.rows + 1, hourText(instant), {
        fg: CAFE_COLOURS.cream,
      });
      painter.tick?.(this.colOf(instant), area.row + area.rows, CAFE_COLOURS.cream);
    });
    for (const item of items)
      for (const stretch of clipped(item.stretches, hours.start, hours.end))
        this.drawStretch(painter, item, stretch);
    const overlapping = items.flatMap((item) => item.overlapping ?? []);
    for (const [from, to] of clipped(overlapping, hours.start, hours.end)) {
      const col = Math.floor(this.colOf(from));
      const marks = '!'.repeat(Math.max(1, Math.round(this.colOf(to)) - col));
      canvas.text(col, area.row + area.rows, marks, { fg: THEME.night, bg: THEME.warning, bold: true });
    }
    const selected = items.find(({ state }) => state === 'selected');
    if (selected) {
      const [from, to] = clipped(selected.stretches, hours.start, hours.end)[0] ?? [hours.start, hours.start];
      canvas.text(Math.floor(this.colOf((from + to) / 2)), area.row + area.rows - this.glassRows - 2, '▼', {
        fg: THEME.accent,
        bold: true,
      });
    }
    if (now >= hours.start && now <= hours.end) painter.rule({ ...area, col: this.colOf(now) }, THEME.accent);
  }

  private get glassRows(): number {
    const { cols, rows } = this.area;
    return Math.max(1, Math.min(rows - 2, Math.round(Math.min(rows * 0.4, cols / 10))));
  }

  private drawStretch(
    painter: ChartPainter,
    { colour, mark, state }: TimelineItem,
    [from, to]: Stretch,
  ): void {
    const rows = this.glassRows + Number(state === 'selected');
    const [col, row] = [this.colOf(from), this.area.row + this.area.rows - rows];
    const rect = { col, row, cols: this.colOf(to) - col, rows };
    const layers = [{ colour, mark, share: state === 'under way' ? 0.5 : 1 }];
    painter.glass(rect, { layers, hasStraw: state === 'under way', isFaint: false });
  }
}
