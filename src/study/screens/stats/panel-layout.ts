import type { Canvas } from '../../../graphics/canvas.js';
import { inset, lineOf, type Rect } from '../../../graphics/geometry.js';
import { drawHighlight } from '../../../ui/panel.js';
import { THEME } from '../../../ui/theme.js';
import { CAFE_COLOURS } from '../style.js';
import { drawEnds, type StatsPanel } from './panels.js';

const LEAST_COLS = 37;
const ROOMY_COLS = 52;

/** Each panel goes in the column that is shortest so far. The panels of a column then share what is left of it. */
export function placePanels(panels: readonly StatsPanel[], area: Rect, padding: number): Rect[] {
  const count = Math.max(
    area.cols >= 2 * LEAST_COLS ? 2 : 1,
    Math.min(3, Math.floor(area.cols / ROOMY_COLS)),
  );
  const rowsOf = (panel: StatsPanel): number => 1 + panel.rows + 2 * padding;
  const columns = Array.from({ length: count }, () => ({ rows: 0, panels: [] as StatsPanel[] }));
  for (const panel of panels) {
    const column = columns.reduce((shortest, next) => (next.rows < shortest.rows ? next : shortest));
    column.panels.push(panel);
    column.rows += rowsOf(panel) + 1;
  }
  const rows = Math.max(area.rows, ...columns.map((column) => column.rows));
  const margin = count > 1 ? 1 : 0;
  const edge = (index: number): number => area.col + Math.floor((index * (area.cols - margin)) / count);
  const places = new Map<StatsPanel, Rect>();
  columns.forEach((column, across) => {
    let [row, spare] = [area.row, rows - column.rows];
    column.panels.forEach((panel, down) => {
      // Where the page scrolls, the panels in sight stay close together.
      const share =
        rows > area.rows && down < column.panels.length - 1
          ? 0
          : Math.floor(spare / (column.panels.length - down));
      places.set(panel, {
        col: edge(across) + margin,
        row,
        cols: edge(across + 1) - edge(across) - margin,
        rows: rowsOf(panel) + share,
      });
      [row, spare] = [row + rowsOf(panel) + 1 + share, spare - share];
    });
  });
  return panels.map((panel) => places.get(panel)!);
}

export function drawPanel(canvas: Canvas, area: Rect, panel: StatsPanel, padding: number): void {
  const { title, note = '', draw } = panel;
  const inner = inset(area, 1 + padding, padding);
  drawHighlight(canvas, area, CAFE_COLOURS.panel);
  if (title.length + note.length < inner.cols)
    drawEnds(canvas, inner, '', note, THEME.accent, CAFE_COLOURS.faint);
  canvas.text(inner.col, inner.row, title.slice(0, inner.cols), { fg: THEME.accent, bold: true });
  draw(canvas, lineOf(inner, 1, inner.rows - 1));
}
