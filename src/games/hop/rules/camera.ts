import { clamp, easeInOut, lerp } from '../../../core/easing.js';
import { near } from './columns.js';
import { DT } from './feel.js';
import { type Area, type Level, Tile, tileAt } from './level.js';
import type { World } from './state.js';

/** The camera's state, in cells. It does not depend on the window: `viewOf` works out what a window shows. */
export interface Camera {
  /** How far the middle of the view is ahead of the hero. */
  lead: number;
  /** Where the hero last stood or has fallen to, and a height that glides after that. */
  floor: number;
  footing: number;
  /** How far below the footing it wants to see, for a drop. */
  depth: number;
  /** From 0 to 1 as a fall gathers speed, which gives more of the view to what is below. */
  plunge: number;
  /** From 0 when it follows the hero to 1 when it is fixed on an arena. */
  lock: number;
}

/** In cells. */
export interface ViewSize {
  columns: number;
  rows: number;
}

/** What a window of 72×20 shows in blocks. Any other view holds all that this one does. */
export const SMALLEST_VIEW: ViewSize = { columns: 24, rows: 12 };

const MOST_LEAD = 4;
/** The lead grows by this much for each cell run, so turning on the spot swings nothing. */
const LEAD_GAIN = 0.5;
/** The columns in which it looks for a drop, from the hero's onwards, and how far down. */
const LOOK_AHEAD = [0, 3, 6, 9];
const DEEPEST_LOOK = 24;
/** What it shows of the ground under a landing. */
const UNDER_LANDING = 1.5;
/** The shares of the view that may lie below the hero: at rest, before a drop, and in a fall. */
const BELOW = { usual: 0.2, looking: 0.45, falling: 0.65 };
/** The share of the way to its goal that it goes in a tick, and the least that it goes. */
const EASE = 0.09;
const CREEP = 0.04;
const PLUNGE_TICKS = 10;
/** The footing trails a climbing hero by no more than a high jump. */
const MOST_TRAIL = 12;
const LOCK_TICKS = 36;
const HERO_MARGIN = 2;

/** How far below `floor` the deepest landing lies, under the hero or just ahead. A bottomless pit has none. */
function dropAhead(level: Level, { hero }: World, floor: number): number {
  const end = Math.min(level.height, floor + DEEPEST_LOOK);
  let depth = 0;
  for (const ahead of LOOK_AHEAD) {
    const column = Math.floor(hero.x + hero.facing * ahead);
    let row = Math.round(floor);
    while (row < end && tileAt(level, column, row) < Tile.platform) row++;
    // Moving and crumbling platforms are no tiles. A whole track counts, so that the view does not bob as one passes.
    for (const { x, y, width, travel } of near(level.platforms, column))
      if (column >= x && column < x + width + travel.x && y + travel.y >= floor)
        row = Math.min(row, y + travel.y);
    if (row < end) depth = Math.max(depth, row - floor + UNDER_LANDING);
  }
  return depth;
}

function glide(from: number, to: number): number {
  const gap = Math.abs(to - from);
  return from + Math.sign(to - from) * Math.min(gap, Math.max(CREEP, gap * EASE));
}

export function cameraOn(level: Level, world: World): Camera {
  const floor = world.hero.y;
  return {
    lead: MOST_LEAD,
    floor,
    footing: floor,
    depth: dropAhead(level, world, floor),
    plunge: 0,
    lock: 0,
  };
}

/** The camera one tick later. An ordinary jump does not move it: it follows where the hero lands. */
export function follow(camera: Camera, level: Level, world: World): Camera {
  const { hero } = world;
  const isFalling = !hero.grounded && hero.vy > 0 && hero.y > camera.floor;
  const floor = hero.grounded ? hero.y : clamp(camera.floor, hero.y, hero.y + MOST_TRAIL);
  const run = world.status === 'playing' ? hero.vx * DT : 0;
  // A goal far out of view would make it lurch down, and be slow to come back.
  const drop = Math.min(dropAhead(level, world, floor), SMALLEST_VIEW.rows);
  return {
    lead: clamp(camera.lead + run * LEAD_GAIN, -MOST_LEAD, MOST_LEAD),
    floor,
    footing: Math.max(floor, glide(camera.footing, floor)),
    depth: glide(camera.depth, drop),
    plunge: clamp(camera.plunge + (isFalling ? 1 : -0.3) / PLUNGE_TICKS),
    lock: clamp(camera.lock + (world.boss && level.arena ? 1 : -1) / LOCK_TICKS),
  };
}

function bottomOf(camera: Camera, level: Level, { hero }: World, rows: number): number {
  const { sight, jumpHeight } = level.feel;
  const usual = Math.max(sight.below, Math.min(rows * BELOW.usual, rows - jumpHeight - sight.above));
  const deepest = rows * lerp(BELOW.looking, BELOW.falling, camera.plunge);
  const wanted = camera.footing + Math.max(usual, Math.min(camera.depth, deepest));
  return Math.min(level.height, clamp(wanted, hero.y + sight.below, hero.y + rows - sight.above));
}

/** The part of the level that a view of this size shows. `snap` rounds a length to what can be drawn. */
export function viewOf(
  camera: Camera,
  level: Level,
  world: World,
  { columns, rows }: ViewSize = SMALLEST_VIEW,
  snap = (cells: number): number => cells,
): Area {
  const { hero } = world;
  const { ahead, behind } = level.feel.sight;
  const slack = Math.max(0, columns / 2 - behind);
  const lead = hero.facing * clamp(hero.facing * camera.lead, Math.min(ahead - columns / 2, slack), slack);
  // Rounded apart, so that a hero at a steady lead keeps to one place on the screen.
  let x = snap(hero.x) + snap(lead - columns / 2);
  let bottom = bottomOf(camera, level, world, rows);
  const { arena } = level;
  if (arena && camera.lock > 0) {
    const share = easeInOut(camera.lock);
    const floor = clamp((rows - (arena.bottom - arena.top)) / 2, 1, Math.max(1, level.height - arena.bottom));
    x = lerp(x, (arena.left + arena.right - columns) / 2, share);
    bottom = lerp(bottom, arena.bottom + floor, share);
  }
  const spare = level.width - columns;
  // The hero's picture is wider than the body, so against an end of the level a little of its wall shows.
  const before = Math.min(0, hero.x - HERO_MARGIN);
  const beyond = Math.max(0, hero.x + HERO_MARGIN - level.width);
  const [left, top] = [snap(spare < 0 ? spare / 2 : clamp(x, before, spare + beyond)), snap(bottom - rows)];
  return { left, top, right: left + columns, bottom: top + rows };
}
