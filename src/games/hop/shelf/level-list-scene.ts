import type { GameContext } from '../../../arcade/game.js';
import { ArcadeScene } from '../../../arcade/scenes/arcade-scene.js';
import type { Canvas } from '../../../graphics/canvas.js';
import type { Rgb } from '../../../graphics/colour.js';
import { inset, lineOf, type Rect } from '../../../graphics/geometry.js';
import { truncate } from '../../../graphics/text.js';
import type { Command } from '../../../ui/elements/button.js';
import { ButtonGroup } from '../../../ui/elements/button-group.js';
import { Label } from '../../../ui/elements/label.js';
import { List, type ListRow } from '../../../ui/elements/list.js';
import { Picture } from '../../../ui/elements/picture.js';
import type { Stage } from '../../../ui/stage.js';
import { THEME } from '../../../ui/theme.js';
import { describeFinish } from './level-code.js';
import { drawMiniature, drawPreview } from './pictures.js';
import { type Finish, finishOf, isFinished } from './rules/finish.js';
import type { ShelfItem } from './shelf-item.js';

/** A name, an author and a note, and a row between two levels. */
const ITEM_ROWS = 4;
const MINIATURE_COLS = 16;
const FINISHED_INK = 0x8fe8a8;
const FACT_ROWS = 5;

/** A list of levels beside a picture of the chosen one, which says whether it has been finished. */
export abstract class LevelListScene<Item extends ShelfItem> extends ArcadeScene {
  protected items: Item[] = [];
  protected readonly list: List<Item> = new List(this, {
    items: () => this.items,
    heights: () => this.items.map(() => ITEM_ROWS),
    paintRow: (canvas, row) => this.paintRow(canvas, row),
    onRow: ({ action }, { isSelected }) => action === 'press' && isSelected && this.play(),
  });
  protected readonly buttons = new ButtonGroup(this, () => this.commands(), { takesFocus: false });
  private readonly heading = new Label(this, () => this.title(), { fg: THEME.accent, bold: true });
  private readonly preview = new Picture(this, (canvas, area) => {
    const level = this.chosen?.reading().picture;
    if (level) drawPreview(canvas, area, level);
  });
  private readonly caption = new Label(this, () => this.chosen?.name ?? '', { fg: THEME.ink, bold: true });
  private readonly status = new Label(
    this,
    () => this.statusOf(this.chosen)[0],
    () => ({ fg: this.statusOf(this.chosen)[1] }),
  );
  /** By a level's text. */
  private readonly finishes = new Map<string, Finish>();
  private checking?: { text: string; stop(): void };

  constructor(
    stage: Stage,
    protected readonly context: GameContext,
  ) {
    super(stage);
    this.onClose(() => this.stopChecking());
  }

  protected get chosen(): Item | undefined {
    return this.items[this.list.selected];
  }

  protected abstract title(): string;
  protected abstract commands(): Command[];
  /** The third line of a level's row, such as its bests. */
  protected abstract noteOf(item: Item): string;
  protected abstract play(): void;

  /** The start of a level's row, for a list in which levels can be marked. */
  protected markOf?(item: Item): string;

  protected hasPlayerFinished?(item: Item): boolean;

  /** The checker follows the choice, between frames. It rests while another scene is on top. */
  override update(): void {
    const { text, reading } = this.chosen ?? {};
    if (text === this.checking?.text) return;
    this.stopChecking();
    const level = reading?.().level;
    if (text === undefined || !level || this.finishes.has(text)) return;
    const stop = this.context.inSlices(finishOf(text, level), (finish) => this.finishes.set(text, finish));
    this.checking = { text, stop };
  }

  override setActive(active: boolean): void {
    if (!active && !this.isOnTop) this.stopChecking();
  }

  protected override layOut(area: Rect): void {
    const buttonRows = area.rows >= 30 ? 3 : 1;
    const inner = inset(area, 2, 0);
    const body = lineOf(inner, 2, area.rows - buttonRows - 3);
    const listCols = Math.min(64, Math.floor(inner.cols * 0.58));
    const side = { ...body, col: body.col + listCols + 2, cols: body.cols - listCols - 2 };
    const pictureRows = Math.min(side.rows - FACT_ROWS, Math.round(side.cols / 3));
    this.heading.place(lineOf(inner, 0));
    this.list.place({ ...body, cols: listCols });
    this.preview.place(lineOf(side, 0, pictureRows));
    this.caption.place(lineOf(side, pictureRows + 1));
    this.status.place(lineOf(side, pictureRows + 2, side.rows - pictureRows - 2));
    this.buttons.place(lineOf(inner, area.rows - buttonRows, buttonRows));
  }

  protected override paint(canvas: Canvas, area: Rect): void {
    canvas.fill(area, THEME.paper);
  }

  private stopChecking(): void {
    this.checking?.stop();
    this.checking = undefined;
  }

  private statusOf(item?: Item): [string, Rgb] {
    if (!item) return ['', THEME.muted];
    const { problem } = item.reading();
    if (problem) return [problem, THEME.warning];
    const finish = this.finishes.get(item.text);
    if (!finish) return ['Checking…', THEME.muted];
    if (!isFinished(finish) && this.hasPlayerFinished?.(item))
      return ['Finished by you, though not by the checker.', FINISHED_INK];
    return [describeFinish(finish, item.author), isFinished(finish) ? FINISHED_INK : THEME.warning];
  }

  private paintRow(canvas: Canvas, { item, area, isSelected }: ListRow<Item>): void {
    const card = lineOf(area, 0, ITEM_ROWS - 1);
    const { picture, problem } = item.reading();
    const [col, cols] = [card.col + MINIATURE_COLS + 1, card.cols - MINIATURE_COLS - 2];
    const words = { ...card, col: col - 1, cols: cols + 2 };
    if (isSelected) canvas.fill(words, THEME.raised);
    if (picture) drawMiniature(canvas, { ...card, cols: MINIATURE_COLS }, picture);
    const name = `${isSelected ? '▸' : ' '} ${this.markOf?.(item) ?? ''}${item.name}`;
    canvas.text(col, card.row, truncate(name, cols), {
      fg: isSelected ? THEME.accent : THEME.ink,
      bold: true,
    });
    const lines = [item.author && `by ${item.author}`, problem ? 'Cannot be played' : this.noteOf(item)];
    lines.filter(Boolean).forEach((line, down) => {
      canvas.text(col + 2, card.row + 1 + down, truncate(line, cols - 2), { fg: THEME.muted });
    });
  }
}
