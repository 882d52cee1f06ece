import type { Canvas, Drawing } from '../../graphics/canvas.js';
import { boxOf, type Rect } from '../../graphics/geometry.js';
import { Element, type ElementOptions } from './element.js';

/** Art, kept within its cells. */
export class Picture extends Element {
  constructor(
    parent: Element,
    private readonly draw: Drawing,
    options?: ElementOptions,
  ) {
    super(parent, options);
  }

  protected override paint(canvas: Canvas, area: Rect): void {
    canvas.clip(boxOf(area), () => this.draw(canvas, area));
  }
}
