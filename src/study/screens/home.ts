import type { Canvas } from '../../graphics/canvas.js';
import { lineOf, type Rect } from '../../graphics/geometry.js';
import type { Command } from '../../ui/elements/button.js';
import { ButtonGroup, inRow, rowCols } from '../../ui/elements/button-group.js';
import { Label } from '../../ui/elements/label.js';
import type { Help } from '../../ui/elements/layer.js';
import { Picture } from '../../ui/elements/picture.js';
import type { KeyRow } from '../../ui/keys.js';
import { drawCafe } from '../art/cafe.js';
import { orderText } from '../cafe/order.js';
import { AlbumScene } from './album.js';
import { drawNews } from './entrance.js';
import { CAFE_COLOURS, ON_WOOD, timerText } from './style.js';
import { PlacesScene } from './places.js';
import { OvertimeQuestion } from './session/overtime-question.js';
import { StatsScene } from './stats/scene.js';
import { inHelp, StudyScene, type Study } from './study-scene.js';
import { TodoScene } from './todo/scene.js';

const LEAST_ROWS_FOR_PICTURE = 11;

interface HomeLayout {
  picture?: Rect;
  news?: Rect;
  greeting: Rect;
  /** A place for each button that has room. */
  buttons: readonly (Rect | undefined)[];
}

/** The words and the buttons have a band of their own, so that nothing lies over the café. */
function layOutHome(area: Rect, labels: readonly string[]): HomeLayout {
  const { cols, rows } = area;
  const [main, ...rest] = labels;
  if (rows < LEAST_ROWS_FOR_PICTURE) {
    const line = lineOf(area, Math.floor(rows / 2));
    return { greeting: lineOf(line, -1), buttons: inRow(line, cols >= rowCols(labels, 0) ? labels : [main]) };
  }
  const isInOneRow = cols >= rowCols(labels, 2);
  const groups = isInOneRow
    ? [labels]
    : cols >= rowCols(rest, 0)
      ? [[main], rest]
      : labels.map((label) => [label]);
  const buttonRows = isInOneRow && rows >= 30 ? 3 : 1;
  const gap = rows >= 30 && groups.length <= 2 ? 1 : 0;
  const newsRows = !isInOneRow && rows >= 30 ? 3 : 2;
  const top = rows - newsRows - 1 - groups.length * (buttonRows + gap);
  const greeting = lineOf(area, top + newsRows);
  return {
    picture: lineOf(area, 0, top),
    news: lineOf(area, top, newsRows),
    greeting,
    buttons: groups.flatMap((group, index) =>
      inRow(lineOf(greeting, 1 + index * (buttonRows + gap), buttonRows), group),
    ),
  };
}

/** The café's first screen, with buttons for the usual order, a new order, the list, the stats and the album. */
export class HomeScene extends StudyScene {
  override readonly leadsToSession = true;
  private readonly overtime = new OvertimeQuestion(this);
  private readonly picture = new Picture(this, (canvas, area) =>
    drawCafe(canvas, area, this.model.cafe.room, this.model.outdoors),
  );
  private readonly news = new Picture(this, (canvas, area) => drawNews(canvas, area, this.model));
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
    super(study, { toastsAtTop: true });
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
        'Your focus furnishes this room. The album shows what came when, and what is next.',
      ],
    };
  }

  protected override layOut(area: Rect): void {
    const { picture, news, greeting } = layOutHome(area, this.buttons.labels);
    this.picture.place(picture);
    this.news.place(news);
    this.greeting.place(area.rows > 1 ? greeting : undefined);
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
      { label: 'Album', key: 'c', run: () => this.open(new AlbumScene(study)) },
    ];
    if (model.isInSession) return [{ label: 'My table', run: () => study.showSession() }, newOrder, ...lists];
    if (usual) return [{ label: 'The usual', run: () => model.placeOrder(usual) }, newOrder, ...lists];
    return [{ ...newOrder, label: 'Start' }, ...lists];
  }
}
