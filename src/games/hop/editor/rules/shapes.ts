import type { Area, Point } from '../../rules/level.js';

/** The cells from one corner to the other. `right` and `bottom` lie just outside. */
export const areaBetween = (one: Point, other: Point): Area => ({
  left: Math.min(one.x, other.x),
  right: Math.max(one.x, other.x) + 1,
  top: Math.min(one.y, other.y),
  bottom: Math.max(one.y, other.y) + 1,
});

export const holds = ({ left, right, top, bottom }: Area, { x, y }: Point): boolean =>
  x >= left && x < right && y >= top && y < bottom;

export function cellsIn({ left, right, top, bottom }: Area): Point[] {
  const cells: Point[] = [];
  for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) cells.push({ x, y });
  return cells;
}

export function line(from: Point, to: Point): Point[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const along = (start: number, end: number, step: number): number =>
    start + Math.round(((end - start) * step) / Math.max(1, steps));
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: along(from.x, to.x, step),
    y: along(from.y, to.y, step),
  }));
}

/** The cells within the bounds that are joined to this one by cells of its kind. */
export function flood(start: Point, bounds: Area, kindAt: (at: Point) => string): Point[] {
  if (!holds(bounds, start)) return [];
  const kind = kindAt(start);
  const idOf = ({ x, y }: Point): number => y * bounds.right + x;
  const found = new Map([[idOf(start), start]]);
  for (const { x, y } of found.values())
    for (const next of [
      { x: x - 1, y },
      { x: x + 1, y },
      { x, y: y - 1 },
      { x, y: y + 1 },
    ])
      if (holds(bounds, next) && !found.has(idOf(next)) && kindAt(next) === kind) found.set(idOf(next), next);
  return [...found.values()];
}
