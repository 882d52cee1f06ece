import type { Canvas, TextStyle } from '../graphics/canvas.js';
import type { Rect } from '../graphics/geometry.js';
import { LineEditor } from './line-editor.js';
import type { Colours } from './theme.js';

export class TextField extends LineEditor {
  draw(canvas: Canvas, rect: Rect, { paper, ink, accent }: Colours): void {
    const { before, cursor, after } = this.view(rect.cols);
    const style: TextStyle = { fg: ink };
    canvas.fill(rect, paper);
    let col = rect.col + canvas.text(rect.col, rect.row, before, style);
    col += canvas.text(col, rect.row, cursor, { fg: paper, bg: accent, marked: true });
    canvas.text(col, rect.row, after, style);
  }
}
