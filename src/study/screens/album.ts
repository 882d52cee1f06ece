import { dayAndMonth } from '../../core/calendar.js';
import { counted } from '../../core/words.js';
import type { Canvas } from '../../graphics/canvas.js';
import { centred, inset, lineOf, type Rect } from '../../graphics/geometry.js';
import { textWidth, truncate } from '../../graphics/text.js';
import { ButtonGroup } from '../../ui/elements/button-group.js';
import type { Help } from '../../ui/elements/layer.js';
import { List, type ListRow } from '../../ui/elements/list.js';
import { Picture } from '../../ui/elements/picture.js';
import type { KeyRow } from '../../ui/keys.js';
import { drawHighlight, drawPanel } from '../../ui/panel.js';
import { THEME } from '../../ui/theme.js';
import { drawShelfName, paintShelf } from '../art/cafe.js';
import { drawReward } from '../art/reward.js';
import { arrivalsOf, reasonText, waitText } from '../cafe/rules/earning.js';
import { REWARDS, type Reward } from '../cafe/rules/rewards.js';
import { booksOf, type Room, type Shelf } from '../cafe/rules/room.js';
import { cafeStreak } from '../cafe/rules/streak.js';
import { dateOf } from '../history/rules/days.js';
import { countedOnce } from '../history/rules/overlaps.js';
import { spanText } from '../timer/rules/duration.js';
import { CAFE_COLOURS, drawCaption, fitting, withMargin } from './style.js';
import { StudyScene } from './study-scene.js';

interface Page {
  id: string;
  name: string;
  /** Beside the name in the list. */
  note: string;
  /** Under the picture. */
  caption: string;
  /** It has not come yet, so it cannot be put away. */
  isNext?: boolean;
  draw(canvas: Canvas, area: Rect): void;
}

interface Contents {
  /** The room that they were made for. */
  room: Room;
  pages: Page[];
  streak: number;
}

const FRAME = { ...THEME, paper: 0x3d2a42 };

const rewardPage = (reward: Reward, note: string, caption: string): Page => ({
  id: reward.id,
  name: reward.name,
  note,
  caption,
  draw: (canvas, area) => drawReward(canvas, area, reward),
});

const shelfPage = (shelf: Shelf): Page => ({
  id: shelf.id,
  name: `Shelf: ${shelf.name}`,
  note: spanText(shelf.focusMs),
  caption: `${counted(booksOf(shelf).length, 'book')} from ${spanText(shelf.focusMs)}`,
  draw(canvas, area) {
    const cells = centred(area, { cols: Math.min(area.cols, 26), rows: Math.min(area.rows, 6) });
    const books = '|#|'.repeat(booksOf(shelf).length);
    if (canvas.plain)
      canvas.art(cells.col, cells.row + cells.rows - 4, [books, books, '='.repeat(cells.cols)], THEME.accent);
    else paintShelf(canvas, shelf, cells);
    drawShelfName(canvas, shelf, cells);
  },
});

/** What comes next, what came when, and the projects' shelves. Each can be put away and brought back. */
export class AlbumScene extends StudyScene {
  private made?: Contents;
  private readonly frame = new Picture(this, (canvas, area) => this.paintFrame(canvas, area));
  private readonly list: List<Page> = new List<Page>(this, {
    items: () => this.contents.pages,
    paintRow: (canvas, row) => this.paintRow(canvas, row),
    onRow: ({ action, col }, { area }) => {
      if (action === 'press' && col < area.col + 3) this.toggle();
    },
  });
  private readonly buttons = new ButtonGroup(
    this,
    () => [
      ...(this.page.isNext ? [] : [{ label: this.toggleLabel, run: () => this.toggle() }]),
      { label: 'Back', run: () => this.close() },
    ],
    { takesFocus: false },
  );

  keys(): KeyRow[] {
    const toggle = {
      keys: ['enter', 'space', 'x'],
      label: this.toggleLabel.toLowerCase(),
      run: () => this.toggle(),
    };
    return [...this.list.keys(), ...(this.page.isNext ? [] : [toggle]), this.backKey(), ...this.commonKeys()];
  }

  help(): Help {
    return {
      title: 'Album',
      lines: [
        'Your hours of focus furnish the room. A ticked thing is shown there, and one that is put away can come back at any time.',
        'The streak counts days with a finished focus or ten minutes. It survives two rest days a week.',
      ],
    };
  }

  protected override layOut(area: Rect): void {
    const top = area.rows >= 14 ? 3 : area.rows >= 4 ? 1 : 0;
    const hasButtons = area.rows >= 8;
    const whole = withMargin(lineOf(area, top, area.rows - top - (hasButtons ? 2 : 0)));
    const body = centred(whole, { cols: Math.min(whole.cols, 100), rows: whole.rows });
    const half = Math.ceil(body.cols / 2);
    const isWide = body.cols >= 64 && body.rows >= 8;
    const above = !isWide && body.rows >= 16 && body.cols >= 16 ? Math.min(16, body.rows >> 1) : 0;
    const beside = { ...body, col: body.col + half + 2, cols: body.cols - half - 2 };
    this.frame.place(isWide ? beside : above > 0 ? lineOf(body, 0, above - 1) : undefined);
    this.list.place(isWide ? { ...body, cols: half + 1 } : lineOf(body, above, body.rows - above));
    this.buttons.place(hasButtons ? lineOf(area, area.rows - 1) : undefined);
  }

  protected override paint(canvas: Canvas, area: Rect): void {
    super.paint(canvas, area);
    if (area.rows < 4) return;
    const { earned, total } = this.model.cafe;
    const count = `Album · ${earned.length} of ${REWARDS.length}`;
    const facts = `${spanText(total.focusMs)} of focus · streak ${counted(this.contents.streak, 'day')}`;
    drawCaption(canvas, count, lineOf(area, 0), THEME.accent, true);
    if (area.rows >= 14)
      drawCaption(
        canvas,
        fitting(area.cols, facts, facts.replace(' of focus', '')),
        lineOf(area, 1),
        THEME.muted,
      );
  }

  /** The dates take the whole record, so it is read only here, and again only when the room changes. */
  private get contents(): Contents {
    const { cafe, calendar, data } = this.model;
    if (this.made?.room === cafe.room) return this.made;
    const arrivals = arrivalsOf(countedOnce(data.history.sinceOrNone(0))).slice(0, cafe.earned.length);
    const came = arrivals.reverse().map(({ reward, at }) => {
      const date = dateOf(at, calendar);
      return rewardPage(reward, `${dayAndMonth(date)} ${date.slice(0, 4)}`, reasonText(reward));
    });
    const next = REWARDS.slice(arrivals.length, arrivals.length + 1).map((reward) => ({
      ...rewardPage(reward, 'next', `Comes ${waitText(reward, cafe.total)}`),
      isNext: true,
    }));
    const streak = cafeStreak(cafe.days, data.clock.now(), calendar).days;
    return (this.made = {
      room: cafe.room,
      pages: [...next, ...came, ...cafe.shelves.map(shelfPage)],
      streak,
    });
  }

  private get page(): Page {
    return this.contents.pages[this.list.selected];
  }

  private get toggleLabel(): string {
    return this.model.cafe.isShown(this.page.id) ? 'Put away' : 'Show';
  }

  private toggle(): void {
    if (this.page.isNext) return;
    this.model.cafe.toggle(this.page.id);
    this.model.poll();
  }

  private paintRow(canvas: Canvas, { item, area, isSelected }: ListRow<Page>): void {
    const isShown = !item.isNext && this.model.cafe.isShown(item.id);
    const { col, row, cols } = area;
    const noteCols = cols >= 30 ? textWidth(item.note) + 1 : 0;
    const fg = item.isNext ? THEME.accent : isShown ? CAFE_COLOURS.cream : CAFE_COLOURS.faint;
    if (isSelected) drawHighlight(canvas, area, THEME.raised, true);
    canvas.text(col + 1, row, item.isNext ? '▸' : isShown ? '✓' : '○', {
      fg: isShown ? CAFE_COLOURS.mint : fg,
    });
    canvas.text(col + 3, row, truncate(item.name, cols - 4 - noteCols), {
      fg,
      bold: isSelected,
      marked: isSelected,
    });
    if (noteCols > 0) canvas.text(col + cols - 1, row, item.note, { fg: THEME.muted, align: 'right' });
  }

  private paintFrame(canvas: Canvas, area: Rect): void {
    const { name, caption, draw } = this.page;
    const inner = inset(area, 2, 1);
    drawPanel(canvas, area, FRAME);
    draw(canvas, lineOf(inner, 0, inner.rows - 2));
    drawCaption(canvas, name, lineOf(inner, inner.rows - 2), CAFE_COLOURS.cream, true);
    drawCaption(canvas, caption, lineOf(inner, inner.rows - 1), THEME.muted);
  }
}
