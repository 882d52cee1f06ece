import type { Canvas } from '../../graphics/canvas.js';
import { centred, type Rect } from '../../graphics/geometry.js';
import { textWidth, wrap } from '../../graphics/text.js';
import { skinOf } from '../panel.js';
import { THEME } from '../theme.js';
import { Element } from './element.js';

const MOST_LINES = 4;

const readingMs = (text: string): number => Math.min(9000, 1800 + text.length * 45);

/** Begins a line with the last sentence, such as "u undoes.", where that takes no more lines. */
function linesOf(text: string, cols: number): string[] {
  const whole = wrap(text, cols);
  const bySentence = text.split(/(?<=\.) (?!.*\. )/).flatMap((part) => wrap(part, cols));
  return bySentence.length <= whole.length ? bySentence : whole;
}

/** Passing messages, shown one at a time for as long as each takes to read. */
export class Toasts extends Element {
  /** On the top row, and not just above the key bar. */
  isAtTop = false;
  private shown?: { text: string; until: number };
  /** If several come between two frames, only the last is shown. */
  private replacement?: string;
  private readonly waiting: string[] = [];

  replace(text: string): void {
    this.shown = undefined;
    this.replacement = text;
  }

  queue(text: string): void {
    this.waiting.push(text);
  }

  /** Returns how long the message that is now up has left, if there is one. */
  advance(now: number): number | undefined {
    if (!this.shown || this.shown.until <= now) {
      const text = this.replacement ?? this.waiting.shift();
      this.replacement = undefined;
      this.shown = text === undefined ? undefined : { text, until: now + readingMs(text) };
    }
    return this.shown && this.shown.until - now;
  }

  protected override paint(canvas: Canvas, area: Rect): void {
    if (!this.shown) return;
    const lines = linesOf(this.shown.text, Math.max(1, area.cols - 4)).slice(
      0,
      Math.min(MOST_LINES, area.rows),
    );
    const cols = Math.max(...lines.map(textWidth));
    const { col } = centred(area, { cols: cols + 2, rows: 0 });
    const row = this.isAtTop ? 0 : area.rows - lines.length;
    skinOf(canvas).toast(canvas, { col, row, cols: cols + 2, rows: lines.length });
    lines.forEach((line, down) => canvas.text(col + 1, row + down, line, { fg: THEME.night, marked: true }));
  }
}
