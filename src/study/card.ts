import type { Canvas } from '../graphics/canvas.js';
import type { Rect } from '../graphics/geometry.js';
import type { SettingsFile } from '../storage/settings.js';
import { drawDrink } from './art/drinks.js';
import { drawCounter, drawPlace } from './art/scenes.js';
import { HOUSE_DRINK } from './cafe/drinks.js';
import { orderFor, usualOrder } from './cafe/order.js';
import { UsualOrder } from './cafe/usual.js';

/** The usual order, as a still picture for the menu. */
function drawStudyCard(canvas: Canvas, area: Rect, usual: UsualOrder): void {
  const { place, drink } = usualOrder(usual) ?? orderFor(HOUSE_DRINK.lengthMs, usual);
  const counter = { ...area, row: area.row + area.rows - 1, rows: 1 };
  const rows = Math.min(area.rows - 1, Math.max(6, Math.round(area.rows * 0.45)));
  drawPlace(canvas, place, { ...area, rows: area.rows - 1 }, 0);
  drawCounter(canvas, counter);
  drawDrink(canvas, drink.id, { ...area, row: counter.row - rows, rows }, 0.85, 0);
}

export function studyCard(settings: SettingsFile): { drawCard(canvas: Canvas, area: Rect): void } {
  const usual = new UsualOrder(settings);
  return { drawCard: (canvas, area) => drawStudyCard(canvas, area, usual) };
}
