import { sumBy } from '../../../core/sum.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { mix, type Rgb } from '../../../graphics/colour.js';
import type { Rect } from '../../../graphics/geometry.js';
import { textWidth, truncate, wrap } from '../../../graphics/text.js';
import type { ListRow } from '../../../ui/elements/list.js';
import { drawHighlight } from '../../../ui/panel.js';
import { THEME } from '../../../ui/theme.js';
import { dueText } from '../../todo/rules/calendar.js';
import { dateIn, dayEstimateIn, estimateIn, ignoredTags } from '../../todo/rules/tags.js';
import type { Task } from '../../todo/rules/task.js';
import { isChosen, isHidden } from '../../todo/rules/view.js';
import { CAFE_COLOURS } from '../style.js';
import type { StudyModel } from '../study-model.js';

const { panel, faint, mint, sky, rose } = CAFE_COLOURS;
/** The cells before a task's text, which hold its mark. */
export const MARK_COLS = 3;
export const HOVER = mix(panel, THEME.raised, 0.45);
const PRIORITY_COLOURS: Record<string, Rgb> = { '(A)': rose, '(B)': THEME.warning, '(C)': THEME.accent };
const MOST_DOTS = 4;
const STEP_COLS = 2;
/** Steps are indented by at most this share of a row, so that deep ones keep room for their words. */
const MOST_INDENT_SHARE = 0.2;
/** Badges are dropped until a task on one line has this many columns for its words. In Today, badges matter more. */
const LEAST_TITLE_COLS = { all: 15, today: 11 };

interface Badge {
  text: string;
  fg: Rgb;
  bold?: boolean;
}

/** What a task shows: its words, and the badges that end its last line. */
interface RowContent {
  lines: string[];
  badges: Badge[];
}

/** Finished focuses, against the estimate if there is one. */
function focusText(done: number, estimate = 0): string {
  if (estimate > MOST_DOTS && done === 0) return `○${estimate}`;
  if (estimate > MOST_DOTS || (estimate > 0 && done > estimate)) return `●${done}/${estimate}`;
  return done > MOST_DOTS ? `●${done}` : '●'.repeat(done).padEnd(estimate, '○');
}

/** In Today, a task of which the day holds a part counts today's focuses against that part. */
function focusBadge(model: StudyModel, task: Task): Badge | undefined {
  const part = model.list.view.tab === 'today' && !task.done ? dayEstimateIn(task.text) : undefined;
  const done = part ? model.focusesTodayOn(task) : model.focusesOn(task);
  const text = focusText(done, task.done ? 0 : (part ?? estimateIn(task.text)));
  if (part) return { text: `part ${text}`, fg: done >= part ? mint : THEME.accent };
  return text === '' ? undefined : { text, fg: task.done ? faint : THEME.accent };
}

/** `heading` is the day under which the task is listed, which need not be said again. */
function dateBadge(task: Task, today: string, heading: string | undefined): Badge | undefined {
  const [due, start] = [dateIn(task.text, 'due'), dateIn(task.text, 't')];
  if (task.done) return undefined;
  if (start && start > today && isHidden(task, today))
    return { text: `from ${dueText(start, today)}`, fg: faint };
  if (!due || due === heading) return undefined;
  const fg = due < today ? rose : due === today ? THEME.accent : THEME.muted;
  return { text: dueText(due, today), fg, bold: due <= today };
}

/** In the order in which they are dropped when room is short. */
function badgesOf(model: StudyModel, task: Task): Badge[] {
  const { today, view, dependencies } = model.list;
  const ignored = task.done ? undefined : ignoredTags(task.text).at(0);
  const badges = [
    view.tab !== 'today' && !task.done && isChosen(task, today) && { text: '★', fg: THEME.accent },
    focusBadge(model, task),
    dependencies.waiting.has(task.id) && { text: 'waiting', fg: sky },
    dateBadge(task, today, model.list.dayOf(task)),
    ignored && { text: `${ignored.key}?`, fg: THEME.warning, bold: true },
  ];
  return badges.filter((badge) => !!badge);
}

const widthOf = (badges: Badge[]): number => sumBy(badges, ({ text }) => text.length + 1);

/** Wraps text, and cuts what is left after `most` lines. */
export function wrapped(text: string, cols: number, most: number): string[] {
  const lines = wrap(truncate(text, cols * (most + 1)), cols);
  const rest = lines.splice(Math.min(most, lines.length) - 1);
  return [...lines, truncate(rest.join(' '), cols)];
}

/** The cells by which a step is set in from the margin of a list `cols` wide. */
export function indentOf({ list }: StudyModel, task: Task, cols: number): number {
  const deepest = Math.floor((cols * MOST_INDENT_SHARE) / STEP_COLS);
  return STEP_COLS * Math.min(deepest, list.rows.nesting[task.id]?.depth ?? 0);
}

/** Lays a task out for a list `cols` wide, on at most `most` lines. Only an opened task shows its tags in full. */
export function rowContentOf(
  model: StudyModel,
  task: Task,
  cols: number,
  most: number,
  isOpened: boolean,
): RowContent {
  const width = Math.max(1, cols - indentOf(model, task, cols) - MARK_COLS - 1);
  const priority = task.priority && !task.done ? `(${task.priority}) ` : '';
  const text = priority + (isOpened ? task.text : model.list.nameOf(task.text));
  const badges = badgesOf(model, task);
  const lines = most > 1 ? wrapped(text, width, most) : [text];
  const last = truncate(lines.pop()!, width);
  const overflows = (least: number): boolean => Math.min(least, textWidth(last)) + widthOf(badges) > width;
  if (overflows(Infinity) && lines.length + 1 < most) return { lines: [...lines, last, ''], badges };
  const least =
    lines.length > 0 ? 1 : model.list.view.tab === 'today' ? LEAST_TITLE_COLS.today : LEAST_TITLE_COLS.all;
  while (badges.length > (width > LEAST_TITLE_COLS.all ? 1 : 0) && overflows(least)) badges.shift();
  return { lines: [...lines, truncate(last, width - widthOf(badges))], badges };
}

function colourOfWord(word: string, isFirst: boolean): Rgb {
  if (isFirst && /^\([A-Z]\)$/.test(word)) return PRIORITY_COLOURS[word] ?? THEME.muted;
  if (/^[+@]./.test(word)) return word.startsWith('+') ? mint : sky;
  return /^[^:]+:[^:/][^:]*$/.test(word) ? THEME.muted : THEME.ink;
}

function drawBadges(canvas: Canvas, badges: Badge[], area: Rect, marked: boolean): void {
  let col = area.col + area.cols - widthOf(badges);
  for (const { text, fg, bold } of badges)
    col += canvas.text(col, area.row + area.rows - 1, text, { fg, bold, marked }) + 1;
}

/** Round marks are focuses, so the box to tick is square. A task that waits says so even where its badge has no room. */
function emptyMarkOf(canvas: Canvas, { list }: StudyModel, task: Task): string {
  if (list.dependencies.waiting.has(task.id)) return '…';
  return canvas.plain ? '-' : '□';
}

export function drawTask(canvas: Canvas, model: StudyModel, row: ListRow<Task>, isOpened: boolean): void {
  const { item: task, area, isSelected } = row;
  const isCurrent = task.text === model.currentTask && !task.done;
  const style = { bold: isCurrent, marked: isSelected };
  const isDim = task.done || isHidden(task, model.list.today);
  const ink = isCurrent ? THEME.accent : isDim ? (isSelected ? THEME.muted : faint) : undefined;
  const { lines, badges } = rowContentOf(model, task, area.cols, area.rows, isOpened);
  const left = area.col + indentOf(model, task, area.cols);
  const ignored = task.done ? [] : ignoredTags(task.text).map(({ word }) => word);
  if (isSelected || row.isHovered) drawHighlight(canvas, area, isSelected ? THEME.raised : HOVER, isSelected);
  lines.forEach((line, down) => {
    const at = area.row + down;
    let col = left + MARK_COLS;
    line.split(/( )/).forEach((word, place) => {
      const underline = ignored.includes(word);
      const fg = underline ? THEME.warning : (ink ?? colourOfWord(word, down + place === 0));
      col += canvas.text(col, at, word, { ...style, fg, underline, strike: task.done });
    });
  });
  const mark = task.done ? '✓' : isCurrent ? '▸' : emptyMarkOf(canvas, model, task);
  canvas.text(left + 1, area.row, mark, { ...style, fg: task.done ? mint : (ink ?? THEME.muted) });
  drawBadges(canvas, badges, area, isSelected);
}
