import { counted } from '../../../core/words.js';
import type { Canvas } from '../../../graphics/canvas.js';
import type { Rect } from '../../../graphics/geometry.js';
import { truncate } from '../../../graphics/text.js';
import { THEME } from '../../../ui/theme.js';
import { dayStart } from '../../history/rules/days.js';
import { timeOfDayText } from '../../timer/rules/duration.js';
import { finishOf } from '../../todo/rules/day-plan.js';
import { CAFE_COLOURS, fitting } from '../style.js';
import type { StudyModel } from '../study-model.js';

const { faint, mint } = CAFE_COLOURS;

/** Such as `5 focuses to go · done by 16:40`, in the longest form that fits. Empty if nothing is planned. */
export function planText(model: StudyModel, cols: number): string {
  const left = model.focusesToGo;
  if (left === 0) return '';
  const now = model.data.clock.now();
  const end = finishOf(left, model.timer, model.data.timer.config(), now);
  const dayEnd = dayStart(now, model.calendar, 1);
  const limit = model.calendar.dayStartMinutes === 0 ? 'midnight' : timeOfDayText(dayEnd);
  const when = end < dayEnd ? `done by ${timeOfDayText(end)}` : `past ${limit}`;
  const longest = `${counted(left, 'focus', 'focuses')} to go · ${when}`;
  return fitting(cols, longest, `${left} to go · ${when}`, when);
}

function drawGoal(canvas: Canvas, { col, row, cols }: Rect, done: number, goal: number): void {
  const isMet = goal > 0 && done >= goal;
  const words = goal === 0 ? `${done} finished` : `${done} of ${goal}${isMet ? ' ✓ goal' : ''}`;
  const length = Math.max(done, goal);
  const between = 2 * length + words.length <= cols ? ' ' : '';
  const dots = (dot: string, count: number): string => (dot + between).repeat(Math.max(0, count));
  if (length > 0 && length + words.length < cols) {
    col += canvas.text(col, row, dots('●', done), { fg: isMet ? mint : THEME.accent });
    col += canvas.text(col, row, dots('○', goal - done), { fg: faint }) + (between ? 0 : 1);
  }
  canvas.text(col, row, truncate(words, cols), { fg: isMet ? mint : THEME.muted });
}

/** Draws the day's focuses against the goal, and under them when the plan would finish. In one row, the plan wins. */
export function drawDaySummary(canvas: Canvas, area: Rect, model: StudyModel): void {
  const plan = planText(model, area.cols);
  const goal = Math.ceil(model.data.settings.read().dailyGoal);
  if (area.rows > 1 || plan === '') drawGoal(canvas, area, model.tallies.today.focuses, goal);
  canvas.text(area.col, area.row + area.rows - 1, truncate(plan, area.cols), { fg: THEME.muted });
}
