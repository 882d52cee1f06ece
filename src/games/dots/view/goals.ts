import { sum } from '../../../core/sum.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { pointOf, ROW, type Rect } from '../../../graphics/geometry.js';
import { COLOUR_NAMES, goalsOf, type Goal } from '../rules/journey/level.js';
import type { LevelAttempt } from '../rules/state.js';
import { nameFor } from '../words.js';
import type { DotStyle } from './dot.js';
import type { Medium } from './medium.js';
import { DOT_COLOURS, INK, MUTED } from './palette.js';

const MET = DOT_COLOURS[2];
/** The width of a small picture. */
const ICON_COLS = 4;

const isColour = (goal: Goal): boolean => COLOUR_NAMES.some((name) => name === goal);

/** Ever shorter names. A colour's goes first, since its picture says it all. */
const NAMINGS: readonly ((goal: Goal) => string)[] = [
  (goal) => goal,
  (goal) => (isColour(goal) ? '' : goal),
  (goal) => (isColour(goal) ? '' : nameFor(1, goal)),
  (goal) => (isColour(goal) ? '' : goal === 'weights' ? 'kg' : nameFor(1, goal)),
];

/** Each goal's name and the columns that it takes, with the longest names that fit side by side. */
export function goalColumns(goals: readonly Goal[], cols: number): { name: string; cols: number }[] {
  const widthsOf = (names: string[]): number[] =>
    names.map(({ length }, index) => Math.max(ICON_COLS, length) + Number(index < names.length - 1));
  const namings = NAMINGS.map((naming) => goals.map(naming));
  const names = namings.find((each) => sum(widthsOf(each)) <= cols) ?? namings[namings.length - 1];
  const widths = widthsOf(names);
  // What is left goes to the narrowest, which keeps the pictures apart.
  for (let spare = cols - sum(widths); spare > 0; spare--) widths[widths.indexOf(Math.min(...widths))]++;
  return names.map((name, index) => ({ name, cols: widths[index] }));
}

/** Each goal's picture, with what is left of it. Its name follows that number, or goes under it. */
export function drawGoals(
  canvas: Canvas,
  area: Rect,
  { level, left }: LevelAttempt,
  style: Pick<DotStyle, 'shapes' | 'figure'>,
  medium: Medium,
): void {
  const goals = goalsOf(level);
  const share = Math.floor(area.cols / Math.max(2, goals.length));
  const rows = area.rows > 4 && share > 8 ? 4 : 2;
  const labels = goals.map((goal) => `${level.goals[goal]} ${goal}`);
  const isInline = labels.every(({ length }, index) => length < share + Number(index === goals.length - 1));
  // The panel has a margin, of which one column may be used.
  const columns = isInline ? goals.map((name) => ({ name, cols: share })) : goalColumns(goals, area.cols + 1);
  const radius = (rows * ROW) / 2 - rows * medium.goalMargin;
  const row = area.row + area.rows - (isInline || area.rows < rows + 2 ? 1 : 2);
  let { col } = area;
  goals.forEach((goal, index) => {
    const isMet = left[goal] === 0;
    const count = isMet ? '✓' : String(left[goal]);
    medium.drawSymbol(canvas, pointOf(col + rows, row - rows / 2), goal, {
      ...style,
      radius,
      fade: isMet ? 0.6 : 0,
    });
    canvas.text(col, row, count, { fg: isMet ? MET : INK, bold: true });
    if (isInline) canvas.text(col + count.length + 1, row, nameFor(left[goal], goal), { fg: MUTED });
    else canvas.text(col, row + 1, columns[index].name, { fg: MUTED });
    col += columns[index].cols;
  });
}
