import { clamp, easeInOut, lerp } from '../../../core/easing.js';
import { halfCell, type Box } from '../../../graphics/geometry.js';
import { DT } from '../rules/feel.js';
import { type Level, type Point, Tile, tileAt } from '../rules/level.js';
import type { World } from '../rules/state.js';

/** In cells, so that it means the same in any window. */
export interface Camera {
  /** How far the middle of the view is ahead of the hero. */
  lead: number;
  /** The level's row at the foot of the view, and the one that it is moving to. */
  bottom: number;
  goal: number;
  /** Where the hero last stood. */
  floor: number;
  /** From 0 when it follows the hero to 1 when it is fixed on an arena. */
  lock: number;
}

const MOST_LEAD = 4;
/** The lead grows by this much for each cell run, so turning on the spot swings nothing. */
const LEAD_GAIN = 0.5;
const LOOK_AHEAD_COLUMNS = 6;
/** What is kept in view above a hero who looks down a drop. */
const HEADROOM = 7.5;
/** The share of the way to its goal that it goes in a tick, and the least that it goes. */
const EASE = 0.09;
const CREEP = 0.04;
const FALL_LEAD = 2;
const LOCK_TICKS = 36;
const HERO_MARGIN = 2;

/** Shows the floor below or just ahead, if a drop to it is near enough. */
function restingBottom(level: Level, { hero }: World, rows: number): number {
  const { sight, jumpHeight } = level.feel;
  const usual = Math.max(sight.below, Math.min(rows * 0.2, rows - jumpHeight - sight.above));
  const deepest = Math.max(usual, rows - HEADROOM);
  let depth = usual;
  for (const x of [hero.x, hero.x + hero.facing * LOOK_AHEAD_COLUMNS]) {
    let row = Math.round(hero.y);
    while (row < level.height && tileAt(level, Math.floor(x), row) < Tile.ground) row++;
    if (row < level.height && row - hero.y < deepest + 3) depth = Math.max(depth, row - hero.y + 1);
  }
  return hero.y + Math.min(depth, deepest);
}

function keepingSight(bottom: number, level: Level, { hero }: World, rows: number): number {
  const { above, below } = level.feel.sight;
  return Math.min(level.height, clamp(bottom, hero.y + below, hero.y + rows - above));
}

/** `rows` is the height of the view in level cells. */
export function cameraOn(level: Level, world: World, rows: number): Camera {
  const bottom = keepingSight(restingBottom(level, world, rows), level, world, rows);
  return { lead: MOST_LEAD, bottom, goal: bottom, floor: world.hero.y, lock: 0 };
}

/** One tick. An ordinary jump does not move the view: it follows where the hero lands. */
export function follow(camera: Camera, level: Level, world: World, rows: number): void {
  const { hero } = world;
  if (world.status === 'playing')
    camera.lead = clamp(camera.lead + hero.vx * DT * LEAD_GAIN, -MOST_LEAD, MOST_LEAD);
  camera.lock = clamp(camera.lock + (world.boss ? 1 : -1) / LOCK_TICKS);
  if (hero.grounded) [camera.floor, camera.goal] = [hero.y, restingBottom(level, world, rows)];
  else if (hero.y > camera.floor)
    camera.goal = Math.max(camera.goal, restingBottom(level, world, rows) + FALL_LEAD);
  const gap = keepingSight(camera.goal, level, world, rows) - camera.bottom;
  const move = Math.sign(gap) * Math.min(Math.abs(gap), Math.max(CREEP, Math.abs(gap) * EASE));
  camera.bottom = keepingSight(camera.bottom + move, level, world, rows);
}

/** The point of the level at the top left corner of the box, in the canvas's units, rounded by `snap`. */
export function scrollOf(
  camera: Camera,
  level: Level,
  world: World,
  box: Box,
  unit: number,
  snap = halfCell,
): Point {
  const [columns, rows] = [box.width / unit, box.height / unit];
  const { hero } = world;
  const { ahead, behind } = level.feel.sight;
  const slack = Math.max(0, columns / 2 - behind);
  const least = ahead - columns / 2;
  const lead = hero.facing * clamp(hero.facing * camera.lead, Math.min(least, slack), slack);
  // Rounded apart, so that a hero at a steady lead keeps to one place on the screen.
  let x = snap(hero.x * unit) + snap(lead * unit - box.width / 2);
  let bottom = keepingSight(camera.bottom, level, world, rows);
  const { arena } = level;
  if (arena && camera.lock > 0) {
    const share = easeInOut(camera.lock);
    const floor = clamp((rows - (arena.bottom - arena.top)) / 2, 1, Math.max(1, level.height - arena.bottom));
    x = lerp(x, ((arena.left + arena.right) * unit - box.width) / 2, share);
    bottom = lerp(bottom, arena.bottom + floor, share);
  }
  const spare = level.width * unit - box.width;
  // The hero's picture is wider than the body, so against an end of the level a little of its wall shows.
  const before = Math.min(0, (hero.x - HERO_MARGIN) * unit);
  const beyond = Math.max(0, (hero.x + HERO_MARGIN - level.width) * unit);
  return {
    x: snap(spare < 0 ? spare / 2 : clamp(x, before, spare + beyond)),
    y: snap(bottom * unit - box.height),
  };
}
