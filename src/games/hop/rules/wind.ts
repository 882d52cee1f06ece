import { clamp } from '../../../core/easing.js';
import { near } from './columns.js';
import { CYCLE_TICKS, GUST_SPEED, GUST_TICKS } from './feel.js';
import type { Level, Point, Wind } from './level.js';

const SWELL_TICKS = 40;

/** From 0 to 1. Side winds come in gusts, which swell slowly enough to be seen coming. */
export function gustStrength(tick: number): number {
  const time = tick % CYCLE_TICKS;
  return clamp(Math.min(time, GUST_TICKS - time) / SWELL_TICKS, 0, 1);
}

function blows(level: Level, kind: Wind['kind'], { x, y }: Point): boolean {
  for (const wind of near(level.winds, x))
    if (wind.kind === kind && x >= wind.left && x < wind.right)
      if (kind !== 'up' || (y > wind.top && y <= wind.bottom)) return true;
  return false;
}

export function sideWind(level: Level, at: Point, tick: number): number {
  const side = Number(blows(level, 'right', at)) - Number(blows(level, 'left', at));
  return side && side * GUST_SPEED * gustStrength(tick);
}

export function inUpdraft(level: Level, at: Point): boolean {
  return blows(level, 'up', at);
}
