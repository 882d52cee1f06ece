import type { Canvas } from '../../../graphics/canvas.js';
import type { Rgb } from '../../../graphics/colour.js';
import { boxOf, centred, lineOf, ROW, type Rect } from '../../../graphics/geometry.js';
import { truncate } from '../../../graphics/text.js';
import { Element } from '../../../ui/elements/element.js';
import { drawHighlight, isSmooth } from '../../../ui/panel.js';
import { THEME } from '../../../ui/theme.js';
import { countdownText } from '../../timer/rules/duration.js';
import { headlineOf, outlookOf, progressOf, type Status } from '../../timer/rules/status.js';
import { CAFE_COLOURS, drawCaption } from '../look.js';
import type { StudyModel } from '../study-model.js';
import { drawClock } from './clock.js';
import type { SessionLayout, StripLayout } from './layout.js';

const { panel, cream, faint, mint } = CAFE_COLOURS;

function colourOf({ state, phase }: Status): Rgb {
  if (state !== 'running') return THEME.accent;
  return phase === 'focus' ? cream : mint;
}

/** The first that fits, or else the last. */
const fitting = (cols: number, ...texts: string[]): string =>
  texts.find((text) => text.length <= cols) ?? texts[texts.length - 1];

/** In little room, that the timer has stopped matters more than which phase it is. */
const captionsOf = (status: Status): string[] => [
  `${headlineOf(status)} · ${outlookOf(status)}`,
  status.state === 'paused' ? outlookOf(status) : headlineOf(status),
];

/** The time and the words of a session: over its picture, or as a strip. */
export class Readout extends Element {
  constructor(
    parent: Element,
    private readonly model: StudyModel,
    private readonly layout: () => SessionLayout,
    /** Stands in for the key bar, in a pane that is too low to have one. */
    private readonly hint: () => string,
  ) {
    super(parent);
  }

  protected override paint(canvas: Canvas): void {
    const layout = this.layout();
    const { status } = this.model;
    if (layout.kind === 'strip') return drawStrip(canvas, layout, status, canvas.rows < 4 ? this.hint() : '');
    const { clock, caption, side } = layout;
    const text = fitting(caption.cols, ...captionsOf(status));
    const cols = text.length + 2 + ((caption.cols - text.length) % 2);
    drawClock(canvas, countdownText(status.remainingMs), clock, colourOf(status));
    const ground = centred(caption, { cols, rows: 1 });
    if (isSmooth(canvas)) drawHighlight(canvas, ground, THEME.paper);
    else if (!canvas.plain) canvas.veil(ground, THEME.night, 0.4);
    drawCaption(canvas, text, caption, cream, true);
    if (!side) return;
    const { area } = side;
    canvas.fill(area, panel);
    // Without colour, only a line parts the list from the picture beside it.
    if (canvas.plain && area.col > 0)
      canvas.art(area.col, area.row, Array<string>(area.rows).fill('|'), faint);
    drawFooter(canvas, side.footer, this.model);
  }
}

function drawBothEnds(canvas: Canvas, line: Rect, left: string, right: string): void {
  canvas.text(line.col + line.cols, line.row, right, { fg: THEME.muted, align: 'right' });
  canvas.text(line.col, line.row, truncate(left, line.cols - right.length - 1), { fg: faint });
}

/** The time is here as text too, for whatever reads the screen and cannot see the large digits. */
function drawFooter(canvas: Canvas, area: Rect, { status, today, order, radio }: StudyModel): void {
  const time = countdownText(status.remainingMs);
  if (area.rows === 1) return drawBothEnds(canvas, area, today, time);
  drawBothEnds(canvas, area, order.drink.name, time);
  drawBothEnds(canvas, lineOf(area, 1), `♪ ${radio.choice.title}`, today);
}

function drawProgress(canvas: Canvas, line: Rect, status: Status): void {
  const colour = status.phase === 'focus' ? THEME.accent : mint;
  if (canvas.plain) {
    const bar = '='.repeat(Math.round(progressOf(status) * line.cols)).padEnd(line.cols, '.');
    return canvas.art(line.col, line.row, [bar], colour, { '.': faint });
  }
  const { x, y, width } = boxOf(line);
  canvas.rect(x, y + ROW / 2, width, ROW / 2, THEME.raised);
  canvas.rect(x, y + ROW / 2, Math.round(width * progressOf(status)), ROW / 2, colour);
}

function drawStrip(canvas: Canvas, layout: StripLayout, status: Status, hint: string): void {
  const { clock, text, buttons } = layout;
  const time = countdownText(status.remainingMs);
  const room = text.cols - (buttons ? buttons.cols + 1 : 0);
  canvas.fill(canvas.area, panel);
  if (clock) drawClock(canvas, time, clock, colourOf(status));

  const short = {
    running: status.phase === 'focus' ? '' : 'break',
    paused: 'paused',
    finished: 'done',
    idle: '',
  }[status.state];
  const words = fitting(room - time.length - 1, ...captionsOf(status), short, '');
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
