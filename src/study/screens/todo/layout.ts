import { inset, type Rect } from '../../../graphics/geometry.js';
import { truncate, wrap } from '../../../graphics/text.js';
import type { Task } from '../../todo/rules/task.js';
import { lineOf, withMargin } from '../look.js';

/** One row of a task on the screen. */
export interface TaskRow {
  index: number;
  text: string;
  isFirst: boolean;
  rect: Rect;
}

interface Tool {
  label: string;
  /** The key that it stands for. */
  key: string;
  rect: Rect;
}

export interface PanelLayout {
  header?: Rect;
  /** Where tasks may be. */
  body: Rect;
  rows: TaskRow[];
  add?: Rect;
  tools: Tool[];
}

/** The cells before a task's text, which hold its mark. */
export const MARK_COLS = 3;
const MOST_LINES = 3;
const TITLE_COLS = 7;
const TOOLS = Object.entries({ e: 'edit', d: 'delete', K: '↑', J: '↓', u: 'undo' });

/** Finished sessions, as they show beside a task. */
export const dotsText = (sessions: number): string => (sessions > 3 ? `●${sessions}` : '●'.repeat(sessions));

export function bodyOf(area: Rect): Rect {
  const above = area.rows >= 14 ? 2 : area.rows >= 4 ? 1 : 0;
  const below = area.rows >= 9 ? 2 : area.rows >= 3 ? 1 : 0;
  return lineOf(withMargin(area), above, area.rows - above - below);
}

function toolsOn(line: Rect): Tool[] {
  let col = line.col + 1;
  const tools = TOOLS.map(([key, label]) => {
    const rect = { ...line, col, cols: label.length };
    col += label.length + 2;
    return { key, label, rect };
  });
  return tools.filter(({ rect }) => rect.col + rect.cols <= line.col + line.cols);
}

/** Long tasks wrap while the whole list fits that way, and are cut to a line each once it does not. */
export function layOutPanel(
  area: Rect,
  tasks: readonly Task[],
  scroll: number,
  sessionsOf: (task: Task) => number,
): PanelLayout {
  const body = bodyOf(area);
  const linesOf = (task: Task, most: number): string[] => {
    const dots = dotsText(sessionsOf(task)).length;
    const width = Math.max(1, body.cols - MARK_COLS - (dots > 0 ? dots + 2 : 1));
    const text = task.priority && !task.done ? `(${task.priority}) ${task.text}` : task.text;
    const lines = most > 1 ? wrap(truncate(text, width * (most + 1)), width) : [text];
    const rest = lines.splice(Math.min(most, lines.length) - 1);
    return [...lines, truncate(rest.join(' '), width)];
  };
  const rowsOf = (most: number): Omit<TaskRow, 'rect'>[] =>
    tasks
      .slice(scroll, scroll + body.rows)
      .flatMap((task, down) =>
        linesOf(task, most).map((text, line) => ({ index: scroll + down, text, isFirst: line === 0 })),
      );
  let rows = rowsOf(tasks.length < body.rows ? MOST_LINES : 1);
  if (rows.length > body.rows) rows = rowsOf(1);

  const spareRows = area.row + area.rows - body.row - body.rows;
  const gap = rows.length > 0 && rows.length < body.rows ? 1 : 0;
  const header = body.row > area.row ? inset({ ...body, row: area.row, rows: 1 }, 1, 0) : undefined;
  // In a low panel the tools take the place of the count.
  const toolLine =
    spareRows > 1
      ? lineOf(body, body.rows + 1)
      : header && { ...header, col: header.col + TITLE_COLS, cols: header.cols - TITLE_COLS };
  return {
    header,
    body,
    rows: rows.map((row, down) => ({ ...row, rect: lineOf(body, down) })),
    add: spareRows > 0 || rows.length === 0 ? lineOf(body, rows.length + gap) : undefined,
    tools: toolLine ? toolsOn(toolLine) : [],
  };
}
