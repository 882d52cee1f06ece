import type { Canvas, Drawing } from '../../graphics/canvas.js';
import { inset, type Rect } from '../../graphics/geometry.js';
import { drawPanel } from '../../ui/panel.js';
import { THEME } from '../../ui/theme.js';

/** What the player's page shows of Study's café. `cli/` makes it. */
export interface CafeCard {
  draw: Drawing;
  facts: [label: string, value: string][];
}

const WORD_COLS = 16;

/** The columns that the panel would like at this height. */
export const cafePanelCols = (rows: number): number => WORD_COLS + 3 + Math.round(rows * 2.3);

/** Plain characters have no picture this small, so there the facts take the whole panel. */
export function drawCafePanel(canvas: Canvas, area: Rect, { draw, facts }: CafeCard): void {
  const picture = { ...area, cols: canvas.plain ? 1 : area.cols - WORD_COLS - 2 };
  const { col, row, cols } = inset(
    { ...area, col: area.col + picture.cols, cols: area.cols - picture.cols },
    1,
    1,
  );
  const right = col + cols - Number(canvas.plain);
  drawPanel(canvas, area, THEME);
  if (!canvas.plain) draw(canvas, picture);
  canvas.text(col + cols / 2, row, canvas.plain ? 'Cafe' : 'Café', {
    fg: THEME.accent,
    bold: true,
    align: 'centre',
  });
  facts.forEach(([label, value], index) => {
    canvas.text(col, row + 1 + index, label, { fg: THEME.muted });
    canvas.text(right, row + 1 + index, value, { fg: THEME.ink, bold: true, align: 'right' });
  });
}
