import type { Canvas } from '../../../graphics/canvas.js';
import type { Rgb } from '../../../graphics/colour.js';
import { boxOf, lineOf, ROW, type Rect } from '../../../graphics/geometry.js';
import { textWidth, truncate } from '../../../graphics/text.js';
import { Element } from '../../../ui/elements/element.js';
import { drawHighlight } from '../../../ui/panel.js';
import { THEME } from '../../../ui/theme.js';
import {
  clockText,
  headlineOf,
  whatIsNextText,
  progressOf,
  type TimerStatus,
} from '../../timer/rules/status.js';
import { CAFE_COLOURS, drawBanner, fitting } from '../style.js';
import type { StudyModel } from '../study-model.js';
import { drawCurrentTaskBanner } from '../todo/current-task.js';
import { drawClock } from './clock.js';
import type { PictureLayout, SessionLayout, StripLayout } from './layout.js';

const { panel, cream, faint, mint, rose } = CAFE_COLOURS;

const LEAST_TASK_COLS = 6;

function colourOf({ state, phase, overtimeMs }: TimerStatus): Rgb {
  if (state === 'paused') return rose;
  if (state !== 'running' || overtimeMs !== null) return THEME.accent;
  return phase === 'focus' ? cream : mint;
}

/** The captions to choose from, longest first. PAUSED stands out, since work during a pause is not counted. */
function captionsOf(status: TimerStatus): string[] {
  const headline = headlineOf(status);
  if (status.state !== 'paused') return [`${headline} · ${whatIsNextText(status)}`, headline];
  const paused = whatIsNextText(status).replace('paused', 'PAUSED');
  return [`${paused} · ${headline}`, paused, 'PAUSED'];
}

/** Words on a bar of colour, which shows in reverse video where there is none. */
function drawPauseBar(canvas: Canvas, bar: Rect, text: string, col: number): void {
  drawHighlight(canvas, bar, rose, true);
  canvas.text(col, bar.row + Math.floor(bar.rows / 2), text, { fg: THEME.night, bold: true, marked: true });
}

/** Shows the countdown and the name of the phase, over the picture or as a strip, and the footer under the list. */
export class TimerDisplay extends Element {
  constructor(
    parent: Element,
    private readonly model: StudyModel,
    private readonly layout: () => SessionLayout,
    /** Is shown in place of the key bar, in a pane that is too low to have one. */
    private readonly hint = (): string => '',
  ) {
    super(parent);
  }

  protected override paint(canvas: Canvas): void {
    const layout = this.layout();
    const { model } = this;
    if (layout.kind === 'strip') drawStrip(canvas, layout, model, canvas.rows < 4 ? this.hint() : '');
    else drawOverPicture(canvas, layout, model);
    if (!layout.side) return;
    const { area, footer } = layout.side;
    const isOverPicture = layout.kind === 'picture';
    canvas.fill(area, panel);
    // Without colour, only a line separates the list from the picture beside it.
    if (canvas.plain && isOverPicture && area.col > 0)
      canvas.art(area.col, area.row, Array<string>(area.rows).fill('|'), faint);
    if (footer) drawFooter(canvas, footer, model, canvas.plain && isOverPicture && layout.clock.rows > 1);
  }
}

function drawOverPicture(canvas: Canvas, layout: PictureLayout, model: StudyModel): void {
  const { clock, caption, drink, side } = layout;
  const { status } = model;
  drawClock(canvas, clockText(status), clock, colourOf(status));
  const words = fitting(caption.cols - (status.state === 'paused' ? 2 : 0), ...captionsOf(status));
  if (status.state !== 'paused') drawBanner(canvas, words, caption, cream);
  else drawPauseBar(canvas, caption, words, caption.col + Math.floor((caption.cols - words.length) / 2));
  // Beside a list, the current task has its card there.
  if (!side)
    drawCurrentTaskBanner(canvas, model, lineOf(caption, 1, Math.max(1, drink.row - caption.row - 1)));
}

/** Among plain characters it also has the time as text, since a screen reader cannot read the large digits. */
function drawFooter(canvas: Canvas, line: Rect, model: StudyModel, hasTime: boolean): void {
  const { status, today, mixer } = model;
  const left = `${hasTime ? `${clockText(status)} ` : ''}♪ ${mixer.title}`;
  canvas.text(line.col + line.cols, line.row, today, { fg: THEME.muted, align: 'right' });
  canvas.text(line.col, line.row, truncate(left, line.cols - today.length - 1), { fg: faint });
}

function drawProgress(canvas: Canvas, line: Rect, status: TimerStatus): void {
  const colour = status.phase === 'focus' ? THEME.accent : mint;
  if (canvas.plain) {
    const bar = '='.repeat(Math.round(progressOf(status) * line.cols)).padEnd(line.cols, '.');
    return canvas.art(line.col, line.row, [bar], colour, { '.': faint });
  }
  const { x, y, width } = boxOf(line);
  canvas.rect(x, y + ROW / 2, width, ROW / 2, THEME.raised);
  canvas.rect(x, y + ROW / 2, Math.round(width * progressOf(status)), ROW / 2, colour);
}

function drawStrip(canvas: Canvas, layout: StripLayout, { status, list }: StudyModel, hint: string): void {
  const { clock, text, buttons } = layout;
  const time = clockText(status);
  const room = text.cols - (buttons ? buttons.cols + 1 : 0);
  canvas.fill(canvas.area, panel);
  if (clock) drawClock(canvas, time, clock, colourOf(status));

  const short = {
    running: status.phase === 'focus' ? '' : 'break',
    paused: 'PAUSED',
    finished: 'done',
    idle: '',
  }[status.state];
  const task = status.task === null || layout.side ? '' : `▸ ${list.nameOf(status.task)}`;
  const spare = room - time.length - 1;
  // A task on the same line gets its room before the caption does, but the short word for the state always stays.
  const besideTask = text.rows < 3 && task ? spare - textWidth(task) - 2 : spare;
  const wordCols = Math.min(spare, Math.max(short.length, besideTask));
  const words = fitting(wordCols, ...captionsOf(status), short, '');
  const line = `${time} ${words}`.trimEnd();
  const col = text.cols < 24 ? Math.max(0, Math.floor((canvas.cols - line.length) / 2)) : text.col;
  if (status.state === 'paused') {
    // The bar leaves room for the buttons, and for a task on its line.
    const cols = task && text.rows < 3 ? col + line.length + 1 - text.col : room + Number(!buttons);
    drawPauseBar(canvas, { ...lineOf(text, 0), col: text.col - 1, cols: cols + 1 }, line, col);
  } else {
    canvas.text(col, text.row, line, { fg: THEME.muted });
    canvas.text(col, text.row, time, { fg: colourOf(status), bold: true });
  }
  if (text.rows >= 2) drawProgress(canvas, lineOf(text, text.rows - 1), status);
  if (text.rows < 3) {
    const left = text.col + room - col - line.length - 2;
    if (left >= LEAST_TASK_COLS)
      canvas.text(col + line.length + 2, text.row, truncate(task, left), { fg: THEME.accent });
    return;
  }
  const keys = text.cols >= hint.length + (task ? 16 : 0) ? hint : '';
  const detail = words.includes('·') || status.state === 'paused' ? '' : whatIsNextText(status);
  canvas.text(text.col, text.row + 1, truncate(task || detail, text.cols - keys.length - (keys ? 2 : 0)), {
    fg: task ? THEME.accent : faint,
  });
  canvas.text(text.col + text.cols, text.row + 1, keys, { fg: faint, align: 'right' });
}
