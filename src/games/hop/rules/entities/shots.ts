import type { Point } from '../level.js';
import type { Simulation } from '../state.js';

interface ShotType {
  radius: number;
  /** Ticks before it fades. */
  life: number;
  /** The hero's shots have a damage. All others hurt the hero. */
  damage?: number;
  gravity?: number;
  /** The speed at which it leaves the floor. Without one, it ends there. */
  bounce?: number;
  /** Goes through enemies and walls. */
  pierces?: boolean;
}

const table = {
  pea: { radius: 0.4, life: 24, damage: 1 },
  petal: { radius: 0.45, life: 22, damage: 2 },
  ball: { radius: 0.5, life: 80, damage: 2, gravity: 70, bounce: 17 },
  beam: { radius: 0.5, life: 26, damage: 3, pierces: true },
  dart: { radius: 0.4, life: 130 },
  acorn: { radius: 0.5, life: 150, gravity: 22 },
  cannonball: { radius: 0.65, life: 200 },
  glob: { radius: 0.6, life: 150, gravity: 18, pierces: true },
  wave: { radius: 0.65, life: 200 },
  feather: { radius: 0.4, life: 200 },
  tumbleweed: { radius: 0.75, life: 300, gravity: 30, bounce: 5 },
  shard: { radius: 0.55, life: 70, gravity: 30, pierces: true },
  snowball: { radius: 0.85, life: 300, gravity: 26, bounce: 17 },
  cog: { radius: 0.6, life: 110, gravity: 20, pierces: true },
} satisfies Record<string, ShotType>;

export type ShotKind = keyof typeof table;
export const SHOTS: Record<string, ShotType> = table;

export function addShot({ world }: Simulation, kind: ShotKind, from: Point, vx: number, vy: number): void {
  world.shots.push({ kind, x: from.x, y: from.y, vx, vy, age: 0 });
}

/** Throws a shot in an arc that passes through `to` after `seconds`. */
export function lobShot(sim: Simulation, kind: ShotKind, from: Point, to: Point, seconds: number): void {
  const rise = ((SHOTS[kind].gravity ?? 0) * seconds) / 2;
  addShot(sim, kind, from, (to.x - from.x) / seconds, (to.y - from.y) / seconds - rise);
}

/** Fires straight at the hero, or past them by `stray` cells for each cell flown. */
export function aimShot(sim: Simulation, kind: ShotKind, from: Point, speed: number, stray = 0): void {
  const { hero } = sim.world;
  const [toX, toY] = [hero.x - from.x, hero.y - hero.height / 2 - from.y];
  const [dx, dy] = [toX - toY * stray, toY + toX * stray];
  const length = Math.sqrt(dx * dx + dy * dy) || 1;
  addShot(sim, kind, from, (dx / length) * speed, (dy / length) * speed);
}
