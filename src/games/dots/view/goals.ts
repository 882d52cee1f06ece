import type { Canvas } from '../../../graphics/canvas.js';
import { pointOf, ROW, type Rect } from '../../../graphics/geometry.js';
import { goalsOf, type Level, type GoalCounts } from '../rules/journey/level.js';
import { nameFor } from '../words.js';
import type { Medium } from './medium.js';
import { DOT_COLOURS, INK, MUTED } from './palette.js';

const MET = DOT_COLOURS[2];

/** Each goal's picture, with what is left of it in the last row. */
export function drawGoals(
  canvas: Canvas,
  area: Rect,
  level: Level,
  left: GoalCounts,
  shapes: boolean,
  medium: Medium,
): void {
  const goals = goalsOf(level);
  const cols = Math.floor(area.cols / Math.max(2, goals.length));
  const rows = area.rows > 4 && cols > 8 ? 4 : 2;
  const labels = goals.map((goal) => `${level.goals[goal]} ${goal}`);
  const isNamed = labels.every(({ length }, index) => length < cols + Number(index === goals.length - 1));
  goals.forEach((goal, index) => {
    const [col, row] = [area.col + index * cols, area.row + area.rows - 1];
    const isMet = left[goal] === 0;
    const radius = (rows * ROW) / 2 - rows * medium.goalMargin;
    medium.drawSymbol(canvas, pointOf(col + rows, row - rows / 2), goal, {
      radius,
      shapes,
      fade: isMet ? 0.6 : 0,
    });
    const count = isMet ? '✓' : String(left[goal]);
    const start = isNamed ? col : col + rows - Math.ceil(count.length / 2);
    canvas.text(start, row, count, { fg: isMet ? MET : INK, bold: true });
    if (isNamed) canvas.text(col + count.length + 1, row, nameFor(left[goal], goal), { fg: MUTED });
  });
}
