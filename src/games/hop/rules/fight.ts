import { clamp } from '../../../core/easing.js';
import { type Attack, ATTACKS } from './entities/attacks.js';
import { createActor, faceHero, setMode, windUp } from './entities/behaviours.js';
import { BOSSES } from './entities/bosses.js';
import { DT, POINTS } from './feel.js';
import type { Arena, Level } from './level.js';
import { type Boss, emit, isSpent, type Simulation, spend, type World } from './state.js';
import { approach } from './terrain.js';

const ENTRANCE_TICKS = 90;
const PAUSE_TICKS = 45;
const FLIGHT_SPEED = 9;

/** Whether a boss still stands between the hero and the flag. */
export function bossAwaits({ arena }: Level, world: World): boolean {
  return arena !== null && !world.bare && !isSpent(world, arena.boss.id);
}

function beginOnEntry(sim: Simulation, arena: Arena): void {
  const { world } = sim;
  const { x, y } = world.hero;
  if (x < arena.left + 2 || x > arena.right - 2 || y < arena.top || y > arena.bottom) return;
  const type = BOSSES[arena.boss.kind];
  const fight = { fullHealth: type.health, phase: 1, attack: '', turn: 0, marks: [], gust: 0 };
  world.boss = { ...createActor(arena.boss, type), ...fight, timer: -ENTRANCE_TICKS };
  emit(sim, 'bossStart', arena.boss, arena.boss.kind);
}

/** A flying boss attacks from the end of the arena that is further from the hero. */
function takeOff(boss: Boss, { world }: Simulation, arena: Arena, hover: number): boolean {
  const end = world.hero.x < (arena.left + arena.right) / 2 ? arena.right - 4 : arena.left + 4;
  boss.y = approach(boss.y, arena.bottom - hover, FLIGHT_SPEED * DT);
  if (boss.y === arena.bottom - hover) boss.x = approach(boss.x, end, FLIGHT_SPEED * DT);
  return boss.x === end || boss.timer > 3 * PAUSE_TICKS;
}

function act(boss: Boss, sim: Simulation, arena: Arena): void {
  const { phases, hover } = BOSSES[boss.kind];
  const { attacks, windupTicks, restTicks } = phases[boss.phase - 1];
  const repertoire: Record<string, Attack> = ATTACKS;
  if (boss.mode === 'move') {
    faceHero(boss, sim);
    if ((hover > 0 && !takeOff(boss, sim, arena, hover)) || boss.timer < PAUSE_TICKS) return;
    boss.attack = attacks[boss.turn++ % attacks.length];
    boss.marks = repertoire[boss.attack].marks?.(boss, sim, arena) ?? [];
    windUp(boss, sim);
  } else if (boss.mode === 'windup') {
    if (boss.timer >= windupTicks) setMode(boss, 'attack');
  } else if (boss.mode === 'attack') {
    if (!repertoire[boss.attack].run(boss, sim, arena)) return;
    boss.marks = [];
    boss.gust = 0;
    setMode(boss, 'rest');
  } else {
    boss.y = approach(boss.y, arena.bottom, FLIGHT_SPEED * DT);
    if (boss.timer < restTicks) return;
    setMode(boss, 'move');
    const phase = 1 + Math.floor((1 - boss.health / boss.fullHealth) * phases.length);
    if (phase === boss.phase) return;
    boss.phase++;
    boss.turn = 0;
    emit(sim, 'bossPhase', boss, boss.kind);
  }
}

export function stepFight(sim: Simulation): void {
  const { level, world } = sim;
  const { boss } = world;
  if (level.arena === null || !bossAwaits(level, world)) return;
  if (boss === null) return beginOnEntry(sim, level.arena);
  if (boss.health <= 0) {
    spend(world, boss.id);
    world.score += POINTS.boss;
    world.boss = null;
    world.shots = [];
    return emit(sim, 'bossDefeat', boss, boss.kind);
  }
  // However high the hero gets, there is no way over the gates.
  const { hero } = world;
  hero.x = clamp(hero.x, level.arena.left + hero.width / 2, level.arena.right - hero.width / 2);
  const { x, y } = boss;
  boss.age++;
  boss.timer++;
  if (boss.flinch > 0) boss.flinch--;
  act(boss, sim, level.arena);
  boss.vx = (boss.x - x) / DT;
  boss.vy = (boss.y - y) / DT;
  boss.grounded = boss.y === level.arena.bottom;
}
