import type { Canvas } from '../../graphics/canvas.js';
import type { Rect } from '../../graphics/geometry.js';
import { drawPanel } from '../panel.js';
import type { Colours } from '../theme.js';
import { Element, type ElementOptions } from './element.js';

/** A card for other elements to lie on. */
export class Panel extends Element {
  constructor(
    parent: Element,
    private readonly colours: Colours,
    options?: ElementOptions,
  ) {
    super(parent, options);
  }

  protected override paint(canvas: Canvas, area: Rect): void {
    drawPanel(canvas, area, this.colours);
  }
}
