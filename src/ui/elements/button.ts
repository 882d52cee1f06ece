import type { Canvas } from '../../graphics/canvas.js';
import { brightness, darken, mix, WHITE } from '../../graphics/colour.js';
import type { Rect } from '../../graphics/geometry.js';
import { textWidth, truncate } from '../../graphics/text.js';
import type { MouseEvent } from '../../terminal/events.js';
import type { KeyRow } from '../keys.js';
import { skinOf } from '../panel.js';
import { THEME, type Colours } from '../theme.js';
import { current, Element, type ElementOptions, type Live } from './element.js';

/** Something that the user can ask for. */
export interface Command {
  label: string;
  /** A key that runs it from anywhere on its screen. */
  key?: string;
  /** A click tells its column within the button. */
  run(click?: { across: number; cols: number }): void;
}

export interface ButtonOptions extends ElementOptions {
  colours?: Colours;
  /** False for a button that only the mouse and its own key press. It lights up under the pointer. */
  takesFocus?: boolean;
  isSilent?: boolean;
  /** Paints it as something other than a pill, such as a card. */
  face?(canvas: Canvas, area: Rect, button: Button): void;
}

export class Button extends Element {
  override readonly takesFocus: boolean;

  constructor(
    parent: Element,
    private readonly source: Live<Command>,
    private readonly looks: ButtonOptions = {},
  ) {
    super(parent, { ...looks, clickable: true });
    this.takesFocus = looks.takesFocus ?? true;
  }

  get command(): Command {
    return current(this.source);
  }

  get isLit(): boolean {
    return this.takesFocus ? this.focused : this.hovered;
  }

  press(click?: Parameters<Command['run']>[0]): void {
    if (!this.looks.isSilent) this.screen.sound.play('click');
    this.command.run(click);
  }

  /** Its row for the key table, if it has a key. The key works even where the button has no room. */
  keys(): KeyRow[] {
    const { key, label } = this.command;
    return key ? [{ keys: [key], label: label.toLowerCase(), run: () => this.press() }] : [];
  }

  override onMouse({ action, col }: MouseEvent): boolean {
    if (action.startsWith('wheel') || !this.hovered) return false;
    if (this.takesFocus && !this.focused) this.focus();
    if (action === 'release' && this.screen.pressed === this)
      this.press({ across: col - this.aleft, cols: this.width });
    return true;
  }

  protected override paint(canvas: Canvas, area: Rect): void {
    if (this.looks.face) this.looks.face(canvas, area, this);
    else this.paintPill(canvas, area);
  }

  /** One row or three rows high. Its focus shows by marks as well as by colour. */
  paintPill(canvas: Canvas, area: Rect): void {
    const { paper, ink, accent } = this.looks.colours ?? THEME;
    const { isLit } = this;
    const isPressed = this.screen.pressed === this;
    const isCrowded = this.isCrowded();
    // Text leaves no pixels for a gap between rows, so buttons that touch take turns at two shades.
    const isOdd = isCrowded && (area.row + Math.floor(area.col / area.cols)) % 2 === 1;
    const face = isPressed ? darken(accent, 0.15) : isLit ? accent : mix(paper, ink, isOdd ? 0.27 : 0.13);
    const style = { fg: isLit ? (brightness(face) > 0.55 ? THEME.night : WHITE) : ink, marked: isLit };
    const row = area.row + Math.floor(area.rows / 2);
    // A plain button is one row high, and a tight card's frame may lie in the rows beside it.
    canvas.eraseText(canvas.plain ? { ...area, row, rows: 1 } : area);
    const skin = skinOf(canvas);
    skin.pill(canvas, area, face, isPressed);
    if (skin.needsBrackets(canvas, isCrowded))
      canvas.text(area.col, row, `[${' '.repeat(Math.max(0, area.cols - 2))}]`, style);
    const text = truncate(this.command.label, area.cols - 2);
    canvas.text(area.col + Math.floor((area.cols - textWidth(text)) / 2), row, text, {
      ...style,
      bold: isLit,
    });
    if (isLit && textWidth(text) + 6 <= area.cols && !text.startsWith('◂'))
      canvas.text(area.col + 1, row, '▸', style);
  }

  /** Whether it is under three rows high, and touches another such button. */
  private isCrowded(): boolean {
    const { col, row, cols, rows } = this.rect;
    const touches = ({ rect: other }: Element): boolean => {
      const across = Math.max(other.col - col - cols, col - other.col - other.cols);
      const down = Math.max(other.row - row - rows, row - other.row - other.rows);
      return other.rows < 3 && Math.max(across, down) === 0 && Math.min(across, down) < 0;
    };
    return (
      rows < 3 &&
      this.parent.children.some((other) => other instanceof Button && !other.hidden && touches(other))
    );
  }
}
