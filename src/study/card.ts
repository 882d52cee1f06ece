import type { Drawing } from '../graphics/canvas.js';
import type { Storage } from '../storage/storage.js';
import { drawCounter } from './art/counter.js';
import { drawDrink } from './art/drinks.js';
import { drawPainting, type Painting } from './art/painting.js';
import { HOUSE_DRINK } from './cafe/drinks.js';
import { orderFor, usualOrder } from './cafe/order.js';
import type { Place } from './cafe/places.js';
import { UsualOrder } from './cafe/usual.js';

/** The menu waits for its pictures, so only the one place is loaded. */
const LOADERS: Record<Place['id'], () => Promise<Painting>> = {
  harbour: async () => (await import('./art/harbour.js')).HARBOUR,
  meadow: async () => (await import('./art/meadow.js')).MEADOW,
  marsh: async () => (await import('./art/marsh.js')).MARSH,
  'lantern-town': async () => (await import('./art/lantern-town.js')).LANTERN_TOWN,
};

/** The usual order, as a still picture for the menu. */
export async function studyCard(storage: Storage): Promise<{ drawCard: Drawing }> {
  const usual = new UsualOrder(storage);
  const { place, drink } = usualOrder(usual) ?? orderFor(HOUSE_DRINK.lengthMs, usual);
  const painting = await LOADERS[place.id]();
  return {
    drawCard(canvas, area) {
      const counter = { ...area, row: area.row + area.rows - 1, rows: 1 };
      const rows = Math.min(area.rows - 1, Math.max(6, Math.round(area.rows * 0.45)));
      drawPainting(canvas, { ...area, rows: area.rows - 1 }, painting, 0);
      drawCounter(canvas, counter);
      drawDrink(canvas, drink.id, { ...area, row: counter.row - rows, rows }, 0.85, 0);
    },
  };
}
