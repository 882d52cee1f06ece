import type { Point } from '../graphics/geometry.js';

export const ARROWS: Readonly<Record<string, Point | undefined>> = {
  left: [-1, 0],
  right: [1, 0],
  up: [0, -1],
  down: [0, 1],
};

/** The item that an arrow key leads to: the nearest in that direction, where a step sideways costs three ahead. */
export function neighbour<T>(
  items: readonly T[],
  from: T,
  [dx, dy]: Point,
  placeOf: (item: T) => Point,
): T | undefined {
  const [x, y] = placeOf(from);
  let best: T | undefined;
  let least = Infinity;
  for (const item of items) {
    const [itemX, itemY] = placeOf(item);
    const ahead = (itemX - x) * dx + (itemY - y) * dy;
    const cost = ahead + 3 * Math.abs((itemX - x) * dy + (itemY - y) * dx);
    if (ahead > 2 && cost < least) [best, least] = [item, cost];
  }
  return best;
}

/** The index `by` steps on in a list that wraps around. */
export function stepped(index: number, by: number, length: number): number {
  return (((index + by) % length) + length) % length;
}
