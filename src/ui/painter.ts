import { isDeepStrictEqual } from 'node:util';
import { Canvas, type Look } from '../graphics/canvas.js';
import { boxOf, type Rect, type Size } from '../graphics/geometry.js';
import { blockCell } from '../graphics/coordinate-space.js';
import { Cells, type CellPixels } from '../terminal/cells.js';
import type { Resolution } from '../terminal/graphics/graphics-controller.js';
import type { Element } from './elements/element.js';

const isSameSize = (a: Size, b: Size): boolean => a.cols === b.cols && a.rows === b.rows;

const cellOf = ({ cellPixels, blocks }: Resolution): CellPixels => cellPixels ?? blockCell(blocks === 'font');

/** Turns elements into a screenful of cells. */
export class Painter {
  private canvas = new Canvas(0, 0);
  private barCanvas = new Canvas(0, 0);
  private barCells = new Cells(0, 0);
  private cells = new Cells(0, 0);

  /** `view` is the window without the key bar. Later elements lie over earlier ones. */
  paint(
    elements: readonly Element[],
    keyBar: Element,
    view: Size,
    look: Look,
    resolution: Resolution = {},
  ): Cells {
    const { screen } = keyBar;
    const window = { cols: screen.width, rows: screen.height };
    if (!this.fits(view, resolution)) this.canvas = new Canvas(view.cols, view.rows, cellOf(resolution));
    if (!isSameSize(this.cells, window)) {
      this.cells = new Cells(window.cols, window.rows);
      this.barCells = new Cells(window.cols, 1);
      this.barCanvas = new Canvas(window.cols, 1);
    }
    screen.caret = undefined;
    // Pixels have true colour, whatever the cells have.
    paintInto(
      this.cells,
      this.canvas,
      elements,
      this.canvas.isBlocks ? look : { ...look, depth: 3 },
      resolution.blocks === 'octants',
    );
    if (!keyBar.hidden) {
      paintInto(this.barCells, this.barCanvas, [keyBar], look);
      this.cells.setRows(view.rows, this.barCells);
    }
    this.cells.caret = screen.caret;
    return this.cells;
  }

  /** Whether the last painting was of this size and resolution. */
  fits(view: Size, resolution: Resolution = {}): boolean {
    return isSameSize(this.canvas, view) && isDeepStrictEqual(cellOf(resolution), this.canvas.cellPixels);
  }

  /** Paints a part of the last painting again, with the same layout. The scene must paint all of that part. */
  repaint(scene: Element, area: Rect, { blocks }: Resolution = {}): Cells {
    const { canvas, cells } = this;
    scene.screen.repainted = area;
    canvas.clip(boxOf(area), () => {
      canvas.eraseText(area);
      scene.paintOn(canvas);
    });
    scene.screen.repainted = undefined;
    canvas.renderInto(cells, blocks === 'octants', area);
    return cells;
  }
}

function paintInto(
  cells: Cells,
  canvas: Canvas,
  elements: readonly Element[],
  look: Look,
  octants = false,
): void {
  Object.assign(canvas, look).clear();
  for (const element of elements) element.paintOn(canvas);
  canvas.renderInto(cells, octants);
}
