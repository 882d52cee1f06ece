import { daysAfter, isDate, monthsAfter, monthText, weekdayOn, WEEKDAYS } from '../../core/calendar.js';
import type { Canvas } from '../../graphics/canvas.js';
import type { Rgb } from '../../graphics/colour.js';
import { contains, type Rect } from '../../graphics/geometry.js';
import type { MouseEvent } from '../../terminal/events.js';
import type { KeyRow } from '../keys.js';
import { ARROWS } from '../navigation.js';
import type { Command } from './button.js';
import { Element } from './element.js';

/** The most weeks that a month touches. The grid needs a row more, for the days' names. */
export const MONTH_WEEKS = 6;

interface MonthGridOptions {
  /** The day that is chosen at first. */
  date: string;
  /** Days after the one that this gives cannot be chosen. */
  lastDate?(): string;
  /** From 0 for Monday. */
  firstWeekday?: number;
  headingColour: Rgb;
  paintDay(canvas: Canvas, area: Rect, date: string): void;
  /** A click has chosen a day. */
  onClick?(): void;
}

/** The month around a chosen day, a week to a row. Its width must be a multiple of seven. */
export class MonthGrid extends Element {
  date: string;

  constructor(
    parent: Element,
    private readonly spec: MonthGridOptions,
  ) {
    super(parent, { clickable: true });
    this.date = spec.date;
  }

  /** For a button that names the month, and whose halves turn back and on. */
  get turning(): Command {
    return {
      label: `◂ ${monthText(this.date)} ▸`,
      run: (click) => this.turn(click && click.across < click.cols / 2 ? -1 : 1),
    };
  }

  keys(): KeyRow[] {
    const step = (key: string): void => this.go(daysAfter(this.date, ARROWS[key]![0] + 7 * ARROWS[key]![1]));
    const turn = (key: string): void => this.turn(key === '[' || key === 'page-up' ? -1 : 1);
    return [
      { keys: Object.keys(ARROWS), shown: '←↑↓→', label: 'day', repeats: true, run: step },
      { keys: ['[', ']', 'page-up', 'page-down'], shown: '[ ]', label: 'month', run: turn },
    ];
  }

  override onMouse(event: MouseEvent): boolean {
    const day = this.days().find(({ area }) => contains(area, event));
    if (!day || day.date > this.lastDate) return false;
    if (event.action === 'press') this.go(day.date);
    else if (event.action === 'release' && this.screen.pressed === this && day.date === this.date)
      this.spec.onClick?.();
    else return false;
    return true;
  }

  protected override paint(canvas: Canvas, { col, row, cols }: Rect): void {
    const { firstWeekday = 0, headingColour, paintDay } = this.spec;
    for (let index = 0; index < 7; index++)
      canvas.text(col + (index * cols) / 7 + (cols / 7 - 4) / 2, row, WEEKDAYS[(firstWeekday + index) % 7], {
        fg: headingColour,
      });
    for (const { date, area } of this.days()) paintDay(canvas, area, date);
  }

  private get lastDate(): string {
    return this.spec.lastDate?.() ?? '9999-12-31';
  }

  private go(date: string): void {
    if (isDate(date)) this.date = date > this.lastDate ? this.lastDate : date;
  }

  private turn(months: number): void {
    this.go(monthsAfter(this.date, months));
  }

  private days(): { date: string; area: Rect }[] {
    const { col, row, cols, rows } = this.rect;
    const size = { cols: cols / 7, rows: Math.floor((rows - 1) / MONTH_WEEKS) };
    const month = this.date.slice(0, 8);
    const before = (weekdayOn(`${month}01`) - (this.spec.firstWeekday ?? 0) + 7) % 7;
    const dates = Array.from({ length: 31 }, (_, index) => daysAfter(`${month}01`, index)).filter((date) =>
      date.startsWith(month),
    );
    // Tall days leave a gap under the days' names, except in a month of six weeks, which needs that row.
    const top = size.rows > 1 && before + dates.length <= 35 ? 2 : 1;
    return dates.map((date, index) => {
      const [across, down] = [(before + index) % 7, Math.floor((before + index) / 7)];
      return { date, area: { ...size, col: col + across * size.cols, row: row + top + down * size.rows } };
    });
  }
}
