import { sumBy } from '../../../core/sum.js';
import { darken, lighten } from '../../../graphics/colour.js';
import type { Pen } from '../../../graphics/pen.js';
import { booksOf, type Shelf } from '../../cafe/rules/room.js';
import { SHADOW, WOOD } from '../fine/furniture.js';
import { BLUE, CREAM, detail, MUSTARD, PINK, RED, TEAL } from './thing.js';

const BINDINGS = [RED, BLUE, MUSTARD, TEAL, PINK, 0x8fc46b, 0xa87ae8];
/** The width of a shelf, in whole books. */
const CAPACITY = 13;

/** The origin is the left end of the board that the books stand on. A project keeps its colours, whatever its rank. */
export function paintBooks(pen: Pen, shelf: Shelf, width: number, height: number): void {
  const first = sumBy([...shelf.id], (character) => character.codePointAt(0)!);
  const whole = width / CAPACITY;
  let x = whole / 2;
  booksOf(shelf).forEach((share, i) => {
    const thick = Math.max(pen.pixel, whole * share);
    const tall = height * (0.95 - ((i * 3 + first) % 4) * 0.09);
    const colour = BINDINGS[(first + (i % 3) + Math.floor(i / 6)) % BINDINGS.length];
    pen.block(x, -tall, thick, tall, colour);
    detail(pen, () => {
      pen.rect(x + thick * 0.8, -tall, thick * 0.2, tall, SHADOW, 0.35);
      for (const y of [0.85, 0.74, 0.18]) pen.rect(x, -tall * y, thick * 0.8, height * 0.035, CREAM, 0.85);
    });
    x += thick;
  });
}

export function paintBoard(pen: Pen, width: number, thickness: number): void {
  detail(pen, () => pen.fade({ x: 0, y: thickness, width, height: 2 }, SHADOW, 0.4, 0));
  pen.block(0, 0, width, thickness, thickness > 2 ? darken(WOOD, 0.45) : WOOD);
  detail(pen, () => pen.block(0, 0, width, 0.45, lighten(WOOD, 0.3)));
}
