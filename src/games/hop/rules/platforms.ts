import { near } from './columns.js';
import { CRUMBLE_TICKS, DT, REGROW_TICKS } from './feel.js';
import type { Platform } from './level.js';
import { emit, type Simulation, type World } from './state.js';
import { moveAcross, moveDown, moveUp, SKIN } from './terrain.js';

/** How far along its track a platform is, from 0 to 1. It slows at each end, which is the time to board. */
export function trackShare(tick: number, period: number): number {
  const share = 1 - Math.abs(1 - (2 * (tick % period)) / period);
  return share * share * (3 - 2 * share);
}

export function platformLeft(platform: Platform, tick: number): number {
  return platform.x + platform.travel.x * trackShare(tick + platform.offset, platform.period);
}

export function platformTop(platform: Platform, tick: number): number {
  return platform.y + platform.travel.y * trackShare(tick + platform.offset, platform.period);
}

/** Ticks since a crumbling platform was stepped on, or -1. It holds for the first `CRUMBLE_TICKS`. */
export function crumbleAge(world: World, platform: Platform): number {
  for (const { id, since } of world.crumbling) if (id === platform.id) return world.tick - since;
  return -1;
}

export function ageCrumbling(sim: Simulation): void {
  const { level, world } = sim;
  for (const { id, since } of world.crumbling) {
    const age = world.tick - since;
    if (age === CRUMBLE_TICKS)
      emit(sim, 'crumble', { x: (id % level.width) + 1.5, y: Math.floor(id / level.width) });
    if (age >= CRUMBLE_TICKS + REGROW_TICKS) world.crumbling = world.crumbling.slice(1);
  }
}

export function carryHero(sim: Simulation): void {
  const { hero, tick } = sim.world;
  if (hero.riding < 0) return;
  for (const platform of near(sim.level.platforms, hero.x)) {
    if (platform.id !== hero.riding) continue;
    const dx = platformLeft(platform, tick) - platformLeft(platform, tick - 1);
    moveAcross(sim, hero, dx);
    hero.drift = dx / DT;
    if (hero.vy >= 0) moveDown(sim, hero, Math.max(0, platformTop(platform, tick) - hero.y));
  }
}

/** Stands the hero on a moving or crumbling platform that the feet have met since they were at `fromY`. */
export function landOnPlatform(sim: Simulation, fromY: number): boolean {
  const { world } = sim;
  const { hero, tick } = world;
  let landed = false;
  for (const platform of near(sim.level.platforms, hero.x)) {
    if (platform.kind === 'fixed') continue;
    const top = platformTop(platform, tick);
    if (hero.y < top - SKIN || fromY > Math.max(top, platformTop(platform, tick - 1)) + SKIN) continue;
    const middle = platformLeft(platform, tick) + platform.width / 2;
    if (Math.abs(hero.x - middle) >= (platform.width + hero.width) / 2) continue;
    const age = crumbleAge(world, platform);
    // A lift that would press the hero into a ceiling passes through instead.
    if (age >= CRUMBLE_TICKS || moveUp(sim, hero, hero.y - top)) continue;
    if (platform.kind === 'moving') hero.riding = platform.id;
    else if (age < 0) world.crumbling = [...world.crumbling, { id: platform.id, since: tick }];
    landed = true;
  }
  return landed;
}
