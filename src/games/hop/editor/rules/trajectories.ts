import { Match } from '../../../../arcade/rules/match.js';
import type { Recording } from '../../../../arcade/rules/rules.js';
import { TICKS_PER_SECOND } from '../../rules/feel.js';
import type { Level, Point } from '../../rules/level.js';
import { roomAt, safePlace } from '../../rules/levels/places.js';
import { hopRules } from '../../rules/rules.js';
import type { HopAction, Side, World } from '../../rules/state.js';
import { step } from '../../rules/step.js';
import { cloneWorld, createWorld } from '../../rules/world.js';

// Each of these runs the game's own physics, in the level's cells.

/** Where the hero's feet were at one tick. */
export interface TrailPoint extends Point {
  isHurt?: boolean;
}

const LONGEST_FLIGHT = 5 * TICKS_PER_SECOND;

/** Steps until the hero stands, is hurt or has fallen out. */
function fly(level: Level, world: World, actionsAt: (tick: number) => HopAction[]): TrailPoint[] {
  const { hero } = world;
  const path: TrailPoint[] = [];
  do {
    step(level, world, actionsAt(path.length));
    path.push({ x: hero.x, y: hero.y, isHurt: hero.safe > 0 || hero.y > level.height });
  } while (!hero.grounded && !path.at(-1)!.isHurt && path.length < LONGEST_FLIGHT);
  return path;
}

/** The hero once dropped at this cell, or lifted out of it. Undefined over a pit or spikes. */
function landed(level: Level, cell: Point): World | undefined {
  const x = Math.min(cell.x, level.width - 1) + 0.5;
  let at: Point | undefined;
  for (let y = Math.min(cell.y + 1, level.height); !at && y >= 0; y--) at = roomAt(level, { x, y });
  at ??= { x, y: 0 };
  const world = createWorld(level, { at, bare: true });
  return fly(level, world, () => []).at(-1)!.isHurt ? undefined : world;
}

export function ledgeAt(level: Level, cell: Point): Point | undefined {
  const hero = landed(level, cell)?.hero;
  return hero && { x: hero.x, y: hero.y };
}

/** Where play begins for a cursor: under it, or else at the last safe place before it. */
export function startAt(level: Level, cell: Point): Point | undefined {
  const column = Math.min(cell.x, level.width - 1);
  return ledgeAt(level, cell) ?? safePlace(level, column, -1) ?? safePlace(level, column);
}

/** A running jump to each side from the ledge under a cell, and where the level allows it, the same with a dash at the top. */
export function arcsFrom(level: Level, cell: Point): TrailPoint[][] {
  const start = landed(level, cell);
  if (!start) return [];
  const arc = (side: Side, dashes: boolean): TrailPoint[] => {
    const world = cloneWorld(start);
    const { hero } = world;
    hero.vx = side * level.feel.run;
    let hasDashed = !dashes;
    return fly(level, world, (tick) => {
      if (tick === 0) return [side < 0 ? 'left' : 'right', 'jump'];
      if (hasDashed || hero.vy < 0) return [];
      hasDashed = true;
      return ['dash'];
    });
  };
  const kinds = level.moves.includes('dash') ? [false, true] : [false];
  return kinds.flatMap((dashes) => [arc(1, dashes), arc(-1, dashes)]);
}

/** Plays a run again, and notes where it went and where it cost a life or a shield. */
export function trailOf(
  level: Level,
  at: Point,
  run: Pick<Recording, 'setup' | 'log' | 'time'>,
): TrailPoint[] {
  const rules = hopRules(level, { at });
  const match = new Match(rules, rules.start(run.setup), run);
  const trail: TrailPoint[] = [];
  let isHurt = false;
  match.listener = (events) =>
    (isHurt ||= events.some(({ type }) => ['hurt', 'shieldLost', 'fall'].includes(type)));
  for (let time = 1; time <= run.time; time++) {
    isHurt = false;
    match.advance(time);
    const { x, y } = match.state.world.hero;
    const last = trail.at(-1);
    if (isHurt || last?.x !== x || last.y !== y) trail.push({ x, y: Math.min(y, level.height), isHurt });
  }
  return trail;
}
