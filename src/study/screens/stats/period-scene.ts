import type { Canvas } from '../../../graphics/canvas.js';
import { lineOf, type Rect } from '../../../graphics/geometry.js';
import { Button } from '../../../ui/elements/button.js';
import { Label } from '../../../ui/elements/label.js';
import type { Corner, SceneOptions } from '../../../ui/elements/layer.js';
import type { KeyRow } from '../../../ui/keys.js';
import { THEME } from '../../../ui/theme.js';
import { drawCounter } from '../../art/counter.js';
import { drawPlace } from '../../art/places.js';
import { readRecord, type WholeRecord } from '../../history/read-record.js';
import type { Calendar } from '../../history/rules/days.js';
import { periodAround, periodText, type Period, type Span } from '../../history/rules/period.js';
import { underWayText } from '../../history/rules/under-way.js';
import { CAFE_COLOURS, ON_WOOD, timerText } from '../style.js';
import { StudyScene, type Study } from '../study-scene.js';
import { paletteOf } from './palette.js';

export const WOOD_BUTTONS = { colours: ON_WOOD, takesFocus: false };

const DATES_COLS = 30;

/** What the stats and the timeline share: they show a period of the record, and the arrows step to other periods. */
export abstract class PeriodScene extends StudyScene {
  protected abstract span: Span;
  /** Any instant of the period that is shown. */
  protected instant = this.now;
  /** Only tasks that hold these are shown. */
  protected words: readonly string[] = [];
  protected record: WholeRecord = { logged: [], entries: [], tasks: [], links: new Set() };
  protected palette = paletteOf([]);
  private recordSeen = '';
  private shown = '';
  private readonly earlier = new Button(this, { label: '◂', run: () => this.step(-1) }, WOOD_BUTTONS);
  private readonly later = new Button(this, { label: '▸', run: () => this.step(1) }, WOOD_BUTTONS);
  private readonly dates = new Label(
    this,
    () => periodText(this.span, this.period, this.now, this.calendar),
    {
      fg: CAFE_COLOURS.cream,
      bold: true,
      align: 'centre',
    },
  );

  constructor(study: Study, options?: SceneOptions) {
    super(study, { corner: () => this.corner(), ...options });
    // Keys may come faster than frames, and each must act on the day that the one before led to.
    this.captureInput(() => {
      this.update();
      return false;
    });
  }

  /** Works out what is drawn, after the record or the period has changed. */
  protected abstract recompute(): void;

  protected get now(): number {
    return this.model.data.clock.now();
  }

  protected get calendar(): Calendar {
    return this.model.calendar;
  }

  protected get period(): Period {
    return periodAround(this.span, this.instant, this.calendar);
  }

  /** Names the time of the period that is not logged yet. Empty if there is none. */
  protected get underWay(): string {
    return underWayText(this.model.timer, this.period, this.now, this.words);
  }

  override update(): void {
    const { data } = this.model;
    const seen = `${data.history.stamp()} ${data.renames.stamp()} ${data.todo.stamp()} ${periodAround('day', this.now, this.calendar).start} ${this.words.join(' ')}`;
    if (seen !== this.recordSeen) {
      this.recordSeen = seen;
      this.record = readRecord(data, this.words);
      this.palette = paletteOf(this.record.logged);
    }
    const shown = `${seen} ${this.span} ${this.period.start} ${this.calendar.firstWeekday}`;
    if (shown !== this.shown) this.recompute();
    this.shown = shown;
  }

  protected periodKeys(): KeyRow[] {
    return [
      {
        keys: ['left', 'right'],
        shown: '←→',
        label: this.span,
        about: `the ${this.span} before or after`,
        repeats: true,
        run: (key) => this.step(key === 'left' ? -1 : 1),
      },
      {
        keys: ['.'],
        label: 'now',
        listed: 'help',
        about: 'back to today',
        run: () => (this.instant = this.now),
      },
    ];
  }

  protected placeDates(line: Rect): void {
    const cols = Math.min(line.cols, DATES_COLS);
    const [col, row] = [line.col + Math.floor((line.cols - cols) / 2), line.row];
    this.earlier.place({ col, row, cols: 3, rows: 1 });
    this.dates.place({ col: col + 3, row, cols: Math.max(1, cols - 6), rows: 1 });
    this.later.place(this.period.end > this.now ? undefined : { col: col + cols - 3, row, cols: 3, rows: 1 });
  }

  /** Draws a chart's background: the place of the user's order, dimmed so that the chart stands out, above a counter. */
  protected drawBackground(canvas: Canvas, area: Rect, counterRows: number): [above: Rect, counter: Rect] {
    const above = lineOf(area, 0, area.rows - counterRows);
    const counter = lineOf(area, above.rows, counterRows);
    if (!canvas.plain) {
      drawPlace(canvas, this.model.order.place, above, 0);
      canvas.veil(above, THEME.night, 0.45);
    }
    drawCounter(canvas, counter);
    return [above, counter];
  }

  protected override paint(canvas: Canvas, area: Rect): void {
    canvas.fill(area, CAFE_COLOURS.darkWood);
  }

  private corner(): Corner | undefined {
    const { isInSession, status } = this.model;
    return isInSession && this.width >= 60 ? { text: timerText(status, ' '), urgent: false } : undefined;
  }

  private step(by: number): void {
    const { start, end } = periodAround(this.span, this.instant, this.calendar, by);
    if (start <= this.now) this.instant = Math.min(this.now, end - 1);
  }
}
