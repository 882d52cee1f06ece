import { BOSSES } from './entities/bosses.js';
import { ENEMIES } from './entities/enemies.js';
import { SHOTS } from './entities/shots.js';
import { DT, GRACE_TICKS, POUND, SAFE_TICKS } from './feel.js';
import { type Arena, Tile } from './level.js';
import { launch } from './movement.js';
import { isDiving } from './moves.js';
import {
  type Actor,
  type Body,
  type Boss,
  emit,
  powerLeft,
  type Simulation,
  type Shot,
  spend,
  type World,
} from './state.js';
import { feetIn, isFloor, isSolid } from './terrain.js';

/** Bodies must overlap by this much to hurt, so that a near miss is a miss. */
const MERCY = 0.3;
const FLINCH_TICKS = 14;
const BOSS_STOMP_DAMAGE = 10;
const BOSS_TOSS_SPEED = 7;
const BOSS_STOMP_FLINCH_TICKS = 45;

export function setStatus(world: World, status: World['status']): void {
  world.status = status;
  world.since = world.tick;
}

export function loseLife(sim: Simulation): void {
  const { world } = sim;
  if (world.assists.includes('endlessLives') || --world.lives > 0) return;
  setStatus(world, 'lost');
  emit(sim, 'lost', world.hero);
}

function isInvincible({ world }: Simulation): boolean {
  return powerLeft(world, 'invincible') > 0;
}

/** A hit never pushes the hero sideways, so it cannot also cost a fall. */
function hurtHero(sim: Simulation): void {
  const { hero, gear } = sim.world;
  if (hero.safe > 0 || isInvincible(sim)) return;
  hero.safe = SAFE_TICKS;
  emit(sim, gear.shield ? 'shieldLost' : 'hurt', hero);
  if (gear.shield) gear.shield = false;
  else loseLife(sim);
}

function damage(sim: Simulation, actor: Actor, amount: number, bonus = 1): void {
  const { world } = sim;
  actor.health = Math.max(0, actor.health - amount);
  actor.flinch = FLINCH_TICKS;
  if (actor.health > 0 || actor === world.boss) return emit(sim, 'hit', actor, actor.kind);
  spend(world, actor.id);
  world.score += ENEMIES[actor.kind].points * bonus;
  emit(sim, 'defeat', actor, actor.kind);
}

function overlap(one: Body, other: Body, depth: number): boolean {
  return (
    Math.abs(one.x - other.x) < (one.width + other.width) / 2 - depth &&
    one.y - depth > other.y - other.height &&
    other.y - depth > one.y - one.height
  );
}

/** Bounces the hero if they are coming down on the actor. A jump just then goes higher. */
function bounceOff(sim: Simulation, actor: Actor, within: number): boolean {
  const { hero } = sim.world;
  const closing = hero.vy - Math.min(actor.vy, 0);
  if (hero.grounded || closing <= 0 || hero.y - closing * DT > actor.y - actor.height + within) return false;
  launch(sim, sim.level.feel.stompHeight);
  hero.grace = GRACE_TICKS;
  emit(sim, 'stomp', hero, actor.kind);
  return true;
}

function meetEnemy(sim: Simulation, enemy: Actor): void {
  const { hero } = sim.world;
  if (enemy.health <= 0 || !overlap(hero, enemy, 0)) return;
  const { touch } = ENEMIES[enemy.kind];
  if (touch === 'fixture') return;
  if (isDiving(hero) || (touch === 'stompable' && hero.dashing > 0)) damage(sim, enemy, enemy.health, 2);
  else if (touch === 'stompable' && bounceOff(sim, enemy, enemy.height * 0.7))
    damage(sim, enemy, enemy.health, 1 + ++hero.combo);
  else if (isInvincible(sim)) damage(sim, enemy, enemy.health);
  else if (overlap(hero, enemy, MERCY)) hurtHero(sim);
}

/** The top of a boss is always safe, and the rest of it hurts only while it attacks. */
function meetBoss(sim: Simulation, boss: Boss, arena: Arena): void {
  const { hero } = sim.world;
  if (!overlap(hero, boss, 0)) return;
  if (!bounceOff(sim, boss, 1.5)) {
    if (boss.mode === 'attack' && overlap(hero, boss, 2 * MERCY)) hurtHero(sim);
    return;
  }
  // Tossed towards the middle, so that the fight cannot be spent bouncing on its head.
  hero.drift = 2 * boss.x < arena.left + arena.right ? BOSS_TOSS_SPEED : -BOSS_TOSS_SPEED;
  if (boss.mode === 'rest') {
    damage(sim, boss, BOSS_STOMP_DAMAGE);
    boss.flinch = BOSS_STOMP_FLINCH_TICKS;
    // The stomp wakes it, so each rest allows one.
    boss.timer = BOSSES[boss.kind].phases[boss.phase - 1].restTicks;
  }
}

/** The landing of a ground pound fells whatever stands near, spikes and all. */
function shakeGround(sim: Simulation): void {
  const { hero, enemies } = sim.world;
  for (const enemy of enemies) {
    const isNear = Math.abs(enemy.x - hero.x) < POUND.fells && Math.abs(enemy.y - hero.y) < 1;
    if (isNear && enemy.health > 0 && ENEMIES[enemy.kind].touch !== 'fixture')
      damage(sim, enemy, enemy.health);
  }
}

export function meetDangers(sim: Simulation): void {
  const { hero, enemies, boss, chaser } = sim.world;
  if (sim.events.some(({ type }) => type === 'poundLand')) shakeGround(sim);
  if (chaser && chaser.mode !== 'rest' && overlap(hero, chaser, 2 * MERCY)) hurtHero(sim);
  for (const enemy of enemies) meetEnemy(sim, enemy);
  if (boss) meetBoss(sim, boss, sim.level.arena!);
  if (hero.vy < 0 || feetIn(sim.level, hero, Tile.spikes, MERCY) < 0) return;
  if (hero.safe === 0 && !isInvincible(sim)) launch(sim, sim.level.feel.stompHeight);
  hurtHero(sim);
}

function strikes(shot: Shot, radius: number, body: Body): boolean {
  return (
    Math.abs(shot.x - body.x) < body.width / 2 + radius &&
    Math.abs(shot.y - body.y + body.height / 2) < body.height / 2 + radius
  );
}

/** False when a wall or a floor ends the shot. No shot is fast enough to cross a cell in a tick. */
function fly({ level, world }: Simulation, shot: Shot): boolean {
  const { gravity = 0, bounce, pierces, radius } = SHOTS[shot.kind];
  const baseRow = Math.floor(shot.y + radius);
  shot.vy = Math.min(shot.vy + gravity * DT, level.feel.fastestFall);
  shot.x += shot.vx * DT;
  shot.y += shot.vy * DT;
  if (pierces) return true;
  const column = Math.floor(shot.x);
  if (bounce && shot.y + radius >= baseRow + 1 && isFloor(level, world, column, baseRow + 1)) {
    shot.y = baseRow + 0.99 - radius;
    shot.vy = -bounce;
  }
  return !isSolid(level, world, column, Math.floor(shot.y));
}

/** False when the shot is used up on what it hit. */
function strike(sim: Simulation, shot: Shot): boolean {
  const { hero, enemies, boss } = sim.world;
  const { damage: amount, radius, pierces } = SHOTS[shot.kind];
  if (amount === undefined) {
    if (!strikes(shot, radius - MERCY, hero)) return true;
    hurtHero(sim);
    return false;
  }
  for (const actor of boss ? [...enemies, boss] : enemies) {
    if (actor.health <= 0 || !strikes(shot, radius, actor)) continue;
    if (actor.flinch === 0 && ENEMIES[actor.kind]?.touch !== 'fixture') damage(sim, actor, amount);
    if (!pierces) return false;
  }
  return true;
}

export function stepShots(sim: Simulation): void {
  const { world } = sim;
  if (world.shots.length === 0) return;
  world.shots = world.shots.filter((shot) => {
    if (++shot.age > SHOTS[shot.kind].life) return false;
    if (fly(sim, shot) && strike(sim, shot)) return true;
    emit(sim, 'fizzle', shot, shot.kind);
    return false;
  });
}
