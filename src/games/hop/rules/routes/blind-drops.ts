import { cameraOn, follow, viewOf } from '../camera.js';
import { between } from '../columns.js';
import { type Area, type Level, type Point, Tile, tileAt } from '../level.js';
import type { Side, World } from '../state.js';
import { step } from '../step.js';
import { cloneWorld, createHero } from '../world.js';
import type { FairnessWarning } from './fairness-warning.js';
import type { FloorIndex } from './floors.js';
import { isHurt } from './leaps.js';

const RUN_UP = 8;
const LONGEST_FALL = 240;
/** In characters: ground this far beyond a ledge invites a leap, and a floor this far below it is a drop. */
const LEAP = 12;

/** Runs off the ledge. Gives what the smallest window showed at the brink, and where the hero came to harm. */
function runOff(
  level: Level,
  floors: FloorIndex,
  from: World,
  ledge: Point,
  side: Side,
): [Area, World] | undefined {
  let column = ledge.x;
  while (Math.abs(column - ledge.x) < RUN_UP && floors.at(column - 2 * side, ledge.y)) column -= side;
  const world = cloneWorld(from);
  world.hero = { ...createHero({ x: column + 0.5, y: ledge.y }), run: side, facing: side };
  world.crumbling = [];
  let camera = cameraOn(level, world);
  let view: Area | undefined;
  for (let tick = 0; tick < LONGEST_FALL && world.status === 'playing' && !isHurt(world); tick++) {
    step(level, world, []);
    camera = follow(camera, level, world);
    if (world.hero.grounded && world.hero.y !== ledge.y) return undefined;
    if (world.hero.grounded) view = viewOf(camera, level, world);
  }
  return view && isHurt(world) ? [view, world] : undefined;
}

/** Whether there is anything to land on or be carried by in that area. */
function hasLanding(level: Level, floors: FloorIndex, { left, right, top, bottom }: Area): boolean {
  for (let row = Math.max(0, Math.ceil(top)); row < bottom; row++)
    for (let column = Math.floor(left); column < right; column++)
      if (floors.at(column, row) || tileAt(level, column, row) === Tile.spring) return true;
  const meets = (area: Area): boolean =>
    area.left < right && area.right > left && area.top < bottom && area.bottom > top;
  return (
    between(level.winds, left, right).some((wind) => wind.kind === 'up' && meets(wind)) ||
    between(level.platforms, left, right).some(({ x, y, width, travel }) =>
      meets({ left: x, right: x + width + travel.x, top: y, bottom: y + travel.y + 1 }),
    )
  );
}

/** Warns of a ledge from which the only way on is down, past a danger that is out of view. */
export function blindDrop(
  level: Level,
  floors: FloorIndex,
  from: World,
  ledge: Point,
  side: Side,
): FairnessWarning | undefined {
  const fall = runOff(level, floors, from, ledge, side);
  if (!fall) return undefined;
  const [view, { hero }] = fall;
  const beyond = (reach: number, top: number, bottom: number): Area =>
    side > 0
      ? { left: ledge.x + 1, right: reach, top, bottom }
      : { left: reach, right: ledge.x, top, bottom };
  const highest = Math.max(view.top, ledge.y - level.feel.jumpHeight - 1);
  if (hasLanding(level, floors, beyond(side > 0 ? view.right : view.left, highest, view.bottom)))
    return undefined;
  const isPit = hero.y > level.height;
  const unseen = beyond(ledge.x + side * LEAP * level.scale, view.bottom, level.height);
  if (isPit ? !hasLanding(level, floors, unseen) : hero.y - 0.5 < view.bottom) return undefined;
  const danger = isPit ? 'a pit' : 'spikes';
  const message = `Running off here ends in ${danger}, and the smallest window shows no landing. Shorten the drop, or make its foot safe.`;
  return { x: ledge.x + 0.5, y: ledge.y, message };
}
