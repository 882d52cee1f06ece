import { counted } from '../../../core/words.js';
import { twoDigits } from '../../../core/local-date.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { mix, type Rgb } from '../../../graphics/colour.js';
import { lineOf, type Rect } from '../../../graphics/geometry.js';
import { textWidth, truncate } from '../../../graphics/text.js';
import { THEME } from '../../../ui/theme.js';
import { cafeStreak, streakText } from '../../cafe/rules/streak.js';
import { bestHoursText, changeText, monthRuler, tallyText } from '../../history/rules/charts.js';
import { weekdayNames, type Calendar } from '../../history/rules/days.js';
import { projectsIn } from '../../history/rules/projects.js';
import { bestHour, type ComparedTally, type Estimate, type Review } from '../../history/rules/review.js';
import { heatMapWeeks, heatOf, type Stats } from '../../history/rules/stats.js';
import { spanText } from '../../timer/rules/duration.js';
import { projectsOf } from '../../todo/rules/task.js';
import { CAFE_COLOURS } from '../style.js';
import { chartPainter } from './chart-painter.js';
import type { Palette } from './palette.js';

/** A titled panel of the stats screen, such as "By project" or "Calendar". */
export interface StatsPanel {
  title: string;
  /** At the right of the title. */
  note?: string;
  rows: number;
  /** The area is at least `rows` high. */
  draw(canvas: Canvas, area: Rect): void;
}

const { faint, mint } = CAFE_COLOURS;
const FIGURE_COLS = '100 h 15'.length;

/** Writes a text at each end of a line. If they do not both fit, the left one is cut. */
export function drawEnds(
  canvas: Canvas,
  { col, row, cols }: Rect,
  left: string,
  right: string,
  leftFg: Rgb,
  rightFg: Rgb,
): void {
  canvas.text(col, row, truncate(left, cols - (right ? textWidth(right) + 1 : 0)), { fg: leftFg });
  canvas.text(col + cols, row, truncate(right, cols), { fg: rightFg, align: 'right' });
}

function listPanel<T>(
  title: string,
  note: string,
  items: readonly T[],
  none: string,
  drawRow: (canvas: Canvas, line: Rect, item: T) => void,
): StatsPanel {
  return {
    title,
    note: items.length > 0 ? note : '',
    rows: Math.max(1, items.length),
    draw(canvas, area) {
      if (items.length === 0) drawEnds(canvas, area, none, '', faint, faint);
      items.forEach((item, index) => drawRow(canvas, lineOf(area, index), item));
    },
  };
}

/** Each row lies on a bar as long as its time. */
function rankingPanel(
  what: 'project' | 'task',
  against: string | undefined,
  rows: readonly ComparedTally[],
  palette: Palette,
): StatsPanel {
  const widest = (texts: string[]): number => Math.max(0, ...texts.map((text) => text.length));
  const changeCols = widest(rows.map((row) => changeText(row.focusMs, row.beforeMs)));
  return listPanel(`By ${what}`, against ?? '', rows, 'Nothing is logged.', (canvas, line, row) => {
    const { name, focusMs, beforeMs } = row;
    const { colour, mark } = palette((what === 'project' ? projectsIn : projectsOf)(name ?? '')[0]);
    const showsChange = against !== undefined && line.cols >= 28;
    const rest = { ...line, col: line.col + 2, cols: line.cols - 2 - (showsChange ? changeCols + 1 : 0) };
    const painter = chartPainter(canvas);
    const bar = { ...rest, cols: ((rest.cols - FIGURE_COLS) * focusMs) / rows[0].focusMs };
    if (focusMs > 0) painter.bar?.(bar, mix(CAFE_COLOURS.panel, colour, name === null ? 0.12 : 0.25));
    canvas.text(line.col, line.row, painter.bullet('●', mark), { fg: colour });
    const nameFg = name === null || focusMs === 0 ? THEME.muted : THEME.ink;
    drawEnds(canvas, rest, name ?? `no ${what}`, spanText(focusMs), nameFg, focusMs > 0 ? THEME.ink : faint);
    if (!showsChange) return;
    canvas.text(line.col + line.cols, line.row, changeText(focusMs, beforeMs), {
      fg: focusMs > beforeMs ? mint : faint,
      align: 'right',
    });
  });
}

function drawEstimate(canvas: Canvas, line: Rect, { title, estimated, took, done }: Estimate): void {
  const colour = took > estimated ? THEME.warning : done ? mint : THEME.muted;
  drawEnds(canvas, line, `${done ? '✓' : '□'} ${title}`, `${took} (est ${estimated})`, THEME.ink, colour);
}

function drawFinished(canvas: Canvas, line: Rect, title: string): void {
  drawEnds(canvas, line, `  ${title}`, '', THEME.ink, faint);
  canvas.text(line.col, line.row, '✓', { fg: mint });
}

function hoursPanel(hoursMs: readonly number[]): StatsPanel {
  const best = bestHour(hoursMs);
  const draw = (canvas: Canvas, area: Rect): void => {
    const step = Math.max(1, Math.floor(area.cols / 24));
    const col = area.col + Math.max(0, Math.floor((area.cols - 24 * step) / 2));
    const floor = area.row + area.rows - 1;
    const painter = chartPainter(canvas);
    hoursMs.forEach((ms, hour) => {
      const share = ms / Math.max(1, ...hoursMs);
      const isBest = best !== undefined && [0, 1].includes(hour - best);
      const colour = ms === 0 ? THEME.raised : isBest ? THEME.accent : 0xb98fd9;
      painter.column(
        { col: col + hour * step, row: floor, cols: step, rows: 1 },
        share * (area.rows - 1),
        colour,
      );
      if (hour % (step > 1 ? 3 : 6) === 0)
        canvas.text(col + hour * step, floor, twoDigits(hour), { fg: faint });
    });
  };
  return { title: 'Best hours', note: best === undefined ? '' : bestHoursText(best), rows: 4, draw };
}

function drawCalendar(canvas: Canvas, area: Rect, stats: Stats, calendar: Calendar): void {
  const weeks = heatMapWeeks(stats, Math.max(1, Math.min(53, Math.floor((area.cols - 3) / 2))), calendar);
  canvas.text(area.col + 4, area.row, monthRuler(weeks).slice(0, area.cols - 4), { fg: faint });
  for (const weekday of [0, 2, 4, 6])
    canvas.text(area.col, area.row + 1 + weekday, weekdayNames(calendar)[weekday], { fg: faint });
  const painter = chartPainter(canvas);
  weeks.forEach((week, across) =>
    week.forEach((day, down) => painter.day(area.col + 4 + 2 * across, area.row + 1 + down, heatOf(day))),
  );
}

function allTimePanel(stats: Stats, calendar: Calendar): StatsPanel {
  const { days, today, total } = stats;
  const streak = streakText(cafeStreak(days, today.start, calendar));
  const draw = (canvas: Canvas, area: Rect): void => {
    drawEnds(canvas, area, 'Streak', streak, THEME.ink, THEME.muted);
    drawEnds(canvas, lineOf(area, 1), 'In all', tallyText(total), THEME.ink, THEME.muted);
    drawCalendar(canvas, lineOf(area, 2, 8), stats, calendar);
  };
  return { title: 'Calendar', rows: 10, draw };
}

/** `before` names the period that this one is compared with, such as "the week before". */
export function panelsOf(
  review: Review,
  stats: Stats,
  calendar: Calendar,
  palette: Palette,
  before: string,
): StatsPanel[] {
  const { projects, tasks, finished, estimates, hoursMs } = review;
  const against = review.before.focusMs > 0 ? `against ${before}` : undefined;
  return [
    rankingPanel('project', against, projects, palette),
    rankingPanel('task', against, tasks, palette),
    hoursPanel(hoursMs),
    listPanel('Estimates', 'focuses taken', estimates, 'Give a task est:3 to compare.', drawEstimate),
    listPanel('Finished', counted(finished.length, 'task'), finished, 'No task was ticked.', drawFinished),
    allTimePanel(stats, calendar),
  ];
}
