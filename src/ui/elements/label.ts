import type { Canvas, TextStyle } from '../../graphics/canvas.js';
import type { Rect } from '../../graphics/geometry.js';
import { truncate, wrap } from '../../graphics/text.js';
import { current, Element, type ElementOptions, type Live } from './element.js';

/** Text, which may be users' text. Each string begins a row and wraps; what has no room is cut. */
export class Label extends Element {
  constructor(
    parent: Element,
    private readonly text: Live<string | readonly string[]>,
    private readonly textStyle: Live<TextStyle>,
    options: ElementOptions = { height: 1 },
  ) {
    super(parent, options);
  }

  linesAt(cols: number): string[] {
    return [current(this.text)].flat().flatMap((line) => wrap(line, Math.max(1, cols)));
  }

  protected override paint(canvas: Canvas, { col, row, cols, rows }: Rect): void {
    const style = current(this.textStyle);
    const anchor = col + cols * (style.align === 'centre' ? 0.5 : style.align === 'right' ? 1 : 0);
    const lines = this.linesAt(cols);
    lines.slice(0, rows).forEach((line, down) => {
      const text = down < rows - 1 ? line : truncate(lines.slice(down).join(' ').trimEnd(), cols);
      canvas.text(anchor, row + down, text, style);
    });
  }
}
