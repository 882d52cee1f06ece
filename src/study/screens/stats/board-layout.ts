import type { Canvas } from '../../../graphics/canvas.js';
import { inset, lineOf, type Rect } from '../../../graphics/geometry.js';
import { drawHighlight } from '../../../ui/panel.js';
import { THEME } from '../../../ui/theme.js';
import { CAFE_COLOURS } from '../look.js';
import { drawEnds, type Board } from './boards.js';

const LEAST_COLS = 37;
const ROOMY_COLS = 52;

/** Each board goes in the column that is shortest so far. The boards of a column then share what is left of it. */
export function placeBoards(boards: readonly Board[], area: Rect, padding: number): Rect[] {
  const count = Math.max(
    area.cols >= 2 * LEAST_COLS ? 2 : 1,
    Math.min(3, Math.floor(area.cols / ROOMY_COLS)),
  );
  const rowsOf = (board: Board): number => 1 + board.rows + 2 * padding;
  const columns = Array.from({ length: count }, () => ({ rows: 0, boards: [] as Board[] }));
  for (const board of boards) {
    const column = columns.reduce((shortest, next) => (next.rows < shortest.rows ? next : shortest));
    column.boards.push(board);
    column.rows += rowsOf(board) + 1;
  }
  const rows = Math.max(area.rows, ...columns.map((column) => column.rows));
  const margin = count > 1 ? 1 : 0;
  const edge = (index: number): number => area.col + Math.floor((index * (area.cols - margin)) / count);
  const places = new Map<Board, Rect>();
  columns.forEach((column, across) => {
    let [row, spare] = [area.row, rows - column.rows];
    column.boards.forEach((board, down) => {
      // Where the page scrolls, the boards in sight stay close together.
      const share =
        rows > area.rows && down < column.boards.length - 1
          ? 0
          : Math.floor(spare / (column.boards.length - down));
      places.set(board, {
        col: edge(across) + margin,
        row,
        cols: edge(across + 1) - edge(across) - margin,
        rows: rowsOf(board) + share,
      });
      [row, spare] = [row + rowsOf(board) + 1 + share, spare - share];
    });
  });
  return boards.map((board) => places.get(board)!);
}

export function drawBoard(canvas: Canvas, area: Rect, board: Board, padding: number): void {
  const { title, note = '', draw } = board;
  const inner = inset(area, 1 + padding, padding);
  drawHighlight(canvas, area, CAFE_COLOURS.panel);
  if (title.length + note.length < inner.cols) drawEnds(canvas, inner, '', note, THEME.accent, CAFE_COLOURS.faint);
  canvas.text(inner.col, inner.row, title.slice(0, inner.cols), { fg: THEME.accent, bold: true });
  draw(canvas, lineOf(inner, 1, inner.rows - 1));
}
