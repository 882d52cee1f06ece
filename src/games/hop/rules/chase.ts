import { clamp } from '../../../core/easing.js';
import { createActor, faceHero, mouthOf, setMode, windUp } from './entities/behaviours.js';
import { CHASER } from './entities/chaser.js';
import { lobShot } from './entities/shots.js';
import { DT, POINTS, SAFE_TICKS } from './feel.js';
import type { Level, LevelObject } from './level.js';
import { type Boss, emit, isSpent, type Simulation, spend } from './state.js';

const COG_SECONDS = 1.3;
const THROW_TICKS = 12;

/** From 0 where the chase begins to 1 where it ends, whichever way the level runs. */
function shareRun({ flag }: Level, home: LevelObject, x: number): number {
  const side = flag.x < home.x ? -1 : 1;
  const length = Math.abs(flag.x - home.x) - CHASER.headStart - CHASER.lastStretch;
  return ((x - home.x) * side - CHASER.headStart) / Math.max(1, length);
}

const phaseAt = (share: number): number =>
  1 + Math.min(CHASER.phases.length - 1, Math.floor(share * CHASER.phases.length));

/** After a checkpoint he takes up the chase from just behind it. */
function wake(sim: Simulation, home: LevelObject, share: number): void {
  const { level, world } = sim;
  const { hero } = world;
  const behind = { x: hero.x - Math.sign(level.flag.x - home.x) * CHASER.heel, y: hero.y };
  const isAtHome = Math.abs(hero.x - home.x) <= CHASER.heel;
  const actor = createActor(isAtHome ? home : { ...home, ...behind }, CHASER);
  const chase = { fullHealth: CHASER.health, phase: phaseAt(share), attack: '', turn: 0, marks: [], gust: 0 };
  world.chaser = { ...actor, ...chase, mode: 'rest' };
  emit(sim, 'bossStart', actor, actor.kind);
}

function pursue(chaser: Boss, { world: { hero } }: Simulation): void {
  const [dx, dy] = [hero.x - chaser.x, hero.y - chaser.y];
  const distance = Math.sqrt(dx * dx + dy * dy) || 1;
  const creep = chaser.mode === 'rest' ? 0 : CHASER.phases[chaser.phase - 1].creep;
  const speed = Math.max(creep, Math.min(CHASER.hurry, (distance - CHASER.heel) / DT));
  chaser.vx = (dx / distance) * speed;
  chaser.vy = (dy / distance) * speed;
  chaser.x += chaser.vx * DT;
  chaser.y += chaser.vy * DT;
}

/** A cog is aimed at where the hero stands, so it misses a hero who keeps running. */
function attack(chaser: Boss, sim: Simulation): void {
  const { hero } = sim.world;
  const { mode, timer } = chaser;
  if (hero.safe === SAFE_TICKS) setMode(chaser, 'rest');
  else if (mode === 'move' && timer >= CHASER.phases[chaser.phase - 1].throwTicks) windUp(chaser, sim);
  else if (mode === 'windup' && timer >= CHASER.windupTicks) {
    lobShot(sim, 'cog', mouthOf(chaser), hero, COG_SECONDS);
    emit(sim, 'fire', mouthOf(chaser), chaser.kind);
    setMode(chaser, 'attack');
  } else if (mode === 'attack' ? timer >= THROW_TICKS : mode === 'rest' && timer >= CHASER.restTicks)
    setMode(chaser, 'move');
}

export function stepChase(sim: Simulation): void {
  const { level, world } = sim;
  const { chaser } = world;
  const home = level.chaser;
  if (home === null || world.bare || isSpent(world, home.id)) return;
  const share = shareRun(level, home, world.hero.x);
  if (chaser === null) return share < 0 ? undefined : wake(sim, home, share);
  if (share >= 1) {
    spend(world, home.id);
    world.score += POINTS.boss;
    world.chaser = null;
    world.shots = [];
    return emit(sim, 'bossDefeat', chaser, chaser.kind);
  }
  chaser.health = Math.min(chaser.health, Math.ceil(clamp(1 - share, 0, 1) * chaser.fullHealth));
  if (phaseAt(share) > chaser.phase) {
    chaser.phase++;
    emit(sim, 'bossPhase', chaser, chaser.kind);
  }
  chaser.age++;
  chaser.timer++;
  faceHero(chaser, sim);
  pursue(chaser, sim);
  attack(chaser, sim);
}
