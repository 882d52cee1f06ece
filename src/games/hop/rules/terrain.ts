import { clamp } from '../../../core/easing.js';
import { DT } from './feel.js';
import { cellId, type Level, Tile, tileAt } from './level.js';
import { type Body, isSpent, type Simulation, type World } from './state.js';

/** Keeps a body that rests against a cell from counting as inside it. */
export const SKIN = 1e-6;

export function isSolid(level: Level, world: World, column: number, row: number): boolean {
  const tile = tileAt(level, column, row);
  if (tile < Tile.brick) return tile >= Tile.ground;
  if (tile === Tile.brick || tile === Tile.door) return !isSpent(world, cellId(level, column, row));
  if (tile !== Tile.gate) return world.flipped === (tile === Tile.blueBlock);
  const { arena } = level;
  return world.boss !== null && arena !== null && (column < arena.left || column >= arena.right);
}

export function isFloor(level: Level, world: World, column: number, row: number): boolean {
  return tileAt(level, column, row) === Tile.platform || isSolid(level, world, column, row);
}

export function firstColumn(body: Body): number {
  return Math.floor(body.x - body.width / 2 + SKIN);
}

export function lastColumn(body: Body): number {
  return Math.floor(body.x + body.width / 2 - SKIN);
}

/** Whether the body would be clear of every wall if it were shifted so. */
export function fits({ level, world }: Simulation, body: Body, dx: number, dy: number): boolean {
  const right = body.x + dx + body.width / 2 - SKIN;
  for (let row = Math.floor(body.y + dy - body.height + SKIN); row < body.y + dy - SKIN; row++)
    for (let column = Math.floor(body.x + dx - body.width / 2 + SKIN); column < right; column++)
      if (isSolid(level, world, column, row)) return false;
  return true;
}

/** Moves up to the first wall and says if there was one. Every column on the way is tried, so no speed tunnels. */
export function moveAcross({ level, world }: Simulation, body: Body, dx: number): boolean {
  if (dx === 0) return false;
  const side = dx > 0 ? 1 : -1;
  const last = Math.floor(body.x + dx + side * (body.width / 2 - SKIN));
  const first = side > 0 ? lastColumn(body) + 1 : firstColumn(body) - 1;
  for (let column = first; (last - column) * side >= 0; column += side)
    for (let row = Math.floor(body.y - body.height + SKIN); row < body.y - SKIN; row++)
      if (isSolid(level, world, column, row)) {
        body.x = (side > 0 ? column : column + 1) - (side * body.width) / 2;
        return true;
      }
  body.x += dx;
  return false;
}

/** Moves down to the first floor and says if there was one. */
export function moveDown({ level, world }: Simulation, body: Body, distance: number): boolean {
  for (let row = Math.ceil(body.y - SKIN); row <= body.y + distance; row++)
    for (let column = firstColumn(body); column <= lastColumn(body); column++)
      if (isFloor(level, world, column, row)) {
        body.y = row + 0; // Never -0, which JSON would not keep.
        return true;
      }
  body.y += distance;
  return false;
}

/** Moves up to the first ceiling and says if there was one. */
export function moveUp({ level, world }: Simulation, body: Body, distance: number): boolean {
  const head = body.y - body.height;
  for (let row = Math.floor(head + SKIN) - 1; row + 1 > head - distance; row--)
    for (let column = firstColumn(body); column <= lastColumn(body); column++)
      if (isSolid(level, world, column, row)) {
        body.y = row + 1 + body.height;
        return true;
      }
  body.y -= distance;
  return false;
}

/** One tick of gravity. */
export function fall(sim: Simulation, body: Body): void {
  const { gravity, fastestFall } = sim.level.feel;
  body.vy = Math.min(body.vy + gravity * DT, fastestFall);
  const stopped = body.vy < 0 ? moveUp(sim, body, -body.vy * DT) : moveDown(sim, body, body.vy * DT);
  body.grounded = stopped && body.vy >= 0;
  if (stopped) body.vy = 0;
}

/** The column in which the body's feet are in such a tile, or -1. A graze of `margin` does not count. */
export function feetIn(level: Level, body: Body, tile: Tile, margin: number): number {
  const row = Math.floor(body.y - 0.3);
  const right = body.x + body.width / 2 - margin;
  for (let column = Math.floor(body.x - body.width / 2 + margin); column < right; column++)
    if (tileAt(level, column, row) === tile) return column;
  return -1;
}

/** `value` after moving at most `rate` towards `target`. */
export function approach(value: number, target: number, rate: number): number {
  return clamp(target, value - rate, value + rate);
}
