import type { Size } from '../graphics/geometry.js';
import { textWidth, wrap } from '../graphics/text.js';
import { THEME } from './theme.js';
import type { Widget } from './widgets.js';

const MOST_LINES = 4;

const readingMs = (text: string): number => Math.min(9000, 1800 + text.length * 45);

/** Passing messages, shown one at a time for as long as each takes to read. */
export class Toasts {
  private shown?: { text: string; until: number };
  private readonly waiting: string[] = [];

  get text(): string | undefined {
    return this.shown?.text;
  }

  replace(text: string): void {
    this.shown = undefined;
    this.waiting.unshift(text);
  }

  queue(text: string): void {
    this.waiting.push(text);
  }

  /** Returns how long the message that is now up has left, if there is one. */
  advance(now: number): number | undefined {
    if (!this.shown || this.shown.until <= now) {
      const text = this.waiting.shift();
      this.shown = text === undefined ? undefined : { text, until: now + readingMs(text) };
    }
    return this.shown && this.shown.until - now;
  }
}

/** A message on the top row, or just above the key bar. */
export function toastWidget(text: string, window: Size, isAtTop: boolean): Widget {
  const lines = wrap(text, Math.max(1, window.cols - 4)).slice(0, Math.min(MOST_LINES, window.rows));
  const width = Math.max(...lines.map(textWidth));
  const colours = { fg: THEME.night, bg: THEME.accent, marked: true };
  return {
    left: 'center',
    top: isAtTop ? 0 : Math.max(0, window.rows - lines.length - 1),
    width: Math.min(window.cols, width + 2),
    height: lines.length,
    ...colours,
    children: lines.map((line, top) => ({ top, left: 1, width, text: line, ...colours })),
  };
}
