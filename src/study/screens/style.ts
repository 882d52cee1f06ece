import type { Canvas } from '../../graphics/canvas.js';
import type { Rgb } from '../../graphics/colour.js';
import { inset, lineOf, type Rect } from '../../graphics/geometry.js';
import { textWidth, truncate } from '../../graphics/text.js';
import { drawHighlight, isSmooth } from '../../ui/panel.js';
import { THEME, type Colours } from '../../ui/theme.js';
import { clockText, headlineOf, type TimerStatus } from '../timer/rules/status.js';

export const CAFE_COLOURS = {
  panel: 0x1f1a33,
  darkWood: 0x2b181a,
  cream: 0xfff4e0,
  faint: 0x8f86b0,
  mint: 0x9fe6b8,
  sky: 0x9cd0ff,
  rose: 0xff8a9c,
} as const;

/** For buttons that lie on the café's wood. */
export const ON_WOOD: Colours = { paper: 0x6e3d24, ink: CAFE_COLOURS.cream, accent: THEME.accent };

/** Writes a line in the middle of the area's top row. Among plain characters, a space at each end sets it off. */
export function drawCaption(canvas: Canvas, text: string, area: Rect, fg: Rgb, bold = false): void {
  const line = truncate(text, area.cols);
  const padded = canvas.plain && line.length + 2 <= area.cols ? ` ${line} ` : line;
  canvas.text(area.col + area.cols / 2, area.row, padded, { fg, bold, align: 'centre' });
}

/** A caption that can be read over any picture. */
export function drawBanner(canvas: Canvas, text: string, line: Rect, colour: Rgb): void {
  const width = textWidth(text);
  const cols = Math.min(line.cols, width + 2);
  const ground = { ...lineOf(line, 0), col: line.col + Math.round((line.cols - cols) / 2), cols };
  if (width === 0) return;
  if (isSmooth(canvas)) drawHighlight(canvas, ground, THEME.paper);
  else if (!canvas.plain) canvas.veil(ground, THEME.night, 0.6);
  drawCaption(canvas, text, line, colour, true);
}

/** The first of the texts that fits in `cols`, or else the last. */
export const fitting = (cols: number, ...texts: string[]): string =>
  texts.find((text) => text.length <= cols) ?? texts[texts.length - 1];

/** The area without a margin of one cell at each side, where it can spare that. */
export const withMargin = (area: Rect): Rect => inset(area, area.cols >= 20 ? 1 : 0, 0);

/** The timer in a few words, for the screens that are about something else. */
export function timerText(status: TimerStatus, between: string): string {
  const time = status.lengthMs > 0 ? between + clockText(status) : '';
  return `${status.state === 'paused' ? 'PAUSED · ' : ''}${headlineOf(status)}${time}`;
}
