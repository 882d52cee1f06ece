import type { Drawing } from '../graphics/canvas.js';
import type { Storage } from '../storage/storage.js';
import { drawCounter } from './art/counter.js';
import { drawDrink } from './art/drinks.js';
import { drawPlace } from './art/places.js';
import { HOUSE_DRINK } from './cafe/drinks.js';
import { orderFor, usualOrder } from './cafe/order.js';
import { UsualOrderStore } from './cafe/usual.js';

/** The usual order, as a still picture for the menu. */
export function studyCard(storage: Storage): Drawing {
  const usual = new UsualOrderStore(storage);
  const { place, drink } = usualOrder(usual) ?? orderFor(HOUSE_DRINK.lengthMs, usual);
  return (canvas, area) => {
    const counter = { ...area, row: area.row + area.rows - 1, rows: 1 };
    const rows = Math.min(area.rows - 1, Math.max(6, Math.round(area.rows * 0.45)));
    drawPlace(canvas, place, { ...area, rows: area.rows - 1 }, 0);
    drawCounter(canvas, counter);
    drawDrink(canvas, drink.id, { ...area, row: counter.row - rows, rows }, 0.85, 0);
  };
}
