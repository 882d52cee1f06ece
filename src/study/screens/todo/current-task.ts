import type { Canvas } from '../../../graphics/canvas.js';
import { mix } from '../../../graphics/colour.js';
import type { Rect } from '../../../graphics/geometry.js';
import { drawHighlight } from '../../../ui/panel.js';
import { THEME } from '../../../ui/theme.js';
import { titleOf } from '../../todo/rules/tags.js';
import { CAFE_COLOURS } from '../look.js';
import type { StudyModel } from '../study-model.js';
import { MARK_COLS, wrapped } from './task-row.js';

const CARD = mix(CAFE_COLOURS.panel, THEME.accent, 0.14);

/** The name of the current task on a card `cols` wide; no lines if there is no such task. */
export function currentTaskLines({ timer: { task } }: StudyModel, cols: number, most: number): string[] {
  return task === null || most < 1 ? [] : wrapped(titleOf(task), Math.max(1, cols - MARK_COLS - 1), most);
}

export function drawCurrentTask(canvas: Canvas, area: Rect, lines: readonly string[]): void {
  const style = { fg: THEME.accent, bold: true };
  drawHighlight(canvas, area, CARD);
  canvas.text(area.col + 1, area.row, '▸', style);
  lines.forEach((line, down) => canvas.text(area.col + MARK_COLS, area.row + down, line, style));
}
