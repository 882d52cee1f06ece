import type { Canvas } from '../../../graphics/canvas.js';
import { boxOf, ROW, type Rect } from '../../../graphics/geometry.js';
import { truncate } from '../../../graphics/text.js';
import { THEME } from '../../../ui/theme.js';
import { barText, counted, heatMarks, monthRuler } from '../../history/rules/charts.js';
import { WEEKDAYS } from '../../../core/calendar.js';
import { weekdayOf } from '../../history/rules/days.js';
import { calendarOf, heatOf, ranked, weekScaleMs, type Stats } from '../../history/rules/stats.js';
import { spanText } from '../../timer/rules/duration.js';
import { CAFE_COLOURS } from '../look.js';

export type Chart = (canvas: Canvas, area: Rect, stats: Stats) => void;

const { faint, mint, cream } = CAFE_COLOURS;
/** Each step is brighter than the last, so it needs no eye for hue. */
const HEAT_COLOURS = [0x342d52, 0x3f6b66, 0x4f9c7a, 0x78cf94, 0xc8f7c0];
const BAR_COLOUR = 0xb98fd9;

function drawHeading(canvas: Canvas, { col, row, cols }: Rect, text: string): void {
  canvas.text(col, row, truncate(text, cols), { fg: THEME.ink, bold: true });
}

export const drawTotals: Chart = (canvas, area, { today, streak, longestStreak, total }) => {
  const tiles = [
    ['Today', spanText(today.focusMs), counted(today.sessions, 'session')],
    ['Streak', counted(streak, 'day'), `longest ${longestStreak}`],
    ['In all', spanText(total.focusMs), counted(total.sessions, 'session')],
  ];
  const isRow = area.rows < tiles.length;
  tiles.forEach(([name, figure, detail], index) => {
    const col = area.col + (isRow ? Math.floor((index * area.cols) / tiles.length) : 0);
    const row = area.row + (isRow ? 0 : index);
    canvas.text(col, row, name, { fg: THEME.ink, bold: true });
    const width = canvas.text(col + 7, row, figure, { fg: THEME.accent, bold: true });
    if (isRow) canvas.text(col + 7, row + 1, detail, { fg: faint });
    else if (8 + width + detail.length <= area.cols)
      canvas.text(col + area.cols, row, detail, { fg: faint, align: 'right' });
  });
};

export const drawWeek: Chart = (canvas, area, stats) => {
  drawHeading(canvas, area, 'Last 7 days');
  const slot = Math.max(1, Math.floor((area.cols + 1) / 7));
  const cols = Math.max(1, slot - (slot >= 7 ? 2 : 1));
  const floor = area.row + area.rows - 1;
  stats.week.forEach(({ start, focusMs }, index) => {
    const col = area.col + index * slot;
    const isToday = index === 6;
    const colour = isToday ? THEME.accent : BAR_COLOUR;
    const height =
      focusMs > 0 ? Math.max(1, Math.round((focusMs / weekScaleMs(stats)) * (area.rows - 3) * ROW)) : 0;
    const rows = Math.ceil(height / ROW);
    const { x, y, width } = boxOf({ col, row: floor, cols, rows: 1 });
    if (canvas.plain) canvas.art(col, floor - rows, Array<string>(rows).fill('#'.repeat(cols)), colour);
    else canvas.rect(x, y - height, width, height, colour);
    const minutes = Math.round(focusMs / 60_000);
    const figure =
      focusMs === 0
        ? '·'
        : minutes < 60
          ? `${minutes}m`
          : `${Number((minutes / 60).toFixed(cols >= 4 ? 1 : 0))}h`;
    const middle = col + cols / 2;
    if (figure.length <= cols)
      canvas.text(middle, floor - rows - 1, figure, { fg: focusMs > 0 ? cream : faint, align: 'centre' });
    canvas.text(middle, floor, WEEKDAYS[weekdayOf(start)].slice(0, cols), {
      fg: isToday ? THEME.accent : faint,
      bold: isToday,
      align: 'centre',
    });
  });
};

export const drawTasks: Chart = (canvas, area, { tasks }) => {
  drawHeading(canvas, area, 'By task');
  if (tasks.size === 0)
    canvas.text(area.col, area.row + 1, truncate('Pick a task to see it here.', area.cols), { fg: faint });
  const barCols = area.cols >= 34 ? Math.floor(area.cols / 6) : 0;
  const longest = ranked(tasks).slice(0, area.rows - 1);
  longest.forEach(([task, { focusMs }], index) => {
    const row = area.row + 1 + index;
    const right = area.col + area.cols - barCols - (barCols > 0 ? 1 : 0);
    canvas.text(area.col, row, truncate(task, right - area.col - 9), { fg: THEME.ink });
    canvas.text(right, row, spanText(focusMs), { fg: THEME.muted, align: 'right' });
    const bar = barText(focusMs / longest[0][1].focusMs, barCols, true);
    canvas.text(right + 1, row, canvas.plain ? bar : '■'.repeat(bar.length), { fg: mint });
  });
};

export const drawCalendar: Chart = (canvas, area, stats) => {
  const weeks = calendarOf(stats, Math.max(1, Math.min(53, Math.floor((area.cols - 3) / 2))));
  const drawHeat = (col: number, row: number, heat: number): void =>
    canvas.art(
      col,
      row,
      [canvas.plain ? heatMarks(true)[heat] : '■'],
      HEAT_COLOURS[canvas.plain ? Math.max(2, heat) : heat],
    );
  drawHeading(canvas, area, 'Calendar');
  if (area.cols >= 32) {
    const right = area.col + 3 + 2 * weeks.length;
    canvas.text(right, area.row, `less ${' '.repeat(10)}more`, { fg: faint, align: 'right' });
    HEAT_COLOURS.forEach((_, heat) => drawHeat(right - 14 + 2 * heat, area.row, heat));
  }
  canvas.text(area.col + 4, area.row + 1, monthRuler(weeks).slice(0, area.cols - 3), { fg: faint });
  for (const weekday of [0, 2, 4, 6])
    canvas.text(area.col, area.row + 2 + weekday, WEEKDAYS[weekday], { fg: faint });
  weeks.forEach((week, across) =>
    week.forEach((day, down) => drawHeat(area.col + 4 + 2 * across, area.row + 2 + down, heatOf(day))),
  );
};
