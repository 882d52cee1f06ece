import type { Canvas } from '../../../graphics/canvas.js';
import type { Rect } from '../../../graphics/geometry.js';
import type { Button, Command } from '../../../ui/elements/button.js';
import { Buttons } from '../../../ui/elements/buttons.js';
import { Element } from '../../../ui/elements/element.js';
import { type Brush, FIRST_BRUSHES } from './rules/brushes.js';
import type { Workbench } from './rules/workbench.js';
import { drawCaption } from './view/caption.js';
import { Swatches } from './view/swatch.js';

export const SHELF_COLS = 11;
const CARD_ROWS = 4;
/** The ground and the eraser never give way to another brush. */
const FIXED = 2;
const MOST_CARDS = 9;

/** The brushes at hand, beside the level, each on a digit. */
export class BrushShelf extends Element {
  private brushes = [...FIRST_BRUSHES];
  private readonly swatches = new Swatches();
  private readonly cards = new Buttons(this, () => this.commands(), {
    takesFocus: false,
    arrange: (area, labels) =>
      labels.map((_, place) => ({ ...area, row: area.row + place * CARD_ROWS, rows: CARD_ROWS })),
    face: (canvas, area, button) => this.paintCard(canvas, area, button),
  });

  constructor(
    parent: Element,
    private readonly bench: Workbench,
  ) {
    super(parent);
  }

  private get shown(): Brush[] {
    return this.brushes.slice(0, Math.min(MOST_CARDS, Math.floor(this.height / CARD_ROWS)));
  }

  take(brush: Brush | undefined): void {
    if (!brush) return;
    this.bench.take(brush);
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
    this.swatches.draw(canvas, { ...area, rows: area.rows - 1 }, brush, this.bench.shown.level.world);
    drawCaption(canvas, area, `${place + 1} ${brush.name}`, brush === this.bench.brush);
  }
}
