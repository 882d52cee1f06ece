import { DT } from '../feel.js';
import { type Point, type LevelObject, Tile, tileAt } from '../level.js';
import { type Actor, emit, type Simulation } from '../state.js';
import { fall, isFloor, moveAcross } from '../terrain.js';

export type Behaviour = (actor: Actor, sim: Simulation) => void;

export interface ActorType {
  character: string;
  meaning: string;
  width: number;
  height: number;
  health: number;
}

export function createActor({ id, kind, x, y }: LevelObject, { width, height, health }: ActorType): Actor {
  const body = { x, y, width, height, vx: 0, vy: 0, grounded: false };
  return { ...body, id, kind, home: { x, y }, facing: -1, health, mode: 'move', timer: 0, age: 0, flinch: 0 };
}

export function setMode(actor: Actor, mode: Actor['mode']): void {
  actor.mode = mode;
  actor.timer = 0;
}

export function faceHero(actor: Actor, { world }: Simulation): void {
  actor.facing = world.hero.x < actor.x ? -1 : 1;
}

export function mouthOf(actor: Actor): Point {
  return { x: actor.x + (actor.facing * actor.width) / 2, y: actor.y - actor.height * 0.6 };
}

/** Whether the actor is on screen, however small the window. */
export function inSight(actor: Actor, { level, world: { hero } }: Simulation): boolean {
  const { sight } = level.feel;
  const ahead = (actor.x - hero.x) * hero.facing;
  const above = hero.y - actor.y;
  const reach = ahead > 0 ? sight.ahead : sight.behind;
  return Math.abs(ahead) <= reach && above <= sight.above && -above <= sight.below;
}

/** Whether there is safe floor this far in front of the actor, within `range` of its home. */
export function canGo(actor: Actor, { level, world }: Simulation, distance: number, range: number): boolean {
  const column = Math.floor(actor.x + actor.facing * (actor.width / 2 + distance));
  const row = Math.round(actor.y);
  return (
    (actor.x - actor.home.x) * actor.facing + distance < range &&
    isFloor(level, world, column, row) &&
    tileAt(level, column, row - 1) !== Tile.spikes
  );
}

/** One tick forwards. False at a wall, a ledge, spikes or the end of its range. */
export function advance(actor: Actor, sim: Simulation, speed: number, range: number): boolean {
  fall(sim, actor);
  if (!actor.grounded) return true;
  actor.vx = actor.facing * speed;
  return canGo(actor, sim, 0.1, range) && !moveAcross(sim, actor, actor.vx * DT);
}

export function turn(actor: Actor): void {
  actor.facing = actor.facing > 0 ? -1 : 1;
}

export function patrol(speed: number, range: number): Behaviour {
  return (actor, sim) => {
    if (!advance(actor, sim, speed, range)) turn(actor);
  };
}

export function windUp(actor: Actor, sim: Simulation): void {
  setMode(actor, 'windup');
  emit(sim, 'windup', actor, actor.kind);
}

/** Stands, watches the hero, and after a wind-up fires. Leaving its sight calls the shot off. */
export function sentry(windupTicks: number, restTicks: number, fire: Behaviour): Behaviour {
  return (actor, sim) => {
    if (actor.mode === 'attack' && actor.timer >= 12) setMode(actor, 'rest');
    if (actor.mode === 'rest' && actor.timer >= restTicks) setMode(actor, 'move');
    if (actor.mode === 'attack' || actor.mode === 'rest') return;
    if (!inSight(actor, sim)) return setMode(actor, 'move');
    faceHero(actor, sim);
    // A shot from closer than this could not be dodged.
    if (Math.abs(actor.x - sim.world.hero.x) < 3.5) setMode(actor, 'move');
    else if (actor.mode === 'move') windUp(actor, sim);
    else if (actor.timer >= windupTicks) {
      fire(actor, sim);
      setMode(actor, 'attack');
      emit(sim, 'fire', mouthOf(actor), actor.kind);
    }
  };
}
