import { counted } from '../../core/words.js';
import { dayText } from '../../core/calendar.js';
import type { Canvas } from '../../graphics/canvas.js';
import { brightness, mix, WHITE } from '../../graphics/colour.js';
import { centred, inset, lineOf, type Rect } from '../../graphics/geometry.js';
import { padEnd, truncate } from '../../graphics/text.js';
import type { InputEvent } from '../../terminal/events.js';
import { Button, type Command } from '../../ui/elements/button.js';
import { Label } from '../../ui/elements/label.js';
import type { Help } from '../../ui/elements/layer.js';
import { MONTH_WEEKS, MonthGrid } from '../../ui/elements/month-grid.js';
import { Picture } from '../../ui/elements/picture.js';
import type { KeyRow } from '../../ui/keys.js';
import { drawHighlight } from '../../ui/panel.js';
import { THEME } from '../../ui/theme.js';
import { streak, twistOf } from '../daily.js';
import type { GameHost } from '../game-host.js';
import type { GameInfo } from '../game.js';
import { dailyTable, type DailyRow } from '../replay/results.js';
import { markedScore } from '../stores/scores.js';
import { ArcadeScene } from './arcade-scene.js';
import { HeadedCard } from './headed-card.js';

const ASIDE_COLS = 24;
const SCORE_COLS = 8;

/** Paints a day, with a mark if the player has tried its daily game. */
function paintDay(canvas: Canvas, area: Rect, date: string, isChosen: boolean, host: GameHost): void {
  const { info, gameData, today } = host;
  const { paper, ink, accent } = info.colours;
  const day = gameData.played.day(info.id, date);
  const isOnTime = gameData.played.dailies(info.id).includes(date);
  const mark = isOnTime ? '★' : day?.isFinished ? '✓' : day ? '○' : ' ';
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

/** One line of a day's table, as wide as the calendar's aside. Equal scores share a place. */
function tableLine(info: GameInfo, table: readonly DailyRow[], row: DailyRow): string {
  const result = markedScore(info, row);
  const place = 1 + table.findIndex((other) => markedScore(info, other) === result);
  const score = (row.assisted ? result : `${result} `).padStart(SCORE_COLS);
  const nameCols = ASIDE_COLS - 4 - score.length;
  return `${row.isOwn ? '▸' : ' '}${`${place}`.padStart(2)} ${padEnd(truncate(row.name, nameCols), nameCols)}${score}`;
}

/** The calendar of a game's daily games, with each day's table. Any day up to today can be played. */
export class CalendarScene extends ArcadeScene {
  private readonly card: HeadedCard;
  private readonly month: MonthGrid;
  private readonly turner: Button;
  private readonly labels: Record<'day' | 'about' | 'legend', Label>;
  private readonly table: Picture;
  private readonly playButton: Button;

  constructor(
    private readonly host: GameHost,
    date = host.today,
  ) {
    super(host.stage);
    const { colours, title } = host.info;
    const { paper, ink, accent } = colours;
    this.card = new HeadedCard(this, host, `Daily ${title}`);
    this.month = new MonthGrid(this, {
      date,
      lastDate: () => host.today,
      headingColour: mix(paper, ink, 0.65),
      paintDay: (canvas, area, date) => paintDay(canvas, area, date, date === this.month.date, host),
    });
    this.turner = new Button(this, () => this.month.turning, { colours, takesFocus: false });
    this.labels = {
      day: new Label(this, () => dayText(this.month.date), { fg: accent, bold: true, align: 'centre' }),
      about: new Label(this, () => this.about(), { fg: ink, align: 'centre' }),
      legend: new Label(this, '★ on the day   ✓ later   ○ tried', {
        fg: mix(paper, ink, 0.65),
        align: 'centre',
      }),
    };
    this.table = new Picture(this, (canvas, area) => this.paintTable(canvas, area));
    this.playButton = new Button(this, () => this.playing(), { colours });
  }

  keys(): KeyRow[] {
    return [
      this.focusKeys(this.playing().label.toLowerCase())[0],
      ...this.month.keys(),
      ...(this.hasTable ? [{ keys: ['t'], label: 'table', run: () => this.showWholeTable() }] : []),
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
        '',
        "Paste a friend's code of a daily game, and their score joins that day's table.",
      ],
    };
  }

  override onInput(event: InputEvent): boolean {
    if (event.type === 'paste') this.host.openCode(event.text);
    return event.type === 'paste';
  }

  protected override layOut(area: Rect): void {
    const day = area.rows >= 38 && area.cols >= 110 ? { cols: 8, rows: 4 } : { cols: 6, rows: 2 };
    const size = { cols: 7 * day.cols + ASIDE_COLS + 5, rows: MONTH_WEEKS * day.rows + 6 };
    const panel = this.card.surround(area, size);
    const grid = { ...inset(panel, 2, 1), cols: 7 * day.cols };
    const aside = { ...grid, col: grid.col + grid.cols + 1, cols: ASIDE_COLS };
    this.turner.place(centred(lineOf(grid, 0), { cols: 20, rows: 1 }));
    this.month.place(lineOf(grid, 2, MONTH_WEEKS * day.rows + 1));
    this.labels.legend.place(lineOf(grid, grid.rows - 1));
    this.labels.day.place(lineOf(aside, 0));
    const aboutRows = Math.min(this.labels.about.linesAt(ASIDE_COLS).length, aside.rows - 5);
    this.labels.about.place(lineOf(aside, 2, aboutRows));
    this.table.place(this.hasTable ? lineOf(aside, aboutRows + 3, aside.rows - aboutRows - 6) : undefined);
    this.playButton.place(lineOf(inset(aside, 2, 0), aside.rows - 3, 3));
  }

  private get rows(): DailyRow[] {
    const { gameData, info, game } = this.host;
    return dailyTable(gameData, info, this.month.date, game.choices?.());
  }

  private get hasTable(): boolean {
    return this.rows.some(({ isOwn }) => !isOwn);
  }

  /** Where the table is too long, the player's own row takes the last place that shows. */
  private paintTable(canvas: Canvas, area: Rect): void {
    const { info } = this.host;
    const { paper, ink, accent } = info.colours;
    const { rows } = this;
    const room = rows.length > area.rows ? area.rows - 1 : area.rows;
    const own = rows.slice(room).filter(({ isOwn }) => isOwn);
    [...rows.slice(0, room - own.length), ...own].forEach((row, down) => {
      const style = { fg: row.isOwn ? accent : ink, bold: row.isOwn };
      canvas.text(area.col, area.row + down, tableLine(info, rows, row), style);
    });
    if (rows.length > room)
      canvas.text(area.col + 4, area.row + room, `and ${rows.length - room} more`, {
        fg: mix(paper, ink, 0.65),
      });
  }

  private showWholeTable(): void {
    const { rows } = this;
    this.stage.openDialog({
      title: dayText(this.month.date),
      picture: {
        rowsAt: () => rows.length,
        draw: (canvas, area) =>
          rows.forEach((row, down) =>
            canvas.text(area.col, area.row + down, tableLine(this.host.info, rows, row), {
              fg: THEME.ink,
              bold: row.isOwn,
            }),
          ),
      },
      actions: [{ label: 'Back', run() {} }],
      closeKeys: ['t', 'q'],
    });
  }

  private about(): string[] {
    const { info, gameData, today } = this.host;
    const { date } = this.month;
    const [twist, day] = [twistOf(info, date), gameData.played.day(info.id, date)];
    const days = streak(gameData.played.dailies(info.id), today);
    const streakLine = days > 0 ? [`Streak: ${counted(days, 'day')}`] : [];
    if (this.hasTable) return [...(twist ? [twist.title, twist.about] : []), ...streakLine];
    const status = day?.isFinished ? 'Played' : day ? 'Tried' : 'Not played yet';
    return [
      ...(twist ? [twist.title, twist.about, ''] : []),
      day?.result ? `You made ${markedScore(info, day.result)}` : status,
      '',
      ...streakLine,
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
