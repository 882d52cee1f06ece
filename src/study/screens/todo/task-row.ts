import type { Canvas } from '../../../graphics/canvas.js';
import { mix, type Rgb } from '../../../graphics/colour.js';
import { truncate, wrap } from '../../../graphics/text.js';
import type { ListRow } from '../../../ui/elements/list.js';
import { drawHighlight } from '../../../ui/panel.js';
import { THEME } from '../../../ui/theme.js';
import type { Task } from '../../todo/rules/task.js';
import { CAFE_COLOURS } from '../look.js';
import type { StudyModel } from '../study-model.js';

const { panel, faint, mint, sky } = CAFE_COLOURS;
/** The cells before a task's text, which hold its mark. */
export const MARK_COLS = 3;
export const HOVER = mix(panel, THEME.raised, 0.45);

/** Finished sessions, as they show beside a task. */
function dotsOf({ taskTallies }: StudyModel, task: Task): string {
  const sessions = taskTallies.get(task.text)?.sessions ?? 0;
  return sessions > 3 ? `●${sessions}` : '●'.repeat(sessions);
}

/** A task's text in a list `cols` wide, cut to at most `most` lines. */
export function linesOf(model: StudyModel, task: Task, cols: number, most: number): string[] {
  const dots = dotsOf(model, task).length;
  const width = Math.max(1, cols - MARK_COLS - (dots > 0 ? dots + 2 : 1));
  const text = task.priority && !task.done ? `(${task.priority}) ${task.text}` : task.text;
  const lines = most > 1 ? wrap(truncate(text, width * (most + 1)), width) : [text];
  const rest = lines.splice(Math.min(most, lines.length) - 1);
  return [...lines, truncate(rest.join(' '), width)];
}

function colourOfWord(word: string, isFirst: boolean): Rgb {
  if (isFirst && /^\([A-Z]\)$/.test(word)) return THEME.warning;
  if (/^[+@]./.test(word)) return word.startsWith('+') ? mint : sky;
  return /^[^:]+:[^:/][^:]*$/.test(word) ? THEME.muted : THEME.ink;
}

export function drawTask(canvas: Canvas, model: StudyModel, row: ListRow<Task>): void {
  const { item: task, area, isSelected } = row;
  const isCurrent = task.text === model.timer.task && !task.done;
  const style = { bold: isCurrent, marked: isSelected };
  const ink = task.done ? (isSelected ? THEME.muted : faint) : isCurrent ? THEME.accent : undefined;
  if (isSelected || row.isHovered) drawHighlight(canvas, area, isSelected ? THEME.raised : HOVER, isSelected);
  linesOf(model, task, area.cols, area.rows).forEach((line, down) => {
    const at = area.row + down;
    let col = area.col + MARK_COLS;
    line.split(/( )/).forEach((word, place) => {
      const fg = ink ?? colourOfWord(word, down + place === 0);
      col += canvas.text(col, at, word, { ...style, fg, strike: task.done });
    });
  });
  const mark = task.done ? '✓' : isCurrent ? '▸' : '○';
  canvas.text(area.col + 1, area.row, mark, { ...style, fg: task.done ? mint : (ink ?? THEME.muted) });
  const fg = task.done ? faint : THEME.accent;
  canvas.text(area.col + area.cols - 1, area.row, dotsOf(model, task), { ...style, fg, align: 'right' });
}
