import type { Canvas } from '../../../graphics/canvas.js';
import { mix, type Rgb } from '../../../graphics/colour.js';
import type { Rect } from '../../../graphics/geometry.js';
import { textWidth, truncate, wrap } from '../../../graphics/text.js';
import type { ListRow } from '../../../ui/elements/list.js';
import { drawHighlight } from '../../../ui/panel.js';
import { THEME } from '../../../ui/theme.js';
import { dueText } from '../../todo/rules/calendar.js';
import { dateIn, estimateIn, ignoredTags, titleOf } from '../../todo/rules/tags.js';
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

function dateBadge(task: Task, today: string): Badge | undefined {
  const [due, start] = [dateIn(task.text, 'due'), dateIn(task.text, 't')];
  if (task.done) return undefined;
  if (start && start > today && isHidden(task, today))
    return { text: `from ${dueText(start, today)}`, fg: faint };
  if (!due) return undefined;
  const fg = due < today ? rose : due === today ? THEME.accent : THEME.muted;
  return { text: dueText(due, today), fg, bold: due <= today };
}

/** In the order in which they are dropped when room is short. */
function badgesOf(model: StudyModel, task: Task): Badge[] {
  const { today, view } = model.list;
  const focuses = focusText(model.focusesOn(task), task.done ? 0 : estimateIn(task.text));
  const ignored = task.done ? undefined : ignoredTags(task.text).at(0);
  const badges = [
    !view.isToday && !task.done && isChosen(task, today) && { text: '★', fg: THEME.accent },
    focuses !== '' && { text: focuses, fg: task.done ? faint : THEME.accent },
    dateBadge(task, today),
    ignored && { text: `${ignored.key}?`, fg: THEME.warning, bold: true },
  ];
  return badges.filter((badge) => !!badge);
}

const widthOf = (badges: Badge[]): number => badges.reduce((sum, { text }) => sum + text.length + 1, 0);

/** Wraps text, and cuts what is left after `most` lines. */
export function wrapped(text: string, cols: number, most: number): string[] {
  const lines = wrap(truncate(text, cols * (most + 1)), cols);
  const rest = lines.splice(Math.min(most, lines.length) - 1);
  return [...lines, truncate(rest.join(' '), cols)];
}

/** Lays a task out for a list `cols` wide, on at most `most` lines. Only an opened task shows its tags in full. */
export function rowContentOf(
  model: StudyModel,
  task: Task,
  cols: number,
  most: number,
  isOpened: boolean,
): RowContent {
  const width = Math.max(1, cols - MARK_COLS - 1);
  const priority = task.priority && !task.done ? `(${task.priority}) ` : '';
  const text = priority + (isOpened ? task.text : titleOf(task.text));
  const badges = badgesOf(model, task);
  const lines = most > 1 ? wrapped(text, width, most) : [text];
  const last = truncate(lines.pop()!, width);
  const overflows = (least: number): boolean => Math.min(least, textWidth(last)) + widthOf(badges) > width;
  if (overflows(Infinity) && lines.length + 1 < most) return { lines: [...lines, last, ''], badges };
  const least =
    lines.length > 0 ? 1 : model.list.view.isToday ? LEAST_TITLE_COLS.today : LEAST_TITLE_COLS.all;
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

export function drawTask(canvas: Canvas, model: StudyModel, row: ListRow<Task>, isOpened: boolean): void {
  const { item: task, area, isSelected } = row;
  const isCurrent = task.text === model.currentTask && !task.done;
  const style = { bold: isCurrent, marked: isSelected };
  const isDim = task.done || isHidden(task, model.list.today);
  const ink = isCurrent ? THEME.accent : isDim ? (isSelected ? THEME.muted : faint) : undefined;
  const { lines, badges } = rowContentOf(model, task, area.cols, area.rows, isOpened);
  const ignored = task.done ? [] : ignoredTags(task.text).map(({ word }) => word);
  if (isSelected || row.isHovered) drawHighlight(canvas, area, isSelected ? THEME.raised : HOVER, isSelected);
  lines.forEach((line, down) => {
    const at = area.row + down;
    let col = area.col + MARK_COLS;
    line.split(/( )/).forEach((word, place) => {
      const underline = ignored.includes(word);
      const fg = underline ? THEME.warning : (ink ?? colourOfWord(word, down + place === 0));
      col += canvas.text(col, at, word, { ...style, fg, underline, strike: task.done });
    });
  });
  const mark = task.done ? '✓' : isCurrent ? '▸' : '○';
  canvas.text(area.col + 1, area.row, mark, { ...style, fg: task.done ? mint : (ink ?? THEME.muted) });
  drawBadges(canvas, badges, area, isSelected);
}
