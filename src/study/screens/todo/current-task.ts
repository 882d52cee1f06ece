import type { Canvas } from '../../../graphics/canvas.js';
import { mix } from '../../../graphics/colour.js';
import { lineOf, type Rect } from '../../../graphics/geometry.js';
import { drawHighlight } from '../../../ui/panel.js';
import { THEME } from '../../../ui/theme.js';
import { CAFE_COLOURS, drawBanner } from '../style.js';
import type { StudyModel } from '../study-model.js';
import { MARK_COLS, wrapped } from './task-row.js';

/** The name of the current task on a card `cols` wide; no lines if there is no such task. */
export function currentTaskLines(
  { currentTask: task, list }: StudyModel,
  cols: number,
  most: number,
): string[] {
  return task === null || most < 1 ? [] : wrapped(list.nameOf(task), Math.max(1, cols - MARK_COLS - 1), most);
}

/** A task that was ticked keeps its card, with a tick, for as long as the time counts against it. */
export function drawCurrentTask(canvas: Canvas, model: StudyModel, area: Rect): void {
  const namesakes = model.list.all.filter(({ text }) => text === model.currentTask);
  const isDone = namesakes.length > 0 && namesakes.every(({ done }) => done);
  const style = { fg: isDone ? CAFE_COLOURS.mint : THEME.accent, bold: true };
  drawHighlight(canvas, area, mix(CAFE_COLOURS.panel, style.fg, 0.14));
  canvas.text(area.col + 1, area.row, isDone ? '✓' : '▸', style);
  currentTaskLines(model, area.cols, area.rows).forEach((line, down) =>
    canvas.text(area.col + MARK_COLS, area.row + down, line, style),
  );
}

/** Names the current task over the picture, on as many of these rows as it needs. It is for screens with no list. */
export function drawCurrentTaskBanner(canvas: Canvas, model: StudyModel, area: Rect): void {
  currentTaskLines(model, area.cols, area.rows).forEach((line, down) =>
    drawBanner(canvas, down === 0 ? `▸ ${line}` : line, lineOf(area, down), THEME.accent),
  );
}
