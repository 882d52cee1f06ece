import { type Level, type Point, Tile, tileAt } from '../level.js';

/** How many cells any point is from the flag, going round walls as if the hero could fly. */
export function distanceToFlag(level: Level): (from: Point) => number {
  const { width, flag } = level;
  // Row 0 stands for all the sky above the level.
  const height = level.height + 1;
  const indexOf = ({ x, y }: Point): number =>
    Math.max(0, Math.min(height - 1, Math.ceil(y))) * width + Math.floor(x);
  const distances = new Int32Array(width * height).fill(-1);
  const queue = new Int32Array(width * height);
  let length = 0;
  const reach = (column: number, row: number, distance: number): void => {
    if (row < 0 || row >= height) return;
    const tile = tileAt(level, column, row - 1);
    const index = row * width + column;
    if ((tile >= Tile.ground && tile < Tile.brick) || distances[index] >= 0) return;
    distances[index] = distance;
    queue[length++] = index;
  };
  reach(Math.floor(flag.x), flag.y, 0);
  for (let next = 0; next < length; next++) {
    const index = queue[next];
    const [column, row] = [index % width, Math.floor(index / width)];
    for (let dy = -1; dy <= 1; dy++)
      for (let dx = -1; dx <= 1; dx++) reach(column + dx, row + dy, distances[index] + 1);
  }
  return (from) => {
    const distance = distances[indexOf(from)];
    return distance >= 0 ? distance : width + Math.abs(flag.x - from.x);
  };
}
