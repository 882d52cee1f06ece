import type { Sound } from '../audio/sound.js';
import type { Canvas } from '../graphics/canvas.js';
import { brightness, darken, mix, WHITE } from '../graphics/colour.js';
import { boxOf, contains, type Point, type Rect } from '../graphics/geometry.js';
import { textWidth, truncate } from '../graphics/text.js';
import { freshKey, keyPressed, type InputEvent, type MouseEvent } from '../terminal/events.js';
import { ARROWS, neighbour, stepped } from './navigation.js';
import { drawRounded } from './panel.js';
import { THEME, type Colours } from './theme.js';

export interface Action {
  label: string;
  /** A key that runs it from anywhere on its screen. */
  key?: string;
  run(): void;
}

export interface Button extends Action {
  rect: Rect;
}

function middleOf({ rect }: Button): Point {
  const { x, y, width, height } = boxOf(rect);
  return [x + width / 2, y + height / 2];
}

/** The focus among a screen's buttons or cards, which hover, arrows and Tab all move. */
export class ButtonGroup {
  focus = 0;
  /** The button that the mouse went down on; a click needs the release there too. */
  private held?: number;

  constructor(private readonly sound: Sound) {}

  /** The buttons are passed in each time, since they follow the window's size. */
  handle(event: InputEvent, buttons: readonly Button[]): boolean {
    if (buttons.length === 0) return false;
    this.focus = Math.min(this.focus, buttons.length - 1);
    if (event.type === 'mouse') return this.handleMouse(event, buttons);
    const key = keyPressed(event);
    if (key === undefined) return false;
    const arrow = ARROWS[key];
    const chosen =
      buttons.find((button) => button.key === key) ??
      (key === 'enter' || key === 'space' ? buttons[this.focus] : undefined);
    if (chosen) {
      // A key that is still held from the screen before must not press anything here.
      if (freshKey(event)) this.press(chosen);
    } else if (arrow) {
      const next = neighbour(buttons, buttons[this.focus], arrow, middleOf);
      if (next) this.focus = buttons.indexOf(next);
    } else if (key === 'tab' || key === 'shift+tab')
      this.focus = stepped(this.focus, key === 'tab' ? 1 : -1, buttons.length);
    else return false;
    return true;
  }

  draw(canvas: Canvas, buttons: readonly Button[], colours: Colours = THEME): void {
    buttons.forEach(({ rect, label }, index) =>
      drawButton(
        canvas,
        rect,
        label,
        colours,
        index === this.held ? 'held' : index === this.focus ? 'focused' : 'resting',
      ),
    );
  }

  private handleMouse(event: MouseEvent, buttons: readonly Button[]): boolean {
    if (event.action.startsWith('wheel')) return false;
    const under = buttons.findIndex(({ rect }) => contains(rect, event));
    const wasHeld = this.held;
    if (event.action !== 'drag') this.held = event.action === 'press' && under >= 0 ? under : undefined;
    if (under < 0) return false;
    this.focus = under;
    if (event.action === 'release' && under === wasHeld) this.press(buttons[under]);
    return true;
  }

  private press(button: Button): void {
    this.sound.play('click');
    button.run();
  }
}

/** A pill, one row or three rows high. Its focus shows by marks as well as by colour. */
export function drawButton(
  canvas: Canvas,
  rect: Rect,
  label: string,
  { paper, ink, accent }: Colours,
  state: 'resting' | 'focused' | 'held',
): void {
  const isLit = state !== 'resting';
  const face = state === 'held' ? darken(accent, 0.15) : isLit ? accent : mix(paper, ink, 0.13);
  const fg = isLit ? (brightness(face) > 0.55 ? THEME.night : WHITE) : ink;
  const row = rect.row + Math.floor(rect.rows / 2);
  const box = boxOf(rect);
  canvas.eraseText(rect);
  if (canvas.plain) {
    canvas.fill({ ...rect, row, rows: 1 }, face);
    canvas.text(rect.col, row, `[${' '.repeat(Math.max(0, rect.cols - 2))}]`, { fg, marked: isLit });
  } else if (rect.rows < 3) canvas.fill(rect, face);
  else drawRounded(canvas, { ...box, y: box.y + 2, height: box.height - 4 }, face);
  const text = truncate(label, rect.cols - 2);
  const hasRoomForMarks = isLit && textWidth(text) + 6 <= rect.cols && !text.startsWith('◂');
  canvas.text(rect.col + Math.floor((rect.cols - textWidth(text)) / 2), row, text, {
    fg,
    bold: isLit,
    marked: isLit,
  });
  if (hasRoomForMarks) canvas.text(rect.col + 1, row, '▸', { fg, marked: true });
}

/** Lays actions side by side in the middle of an area, each as wide as its label needs. */
export function buttonRow(actions: readonly Action[], area: Rect): Button[] {
  const widths = actions.map(({ label }) => textWidth(label));
  const bare = widths.reduce((sum, width) => sum + width + 1, -1);
  const padding = Math.max(2, Math.min(6, Math.floor((area.cols - bare) / actions.length)));
  let col = area.col + Math.floor((area.cols - bare - padding * actions.length) / 2);
  return actions.map((action, index) => {
    const rect = { col, row: area.row, cols: widths[index] + padding, rows: area.rows };
    col += rect.cols + 1;
    return { ...action, rect };
  });
}
