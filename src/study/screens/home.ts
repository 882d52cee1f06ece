import type { Canvas } from '../../graphics/canvas.js';
import { centred, lineOf, type Rect } from '../../graphics/geometry.js';
import type { Command } from '../../ui/elements/button.js';
import { ButtonGroup, inRow } from '../../ui/elements/button-group.js';
import { Label } from '../../ui/elements/label.js';
import type { Help } from '../../ui/elements/layer.js';
import { Picture } from '../../ui/elements/picture.js';
import type { KeyRow } from '../../ui/keys.js';
import { orderText } from '../cafe/order.js';
import { drawEntrance } from './entrance.js';
import { CAFE_COLOURS, ON_WOOD, timerText } from './style.js';
import { PlacesScene } from './places.js';
import { OvertimeQuestion } from './session/overtime-question.js';
import { StatsScene } from './stats/scene.js';
import { inHelp, StudyScene, type Study } from './study-scene.js';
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

/** The café's first screen, with buttons for the usual order, a new order, the list and the stats. */
export class HomeScene extends StudyScene {
  override readonly leadsToSession = true;
  private readonly overtime = new OvertimeQuestion(this);
  private readonly picture = new Picture(this, (canvas, area) => drawEntrance(canvas, area, this.model));
  private readonly greeting = new Label(
    this,
    () => this.greetingText(),
    () => {
      const isPaused = this.model.timer.current.state === 'paused';
      return { fg: isPaused ? CAFE_COLOURS.rose : CAFE_COLOURS.cream, bold: isPaused, align: 'centre' };
    },
  );
  private readonly buttons = new ButtonGroup(this, () => this.commands(), {
    colours: ON_WOOD,
    arrange: (area, labels) => layOutHome(area, labels).buttons,
  });

  constructor(
    study: Study,
    /** A pane of its own must not close at a stray Esc, but from the menu Esc leads back there. */
    private readonly isFromMenu: boolean,
  ) {
    super(study);
  }

  override setActive(active: boolean): void {
    if (active) this.buttons.all[0].focus();
  }

  override update(): void {
    if (this.stage.layer === this) this.overtime.askIfDue();
  }

  keys(): KeyRow[] {
    const { all } = this.buttons;
    const lit = all.find((button) => button.focused) ?? all[0];
    const [press, move] = this.focusKeys(lit.command.label.toLowerCase());
    return [
      press,
      ...all.flatMap((button) => (button === lit ? inHelp(...button.keys()) : button.keys())),
      ...inHelp(move, ...(this.isFromMenu ? [this.backKey()] : [])),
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

  private greetingText(): string {
    const { status, isInSession, usual } = this.model;
    if (isInSession) return timerText(status, ' · ');
    return usual ? orderText(usual) : 'Come in and take a seat.';
  }

  private commands(): Command[] {
    const { study, model } = this;
    const { usual } = model;
    const newOrder = { label: 'Order', key: 'o', run: () => this.open(new PlacesScene(study)) };
    const lists = [
      { label: 'To do', key: 'l', run: () => this.open(new TodoScene(study)) },
      { label: 'Stats', key: 't', run: () => this.open(new StatsScene(study)) },
    ];
    if (model.isInSession) return [{ label: 'My table', run: () => study.showSession() }, newOrder, ...lists];
    if (usual) return [{ label: 'The usual', run: () => model.placeOrder(usual) }, newOrder, ...lists];
    return [{ ...newOrder, label: 'Start' }, ...lists];
  }
}
