import type { Canvas } from '../../../graphics/canvas.js';
import { clamp } from '../../../core/easing.js';
import type { Rect, Size } from '../../../graphics/geometry.js';
import type { InputEvent } from '../../../terminal/events.js';
import type { Help, KeyHint } from '../../../ui/scene.js';
import { statsOf, type Stats } from '../../history/rules/stats.js';
import { countdownText } from '../../timer/rules/duration.js';
import { headlineOf } from '../../timer/rules/status.js';
import { CafeScene, CLOSE_AND_HELP } from '../cafe-scene.js';
import { CAFE_COLOURS } from '../look.js';
import { drawCalendar, drawTasks, drawTotals, drawWeek, type Chart } from './charts.js';

const MOST_COLS = 109;
const LEAST_COLS_SIDE_BY_SIDE = 62;
const CALENDAR_ROWS = 9;
const SCROLLS: Record<string, number | undefined> = {
  up: -1,
  k: -1,
  down: 1,
  j: 1,
  'wheel-up': -3,
  'wheel-down': 3,
  'page-up': -10,
  'page-down': 10,
};

/** The charts on a page that may be longer than the screen. */
function layOut(view: Size): { charts: [Chart, Rect][]; rows: number } {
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
  const charts: [Chart, Rect][] = [[drawTotals, band(isWide ? 2 : 3)]];
  const week = band(weekRows);
  const half = Math.floor(cols / 2);
  if (isWide)
    charts.push(
      [drawWeek, { ...week, cols: half - 3 }],
      [drawTasks, { ...week, col: col + half, cols: cols - half }],
    );
  else charts.push([drawWeek, week]);
  charts.push([drawCalendar, band(CALENDAR_ROWS)]);
  if (!isWide) charts.push([drawTasks, band(7)]);
  return { charts, rows: row - gap };
}

export class StatsScene extends CafeScene {
  private stats: Stats = statsOf([], Date.now());
  /** The desk's tallies are made anew when history or the day changes. */
  private tallies?: object;
  private scroll = 0;

  protected use(event: InputEvent, key: string | undefined): boolean {
    const step = SCROLLS[event.type === 'mouse' ? event.action : (key ?? '')];
    if (step) this.scroll += step;
    else if (key === 't') this.goBack();
    else return false;
    return true;
  }

  update(): void {
    const { desk, stage } = this.cafe;
    if (this.tallies !== desk.taskTallies)
      stage.attempt(() => (this.stats = desk.data.totals.stats(desk.data.clock.now())));
    this.tallies = desk.taskTallies;
    this.scroll = clamp(this.scroll, 0, Math.max(0, layOut(stage.view).rows - stage.view.rows));
    const { status } = desk;
    const text = `${headlineOf(status)} ${countdownText(status.remainingMs)}`;
    stage.corner = desk.isSitting && stage.view.cols >= 60 ? { text, urgent: false } : undefined;
  }

  nextFrameIn(): number | undefined {
    return this.cafe.desk.untilNextSecond();
  }

  close(): void {
    this.cafe.stage.corner = undefined;
  }

  draw(canvas: Canvas): void {
    canvas.fill(canvas.area, CAFE_COLOURS.panel);
    for (const [chart, area] of layOut(canvas).charts)
      chart(canvas, { ...area, row: area.row - this.scroll }, this.stats);
  }

  keys(): KeyHint[] {
    const { view } = this.cafe.stage;
    const scroll = layOut(view).rows > view.rows ? [{ key: '↑↓', label: 'scroll' }] : [];
    return [{ key: 'esc', label: 'back' }, ...scroll, ...CLOSE_AND_HELP];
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
}
