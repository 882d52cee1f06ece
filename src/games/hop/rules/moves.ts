import { strikeBlock } from './blocks.js';
import { heldRun } from './controls.js';
import { DASH, DROP_TICKS, DT, POUND } from './feel.js';
import { emit, type Hero, type KeyedMove, type Simulation } from './state.js';
import { fits } from './terrain.js';

/** Far enough below a platform's top to be past it. */
const THROUGH = 0.05;

export function canDash(hero: Hero): boolean {
  return hero.hasDash && hero.dashRest === 0 && hero.pounding === 0;
}

export function canDrop(sim: Simulation): boolean {
  const { hero } = sim.world;
  return hero.grounded && fits(sim, hero, 0, THROUGH);
}

export function isDiving(hero: Hero): boolean {
  return hero.pounding > POUND.windupTicks;
}

/** For each move, a function that begins it, or returns false if it is not possible yet. */
const BEGIN: Record<KeyedMove, (sim: Simulation, hero: Hero) => boolean> = {
  dash(sim, hero) {
    if (!canDash(hero)) return false;
    hero.dashing = DASH.ticks;
    hero.dashRest = DASH.restTicks;
    hero.hasDash = hero.grounded;
    hero.vx = hero.facing * DASH.speed;
    hero.jumping = false;
    hero.vy = hero.drift = hero.kicking = 0;
    emit(sim, 'dash', hero);
    return true;
  },
  pound(sim, hero) {
    if (hero.pounding > 0) return true;
    hero.pounding = 1;
    hero.vy = hero.grounded ? -POUND.liftSpeed : 0;
    hero.grounded = hero.jumping = false;
    hero.vx = hero.drift = hero.dashing = hero.kicking = hero.grace = hero.stepping = 0;
    // It ends a latched run, which makes it a way to land on the spot.
    hero.run = heldRun(hero);
    emit(sim, 'pound', hero);
    return true;
  },
  drop(sim, hero) {
    if (!canDrop(sim)) return false;
    hero.y += THROUGH;
    hero.dropping = DROP_TICKS;
    hero.grounded = false;
    hero.grace = hero.dashing = 0;
    hero.riding = -1;
    emit(sim, 'drop', hero);
    return true;
  },
};

/** Breaks the bricks that this tick of a dash would meet. */
function ramBlocks(sim: Simulation, hero: Hero): void {
  const column = Math.floor(hero.x + (Math.sign(hero.vx) * hero.width) / 2 + hero.vx * DT);
  for (let row = Math.floor(hero.y - hero.height - 0.5); row < hero.y - THROUGH; row++)
    strikeBlock(sim, column, row);
}

function poundBlocks(sim: Simulation, hero: Hero): void {
  const row = Math.floor(hero.y + POUND.speed * DT);
  for (let column = Math.floor(hero.x - POUND.breaks); column < hero.x + POUND.breaks; column++)
    strikeBlock(sim, column, row);
}

/** Runs the timers of the dash, the pound and the drop, and begins the one that was asked for. */
export function makeMoves(sim: Simulation): void {
  const { hero } = sim.world;
  if (hero.dashRest > 0) hero.dashRest--;
  if (hero.dropping > 0) hero.dropping--;
  if (hero.pounding > 0) hero.pounding++;
  if (hero.dashing > 0 && --hero.dashing === 0) hero.vx = hero.run * sim.level.feel.run;
  if (hero.wantsMove > 0) hero.wantsMove = BEGIN[hero.wantedMove](sim, hero) ? 0 : hero.wantsMove - 1;
  if (hero.dashing > 0) ramBlocks(sim, hero);
  else if (isDiving(hero)) poundBlocks(sim, hero);
}
