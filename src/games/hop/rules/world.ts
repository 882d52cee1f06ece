import { createActor } from './entities/behaviours.js';
import { ENEMIES } from './entities/enemies.js';
import { BASIC_WEAPON } from './entities/weapons.js';
import { between, stripOf } from './columns.js';
import { AWAKE_COLUMNS, HERO_HEIGHT, HERO_WIDTH, START_LIVES } from './feel.js';
import type { Level, Point } from './level.js';
import { returnPlace } from './levels/places.js';
import { type Checkpoint, type Gear, type Hero, isSpent, type Totals, type World } from './state.js';

export function createHero({ x, y }: Point): Hero {
  return {
    x,
    y,
    width: HERO_WIDTH,
    height: HERO_HEIGHT,
    vx: 0,
    vy: 0,
    grounded: false,
    facing: 1,
    run: 0,
    holdsLeft: false,
    holdsRight: false,
    stepping: 0,
    grace: 0,
    wantsJump: 0,
    wantsShort: false,
    jumping: false,
    riding: -1,
    drift: 0,
    safe: 0,
    reload: 0,
    wantsShot: 0,
    combo: 0,
    wantedMove: 'dash',
    wantsMove: 0,
    dashing: 0,
    dashRest: 0,
    hasDash: true,
    pounding: 0,
    dropping: 0,
    wallSide: 1,
    wallColumn: 0,
    wallGrace: 0,
    sliding: false,
    kicking: 0,
    kickedColumn: null,
    atSwitch: false,
  };
}

type CarriedState = Totals & { tick: number; gear: Gear };

/** What passes from a world to a checkpoint, and back. */
function carried(from: CarriedState): CarriedState {
  const { tick, lives, coins, score, stars, spent, keys, doors, flipped, assisted, gear } = from;
  return { tick, lives, coins, score, stars, spent, keys, doors, flipped, assisted, gear: { ...gear } };
}

export function checkpointAt({ x, y }: Point, from: CarriedState): Checkpoint {
  return { x, y, ...carried(from) };
}

/** Brings to life the enemies whose homes are near the hero, and puts the others away. */
export function wakeEnemies(level: Level, world: World): void {
  const { x } = world.hero;
  if (world.bare || world.wokenAt === stripOf(x)) return;
  world.wokenAt = stripOf(x);
  const awake = new Map(world.enemies.map((enemy) => [enemy.id, enemy]));
  world.enemies = between(level.enemies, x - AWAKE_COLUMNS, x + AWAKE_COLUMNS)
    .filter((thing) => !isSpent(world, thing.id))
    .map((thing) => awake.get(thing.id) ?? createActor(thing, ENEMIES[thing.kind]));
}

export function worldAt(
  level: Level,
  checkpoint: Checkpoint,
  bare: boolean,
  at = returnPlace(level, checkpoint),
): World {
  const world: World = {
    ...carried(checkpoint),
    status: 'playing',
    bySecret: false,
    assists: [],
    since: checkpoint.tick,
    bare,
    hero: createHero(at),
    trapped: 0,
    enemies: [],
    wokenAt: -1,
    boss: null,
    chaser: null,
    shots: [],
    crumbling: [],
    checkpoint,
  };
  wakeEnemies(level, world);
  return world;
}

export function createWorld(level: Level, options: { at?: Point; bare?: boolean } = {}): World {
  const gear = { weapon: BASIC_WEAPON, ammo: 0, shield: false, powers: {} };
  const fresh = { tick: 0, lives: START_LIVES, coins: 0, score: 0, stars: [], spent: [], gear };
  const locks = { keys: 0, doors: 0, flipped: false };
  return worldAt(
    level,
    checkpointAt(options.at ?? level.start, { ...fresh, ...locks, assisted: false }),
    options.bare ?? false,
    options.at ?? level.start,
  );
}

/** The checker makes thousands of copies, and the rules run slower on those made by spreading. */
export function cloneWorld(world: World): World {
  return Object.assign({}, world, {
    hero: Object.assign(createHero(world.hero), world.hero),
    gear: { ...world.gear },
    enemies: world.enemies.map((enemy) => ({ ...enemy })),
    boss: world.boss && { ...world.boss },
    chaser: world.chaser && { ...world.chaser },
    shots: world.shots.map((shot) => ({ ...shot })),
  });
}
