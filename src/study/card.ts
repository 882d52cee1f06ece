import type { Canvas } from '../graphics/canvas.js';
import type { Rect } from '../graphics/geometry.js';
import { drawDrink } from './art/drinks.js';
import { drawCounter } from './art/scenes.js';
import { HOUSE_DRINK } from './cafe/drinks.js';
import { orderFor, usualOrder } from './cafe/order.js';
import type { UsualOrder } from './cafe/usual.js';

/** The usual order, as a still picture for the menu. */
export function drawStudyCard(canvas: Canvas, area: Rect, usual: UsualOrder): void {
  const { place, drink } = usualOrder(usual) ?? orderFor(HOUSE_DRINK.lengthMs, usual);
  const counter = { ...area, row: area.row + area.rows - 1, rows: 1 };
  const rows = Math.min(area.rows - 1, Math.max(6, Math.round(area.rows * 0.45)));
  place.draw(canvas, { ...area, rows: area.rows - 1 }, 0);
  drawCounter(canvas, counter);
  drawDrink(canvas, drink.id, { ...area, row: counter.row - rows, rows }, 0.85, 0);
}
