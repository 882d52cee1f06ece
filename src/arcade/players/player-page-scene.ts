import { counted } from '../../core/words.js';
import { localDate } from '../../core/local-date.js';
import { drawBigText } from '../../graphics/big-text.js';
import type { Canvas, Drawing } from '../../graphics/canvas.js';
import { mix } from '../../graphics/colour.js';
import { boxOf, centred, inset, lineOf, type Rect } from '../../graphics/geometry.js';
import { textWidth, truncate, wrap } from '../../graphics/text.js';
import { Button } from '../../ui/elements/button.js';
import type { Help } from '../../ui/elements/layer.js';
import type { KeyRow } from '../../ui/keys.js';
import { stepped } from '../../ui/navigation.js';
import { drawPanel } from '../../ui/panel.js';
import type { Stage } from '../../ui/stage.js';
import { THEME } from '../../ui/theme.js';
import { streak } from '../daily.js';
import type { Achievements, GameContext, GameInfo } from '../game.js';
import { ArcadeScene } from '../scenes/arcade-scene.js';
import { isSameName, shownName } from '../stores/players.js';
import type { GameData } from '../stores/game-data.js';
import { infoFor, knownTitle, markedScore } from '../stores/scores.js';
import { drawSharedBackdrop } from './backdrop.js';
import { cafePanelCols, drawCafePanel, type CafeCard } from './cafe-panel.js';
import { drawPortrait } from './portraits.js';

type Fact = [label: string, value: string];

/** What the page says of one game. */
interface Column extends Achievements {
  info: GameInfo;
  bests: Fact[];
  streak: number;
  drawCard: Drawing;
}

/** A name is drawn large only if the big font has all its characters. */
const BIG_NAME = /^[A-Za-z0-9 ]+$/;
/** Where a bar of progress lies within its row, in units. */
const BLOCK_BAR = { top: 0, height: 2 };
const PIXEL_BAR = { top: 0.6, height: 1.4 };

/** What the page needs of a game's code. */
interface PageGame {
  info: GameInfo;
  drawCard: Drawing;
  achievementsOf?(files: Pick<GameContext, 'store'>): Achievements;
}

export const loadPageGames = (
  games: readonly GameInfo[],
  cards: Record<string, Drawing>,
): Promise<PageGame[]> =>
  Promise.all(
    games.map(async (info) => ({ info, drawCard: cards[info.id], ...(await info.loadAchievements?.()) })),
  );

function columnOf(gameData: GameData, { info, drawCard, achievementsOf }: PageGame, today: string): Column {
  const { scores, played, player } = gameData;
  const achievements = achievementsOf?.({ store: (format) => gameData.open(format) });
  const bests = scores.modesOf(info).flatMap((mode): Fact[] => {
    const best = scores.shown(info, mode).find((score) => isSameName(score.player, player.name));
    const title = knownTitle(info, mode);
    return best && title ? [[title, markedScore(infoFor(info, mode), best)]] : [];
  });
  const days = streak(played.dailies(info.id), today);
  return { counts: [], stickers: [], ...achievements, info, bests, streak: days, drawCard };
}

/** A fact as rows of this width. A label that leaves no room for its value takes more rows, and is never cut. */
function rowsOf([label, value]: Fact, cols: number): Fact[] {
  const lines = wrap(label, cols);
  if (textWidth(lines.at(-1)!) + 1 + textWidth(value) > cols) lines.push('');
  return lines.map((line, index) => [line, index === lines.length - 1 ? value : '']);
}

function drawColumn(canvas: Canvas, area: Rect, { info, counts, bests, streak, drawCard }: Column): void {
  const { paper, ink, accent } = info.colours;
  const quiet = mix(paper, ink, 0.7);
  const whole = inset(area, area.cols > 26 ? 2 : 1, area.rows > 8 ? 1 : 0);
  const art = lineOf(whole, 0, whole.rows >= 14 ? Math.min(8, whole.rows - 10) : 0);
  const above = art.rows && art.rows + 1;
  const inner = lineOf(whole, above, whole.rows - above);
  let down = 1;
  const write = (fact: Fact): void => {
    const rows = rowsOf(fact, inner.cols);
    if (down + rows.length > inner.rows) return;
    for (const [label, value] of rows) {
      const row = inner.row + down++;
      canvas.text(inner.col, row, label, { fg: quiet });
      canvas.text(inner.col + inner.cols, row, value, { fg: ink, bold: true, align: 'right' });
    }
  };
  drawPanel(canvas, area, info.colours);
  if (art.rows > 0) canvas.clip(boxOf(art), () => drawCard(canvas, art));
  canvas.text(inner.col + inner.cols / 2, inner.row, info.title, { fg: accent, bold: true, align: 'centre' });
  const countFacts = counts.map(({ label, have, of }): Fact => [
    label.replace(/^./, (first) => first.toUpperCase()),
    `${have}/${of}`,
  ]);
  const factRows = [...countFacts, ...bests.slice(0, 3)].flatMap((fact) => rowsOf(fact, inner.cols)).length;
  const hasRoom = inner.rows >= 2 + factRows + counts.length;
  const barShape = canvas.plain ? undefined : canvas.isBlocks ? BLOCK_BAR : PIXEL_BAR;
  for (const [index, { have, of }] of counts.entries()) {
    write(countFacts[index]);
    if (!hasRoom || !barShape) continue;
    const bar = boxOf(lineOf(inner, down++));
    const box = { ...bar, y: bar.y + barShape.top, height: barShape.height };
    canvas.roundBlock(box, 0.7, mix(paper, ink, 0.18));
    if (have > 0) canvas.roundBlock({ ...box, width: Math.max(1.4, (box.width * have) / of) }, 0.7, accent);
  }
  write(['Streak', counted(streak, 'day')]);
  const facts: Fact[] = bests.length > 0 ? bests : [['No best yet', '']];
  facts.forEach(write);
}

/** One player's bests, stars, streaks and stickers, across the games. */
export class PlayerPageScene extends ArcadeScene {
  private readonly change: Button;
  private columns: Column[] = [];
  private areas = { head: this.rect, games: this.rect, book: this.rect, cafe: this.rect };
  private bookPage = 0;

  constructor(
    stage: Stage,
    private readonly gameData: GameData,
    private readonly games: readonly PageGame[],
    choosePlayer: () => void,
    private readonly cafe?: CafeCard,
  ) {
    super(stage);
    this.change = new Button(this, { label: 'Change player', key: 'n', run: choosePlayer });
  }

  keys(): KeyRow[] {
    const turn = (key: string): void =>
      void (this.bookPage = stepped(this.bookPage, key === 'left' ? -1 : 1, this.bookPages));
    return [
      { ...this.change.keys()[0], keys: ['enter', 'n'] },
      ...(this.bookPages > 1
        ? [{ keys: ['right', 'left'], shown: '←→', label: 'more stickers', run: turn }]
        : []),
      this.stage.sharedKeys.help,
      this.closeKey(),
    ];
  }

  help(): Help {
    return {
      title: 'Your page',
      lines: [
        'What you have gathered in each game, your days in a row of its daily game, and your best in each mode. A * marks a score made with help.',
      ],
    };
  }

  override setActive(active: boolean): void {
    if (!active) return;
    const today = localDate(this.stage.clock.now());
    this.columns = this.games.map((game) => columnOf(this.gameData, game, today));
    this.bookPage = 0;
  }

  protected override layOut(area: Rect): void {
    const step = Math.min(34, Math.floor((area.cols - (area.cols < 76 ? 0 : 1)) / this.games.length));
    const page = centred(area, { cols: step * this.games.length - 1, rows: Math.min(area.rows, 44) });
    const [top, head, book, gap, bottom] =
      page.rows >= 34 ? [1, 5, 14, 1, 1] : page.rows >= 22 ? [1, 3, 7, 1, 0] : [0, 3, 6, 0, 0];
    const [gamesTop, bookTop] = [top + head + gap, page.rows - book - bottom];
    const foot = lineOf(page, bookTop, book);
    const cafeCols = this.cafe ? Math.min(cafePanelCols(book), page.cols >> 1) : -1;
    this.areas = {
      head: lineOf(page, top, head),
      games: lineOf(page, gamesTop, bookTop - 1 - gamesTop),
      book: { ...foot, cols: foot.cols - cafeCols - 1 },
      cafe: { ...foot, col: foot.col + foot.cols - cafeCols, cols: cafeCols },
    };
    const rows = head > 4 ? 3 : 1;
    this.change.place({ ...centred(this.areas.head, { cols: 19, rows }), col: page.col + page.cols - 20 });
  }

  protected override paint(canvas: Canvas, area: Rect): void {
    const { games } = this.areas;
    const step = Math.floor((games.cols + 1) / this.games.length);
    drawSharedBackdrop(canvas, area);
    this.paintHead(canvas);
    this.columns.forEach((column, index) =>
      drawColumn(canvas, { ...games, col: games.col + index * step, cols: step - 1 }, column),
    );
    this.paintBook(canvas);
    if (this.cafe) drawCafePanel(canvas, this.areas.cafe, this.cafe);
  }

  private get stickers(): Achievements['stickers'] {
    return this.columns.flatMap(({ stickers }) => stickers);
  }

  private get bookArea(): Rect {
    const { book } = this.areas;
    return book.rows > 7 ? { ...inset(book, 1, 1), rows: book.rows - 1 } : inset(book, 1, 0);
  }

  /** Where the stickers of one page of the book go, each with its name in the last row. */
  private get places(): Rect[] {
    const inner = this.bookArea;
    const rows = Math.min(inner.rows - 1, 6);
    const nameCols = Math.max(0, ...this.stickers.map(({ name }) => textWidth(name) + 1));
    const cols = Math.min(inner.cols, Math.max(10, 2 * rows, nameCols));
    const down = Math.floor((inner.rows - 1) / rows);
    const across = Math.floor(inner.cols / cols);
    const filled = Math.min(down, Math.ceil(this.stickers.length / across));
    const { col, row } = centred(lineOf(inner, 1, inner.rows - 1), {
      cols: Math.min(across, this.stickers.length) * cols,
      rows: filled * rows,
    });
    return Array.from({ length: across * down }, (_, index) => ({
      col: col + (index % across) * cols,
      row: row + Math.floor(index / across) * rows,
      cols,
      rows,
    }));
  }

  private get bookPages(): number {
    return Math.ceil(this.stickers.length / this.places.length);
  }

  private paintHead(canvas: Canvas): void {
    const { head } = this.areas;
    const { name, picture } = this.gameData.player;
    const cols = Math.max(8, 2 * head.rows);
    const words = { ...head, col: head.col + cols + 3, cols: head.cols - cols - 25 };
    const shown = shownName(name);
    drawPortrait(canvas, { ...head, col: head.col + 1, cols }, picture);
    if (BIG_NAME.test(shown))
      drawBigText(canvas, shown, words, { colour: THEME.ink, align: 'left', isHeading: true });
    else canvas.text(words.col, words.row + (head.rows >> 1), shown, { fg: THEME.ink, bold: true });
  }

  private paintBook(canvas: Canvas): void {
    const { book } = this.areas;
    const { stickers, places, bookPages } = this;
    const bookPage = Math.max(0, Math.min(this.bookPage, bookPages - 1));
    const middle = book.col + book.cols / 2;
    const title = `Stickers${stickers.length > 0 ? `: ${stickers.length}` : ''}${bookPages > 1 ? ` · page ${bookPage + 1} of ${bookPages}` : ''}`;
    drawPanel(canvas, book, THEME);
    canvas.text(middle, this.bookArea.row, title, { fg: THEME.accent, bold: true, align: 'centre' });
    if (stickers.length === 0)
      canvas.text(middle, book.row + (book.rows >> 1), 'Your stickers will be here.', {
        fg: THEME.muted,
        align: 'centre',
      });
    stickers
      .slice(bookPage * places.length, (bookPage + 1) * places.length)
      .forEach(({ name, draw }, index) => {
        const place = places[index];
        const picture = { ...place, rows: place.rows - 1 };
        canvas.clip(boxOf(picture), () => draw(canvas, picture));
        canvas.text(place.col + place.cols / 2, place.row + picture.rows, truncate(name, place.cols - 1), {
          fg: THEME.muted,
          align: 'centre',
        });
      });
  }
}
