import { sumBy } from '../../../core/sum.js';
import type { Canvas } from '../../../graphics/canvas.js';
import type { Rect } from '../../../graphics/geometry.js';
import type { Button, Command } from '../../../ui/elements/button.js';
import { ButtonGroup } from '../../../ui/elements/button-group.js';
import { Element } from '../../../ui/elements/element.js';
import { type Brush, FIRST_BRUSHES } from './rules/brushes.js';
import type { EditorModel } from './rules/editor-model.js';
import { drawCaption } from './view/caption.js';
import { BrushPreviews, plainBossRows } from './view/brush-previews.js';

export const SIDEBAR_COLS = 11;
const CARD_ROWS = 4;
/** The first two brushes, the ground and the eraser, always stay. */
const FIXED = 2;
const MOST_CARDS = 9;

/** The brushes that were used last, in a column beside the level. A digit chooses each. */
export class BrushSidebar extends Element {
  private brushes = [...FIRST_BRUSHES];
  private readonly previews = new BrushPreviews();
  private readonly cards = new ButtonGroup(this, () => this.commands(), {
    takesFocus: false,
    arrange: (area) =>
      this.shown.map((brush, place) => ({
        ...area,
        row: area.row + this.rowsAbove(place),
        rows: this.rowsOf(brush),
      })),
    face: (canvas, area, button) => this.paintCard(canvas, area, button),
  });

  constructor(
    parent: Element,
    private readonly model: EditorModel,
    private readonly isPlain: () => boolean,
  ) {
    super(parent);
  }

  private get shown(): Brush[] {
    return this.brushes.slice(0, MOST_CARDS).filter((_, place) => this.rowsAbove(place + 1) <= this.height);
  }

  private rowsOf(brush: Brush): number {
    return Math.max(CARD_ROWS, this.isPlain() ? plainBossRows(brush) + 1 : 0);
  }

  private rowsAbove(place: number): number {
    return sumBy(this.brushes.slice(0, place), (brush) => this.rowsOf(brush));
  }

  take(brush: Brush | undefined): void {
    if (!brush) return;
    this.model.take(brush);
    if (this.shown.includes(brush)) return;
    this.brushes = this.brushes.filter((other) => other !== brush).toSpliced(FIXED, 0, brush);
  }

  takeAt(place: number): void {
    this.take(this.shown[place]);
  }

  private commands(): Command[] {
    return this.shown.map((brush) => ({ label: brush.name, run: () => this.take(brush) }));
  }

  private paintCard(canvas: Canvas, area: Rect, button: Button): void {
    const place = this.cards.all.indexOf(button);
    const brush = this.shown[place];
    this.previews.draw(canvas, { ...area, rows: area.rows - 1 }, brush, this.model.shown.level.world);
    drawCaption(canvas, area, `${place + 1} ${brush.name}`, brush === this.model.brush);
  }
}
