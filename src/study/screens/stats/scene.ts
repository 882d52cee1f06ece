import { clamp } from '../../../core/easing.js';
import type { Rect, Size } from '../../../graphics/geometry.js';
import type { Corner, Help } from '../../../ui/elements/layer.js';
import { Picture } from '../../../ui/elements/picture.js';
import { Scroller } from '../../../ui/elements/scroller.js';
import type { KeyRow } from '../../../ui/keys.js';
import { statsOf } from '../../history/rules/stats.js';
import { timerText } from '../look.js';
import { StudyScene } from '../study-scene.js';
import { drawCalendar, drawTasks, drawTotals, drawWeek } from './charts.js';

const MOST_COLS = 109;
const LEAST_COLS_SIDE_BY_SIDE = 62;
const CALENDAR_ROWS = 9;
const CHARTS = [drawTotals, drawWeek, drawCalendar, drawTasks];

/** A place for each of the charts, on a page that may be longer than the screen. */
function placeCharts(view: Size): Rect[] {
  const cols = Math.min(MOST_COLS, view.cols - (view.cols >= 40 ? 4 : 2));
  const col = Math.floor((view.cols - cols) / 2);
  const isWide = cols >= LEAST_COLS_SIDE_BY_SIDE;
  const gap = view.rows >= 32 && isWide ? 2 : 1;
  const weekRows = isWide ? clamp(view.rows - 3 - 2 * gap - CALENDAR_ROWS, 7, 16) : 8;
  let row = isWide
    ? Math.max(view.rows > 21 ? 1 : 0, (view.rows - 2 - weekRows - CALENDAR_ROWS - 2 * gap) >> 1)
    : 1;
  const band = (rows: number): Rect => {
    row += rows + gap;
    return { col, row: row - rows - gap, cols, rows };
  };
  const [totals, week, calendar] = [isWide ? 2 : 3, weekRows, CALENDAR_ROWS].map(band);
  const half = Math.floor(cols / 2);
  return isWide
    ? [totals, { ...week, cols: half - 3 }, calendar, { ...week, col: col + half, cols: cols - half }]
    : [totals, week, calendar, band(7)];
}

export class StatsScene extends StudyScene {
  private stats = statsOf([], this.model.data.clock.now());
  /** The model's tallies are made anew when history or the day changes. */
  private tallies?: object;
  private readonly page = new Scroller(this, { width: '100%-1' });
  private readonly charts = CHARTS.map(
    (chart) => new Picture(this.page, (canvas, area) => chart(canvas, area, this.stats)),
  );

  override update(): void {
    const { taskTallies, data } = this.model;
    if (this.tallies === taskTallies) return;
    this.tallies = taskTallies;
    this.stats = data.totals.stats(data.clock.now());
  }

  override corner(): Corner | undefined {
    const { isInSession, status } = this.model;
    return isInSession && this.width >= 60 ? { text: timerText(status, ' '), urgent: false } : undefined;
  }

  keys(): KeyRow[] {
    return [this.closeKey('back', ['escape', 't']), ...this.page.keys(), ...this.commonKeys()];
  }

  help(): Help {
    return {
      title: 'Stats',
      lines: [
        'A session is a focus phase that ran to its end. One that was cut short still adds its minutes.',
        'The streak counts days in a row with any focus.',
        '"teabreak stats" also gives these as JSON or CSV.',
      ],
    };
  }

  protected override layOut(area: Rect): void {
    placeCharts(area).forEach((rect, index) => this.charts[index].place(rect));
  }
}
