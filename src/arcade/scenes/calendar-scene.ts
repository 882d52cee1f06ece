import { counted } from '../../core/words.js';
import { daysAfter, dayText, monthsAfter, monthText, weekdayOn, WEEKDAYS } from '../../core/calendar.js';
import type { Canvas } from '../../graphics/canvas.js';
import { brightness, mix, WHITE } from '../../graphics/colour.js';
import { centred, contains, inset, lineOf, type Rect } from '../../graphics/geometry.js';
import type { MouseEvent } from '../../terminal/events.js';
import { Button, type Command } from '../../ui/elements/button.js';
import { Element } from '../../ui/elements/element.js';
import { Label } from '../../ui/elements/label.js';
import type { Help } from '../../ui/elements/layer.js';
import type { KeyRow } from '../../ui/keys.js';
import { ARROWS } from '../../ui/navigation.js';
import { drawHighlight } from '../../ui/panel.js';
import { THEME } from '../../ui/theme.js';
import { streak, twistOf } from '../daily.js';
import type { GameHost } from '../game-host.js';
import { markedScore } from '../stores/scores.js';
import { ArcadeScene } from './arcade-scene.js';
import { HeadedCard } from './headed-card.js';

const WEEKS = 6;
const ASIDE_COLS = 24;

/** One month of a game's daily games, with a mark on each that the player has tried. */
class MonthGrid extends Element {
  date: string;

  constructor(
    parent: Element,
    private readonly host: GameHost,
  ) {
    super(parent, { clickable: true });
    this.date = host.today;
  }

  /** Days to come cannot be chosen. */
  go(date: string): void {
    this.date = date > this.host.today ? this.host.today : date;
  }

  override onMouse(event: MouseEvent): boolean {
    const day = event.action === 'press' ? this.days().find(({ area }) => contains(area, event)) : undefined;
    if (day && day.date <= this.host.today) this.go(day.date);
    return day !== undefined;
  }

  protected override paint(canvas: Canvas, { col, row, cols }: Rect): void {
    const { info, gameData, today } = this.host;
    const { paper, ink, accent } = info.colours;
    const onTime = gameData.played.dailies(info.id);
    WEEKDAYS.forEach((name, index) =>
      canvas.text(col + (index * cols) / 7 + (cols / 7 - 4) / 2, row, name, { fg: mix(paper, ink, 0.65) }),
    );
    for (const { date, area } of this.days()) {
      const day = gameData.played.day(info.id, date);
      const mark = onTime.includes(date) ? '★' : day?.isFinished ? '✓' : day ? '○' : ' ';
      const isChosen = date === this.date;
      const ground = isChosen
        ? ink
        : mix(paper, mark === ' ' ? ink : accent, { '★': 1, ' ': 0.08 }[mark as '★'] ?? 0.3);
      const onAccent = brightness(accent) > 0.55 ? THEME.night : WHITE;
      const fg = isChosen ? paper : mark === '★' ? onAccent : date > today ? mix(paper, ink, 0.4) : ink;
      const tile = { ...area, cols: area.cols - 1, rows: Math.max(1, area.rows - 1) };
      const { col, row } = centred(tile, { cols: 3, rows: 1 });
      if (date <= today) drawHighlight(canvas, tile, ground, isChosen);
      canvas.text(col, row, `${Number(date.slice(8))}`.padStart(2) + mark, {
        fg,
        bold: isChosen,
        marked: isChosen,
      });
    }
  }

  private days(): { date: string; area: Rect }[] {
    const { col, row, cols, rows } = this.rect;
    const size = { cols: cols / 7, rows: Math.floor(rows / WEEKS) };
    const first = `${this.date.slice(0, 8)}01`;
    // Only a month of six weeks needs the row under the days' names.
    const top = daysAfter(first, 35 - weekdayOn(first)).startsWith(first.slice(0, 8)) ? 1 : 2;
    return Array.from({ length: 31 }, (_, index) => {
      const place = weekdayOn(first) + index;
      const area = {
        ...size,
        col: col + (place % 7) * size.cols,
        row: row + top + Math.floor(place / 7) * size.rows,
      };
      return { date: daysAfter(first, index), area };
    }).filter(({ date }) => date.startsWith(first.slice(0, 8)));
  }
}

/** The calendar of a game's daily games, from which any day up to today can be played. */
export class CalendarScene extends ArcadeScene {
  private readonly card: HeadedCard;
  private readonly month: MonthGrid;
  private readonly turner: Button;
  private readonly labels: Record<'day' | 'about' | 'legend', Label>;
  private readonly playButton: Button;

  constructor(private readonly host: GameHost) {
    super(host.stage);
    const { colours, title } = host.info;
    const { paper, ink, accent } = colours;
    const turning = (): Command => ({
      label: `◂ ${monthText(this.month.date)} ▸`,
      run: (click) => this.turn(click && click.across < click.cols / 2 ? -1 : 1),
    });
    this.card = new HeadedCard(this, host, `Daily ${title}`);
    this.month = new MonthGrid(this, host);
    this.turner = new Button(this, turning, { colours, takesFocus: false });
    this.labels = {
      day: new Label(this, () => dayText(this.month.date), { fg: accent, bold: true, align: 'centre' }),
      about: new Label(this, () => this.about(), { fg: ink, align: 'centre' }),
      legend: new Label(this, '★ on the day   ✓ later   ○ tried', {
        fg: mix(paper, ink, 0.65),
        align: 'centre',
      }),
    };
    this.playButton = new Button(this, () => this.playing(), { colours });
  }

  keys(): KeyRow[] {
    const { month } = this;
    const step = (key: string): void =>
      month.go(daysAfter(month.date, ARROWS[key]![0] + 7 * ARROWS[key]![1]));
    const turn = (key: string): void => this.turn(key === '[' || key === 'page-up' ? -1 : 1);
    return [
      this.focusKeys(this.playing().label.toLowerCase())[0],
      { keys: Object.keys(ARROWS), shown: '←↑↓→', label: 'day', repeats: true, run: step },
      { keys: ['[', ']', 'page-up', 'page-down'], shown: '[ ]', label: 'month', run: turn },
      this.stage.sharedKeys.help,
      this.closeKey(),
    ];
  }

  help(): Help {
    return {
      title: 'Daily games',
      lines: [
        'Everyone gets the same game each day. Your first try counts, and later ones are practice.',
        '',
        'You can play a day that you missed, but only those played on the day make a streak.',
      ],
    };
  }

  protected override layOut(area: Rect): void {
    const day = area.rows >= 38 && area.cols >= 110 ? { cols: 8, rows: 4 } : { cols: 6, rows: 2 };
    const size = { cols: 7 * day.cols + ASIDE_COLS + 5, rows: WEEKS * day.rows + 6 };
    const panel = this.card.surround(area, size);
    const grid = { ...inset(panel, 2, 1), cols: 7 * day.cols };
    const aside = { ...grid, col: grid.col + grid.cols + 1, cols: ASIDE_COLS };
    this.turner.place(centred(lineOf(grid, 0), { cols: 20, rows: 1 }));
    this.month.place(lineOf(grid, 2, WEEKS * day.rows + 1));
    this.labels.legend.place(lineOf(grid, grid.rows - 1));
    this.labels.day.place(lineOf(aside, 0));
    this.labels.about.place(lineOf(aside, 2, aside.rows - 5));
    this.playButton.place(lineOf(inset(aside, 2, 0), aside.rows - 3, 3));
  }

  private turn(by: number): void {
    this.month.go(monthsAfter(this.month.date, by));
  }

  private about(): string[] {
    const { info, gameData, today } = this.host;
    const { date } = this.month;
    const [twist, day] = [twistOf(info, date), gameData.played.day(info.id, date)];
    const days = streak(gameData.played.dailies(info.id), today);
    const status = day?.isFinished ? 'Played' : day ? 'Tried' : 'Not played yet';
    return [
      ...(twist ? [twist.title, twist.about, ''] : []),
      day?.result ? `You made ${markedScore(info, day.result)}` : status,
      ...(days > 0 ? ['', `Streak: ${counted(days, 'day')}`] : []),
    ];
  }

  private playing(): Command {
    const { host } = this;
    const { date } = this.month;
    const isBegun = host.saves.latest(({ daily }) => daily === date)?.hasBegun;
    const label = isBegun ? 'Continue' : host.gameData.played.day(host.info.id, date) ? 'Practise' : 'Play';
    return { label, run: () => host.playDaily(date) };
  }
}
