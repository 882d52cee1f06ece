import { clamp } from '../../core/easing.js';
import { drawBigText } from '../../graphics/big-text.js';
import type { Canvas } from '../../graphics/canvas.js';
import { centred, lineOf, type Rect } from '../../graphics/geometry.js';
import type { Command } from '../../ui/elements/button.js';
import { Buttons, inRow } from '../../ui/elements/buttons.js';
import { Label } from '../../ui/elements/label.js';
import type { Help } from '../../ui/elements/layer.js';
import { Picture } from '../../ui/elements/picture.js';
import type { KeyRow } from '../../ui/keys.js';
import { THEME } from '../../ui/theme.js';
import { drawCafe } from '../art/scenes.js';
import { spanText } from '../timer/rules/duration.js';
import { CAFE_COLOURS, drawBanner, drawCaption, ON_WOOD, timerText } from './look.js';
import { PlacesScene } from './places.js';
import { StatsScene } from './stats/scene.js';
import { inHelp, StudyScene, type Study } from './study-scene.js';
import { drawCurrentTaskBanner } from './todo/current-task.js';
import { planText } from './todo/day-summary.js';
import { TodoScene } from './todo/scene.js';

const LEAST_ROWS_FOR_PICTURE = 11;
const LEAST_COLS_FOR_ROW = 30;

/** The greeting, and under it a place for each button that has room. */
function layOutHome(
  area: Rect,
  labels: readonly string[],
): { greeting: Rect; buttons: readonly (Rect | undefined)[] } {
  const { cols, rows } = area;
  const [main, ...rest] = labels;
  if (rows < LEAST_ROWS_FOR_PICTURE) {
    const line = lineOf(area, Math.floor(rows / 2));
    return { greeting: lineOf(line, -1), buttons: inRow(line, cols >= 40 ? labels : [main]) };
  }
  const wood = rows - Math.round(rows * 0.62) - 1;
  const mainRows = wood >= 7 ? 3 : 1;
  const restRows = cols < LEAST_COLS_FOR_ROW ? rest.length : wood >= 14 && cols >= 60 ? 3 : 1;
  const gap = wood >= 10 || (wood >= 6 && mainRows === 1) ? 1 : 0;
  const height = 1 + gap + mainRows + gap + restRows;
  const greeting = lineOf(area, Math.min(rows - height, rows - wood + Math.floor((wood - height) / 2)));
  const mainRect = centred(lineOf(greeting, 1 + gap, mainRows), {
    cols: Math.min(cols, 22),
    rows: mainRows,
  });
  const below = lineOf(greeting, 1 + gap + mainRows + gap, restRows);
  const others =
    cols < LEAST_COLS_FOR_ROW
      ? rest.flatMap((label, index) => inRow(lineOf(below, index), [label]))
      : inRow(below, rest);
  return { greeting, buttons: [mainRect, ...others] };
}

/** The way in: the usual order, a new one, the list and the stats. */
export class HomeScene extends StudyScene {
  override readonly leadsToSession = true;
  private readonly picture = new Picture(this, (canvas, area) => this.drawRoom(canvas, area));
  private readonly greeting = new Label(this, () => this.greetingText(), {
    fg: CAFE_COLOURS.cream,
    align: 'centre',
  });
  private readonly buttons = new Buttons(this, () => this.commands(), {
    colours: ON_WOOD,
    arrange: (area, labels) => layOutHome(area, labels).buttons,
  });

  constructor(
    study: Study,
    /** A pane of its own must not close at a stray Esc, but from the menu Esc leads back there. */
    private readonly isAlone: boolean,
  ) {
    super(study);
  }

  override setActive(active: boolean): void {
    if (active) this.buttons.all[0].focus();
  }

  keys(): KeyRow[] {
    const { all } = this.buttons;
    const lit = all.find((button) => button.focused) ?? all[0];
    const [press, move] = this.focusKeys(lit.command.label.toLowerCase());
    return [
      press,
      ...all.flatMap((button) => (button === lit ? inHelp(...button.keys()) : button.keys())),
      ...inHelp(move, ...(this.isAlone ? [] : [this.backKey()])),
      ...this.commonKeys(),
    ];
  }

  help(): Help {
    return {
      title: 'Study',
      lines: [
        'Choose a place and a drink. Its price is your minutes of focus, and it empties as you work.',
        'A short break follows each focus, and a long one every fourth.',
      ],
    };
  }

  protected override layOut(area: Rect): void {
    this.picture.hidden = area.rows < LEAST_ROWS_FOR_PICTURE;
    this.greeting.place(area.rows > 1 ? layOutHome(area, this.buttons.labels).greeting : undefined);
  }

  protected override paint(canvas: Canvas, area: Rect): void {
    canvas.fill(area, CAFE_COLOURS.darkWood);
  }

  private drawRoom(canvas: Canvas, area: Rect): void {
    const { cols, rows } = area;
    drawCafe(canvas, area);
    // In a narrow pane the window and the shelves leave the title only the top of the wall.
    const titleRows = cols > rows * 2 || rows >= 34 ? clamp(Math.round(rows * 0.2), 3, 9) : 3;
    const titleCols = cols > rows * 2 ? Math.max(Math.round(cols * 0.42), Math.min(cols, 22)) : cols - 4;
    const title = centred(lineOf(area, Math.round(rows * (titleRows > 3 ? 0.12 : 0.08)), titleRows), {
      cols: titleCols,
      rows: titleRows,
    });
    drawBigText(canvas, 'Study', title, {
      colour: CAFE_COLOURS.cream,
    });
    drawCaption(canvas, this.model.today, lineOf(title, titleRows), THEME.accent);
    this.drawListNews(canvas, lineOf(area, title.row + titleRows + 1, rows >= 20 ? 3 : 1));
  }

  /** What the list has to say at the door. */
  private drawListNews(canvas: Canvas, area: Rect): void {
    const { model } = this;
    if (model.timer.task !== null) return drawCurrentTaskBanner(canvas, model, area);
    const news = model.offeredList ? 'To do can use your todo.sh list' : planText(model, area.cols);
    drawBanner(canvas, news, lineOf(area, 0), CAFE_COLOURS.cream);
  }

  private greetingText(): string {
    const { status, isInSession, usual } = this.model;
    if (isInSession) return timerText(status, ' · ');
    return usual ? `${usual.drink.name}, ${spanText(usual.lengthMs)}` : 'Come in and take a seat.';
  }

  private commands(): Command[] {
    const { study, model } = this;
    const { usual } = model;
    const newOrder = { label: 'Order', key: 'o', run: () => this.open(new PlacesScene(study)) };
    const lists = [
      { label: 'To do', key: 'l', run: () => this.open(new TodoScene(study)) },
      { label: 'Stats', key: 't', run: () => this.open(new StatsScene(study)) },
    ];
    if (model.isInSession) return [{ label: 'My table', run: study.showSession }, newOrder, ...lists];
    if (usual) return [{ label: 'The usual', run: () => model.placeOrder(usual) }, newOrder, ...lists];
    return [{ ...newOrder, label: 'Start' }, ...lists];
  }
}
