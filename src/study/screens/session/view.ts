import type { Canvas } from '../../../graphics/canvas.js';
import type { Rgb } from '../../../graphics/colour.js';
import { boxOf, centred, type Rect } from '../../../graphics/geometry.js';
import { truncate } from '../../../graphics/text.js';
import { THEME } from '../../../ui/theme.js';
import { countdownText } from '../../timer/rules/duration.js';
import { headlineOf, outlookOf, progressOf, type Status } from '../../timer/rules/status.js';
import type { Desk } from '../desk.js';
import { CAFE_COLOURS, drawCaption, lineOf } from '../look.js';
import { drawClock } from './clock.js';
import type { StripLayout, TableLayout } from './layout.js';
import { drawScenery } from './scenery.js';

const { panel, cream, faint, mint } = CAFE_COLOURS;

function colourOf({ state, phase }: Status): Rgb {
  if (state !== 'running') return THEME.accent;
  return phase === 'focus' ? cream : mint;
}

/** The first that fits, or else the last. */
const fitting = (cols: number, ...texts: string[]): string =>
  texts.find((text) => text.length <= cols) ?? texts[texts.length - 1];

/** In little room, that the timer has stopped matters more than which phase it is. */
const briefly = (status: Status): string => (status.state === 'paused' ? 'paused' : headlineOf(status));

export function drawTable(
  canvas: Canvas,
  layout: TableLayout,
  desk: Desk,
  status: Status,
  timeMs: number,
): void {
  const { caption } = layout;
  drawScenery(canvas, layout, desk.served, status, timeMs);
  drawClock(canvas, countdownText(status.remainingMs), layout.clock, colourOf(status));
  const text = fitting(caption.cols, `${headlineOf(status)} · ${outlookOf(status)}`, briefly(status));
  if (!canvas.plain)
    canvas.veil(
      centred(caption, { cols: text.length + 2 + ((caption.cols - text.length) % 2), rows: 1 }),
      THEME.night,
      0.4,
    );
  drawCaption(canvas, text, caption, cream, true);
}

export function drawSide(canvas: Canvas, area: Rect): void {
  canvas.fill(area, panel);
  // Without colour, only a line parts the list from the picture beside it.
  if (canvas.plain && area.col > 0) canvas.art(area.col, area.row, Array<string>(area.rows).fill('|'), faint);
}

function drawBothEnds(canvas: Canvas, line: Rect, left: string, right: string): void {
  canvas.text(line.col + line.cols, line.row, right, { fg: THEME.muted, align: 'right' });
  canvas.text(line.col, line.row, truncate(left, line.cols - right.length - 1), { fg: faint });
}

/** The time is here as text too, for whatever reads the screen and cannot see the large digits. */
export function drawFooter(canvas: Canvas, area: Rect, desk: Desk, status: Status): void {
  const time = countdownText(status.remainingMs);
  if (area.rows === 1) return drawBothEnds(canvas, area, desk.today, time);
  drawBothEnds(canvas, area, desk.served.drink.name, time);
  drawBothEnds(canvas, lineOf(area, 1), `♪ ${desk.radio.choice.title}`, desk.today);
}

function drawProgress(canvas: Canvas, line: Rect, status: Status): void {
  const colour = status.phase === 'focus' ? THEME.accent : mint;
  if (canvas.plain) {
    const bar = '='.repeat(Math.round(progressOf(status) * line.cols)).padEnd(line.cols, '.');
    return canvas.art(line.col, line.row, [bar], colour, { '.': faint });
  }
  const { x, y, width } = boxOf(line);
  canvas.rect(x, y + 2, width, 2, THEME.raised);
  canvas.rect(x, y + 2, Math.round(width * progressOf(status)), 2, colour);
}

/** `hint` stands in for the key bar, in a pane that is too low to have one. */
export function drawStrip(canvas: Canvas, layout: StripLayout, status: Status, hint: string): void {
  const { clock, text, buttons } = layout;
  const time = countdownText(status.remainingMs);
  const room = text.cols - (buttons ? buttons.cols + 1 : 0);
  canvas.fill(canvas.area, panel);
  if (clock) drawClock(canvas, time, clock, colourOf(status));

  const headline = headlineOf(status);
  const short = {
    running: status.phase === 'focus' ? '' : 'break',
    paused: 'paused',
    finished: 'done',
    idle: '',
  }[status.state];
  const words = fitting(
    room - time.length - 1,
    `${headline} · ${outlookOf(status)}`,
    briefly(status),
    short,
    '',
  );
  const line = `${time} ${words}`.trimEnd();
  const col = text.cols < 24 ? Math.max(0, Math.floor((canvas.cols - line.length) / 2)) : text.col;
  canvas.text(col, text.row, line, { fg: THEME.muted });
  canvas.text(col, text.row, time, { fg: colourOf(status), bold: true });
  if (text.rows >= 2) drawProgress(canvas, lineOf(text, text.rows - 1), status);
  if (text.rows < 3) return;
  const task = status.task !== null && status.phase === 'focus' ? `▸ ${status.task}` : '';
  const keys = text.cols >= hint.length + (task ? 16 : 0) ? hint : '';
  const detail = words.includes('·') ? '' : outlookOf(status);
  canvas.text(text.col, text.row + 1, truncate(task || detail, text.cols - keys.length - (keys ? 2 : 0)), {
    fg: task ? THEME.accent : faint,
  });
  canvas.text(text.col + text.cols, text.row + 1, keys, { fg: faint, align: 'right' });
}
