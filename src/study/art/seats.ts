import { clamp } from '../../core/easing.js';
import type { Canvas } from '../../graphics/canvas.js';
import { boxOf, halfCell, type Rect } from '../../graphics/geometry.js';
import { LayerCache } from '../../graphics/layer.js';
import { stand } from '../../graphics/plain-art.js';
import { REGULARS } from '../cafe/rules/regulars.js';
import type { RegularId } from '../cafe/rules/rewards.js';
import type { RegularPose } from '../cafe/rules/seating.js';
import { DRINK_HEIGHT } from './glass.js';
import { COATS } from './regular-coats.js';
import { paintRegular, plainRegular, REGULAR_BOX } from './regulars.js';

/** A place behind the counter: the middle of its edge in units, and how large whoever sits there is. */
export interface Seat {
  x: number;
  y: number;
  scale: number;
  width: number;
}

const SEATS_A_SIDE = REGULARS.length / 2;
const LEAST_ROWS = 5;
/** The width of a regular at work, and the most that it is given. */
const WIDTH = { least: 14, most: 19 };
/** In plain characters, a seat has room for a name and a space, and the drink does not scale. */
const PLAIN = { seat: 16, drink: 22 };
/** The share of a drink's height that most drinks are wide. */
const DRINK_SHAPE = 16 / DRINK_HEIGHT;

const layers = new LayerCache(4 * REGULARS.length);

/** How wide the drink is that stands in the middle of the area. */
export const drinkWidthIn = (canvas: Canvas, area: Rect): number =>
  canvas.plain ? PLAIN.drink : boxOf(area).height * DRINK_SHAPE;

/**
 * The seats beside what stands in the middle of the area, which is `gap` wide. They fill the right side from the
 * middle out, and then the left side from the edge in, where they leave `keptFree` of it empty.
 */
export function seatsIn(canvas: Canvas, area: Rect, gap: number, keptFree = 0): Seat[] {
  if (area.rows < LEAST_ROWS) return [];
  const box = boxOf(area);
  const side = (box.width - gap) / 2;
  const fit = Math.min(side / SEATS_A_SIDE / WIDTH.least, box.height / REGULAR_BOX.height);
  // Pixel art grows only by whole dots. In pixels they shrink a little if that makes room for another.
  const scale = canvas.plain ? 1 : canvas.isBlocks ? Math.max(1, Math.floor(fit + 0.2)) : Math.max(0.85, fit);
  const least = canvas.plain ? PLAIN.seat : WIDTH.least * scale;
  const row = (length: number, most: number, xOf: (along: number, spare: number) => number): Seat[] => {
    const count = clamp(Math.floor(length / least + 0.05), 0, most);
    const width = clamp(length / count, least, WIDTH.most * scale);
    return Array.from({ length: count }, (_, index) => {
      const x = box.x + xOf((index + 0.5) * width, length - count * width);
      // A figure is an odd number of dots or cells wide, so its middle lies in the middle of one.
      return {
        x: canvas.isBlocks ? halfCell(x - scale - 0.01) + scale : x,
        y: box.y + box.height,
        scale,
        width,
      };
    });
  };
  const left = row(side - keptFree, SEATS_A_SIDE, (along, spare) => along + (keptFree > 0 ? 0 : spare / 2));
  const right = row(side, REGULARS.length - left.length, (along, spare) => side + gap + spare / 2 + along);
  return [...right, ...left];
}

function drawPlainRegular(canvas: Canvas, { x, y }: Seat, id: RegularId, pose: RegularPose): void {
  const { col, row } = canvas.cellAt(x, y);
  const [name] = REGULARS.find((regular) => regular.id === id)!.name.split(' ');
  stand(canvas, Math.floor(col) - 3, row - 1, plainRegular(id, pose), 1);
  canvas.text(col, row, name, { fg: COATS[id].fur, bold: true, align: 'centre' });
}

/** Draws each on the seat of the same index. In plain characters, their names are on the counter's edge. */
export function drawRegulars(
  canvas: Canvas,
  seats: readonly Seat[],
  regulars: readonly RegularId[],
  poseAt: (seat: number) => RegularPose,
): void {
  regulars.forEach((id, index) => {
    const [seat, pose] = [seats[index], poseAt(index)];
    if (canvas.plain) return drawPlainRegular(canvas, seat, id, pose);
    // A layer's origin must be on a whole dot, which the middle of a figure need not be.
    const pen = canvas.at(seat.x - seat.scale, seat.y, seat.scale);
    layers
      .get(pen, `${id} ${pose}`, REGULAR_BOX, (blank) => paintRegular(blank.at(1, 0), id, pose))
      .draw(pen);
  });
}
