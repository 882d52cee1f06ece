import type { Canvas } from '../../graphics/canvas.js';
import type { Rect } from '../../graphics/geometry.js';
import type { Place } from '../cafe/places.js';
import { HARBOUR } from './harbour.js';
import { LANTERN_TOWN } from './lantern-town.js';
import { MARSH } from './marsh.js';
import { MEADOW } from './meadow.js';
import { drawPainting, type Painting } from './painting.js';

const PAINTINGS: Record<Place['id'], Painting> = {
  harbour: HARBOUR,
  meadow: MEADOW,
  marsh: MARSH,
  'lantern-town': LANTERN_TOWN,
};

export function drawPlace(canvas: Canvas, { id }: Place, area: Rect, timeMs: number): void {
  drawPainting(canvas, area, PAINTINGS[id], timeMs);
}
