import type { Canvas } from '../../graphics/canvas.js';
import { lineOf, type Rect } from '../../graphics/geometry.js';
import { THEME } from '../../ui/theme.js';
import { waitText } from '../cafe/rules/earning.js';
import { REWARDS } from '../cafe/rules/rewards.js';
import { spanText } from '../timer/rules/duration.js';
import { CAFE_COLOURS, drawCaption, fitting } from './style.js';
import type { StudyModel } from './study-model.js';
import { drawCurrentTaskBanner } from './todo/current-task.js';
import { planText } from './todo/day-summary.js';

/** What has just come to the café, or else what comes next. */
function cafeNews({ cafe }: StudyModel, cols: number): string {
  const [newest, next] = [cafe.arrived.at(-1), REWARDS.at(cafe.earned.length)];
  if (newest) return `New: ${newest.name}`;
  if (!next) return `${spanText(cafe.total.focusMs)} of focus made this.`;
  const wait = waitText(next, cafe.total);
  return fitting(cols - 2, `Next: ${next.name}, ${wait}`, `Something new ${wait}`, `Next: ${next.name}`);
}

/** The home screen's lines under the picture: today's time, and the current task, the day's plan or the café's news. */
export function drawNews(canvas: Canvas, area: Rect, model: StudyModel): void {
  drawCaption(canvas, `Study · ${model.today}`, lineOf(area, 0), THEME.accent, true);
  const rest = lineOf(area, 1, area.rows - 1);
  if (rest.rows < 1) return;
  if (model.currentTask !== null) return drawCurrentTaskBanner(canvas, model, rest);
  const news = model.offeredList ? 'To do can use your todo.sh list' : planText(model, area.cols);
  drawCaption(
    canvas,
    news || cafeNews(model, area.cols),
    rest,
    news ? CAFE_COLOURS.cream : CAFE_COLOURS.mint,
  );
}
