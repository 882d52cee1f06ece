import { drawBigText } from '../../graphics/big-text.js';
import { mix } from '../../graphics/colour.js';
import { centred, inset, lineOf, type Rect } from '../../graphics/geometry.js';
import { textWidth, truncate } from '../../graphics/text.js';
import type { Command } from '../../ui/elements/button.js';
import { Buttons, rowCols } from '../../ui/elements/buttons.js';
import { Element } from '../../ui/elements/element.js';
import { Label } from '../../ui/elements/label.js';
import { Panel } from '../../ui/elements/panel.js';
import { Picture } from '../../ui/elements/picture.js';
import type { Colours } from '../../ui/theme.js';

export interface Summary {
  title: string;
  score?: string;
  lines: readonly string[];
  /** The standing and the line to paste. */
  news: readonly string[];
  footnote: string;
  assisted?: boolean;
  commands: readonly Command[];
}

/** The card over a round that has ended. */
export class EndScreen extends Element {
  readonly buttons: Buttons;
  private readonly panel: Panel;
  private readonly score: Picture;
  private readonly labels: Record<'title' | 'lines' | 'news' | 'footnote', Label>;
  private footnote = '';

  constructor(
    parent: Element,
    colours: Colours,
    private readonly summary: () => Summary,
  ) {
    super(parent);
    const label = (text: () => string | readonly string[], bold: boolean, fg = colours.ink): Label =>
      new Label(this, text, { fg, bold, align: 'centre' });
    this.panel = new Panel(this, colours);
    this.score = new Picture(this, (canvas, area) =>
      drawBigText(canvas, summary().score!, area, { colour: colours.accent }),
    );
    this.labels = {
      title: label(() => summary().title, true),
      lines: label(() => summary().lines, false),
      news: label(() => summary().news, true),
      footnote: label(() => this.footnote, false, mix(colours.paper, colours.ink, 0.65)),
    };
    this.buttons = new Buttons(this, () => summary().commands, { colours });
  }

  protected override layOut(area: Rect): void {
    const { score, lines, news, footnote, assisted } = this.summary();
    const mark = assisted ? ' · * with help' : '';
    this.footnote = truncate(footnote, area.cols - 6 - mark.length) + mark;
    const texts = [...lines, ...news, this.footnote];
    const isLarge = area.rows >= 34;
    const scoreRows = score === undefined ? 0 : Math.min(isLarge ? 8 : 5, area.rows - texts.length - 8);
    const wanted = Math.max(isLarge ? 60 : 42, rowCols(this.buttons.labels), ...texts.map(textWidth));
    const textTop = scoreRows > 0 ? scoreRows + 4 : 3;
    const panel = centred(area, {
      cols: Math.min(area.cols - 2, wanted + 4),
      rows: textTop + texts.length + 4,
    });
    const inner = inset(panel, 2, 0);
    this.panel.place(panel);
    this.score.place(scoreRows > 0 ? lineOf(inner, 3, scoreRows) : undefined);
    this.labels.title.place(lineOf(inner, 1));
    this.labels.lines.place(lineOf(inner, textTop, lines.length));
    this.labels.news.place(lineOf(inner, textTop + lines.length, news.length));
    this.labels.footnote.place(lineOf(inner, textTop + texts.length - 1));
    this.buttons.place(lineOf(inner, panel.rows - 4, 3));
  }
}
