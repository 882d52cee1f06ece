import type { Canvas } from '../../graphics/canvas.js';
import type { Rect } from '../../graphics/geometry.js';
import type { LineEditor } from '../line-editor.js';
import { THEME } from '../theme.js';
import { current, Element, type ElementOptions, type Live } from './element.js';

/** A line being typed, with the terminal's cursor at its caret. Its owner passes it the keys. */
export class TextField extends Element {
  constructor(
    parent: Element,
    private readonly editor: Live<LineEditor>,
    private readonly looks: ElementOptions & { prompt?: Live<string> } = { height: 1 },
  ) {
    super(parent, looks);
  }

  protected override paint(canvas: Canvas, area: Rect): void {
    canvas.fill(area, THEME.night);
    const prompt = current(this.looks.prompt ?? '');
    let col = area.col + canvas.text(area.col, area.row, prompt, { fg: THEME.accent, bold: true });
    const { before, cursor, after } = current(this.editor).view(Math.max(1, area.col + area.cols - col));
    const selected = { fg: THEME.night, bg: THEME.accent, marked: true };
    col += canvas.text(col, area.row, before, current(this.editor).isSelected ? selected : { fg: THEME.ink });
    canvas.text(col, area.row, cursor + after, { fg: THEME.ink });
    this.screen.caret = { col, row: area.row };
  }
}
