import { drawBigText } from '../../graphics/big-text.js';
import type { Canvas } from '../../graphics/canvas.js';
import { clamp } from '../../core/easing.js';
import { centred, type Rect, type Size } from '../../graphics/geometry.js';
import type { InputEvent } from '../../terminal/events.js';
import { ButtonGroup, buttonRow, type Action, type Button } from '../../ui/buttons.js';
import type { Help, KeyHint } from '../../ui/scene.js';
import { THEME } from '../../ui/theme.js';
import { drawCafe } from '../art/scenes.js';
import { usualOrder } from '../cafe/order.js';
import { countdownText, spanText } from '../timer/rules/duration.js';
import { headlineOf } from '../timer/rules/status.js';
import { CafeScene, CLOSE_AND_HELP } from './cafe-scene.js';
import { keyHelpLines, type KeyHelp } from './key-help.js';
import { CAFE_COLOURS, drawCaption, lineOf, ON_WOOD } from './look.js';
import { PortalsScene } from './portals.js';
import { StatsScene } from './stats/scene.js';
import { TodoScene } from './todo/scene.js';

const LEAST_ROWS_FOR_PICTURE = 11;
const LEAST_COLS_FOR_ROW = 30;
const HOME_HELP: KeyHelp = [
  ['enter', 'start, or the usual'],
  ['o', 'a new order'],
  ['l', 'the todo list'],
  ['t', 'stats'],
  ['q', 'close; time goes on'],
];

/** The way in: the usual order, a new one, the list and the stats. */
export class HomeScene extends CafeScene {
  override readonly leadsToSession = true;
  private readonly group = new ButtonGroup(this.cafe.stage.sound);

  protected use(event: InputEvent): boolean {
    return this.group.handle(event, this.layOut(this.cafe.stage.view).buttons);
  }

  /** A pane of its own must not close at a stray Esc, but from the menu Esc leads back there. */
  protected override goBack(): void {
    if (this.cafe.stage.depth > 1) this.cafe.leave();
  }

  setActive(active: boolean): void {
    if (active) this.group.focus = 0;
  }

  nextFrameIn(): number | undefined {
    return this.cafe.desk.untilNextSecond();
  }

  draw(canvas: Canvas): void {
    const { area, cols, rows } = canvas;
    const { buttons, caption } = this.layOut(canvas);
    if (rows < LEAST_ROWS_FOR_PICTURE) canvas.fill(area, CAFE_COLOURS.darkWood);
    else {
      drawCafe(canvas, area, 0);
      // In a narrow pane the window and the shelves leave the title only the top of the wall.
      const titleRows = cols > rows * 2 || rows >= 34 ? clamp(Math.round(rows * 0.2), 3, 9) : 3;
      const titleCols = cols > rows * 2 ? Math.max(Math.round(cols * 0.42), Math.min(cols, 22)) : cols - 2;
      const title = centred(lineOf(area, Math.round(rows * (titleRows > 3 ? 0.12 : 0.08)), titleRows), {
        cols: titleCols,
        rows: titleRows,
      });
      drawBigText(canvas, 'Study', title, { colour: CAFE_COLOURS.cream });
      drawCaption(canvas, this.cafe.desk.today, lineOf(title, titleRows), THEME.accent);
    }
    if (caption) drawCaption(canvas, this.greeting(), caption, CAFE_COLOURS.cream);
    this.group.draw(canvas, buttons, ON_WOOD);
  }

  keys(): KeyHint[] {
    const actions = this.actions();
    const focused = actions[this.group.focus] ?? actions[0];
    const others = actions.flatMap(({ key, label }) =>
      key && label !== focused.label ? [{ key, label: label.toLowerCase() }] : [],
    );
    return [{ key: 'enter', label: focused.label.toLowerCase() }, ...others, ...CLOSE_AND_HELP];
  }

  help(): Help {
    return {
      title: 'Study',
      lines: [
        'Choose a place and a drink. Its price is your minutes of focus, and it empties as you work.',
        'A short break follows each focus, and a long one every fourth.',
        '',
        ...keyHelpLines(HOME_HELP, this.cafe.stage.view.cols),
      ],
    };
  }

  private greeting(): string {
    const { status, isSitting } = this.cafe.desk;
    if (isSitting)
      return headlineOf(status) + (status.lengthMs > 0 ? ` · ${countdownText(status.remainingMs)}` : '');
    const usual = usualOrder(this.cafe.desk.data.usual);
    return usual ? `${usual.drink.name}, ${spanText(usual.lengthMs)}` : 'Come in and take a seat.';
  }

  private actions(): Action[] {
    const { cafe } = this;
    const { stage, desk } = cafe;
    const usual = usualOrder(this.cafe.desk.data.usual);
    const browse = (): void => stage.push(new PortalsScene(cafe));
    const newOrder = { label: 'Order', key: 'o', run: browse };
    const lists = [
      { label: 'To do', key: 'l', run: () => stage.push(new TodoScene(cafe)) },
      { label: 'Stats', key: 't', run: () => stage.push(new StatsScene(cafe)) },
    ];
    if (desk.isSitting) return [{ label: 'My table', run: cafe.sitDown }, newOrder, ...lists];
    if (usual) return [{ label: 'The usual', run: () => desk.placeOrder(usual) }, newOrder, ...lists];
    return [{ ...newOrder, label: 'Start' }, ...lists];
  }

  private layOut({ cols, rows }: Size): { buttons: Button[]; caption?: Rect } {
    const area = { col: 0, row: 0, cols, rows };
    const [main, ...rest] = this.actions();
    if (rows < LEAST_ROWS_FOR_PICTURE) {
      const line = lineOf(area, Math.floor(rows / 2));
      const buttons = buttonRow(cols >= 40 ? [main, ...rest] : [main], line);
      // Buttons that have no room still answer to their keys.
      const unseen =
        cols >= 40 ? [] : rest.map((action) => ({ ...action, rect: { ...lineOf(area, -9), cols: 0 } }));
      return { buttons: [...buttons, ...unseen], caption: rows > 1 ? lineOf(line, -1) : undefined };
    }
    const wood = rows - Math.round(rows * 0.62) - 1;
    const mainRows = wood >= 7 ? 3 : 1;
    const restRows = cols < LEAST_COLS_FOR_ROW ? rest.length : wood >= 14 && cols >= 60 ? 3 : 1;
    const gap = wood >= 10 || (wood >= 6 && mainRows === 1) ? 1 : 0;
    const height = 1 + gap + mainRows + gap + restRows;
    const caption = lineOf(area, Math.min(rows - height, rows - wood + Math.floor((wood - height) / 2)));
    const mainRect = centred(lineOf(caption, 1 + gap, mainRows), {
      cols: Math.min(cols, 22),
      rows: mainRows,
    });
    const below = lineOf(caption, 1 + gap + mainRows + gap, restRows);
    const others =
      cols < LEAST_COLS_FOR_ROW
        ? rest.flatMap((action, index) => buttonRow([action], lineOf(below, index)))
        : buttonRow(rest, below);
    return { buttons: [{ ...main, rect: mainRect }, ...others], caption };
  }
}
