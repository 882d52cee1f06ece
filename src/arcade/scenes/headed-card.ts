import { clamp } from '../../core/easing.js';
import { drawBigText } from '../../graphics/big-text.js';
import type { Canvas } from '../../graphics/canvas.js';
import { mix } from '../../graphics/colour.js';
import { boxOf, centred, inset, lineOf, type Rect, type Size } from '../../graphics/geometry.js';
import { Element } from '../../ui/elements/element.js';
import { Panel } from '../../ui/elements/panel.js';
import { Picture } from '../../ui/elements/picture.js';
import type { Game, GameInfo } from '../game.js';

export interface CardHost {
  info: GameInfo;
  game: Pick<Game, 'drawCover'>;
}

const HEADING_ROWS = 6;
const LEAST_HEADING_ROWS = 3;
/** A cover is as tall as the window, and needs this many columns for each of its rows. */
const COVER_COLS_A_ROW = 2.1;

/** A card with a large heading, for a scene to fill. Where there is room, the game's cover stands beside it. */
export class HeadedCard extends Element {
  private readonly panel: Panel;
  private readonly heading: Picture;
  private cover?: Rect;

  constructor(
    parent: Element,
    private readonly host: CardHost,
    title: string,
  ) {
    super(parent);
    const { colours } = host.info;
    this.panel = new Panel(this, colours);
    this.heading = new Picture(this, (canvas, area) =>
      drawBigText(canvas, title, area, {
        colour: this.cover ? colours.accent : colours.paper,
        isHeading: true,
      }),
    );
  }

  /** Places the card around a body of this size, and returns where that body goes. */
  surround(area: Rect, size: Size): Rect {
    const spare = { cols: area.cols - size.cols, rows: area.rows - size.rows };
    const hasCover = spare.cols >= COVER_COLS_A_ROW * area.rows && spare.rows >= HEADING_ROWS + 4;
    const above = hasCover
      ? HEADING_ROWS + 1
      : Math.min(spare.rows, clamp(spare.rows - 1, LEAST_HEADING_ROWS, HEADING_ROWS));
    const whole = centred(area, { ...size, rows: size.rows + above });
    if (hasCover) whole.col = Math.floor(area.cols * 0.96) - size.cols;
    const body = lineOf(whole, above, size.rows);
    const rows = Math.min(above, HEADING_ROWS);
    this.cover = hasCover ? { ...area, cols: whole.col - 2 } : undefined;
    this.panel.place(hasCover ? whole : body);
    this.heading.place(rows >= LEAST_HEADING_ROWS ? lineOf(inset(body, 8, 0), -rows, rows) : undefined);
    return body;
  }

  protected override paint(canvas: Canvas, area: Rect): void {
    const { accent, paper } = this.host.info.colours;
    if (this.cover) this.host.game.drawCover(canvas, this.cover);
    else canvas.gradient(boxOf(area), [mix(accent, paper, 0.35), accent]);
  }
}
