import { dayText } from '../../../core/calendar.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { mix } from '../../../graphics/colour.js';
import { centred, inset, lineOf, type Rect } from '../../../graphics/geometry.js';
import { Button, type Command } from '../../../ui/elements/button.js';
import { ButtonGroup } from '../../../ui/elements/button-group.js';
import { Label } from '../../../ui/elements/label.js';
import type { Help } from '../../../ui/elements/layer.js';
import { MONTH_WEEKS, MonthGrid } from '../../../ui/elements/month-grid.js';
import type { KeyRow } from '../../../ui/keys.js';
import { drawHighlight, skinOf } from '../../../ui/panel.js';
import { THEME } from '../../../ui/theme.js';
import { dateIn } from '../../todo/rules/tags.js';
import { CAFE_COLOURS } from '../style.js';
import { StudyScene, type Study } from '../study-scene.js';

const { faint, mint } = CAFE_COLOURS;
const DAY_COLS = { narrow: 4, wide: 6 };
const GRID_ROWS = MONTH_WEEKS + 1;
/** The month's name and the buttons take a row each. */
const LEAST_ROWS = GRID_ROWS + 2;
/** The title, the task, and a gap after these and around the grid. */
const ROOMY_ROWS = LEAST_ROWS + 5;

/** A small calendar from which a task's due date is chosen. */
export class DatePicker extends StudyScene {
  private readonly month: MonthGrid;
  private readonly turner: Button;
  private readonly title = new Label(this, () => this.titleText(), { fg: THEME.accent, bold: true });
  private readonly subject: Label;
  private readonly buttons = new ButtonGroup(this, () => this.commands(), { takesFocus: false });
  /** The days on which open tasks are due. */
  private readonly busyDays: Set<string | undefined>;
  private frame?: Rect;

  constructor(
    study: Study,
    taskName: string,
    private readonly due: string | undefined,
    private readonly use: (date: string | undefined) => void,
  ) {
    super(study, { minSize: { cols: 7 * DAY_COLS.narrow, rows: LEAST_ROWS + 1 } });
    const { list } = this.model;
    this.busyDays = new Set(list.all.map(({ text, done }) => (done ? undefined : dateIn(text, 'due'))));
    this.subject = new Label(this, taskName, { fg: THEME.ink });
    this.month = new MonthGrid(this, {
      date: due ?? list.today,
      firstWeekday: this.model.calendar.firstWeekday,
      headingColour: THEME.muted,
      paintDay: (canvas, area, date) => this.paintDay(canvas, area, date),
      onClick: () => this.answer(this.month.date),
    });
    this.turner = new Button(this, () => this.month.turning, { takesFocus: false });
  }

  keys(): KeyRow[] {
    return [
      { keys: ['enter', 'space'], label: 'set', run: () => this.answer(this.month.date) },
      ...this.month.keys(),
      ...this.buttons.keys(),
      this.stage.sharedKeys.help,
      this.closeKey(),
    ];
  }

  help(): Help {
    return {
      title: 'Due date',
      lines: [
        'Click a day, or move to it and press Enter. Today is underlined, and a dot marks a day on which a task is due.',
      ],
    };
  }

  protected override layOut(area: Rect): void {
    const isRoomy = area.rows >= ROOMY_ROWS + 2;
    const gap = isRoomy ? 1 : 0;
    const dayCols = area.cols >= 7 * DAY_COLS.wide + 8 ? DAY_COLS.wide : DAY_COLS.narrow;
    const inner = centred(area, { cols: 7 * dayCols, rows: isRoomy ? ROOMY_ROWS : LEAST_ROWS });
    this.frame = isRoomy && area.cols >= inner.cols + 6 ? inset(inner, -3, -1) : undefined;
    this.title.place(isRoomy ? lineOf(inner, 0) : undefined);
    this.subject.place(isRoomy ? lineOf(inner, 1) : undefined);
    this.turner.place(centred(lineOf(inner, 3 * gap), { cols: 20, rows: 1 }));
    this.month.place(lineOf(inner, 4 * gap + 1, GRID_ROWS));
    this.buttons.place(lineOf(inner, inner.rows - 1));
  }

  protected override paint(canvas: Canvas, area: Rect): void {
    super.paint(canvas, area);
    if (this.frame) skinOf(canvas).dialog(canvas, this.frame);
  }

  private paintDay(canvas: Canvas, area: Rect, date: string): void {
    const { today } = this.model.list;
    const isChosen = date === this.month.date;
    const ink = date < today ? mix(THEME.paper, faint, 0.8) : date === today ? THEME.accent : THEME.ink;
    const style = { fg: isChosen ? THEME.night : ink, bold: isChosen || date === today, marked: isChosen };
    const number = String(Number(date.slice(8)));
    const end = area.col + area.cols / 2 + 1;
    const isBusy = this.busyDays.has(date);
    const pill = { ...centred(area, { cols: 4, rows: 1 }), cols: isBusy ? 5 : 4 };
    if (isChosen) drawHighlight(canvas, pill, THEME.accent, true);
    canvas.text(end - number.length, area.row, number, { ...style, underline: date === today });
    if (isBusy) canvas.text(end, area.row, '•', { ...style, fg: isChosen ? style.fg : mint });
  }

  private titleText(): string {
    return `Due on ${dayText(this.month.date)}`;
  }

  private commands(): Command[] {
    const cancel = { label: 'Cancel', run: () => this.close() };
    return this.due ? [{ label: 'No date', key: 'n', run: () => this.answer(undefined) }, cancel] : [cancel];
  }

  private answer(date: string | undefined): void {
    this.close();
    if (date !== this.due) this.use(date);
  }
}
