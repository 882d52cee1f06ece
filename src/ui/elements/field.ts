import type { Canvas } from '../../graphics/canvas.js';
import type { Rect } from '../../graphics/geometry.js';
import type { LineEditor } from '../line-editor.js';
import { THEME } from '../theme.js';
import { current, Element, type ElementOptions, type Live } from './element.js';

/** A line being typed, with the terminal's cursor at its caret. Its owner passes it the keys. */
export class Field extends Element {
  constructor(
    parent: Element,
    private readonly editor: Live<LineEditor>,
    options: ElementOptions = { height: 1 },
  ) {
    super(parent, options);
  }

  protected override paint(canvas: Canvas, area: Rect): void {
    const { before, cursor, after } = current(this.editor).view(area.cols);
    canvas.fill(area, THEME.night);
    const col = area.col + canvas.text(area.col, area.row, before, { fg: THEME.ink });
    canvas.text(col, area.row, cursor + after, { fg: THEME.ink });
    this.screen.caret = { col, row: area.row };
  }
}
