import type { Canvas } from '../../../graphics/canvas.js';
import { mix } from '../../../graphics/colour.js';
import type { Rect } from '../../../graphics/geometry.js';
import { textWidth, truncate } from '../../../graphics/text.js';
import { THEME } from '../../../ui/theme.js';
import { spanText } from '../../timer/rules/duration.js';
import { HOUR_MS, MINUTE_MS } from '../../timer/rules/timer.js';
import { unreadableGoalIn, weeklyGoalsOf, type WeeklyGoal } from '../../todo/rules/weekly-goals.js';
import { CAFE_COLOURS } from '../style.js';
import type { StudyModel } from '../study-model.js';

const { faint, mint, panel } = CAFE_COLOURS;
const BAR_COLS = { least: 4, most: 20 };

interface Progress {
  name: string;
  /** Such as `4 h 10 of 20 h`. */
  figures: string;
  share: number;
}

function progressOf({ tallies }: StudyModel, { project, hours }: WeeklyGoal): Progress {
  const [doneMs, goalMs] = [tallies.weekMs(project), Math.round(hours * HOUR_MS)];
  const done = doneMs < MINUTE_MS ? '0' : spanText(doneMs);
  return {
    name: project === undefined ? 'Week' : `+${project}`,
    figures: `${doneMs >= goalMs ? '✓ ' : ''}${done} of ${spanText(goalMs)}`,
    share: Math.min(1, doneMs / goalMs),
  };
}

/** One for each goal, and one to name an entry of the setting that is no goal. */
export function weeklyGoalRows({ data }: StudyModel): number {
  const settings = data.settings.read();
  return weeklyGoalsOf(settings).length + (unreadableGoalIn(settings) ? 1 : 0);
}

function drawBar(canvas: Canvas, col: number, row: number, cols: number, share: number): void {
  const filled = Math.floor(share * cols);
  canvas.text(col, row, (canvas.plain ? '=' : '━').repeat(filled), { fg: share < 1 ? THEME.accent : mint });
  canvas.text(col + filled, row, '─'.repeat(cols - filled), { fg: mix(panel, faint, 0.6) });
}

/** Draws a row for each goal. If some have no room, those that are met give way first. */
export function drawWeeklyGoals(canvas: Canvas, { col, row, cols, rows }: Rect, model: StudyModel): void {
  const settings = model.data.settings.read();
  const unreadable = unreadableGoalIn(settings);
  const room = rows - (unreadable ? 1 : 0);
  const all = weeklyGoalsOf(settings).map((goal) => progressOf(model, goal));
  const kept = all.toSorted((a, b) => Math.floor(a.share) - Math.floor(b.share)).slice(0, room);
  const shown = all.filter((goal) => kept.includes(goal));
  const figureCols = Math.max(0, ...shown.map(({ figures }) => figures.length));
  const nameCols = Math.min(Math.max(0, ...shown.map(({ name }) => textWidth(name))), cols - figureCols - 1);
  const spare = Math.min(BAR_COLS.most, cols - nameCols - figureCols - 2);
  const barCols = spare < BAR_COLS.least ? 0 : spare;
  const figuresAt = col + Math.max(0, nameCols + 1) + (barCols > 0 ? barCols + 1 : 0);
  shown.forEach(({ name, figures, share }, down) => {
    const fg = name.startsWith('+') ? mint : THEME.muted;
    canvas.text(col, row + down, truncate(name, Math.max(0, nameCols)), { fg });
    drawBar(canvas, col + nameCols + 1, row + down, barCols, share);
    canvas.text(figuresAt, row + down, truncate(figures, cols), { fg: share < 1 ? THEME.muted : mint });
  });
  if (!unreadable) return;
  const warning = `Goal "${truncate(unreadable, 12)}"? Try thesis:10`;
  canvas.text(col, row + room, truncate(warning, cols), { fg: THEME.warning });
}
