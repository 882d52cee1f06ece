import type { Canvas } from '../../graphics/canvas.js';
import type { Rect, Size } from '../../graphics/geometry.js';
import { textWidth, truncate } from '../../graphics/text.js';
import type { InputEvent } from '../../terminal/events.js';
import { ButtonGroup, type Action, type Button } from '../../ui/buttons.js';
import { stepped } from '../../ui/navigation.js';
import { THEME } from '../../ui/theme.js';
import { CafeScene } from './cafe-scene.js';
import { CAFE_COLOURS, drawCaption, lineOf } from './look.js';

/** Equal cards in the middle of the area, in reading order. */
export function grid(area: Rect, across: number, down: number, gap: Size): Rect[] {
  const cols = Math.floor((area.cols - gap.cols * (across - 1)) / across);
  const rows = Math.floor((area.rows - gap.rows * (down - 1)) / down);
  const left = area.col + Math.floor((area.cols - across * (cols + gap.cols) + gap.cols) / 2);
  const top = area.row + Math.floor((area.rows - down * (rows + gap.rows) + gap.rows) / 2);
  return Array.from({ length: across * down }, (_, index) => ({
    col: left + (index % across) * (cols + gap.cols),
    row: top + Math.floor(index / across) * (rows + gap.rows),
    cols,
    rows,
  }));
}

const headRows = ({ rows }: Size): number => (rows >= 30 ? 3 : 1);

const STEPS: Record<string, number | undefined> = {
  left: -1,
  up: -1,
  'wheel-up': -1,
  right: 1,
  down: 1,
  'wheel-down': 1,
};

/** A screen of cards to choose from. Where they do not fit, it shows their names one at a time. */
export abstract class Chooser extends CafeScene {
  override readonly leadsToSession = true;
  protected readonly group = new ButtonGroup(this.cafe.stage.sound);
  protected abstract readonly title: string;

  protected abstract choices(): Action[];
  /** A place for each choice in the area under the title, or undefined if they do not fit. */
  protected abstract placeCards(area: Rect): Rect[] | undefined;
  protected abstract drawCard(canvas: Canvas, index: number, rect: Rect, isFocused: boolean): void;

  protected use(event: InputEvent, key: string | undefined): boolean {
    const { view, sound } = this.cafe.stage;
    const { focus } = this.group;
    const choices = this.choices();
    const cards = this.cards(view);
    const step = cards ? undefined : this.stepOf(event, key, view);
    if (step) this.group.focus = stepped(focus, step, choices.length);
    const middle = { col: 2, row: 0, cols: view.cols - 4, rows: view.rows };
    const buttons = choices.map((choice, index): Button => ({
      ...choice,
      rect: cards?.[index] ?? (index === focus ? middle : { ...middle, cols: 0 }),
    }));
    const isUsed = step !== undefined || this.group.handle(event, buttons);
    if (this.group.focus !== focus) sound.play('pop');
    return isUsed;
  }

  draw(canvas: Canvas): void {
    const { area } = canvas;
    const cards = this.cards(canvas);
    canvas.fill(area, CAFE_COLOURS.panel);
    const titleRow = cards ? Math.floor(headRows(area) / 2) : Math.floor(area.rows / 2) - 1;
    drawCaption(canvas, this.title, lineOf(area, titleRow), CAFE_COLOURS.cream, true);
    if (cards)
      return cards.forEach((rect, index) => this.drawCard(canvas, index, rect, index === this.group.focus));
    const label = truncate(this.choices()[this.group.focus].label, area.cols - 4);
    const row = Math.floor(area.rows / 2);
    canvas.text(0, row, '◂', { fg: THEME.muted });
    canvas.text(area.cols - 1, row, '▸', { fg: THEME.muted });
    canvas.text(Math.floor((area.cols - textWidth(label)) / 2), row, label, { fg: THEME.accent, bold: true });
  }

  private stepOf(event: InputEvent, key: string | undefined, view: Size): number | undefined {
    if (event.type !== 'mouse') return STEPS[key ?? ''];
    if (event.action !== 'press') return STEPS[event.action];
    return event.col < 2 ? -1 : event.col >= view.cols - 2 ? 1 : undefined;
  }

  private cards({ cols, rows }: Size): Rect[] | undefined {
    const margin = cols >= 60 ? 2 : cols >= 34 ? 1 : 0;
    const top = headRows({ cols, rows });
    return this.placeCards({
      col: margin,
      row: top,
      cols: cols - 2 * margin,
      rows: rows - top - (top > 1 ? 1 : 0),
    });
  }
}
