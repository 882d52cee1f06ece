import { clamp } from '../../core/easing.js';
import { drawBigText } from '../../graphics/big-text.js';
import type { Canvas } from '../../graphics/canvas.js';
import { centred, lineOf, type Rect } from '../../graphics/geometry.js';
import { THEME } from '../../ui/theme.js';
import { drawCafe } from '../art/cafe.js';
import { CAFE_COLOURS, drawBanner, drawCaption } from './style.js';
import type { StudyModel } from './study-model.js';
import { drawCurrentTaskBanner } from './todo/current-task.js';
import { planText } from './todo/day-summary.js';

/** A banner with the current task, or else with today's plan. */
function drawListNews(canvas: Canvas, area: Rect, model: StudyModel): void {
  if (model.currentTask !== null) return drawCurrentTaskBanner(canvas, model, area);
  const news = model.offeredList ? 'To do can use your todo.sh list' : planText(model, area.cols);
  drawBanner(canvas, news, lineOf(area, 0), CAFE_COLOURS.cream);
}

/** The home screen's picture. */
export function drawEntrance(canvas: Canvas, area: Rect, model: StudyModel): void {
  const { cols, rows } = area;
  drawCafe(canvas, area);
  // In a narrow pane the window and the shelves leave the title only the top of the wall.
  const titleRows = cols > rows * 2 || rows >= 34 ? clamp(Math.round(rows * 0.2), 3, 9) : 3;
  const titleCols = cols > rows * 2 ? Math.max(Math.round(cols * 0.42), Math.min(cols, 22)) : cols - 4;
  const title = centred(lineOf(area, Math.round(rows * (titleRows > 3 ? 0.12 : 0.08)), titleRows), {
    cols: titleCols,
    rows: titleRows,
  });
  drawBigText(canvas, 'Study', title, {
    colour: CAFE_COLOURS.cream,
  });
  drawCaption(canvas, model.today, lineOf(title, titleRows), THEME.accent);
  drawListNews(canvas, lineOf(area, title.row + titleRows + 1, rows >= 20 ? 3 : 1), model);
}
