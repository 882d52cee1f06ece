import { clamp } from '../../core/easing.js';
import { sum } from '../../core/sum.js';
import { drawBigText } from '../../graphics/big-text.js';
import type { Canvas } from '../../graphics/canvas.js';
import { mix } from '../../graphics/colour.js';
import { centred, grid, inset, lineOf, type Rect } from '../../graphics/geometry.js';
import { textWidth, truncate, wrap } from '../../graphics/text.js';
import type { Command } from '../../ui/elements/button.js';
import { ButtonGroup, rowCols, type Arrangement } from '../../ui/elements/button-group.js';
import { Element } from '../../ui/elements/element.js';
import { Label } from '../../ui/elements/label.js';
import { Panel } from '../../ui/elements/panel.js';
import { Picture } from '../../ui/elements/picture.js';
import type { Colours } from '../../ui/theme.js';
import type { PictureCommand } from '../round.js';
import { PictureButtons } from './picture-buttons.js';

export interface EndSummary {
  title: string;
  score?: string;
  lines: readonly string[];
  /** How the score compares with the best, and a daily game's line to paste. */
  news: readonly string[];
  footnote: string;
  assisted?: boolean;
  within?: Rect;
  room?: Rect;
  emblem?(canvas: Canvas, area: Rect): void;
  isEmblemLarge?: boolean;
  commands: readonly Command[];
  /** With `within`, these stand where the commands' buttons would. */
  pictures?: readonly PictureCommand[];
}

const HEADLINE_LENGTH = 14;
/** With fewer rows, two lines would both be ordinary text. */
const LEAST_WRAPPED_ROWS = 5;
/** The share of the height that pictures take. */
const PICTURE_SHARE = 0.62;

/** In the middle, and none much wider than it is high. */
const sideBySide: Arrangement = (area, { length }) =>
  grid(
    centred(area, { cols: Math.min(area.cols, length * (2 * area.rows + 1)), rows: area.rows }),
    length,
    1,
    { cols: 1, rows: 0 },
  );

/** The card over a round that has ended. */
export class EndCard extends Element {
  readonly buttons: ButtonGroup;
  readonly pictures: PictureButtons;
  private readonly panel: Panel;
  private readonly headline: Picture;
  private readonly labels: Record<'title' | 'lines' | 'news' | 'footnote', Label>;
  private title = '';
  private footnote = '';

  constructor(
    parent: Element,
    colours: Colours,
    private readonly summary: () => EndSummary,
  ) {
    super(parent);
    const label = (text: () => string | readonly string[], bold: boolean, fg = colours.ink): Label =>
      new Label(this, text, { fg, bold, align: 'centre' });
    this.panel = new Panel(this, colours);
    this.headline = new Picture(this, (canvas, area) => {
      const { title, score, within, emblem } = summary();
      if (emblem) return emblem(canvas, area);
      const lines = within
        ? wrap(title, area.rows < LEAST_WRAPPED_ROWS ? area.cols : HEADLINE_LENGTH)
        : [score!];
      const rows = Math.floor(area.rows / lines.length);
      // The longest line sets the size of all.
      const longest = Math.max(...lines.map(({ length }) => length));
      lines.forEach((line, index) => {
        const spare = Math.floor((area.cols * (1 - line.length / longest)) / 2);
        drawBigText(canvas, line, inset(lineOf(area, index * rows, rows), spare, 0), {
          colour: colours.accent,
        });
      });
    });
    this.labels = {
      title: label(() => this.title, true),
      lines: label(() => summary().lines, false),
      news: label(() => summary().news, true),
      footnote: label(() => this.footnote, false, mix(colours.paper, colours.ink, 0.65)),
    };
    this.buttons = new ButtonGroup(this, () => summary().commands, { colours });
    this.pictures = new PictureButtons(this, () => summary().pictures ?? [], colours, sideBySide);
  }

  protected override layOut(area: Rect): void {
    const {
      title,
      score,
      lines,
      news,
      footnote,
      assisted,
      within,
      room = area,
      isEmblemLarge,
    } = this.summary();
    const mark = assisted ? ' · * with help' : '';
    this.footnote = truncate(footnote, (within ?? room).cols - 6 - mark.length) + mark;
    this.title = within ? (score ?? '') : title;
    if (within) return this.layOutHeadlined(within);
    const texts = [...lines, ...news, this.footnote];
    const isLarge = area.rows >= 34;
    // The rows that are left go first to what needs them most.
    let spare = room.rows - texts.length - 4;
    const take = (wanted: number): number => {
      const rows = clamp(wanted, 0, Math.max(0, spare));
      spare -= rows;
      return rows;
    };
    const hasScore = Number(score !== undefined);
    const extra = isEmblemLarge ? { cols: 20, rows: 3 } : { cols: 0, rows: 0 };
    const [leastScore, top, moreScore] = [4 * hasScore, 1, (isLarge ? 4 : 1) * hasScore + extra.rows].map(
      take,
    );
    const [bottom, underTitle, underScore] = [1, 1, hasScore].map(take);
    const [scoreTop, scoreRows] = [top + 1 + underTitle, leastScore + moreScore];
    const textTop = scoreTop + scoreRows + underScore;
    const wanted = Math.max(
      (isLarge ? 60 : 42) + extra.cols,
      rowCols(this.buttons.labels),
      ...texts.map(textWidth),
    );
    const panel = centred(room, {
      cols: Math.min(room.cols - 2, wanted + 4),
      rows: textTop + texts.length + 3 + bottom,
    });
    const inner = inset(panel, 2, 0);
    this.panel.place(panel);
    this.headline.place(scoreRows > 0 ? lineOf(inner, scoreTop, scoreRows) : undefined);
    this.labels.title.place(lineOf(inner, top));
    this.labels.lines.place(lineOf(inner, textTop, lines.length));
    this.labels.news.place(lineOf(inner, textTop + lines.length, news.length));
    this.labels.footnote.place(lineOf(inner, textTop + texts.length - 1));
    this.buttons.place(lineOf(inner, textTop + texts.length, 3));
  }

  private layOutHeadlined(inner: Rect): void {
    const [lines, news] = [this.labels.lines, this.labels.news].map(
      (label) => label.linesAt(inner.cols).length,
    );
    const texts = { title: this.title ? 1 : 0, lines, news, footnote: 1 };
    const buttonRows = this.pictures.labels.length > 0 ? Math.round(inner.rows * PICTURE_SHARE) : 3;
    let row = inner.rows - buttonRows - sum(Object.values(texts));
    this.panel.place(undefined);
    this.headline.place(lineOf(inner, 0, row));
    for (const name of ['title', 'lines', 'news', 'footnote'] as const) {
      this.labels[name].place(lineOf(inner, row, texts[name]));
      row += texts[name];
    }
    this.buttons.place(lineOf(inner, row, 3));
    this.pictures.place(lineOf(inner, row, buttonRows));
  }
}
