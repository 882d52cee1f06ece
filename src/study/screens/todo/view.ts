import type { Canvas, TextStyle } from '../../../graphics/canvas.js';
import { mix, type Rgb } from '../../../graphics/colour.js';
import { contains, inset, type Rect } from '../../../graphics/geometry.js';
import { truncate, wrap } from '../../../graphics/text.js';
import type { TextField } from '../../../ui/text-field.js';
import { THEME } from '../../../ui/theme.js';
import type { Task } from '../../todo/rules/task.js';
import type { Desk } from '../desk.js';
import { CAFE_COLOURS, lineOf } from '../look.js';
import { dotsText, MARK_COLS, type PanelLayout, type TaskRow } from './layout.js';

export interface Typing {
  field: TextField;
  /** The task that is being edited; none for a new one. */
  task?: Task;
}

export interface PanelState {
  desk: Desk;
  typing?: Typing;
  pointer?: { col: number; row: number };
}

const { panel, faint, mint, sky } = CAFE_COLOURS;
const HOVER = mix(panel, THEME.raised, 0.45);
const FIELD = { paper: THEME.night, ink: THEME.ink, accent: THEME.accent };

export const sessionsOf = (desk: Desk, task: Task): number => desk.taskTallies.get(task.text)?.sessions ?? 0;

const isHovered = ({ pointer }: PanelState, rect: Rect): boolean =>
  pointer !== undefined && contains(rect, pointer);

function colourOfWord(word: string, isFirst: boolean): Rgb {
  if (isFirst && /^\([A-Z]\)$/.test(word)) return THEME.warning;
  if (/^[+@]./.test(word)) return word.startsWith('+') ? mint : sky;
  return /^[^:]+:[^:/][^:]*$/.test(word) ? THEME.muted : THEME.ink;
}

function drawRow(canvas: Canvas, { index, text, isFirst, rect }: TaskRow, state: PanelState): void {
  const { desk, typing } = state;
  const task = desk.list.tasks[index];
  const isSelected = index === desk.list.index && !typing;
  const isCurrent = task.text === desk.timer.task && !task.done;
  const style: TextStyle = {
    fg: task.done ? faint : isCurrent ? THEME.accent : THEME.ink,
    bold: isCurrent,
    marked: isSelected,
  };
  if (isSelected && task.done) style.fg = THEME.muted;
  if (isSelected) canvas.text(rect.col, rect.row, ' '.repeat(rect.cols), { ...style, bg: THEME.raised });
  else if (isHovered(state, rect)) canvas.fill(rect, HOVER);

  let col = rect.col + MARK_COLS;
  if (task.done || isCurrent) canvas.text(col, rect.row, text, { ...style, strike: task.done });
  else {
    text.split(/( )/).forEach((word, place) => {
      col += canvas.text(col, rect.row, word, { ...style, fg: colourOfWord(word, isFirst && place === 0) });
    });
  }
  if (!isFirst) return;
  const mark = task.done ? '✓' : isCurrent ? '▸' : '○';
  canvas.text(rect.col + 1, rect.row, mark, {
    ...style,
    fg: task.done ? mint : isCurrent ? THEME.accent : THEME.muted,
  });
  const dots = dotsText(sessionsOf(desk, task));
  canvas.text(rect.col + rect.cols - 1, rect.row, dots, {
    ...style,
    fg: task.done ? faint : THEME.accent,
    align: 'right',
  });
}

function drawScrollBar(canvas: Canvas, { body, rows }: PanelLayout, total: number): void {
  if (total <= body.rows || rows.length === 0) return;
  const length = Math.max(1, Math.round((body.rows * body.rows) / total));
  const top = Math.round((rows[0].index / (total - body.rows)) * (body.rows - length));
  canvas.art(body.col + body.cols, body.row + top, Array<string>(length).fill('│'), THEME.muted);
}

function drawTyping(
  canvas: Canvas,
  { body, rows, add }: PanelLayout,
  { desk }: PanelState,
  { field, task }: Typing,
): void {
  const edited = task ? rows.filter(({ index }) => index === desk.list.index).map(({ rect }) => rect) : [];
  const line = edited[0] ?? add ?? lineOf(body, body.rows - 1);
  for (const rect of [line, ...edited]) canvas.fill(rect, FIELD.paper);
  canvas.text(line.col + 1, line.row, task ? '›' : '+', { fg: THEME.accent, bold: true });
  field.draw(canvas, { ...line, col: line.col + MARK_COLS, cols: Math.max(1, line.cols - MARK_COLS) }, FIELD);
}

export function drawTodoPanel(canvas: Canvas, layout: PanelLayout, state: PanelState): void {
  const { header, body, rows, add, tools } = layout;
  const { tasks, doneCount, problem } = state.desk.list;
  const canUndo = state.desk.undos.length > 0;
  if (header) {
    canvas.text(header.col, header.row, 'To do', { fg: THEME.ink, bold: true });
    const count =
      tasks.length > 0 && header.cols >= 16 && tools[0]?.rect.row !== header.row
        ? `${doneCount} / ${tasks.length}`
        : '';
    canvas.text(header.col + header.cols, header.row, count, { fg: faint, align: 'right' });
  }
  if (problem) {
    const text = inset(body, 1, 0);
    const lines = wrap(problem, Math.max(1, text.cols)).slice(-text.rows);
    lines.forEach((line, down) => canvas.text(text.col, text.row + down, line, { fg: THEME.warning }));
  } else if (add) {
    if (isHovered(state, add)) canvas.fill(add, HOVER);
    canvas.text(add.col + 1, add.row, truncate('+ add a task', add.cols - 1), {
      fg: isHovered(state, add) ? THEME.accent : faint,
    });
  }
  rows.forEach((row) => drawRow(canvas, row, state));
  drawScrollBar(canvas, layout, tasks.length);
  for (const { label, key, rect } of tools) {
    if (key === 'u' ? !canUndo : tasks.length === 0) continue;
    const fg = isHovered(state, rect) ? THEME.accent : faint;
    canvas.text(rect.col, rect.row, label, { fg });
    if (label.startsWith(key)) canvas.text(rect.col, rect.row, key, { fg, underline: true });
  }
  if (state.typing) drawTyping(canvas, layout, state, state.typing);
}
