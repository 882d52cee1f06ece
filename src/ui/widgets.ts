import type { Widgets } from 'blessed';
import Box from 'blessed/lib/widgets/box.js';
import Screen from 'blessed/lib/widgets/screen.js';
import type { Rgb } from '../graphics/colour.js';
import { contains, type Rect, type Size } from '../graphics/geometry.js';
import { graphemes, plainForm } from '../graphics/text.js';
import { BOLD, glyphOf, MARKED, type Cells } from '../terminal/cells.js';

/** A blessed box, described as data so that an unchanged one is not laid out again. */
export interface Widget extends Pick<
  Widgets.BoxOptions,
  'left' | 'right' | 'top' | 'bottom' | 'width' | 'height'
> {
  /** Names it for `rectOf` and `idAt`. */
  id?: string;
  fg: Rgb;
  bg: Rgb;
  bold?: boolean;
  marked?: boolean;
  border?: Rgb;
  /** One line, never read as tags. */
  text?: string;
  children?: Widget[];
}

const BLESSED_BOLD = 1 << 18;
const BLESSED_INVERSE = 8 << 18;
const ROUNDED: Record<string, string> = { '┌': '╭', '┐': '╮', '└': '╰', '┘': '╯' };

// blessed's own signal handlers would exit without restoring the terminal.
Screen._bound = true;

/** A screen that lays out and paints, but leaves the terminal to `terminal/`. */
class OffScreen extends Screen {
  enter(): void {}
  draw(): void {}
}

/** blessed's widgets as a layer over the canvas. */
export class WidgetLayer {
  private readonly program = {
    cols: 0,
    rows: 0,
    options: {},
    tput: { unicode: true },
    setupTput() {},
    on() {},
    clear() {},
  };
  private readonly screen = new OffScreen({ program: this.program });
  /** blessed has nine bits for a colour, so it is given places in this list. */
  private palette: Rgb[] = [];
  private description = '';
  private rects = new Map<string, Rect>();
  private painted: { index: number; glyph: number; fg: number; bg: Rgb }[] = [];

  show(widgets: readonly Widget[], { cols, rows }: Size, plain: boolean): void {
    const description = JSON.stringify([widgets, cols, rows, plain]);
    if (description === this.description) return;
    this.description = description;
    if (cols !== this.program.cols || rows !== this.program.rows) {
      Object.assign(this.program, { cols, rows });
      this.screen.alloc();
    }
    this.palette = [];
    this.rects = new Map();
    const boxes = widgets.map((widget) => this.build(widget, this.screen));
    this.screen.render();
    this.collect(plain);
    boxes.forEach((box) => box.destroy());
  }

  paintOver(cells: Cells): void {
    for (const { index, glyph, fg, bg } of this.painted) cells.put(index, glyph, fg, bg);
  }

  rectOf(id: string): Rect | undefined {
    return this.rects.get(id);
  }

  idAt(cell: { col: number; row: number }): string | undefined {
    return [...this.rects].findLast(([, rect]) => contains(rect, cell))?.[0];
  }

  private colour(rgb: Rgb): number {
    return this.palette.includes(rgb) ? this.palette.indexOf(rgb) : this.palette.push(rgb) - 1;
  }

  private build(widget: Widget, parent: object): Widgets.BoxElement {
    const { left, right, top, bottom, width, height = 1, border } = widget;
    const bg = this.colour(widget.bg);
    const style = {
      fg: this.colour(widget.fg),
      bg,
      bold: widget.bold,
      inverse: widget.marked,
      border: { fg: this.colour(border ?? 0), bg },
    };
    const box = new Box({
      screen: this.screen,
      parent,
      left,
      right,
      top,
      bottom,
      width,
      height,
      style,
      border: border === undefined ? undefined : 'line',
    });
    box.on('render', () => {
      const { xi, xl, yi, yl } = box.lpos;
      if (widget.id) this.rects.set(widget.id, { col: xi, row: yi, cols: xl - xi, rows: yl - yi });
      if (widget.text) this.write(widget.text, xi, xl, yi);
    });
    widget.children?.forEach((child) => this.build(child, box));
    return box;
  }

  /** blessed mismeasures emoji and obeys escape codes in content, so text goes straight into its cells. */
  private write(text: string, col: number, end: number, row: number): void {
    const line = this.screen.lines[row] ?? [];
    for (const { text: character, width } of graphemes(text)) {
      if (col + width > Math.min(end, line.length)) return;
      if (col >= 0 && width > 0) line[col][1] = character;
      if (col >= 0 && width === 2) line[col + 1][1] = '';
      col += width;
    }
  }

  /** Takes what blessed painted, and leaves its lines blank for next time. */
  private collect(plain: boolean): void {
    const { lines, dattr } = this.screen;
    this.painted = [];
    lines.forEach((line, row) => {
      if (!line.dirty) return;
      line.forEach((cell, col) => {
        const [attribute, character] = cell;
        if (attribute === dattr) return;
        [cell[0], cell[1]] = [dattr, ' '];
        if (character === '') return;
        const style = (attribute & BLESSED_BOLD ? BOLD : 0) | (attribute & BLESSED_INVERSE ? MARKED : 0);
        this.painted.push({
          index: row * line.length + col,
          glyph: glyphOf(
            plain ? plainForm(character) : (ROUNDED[character] ?? character),
            line[col + 1]?.[1] === '' ? 2 : 1,
          ),
          fg: this.palette[(attribute >> 9) & 0x1ff] | style,
          bg: this.palette[attribute & 0x1ff],
        });
      });
      line.dirty = false;
    });
  }
}
