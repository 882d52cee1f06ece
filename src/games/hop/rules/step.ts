import { ENEMIES } from './entities/enemies.js';
import { shootIfAsked } from './entities/weapons.js';
import { stepChase } from './chase.js';
import { near } from './columns.js';
import { loseLife, meetDangers, setStatus, stepShots } from './combat.js';
import { applyAction } from './controls.js';
import { useDevices } from './devices.js';
import { FALLEN_TICKS, PAR_SECONDS, POINTS, RESCUE_TICKS, SAFE_TICKS, TICKS_PER_SECOND } from './feel.js';
import { bossAwaits, stepFight } from './fight.js';
import type { Level, Post } from './level.js';
import { returnPlace } from './levels/places.js';
import { trapAt } from './levels/traps.js';
import { moveHero } from './movement.js';
import { collectPickups, touchesPickup } from './pickups.js';
import { ageCrumbling } from './platforms.js';
import {
  type HopAction,
  emit,
  type Hero,
  type HopEvent,
  isSpent,
  powerLeft,
  type Simulation,
  spend,
  type World,
} from './state.js';
import { checkpointAt, createHero, wakeEnemies } from './world.js';

function countDown({ hero }: World): void {
  if (hero.safe > 0) hero.safe--;
  if (hero.reload > 0) hero.reload--;
}

function stepEnemies(sim: Simulation): void {
  const { level, world } = sim;
  wakeEnemies(level, world);
  let anyGone = false;
  for (const enemy of world.enemies) {
    enemy.age++;
    enemy.timer++;
    if (enemy.flinch > 0) enemy.flinch--;
    if (enemy.health > 0) ENEMIES[enemy.kind].act(enemy, sim);
    if (enemy.y > level.height + 4) enemy.health = 0;
    if (enemy.health > 0) continue;
    anyGone = true;
    if (!isSpent(world, enemy.id)) spend(world, enemy.id);
  }
  if (anyGone) world.enemies = world.enemies.filter((enemy) => enemy.health > 0);
}

function passes(hero: Hero, post: Post): boolean {
  return Math.abs(hero.x - post.x) < 1.1 && hero.y > post.top && hero.y - hero.height < post.y;
}

/** The points for lives and time, which the flag adds to the score. */
export function finishBonus({ lives, tick }: World): { lives: number; time: number } {
  const spare = Math.max(0, PAR_SECONDS - Math.floor(tick / TICKS_PER_SECOND));
  return { lives: lives * POINTS.life, time: spare * POINTS.second };
}

function passPosts(sim: Simulation): void {
  const { level, world } = sim;
  for (const post of near(level.checkpoints, world.hero.x)) {
    if (!passes(world.hero, post) || isSpent(world, post.id) || trapAt(level, post)) continue;
    spend(world, post.id);
    world.checkpoint = checkpointAt(post, world);
    emit(sim, 'checkpoint', post);
  }
  const { secret, flag } = level;
  world.bySecret = secret !== null && touchesPickup(world.hero, secret);
  if (!world.bySecret && (!passes(world.hero, flag) || bossAwaits(level, world))) return;
  const bonus = finishBonus(world);
  world.score += bonus.lives + bonus.time;
  setStatus(world, 'won');
  emit(sim, 'won', world.bySecret ? secret! : flag, world.bySecret ? 'secret' : '');
}

function fallInPit(sim: Simulation): void {
  emit(sim, 'fall', sim.world.hero);
  setStatus(sim.world, 'fallen');
  loseLife(sim);
}

/** What was collected stays collected, and switches go back. A latched run ends, but a key that is still held goes on running. */
export function respawn(sim: Simulation): void {
  const { world } = sim;
  const { holdsLeft, holdsRight } = world.hero;
  const run = holdsRight ? 1 : holdsLeft ? -1 : 0;
  world.hero = {
    ...createHero(returnPlace(sim.level, world.checkpoint)),
    holdsLeft,
    holdsRight,
    run,
    facing: run || 1,
    safe: SAFE_TICKS,
  };
  world.boss = world.chaser = null;
  world.flipped = world.checkpoint.flipped;
  world.shots = [];
  world.crumbling = [];
  setStatus(world, 'playing');
  emit(sim, 'respawn', world.hero);
}

/**
 * Takes a trapped hero back to the checkpoint, at no cost. It waits while an enemy to bounce off or a pogo
 * stick could still be a way out.
 */
function rescueIfTrapped(sim: Simulation): void {
  const { level, world, events } = sim;
  if (level.traps.size === 0 || world.bare) return;
  const trap = world.hero.grounded ? trapAt(level, world.hero) : undefined;
  if (!trap) {
    world.trapped = world.hero.grounded || world.trapped === 0 ? 0 : world.trapped + 1;
    return;
  }
  const hasHope =
    world.boss !== null ||
    powerLeft(world, 'pogo') > 0 ||
    world.enemies.some(({ x, y }) => x > trap.left && x < trap.right && y > trap.top && y <= trap.bottom) ||
    events.some(({ type }) => type === 'coin' || type === 'star');
  world.trapped = hasHope ? 0 : world.trapped + 1;
  if (world.trapped < RESCUE_TICKS || trapAt(level, world.checkpoint)) return;
  world.trapped = 0;
  emit(sim, 'rescue', world.hero);
  respawn(sim);
}

function play(sim: Simulation): void {
  const { level, world } = sim;
  countDown(world);
  ageCrumbling(sim);
  moveHero(sim);
  shootIfAsked(sim);
  stepEnemies(sim);
  stepShots(sim);
  meetDangers(sim);
  stepFight(sim);
  stepChase(sim);
  if (world.status !== 'playing') return;
  collectPickups(sim);
  useDevices(sim);
  rescueIfTrapped(sim);
  if (world.hero.y > level.height + 3) fallInPit(sim);
  else passPosts(sim);
}

/** Advances `world` by one tick, in place, and returns what happened. A world that is won or lost stays as it is. */
export function step(level: Level, world: World, actions: readonly HopAction[]): HopEvent[] {
  const sim: Simulation = { level, world, events: [] };
  if (world.status === 'won' || world.status === 'lost') return sim.events;
  world.tick++;
  for (const action of actions) applyAction(sim, action);
  if (world.status === 'playing') play(sim);
  else if (world.tick - world.since >= FALLEN_TICKS) respawn(sim);
  return sim.events;
}
