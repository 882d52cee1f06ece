import type { Size } from '../graphics/geometry.js';
import { textWidth, wrap } from '../graphics/text.js';
import { THEME } from './theme.js';
import type { Widget } from './widgets.js';

const MOST_LINES = 4;

/** How long a message needs to be read. */
export function bannerMs(message: string): number {
  return Math.min(9000, 1800 + message.length * 45);
}

/** A passing message just above the key bar. */
export function banner(message: string, window: Size): Widget {
  const lines = wrap(message, Math.max(1, window.cols - 4)).slice(0, Math.min(MOST_LINES, window.rows));
  const width = Math.max(...lines.map(textWidth));
  const colours = { fg: THEME.night, bg: THEME.accent, marked: true };
  return {
    left: 'center',
    bottom: window.rows > lines.length ? 1 : 0,
    width: Math.min(window.cols, width + 2),
    height: lines.length,
    ...colours,
    children: lines.map((text, top) => ({ top, left: 1, width, text, ...colours })),
  };
}
