import { clamp } from '../../core/easing.js';
import { sumBy } from '../../core/sum.js';
import type { Canvas } from '../../graphics/canvas.js';
import { centred, inset, lineOf, type Rect } from '../../graphics/geometry.js';
import { textWidth, truncate } from '../../graphics/text.js';
import type { InputEvent } from '../../terminal/events.js';
import type { KeyRow } from '../keys.js';
import type { LineEditor } from '../line-editor.js';
import { drawHighlight, skinOf } from '../panel.js';
import { THEME } from '../theme.js';
import type { Button, Command } from './button.js';
import { ButtonGroup, inColumn, inRow, rowCols } from './button-group.js';
import { current, type Live } from './element.js';
import { TextField } from './text-field.js';
import { Label } from './label.js';
import { type Illustration, InputLayer } from './layer.js';
import { Picture } from './picture.js';
import type { Screen } from './screen.js';
import { Scroller } from './scroller.js';

export interface DialogCommand extends Command {
  /** The dialog closes before a command runs, unless this is set. */
  staysOpen?: boolean;
}

export interface DialogSpec {
  title: string;
  lines?: Live<readonly string[]>;
  /** These two follow `lines`, and scroll with them. */
  picture?: Illustration;
  lastLines?: Live<readonly string[]>;
  field?: LineEditor;
  /** The first has the focus. */
  actions: Live<readonly DialogCommand[]>;
  /** Its actions are a list to choose from, one under another. */
  isList?: boolean;
  /** Runs after Esc, or one of `closeKeys`, has closed it. */
  onCancel?(): void;
  closeKeys?: readonly string[];
  /** For a dialog that interrupts play. Esc does not close it, and `StrayPressGuard` filters its input. */
  guarded?: boolean;
}

export const MOST_DIALOG_COLS = 66;
export const HOW_TO_ANSWER = 'Use arrows, then Enter.';
const LEAST_PADDING = 4;
/** From this size on it has tall buttons and a wider margin. */
const ROOMY = { cols: 100, rows: 32 };

/** A question or a message that lies over the scene and takes all input. */
export class Dialog extends InputLayer {
  /** A press was not let through, so the dialog says how to answer. */
  hasRefused = false;
  private showsHowToAnswer = false;
  private isStacked = false;
  private frame = this.rect;
  private hasBorder = false;
  private readonly title = new Label(this, () => this.spec.title, { fg: THEME.accent, bold: true });
  private readonly body = new Scroller(this);
  private readonly text = new Label(this.body, () => current(this.spec.lines ?? []), { fg: THEME.ink });
  private readonly picture = new Picture(this.body, (canvas, area) => this.spec.picture?.draw(canvas, area));
  private readonly lastText = new Label(this.body, () => current(this.spec.lastLines ?? []), {
    fg: THEME.ink,
  });
  private readonly warning = new Label(this, () => this.warningText(), { fg: THEME.warning });
  private readonly field = new TextField(this, () => this.spec.field!);
  private readonly buttons = new ButtonGroup(this, () => this.commands(), {
    arrange: (area, labels) => (this.isStacked ? inColumn() : inRow)(area, labels),
    face: (canvas, area, button) => this.paintButton(canvas, area, button),
  });

  constructor(
    screen: Screen,
    readonly spec: DialogSpec,
    readonly openedAt: number,
    private readonly close: () => void,
  ) {
    super(screen);
  }

  override onInput(event: InputEvent): boolean {
    return event.type === 'mouse' ? this.body.onMouse(event) : (this.spec.field?.handle(event) ?? false);
  }

  /** Says how to answer, after a key that was no answer. Returns false if there is no room to say it. */
  showHowToAnswer(): boolean {
    this.showsHowToAnswer = this.hasBorder && this.warning.rect.cols >= HOW_TO_ANSWER.length;
    return this.showsHowToAnswer;
  }

  keys(): KeyRow[] {
    const { guarded, closeKeys = [] } = this.spec;
    const { all } = this.buttons;
    const [press, move] = this.focusKeys('choose', this.isStacked ? '↑↓' : '←→');
    const cancel = (): void => {
      this.close();
      this.spec.onCancel?.();
    };
    return [
      guarded ? { ...press, keys: ['enter'] } : press,
      ...this.body.keys(),
      { ...move, listed: all.length > 1 ? undefined : 'nowhere' },
      ...all
        .flatMap((button) => button.keys())
        .map((row): KeyRow => (row.label === row.keys[0] ? { ...row, listed: 'nowhere' } : row)),
      { keys: closeKeys, label: 'back', run: cancel, listed: 'nowhere' },
      ...(guarded ? [] : [{ keys: ['escape'], label: 'back', run: cancel }]),
    ];
  }

  /** The buttons are one line, across or down, so either pair of arrows moves along it. */
  protected override moveFocus(key: string): void {
    const [back, on] = this.isStacked ? ['up', 'down'] : ['left', 'right'];
    super.moveFocus(/tab/.test(key) ? key : key === 'left' || key === 'up' ? back : on);
  }

  /** In a tiny window the border and the spacing go. */
  protected override layOut(area: Rect): void {
    const { title, field, picture, lines = [], lastLines = [] } = this.spec;
    const { labels } = this.buttons;
    this.hasBorder = area.rows >= 8 && area.cols >= 24;
    const gap = this.hasBorder ? 1 : 0;
    const across = rowCols(labels, LEAST_PADDING);
    const widths = [
      title,
      ...current(lines),
      ...current(lastLines),
      ...labels.map((label) => `▸ ${label}`),
    ].map(textWidth);
    const wanted = Math.max(field ? 40 : 24, labels.length > 3 ? 0 : rowCols(labels), ...widths);
    const cols = Math.max(1, Math.min(wanted, MOST_DIALOG_COLS, area.cols - 6 * gap));
    this.isStacked = (across > cols || !!this.spec.isList) && area.rows >= labels.length + 6;
    const parts = [
      { part: this.text, rows: this.text.linesAt(cols).length },
      { part: this.picture, rows: picture?.rowsAt(cols) ?? 0 },
      { part: this.lastText, rows: this.lastText.linesAt(cols).length },
    ];
    const textRows = sumBy(parts, ({ rows }) => rows);
    const isRoomy = area.cols >= ROOMY.cols && area.rows >= Math.max(ROOMY.rows, textRows + 16);
    const buttonRows = this.isStacked ? labels.length : isRoomy ? 3 : 1;
    const footRows = buttonRows + (field ? 1 + gap : 0);
    const bodyRows = clamp(area.rows - footRows - 1 - 4 * gap, 0, textRows);
    const headRows = area.rows > footRows ? 1 + gap : 0;
    const rows = headRows + bodyRows + (bodyRows > 0 ? gap : 0) + footRows;
    const inner = centred(area, { cols, rows });
    const foot = lineOf(inner, rows - footRows);
    const margin = isRoomy ? 1 : 0;
    this.frame = inset(inner, -3 * gap - 2 * margin, -gap - margin);
    this.title.place(headRows > 0 ? lineOf(inner, 0) : undefined);
    this.body.place(lineOf(inner, headRows, bodyRows));
    let down = headRows;
    for (const { part, rows } of parts) {
      part.place(rows > 0 ? lineOf(inner, down, rows) : undefined);
      down += rows;
    }
    this.field.place(field && foot);
    this.warning.place(gap ? lineOf(foot, field ? 1 : -1) : undefined);
    this.buttons.place(lineOf(inner, rows - buttonRows, buttonRows));
  }

  protected override paint(canvas: Canvas, area: Rect): void {
    this.screen.caret = undefined;
    canvas.veil(area, THEME.night, 0.55);
    if (this.hasBorder) skinOf(canvas).dialog(canvas, this.frame);
    else canvas.fill(this.frame, THEME.paper);
    if (this.hasBorder && this.spec.field) drawHighlight(canvas, inset(this.field.rect, -1, 0), THEME.night);
  }

  private paintButton(canvas: Canvas, area: Rect, button: Button): void {
    if (!this.isStacked) return button.paintPill(canvas, area);
    const { command, isLit } = button;
    const style = { fg: isLit ? THEME.night : THEME.ink, bold: isLit, marked: isLit };
    if (isLit) drawHighlight(canvas, inset(area, this.hasBorder ? -1 : 0, 0), THEME.accent, true);
    canvas.text(area.col, area.row, truncate(`${isLit ? '▸' : ' '} ${command.label}`, area.cols), style);
    if (command.key?.length === 1 && textWidth(command.label) + 5 <= area.cols)
      canvas.text(area.col + area.cols - 1, area.row, command.key, isLit ? style : { fg: THEME.accent });
  }

  private warningText(): string {
    const { field } = this.spec;
    if (field?.refused) return `At most ${field.maxLength} characters.`;
    if (this.showsHowToAnswer) {
      const [, other, third] = this.buttons.all;
      const text =
        other && !third && !other.focused
          ? `${other.command.label}: ${this.isStacked ? '↓' : '→'}, then Enter.`
          : '';
      return text !== '' && textWidth(text) <= this.warning.rect.cols ? text : HOW_TO_ANSWER;
    }
    return this.hasRefused ? 'Let go for a second, then choose.' : '';
  }

  private commands(): Command[] {
    return current(this.spec.actions).map((command) => ({
      ...command,
      run: () => {
        if (!command.staysOpen) this.close();
        command.run();
      },
    }));
  }
}
