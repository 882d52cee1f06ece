import * as v from 'valibot';
import { Count, numberFrom, wholeNumber } from '../../../arcade/rules/bounds.js';
import { Match, MOST_REPLAYED } from '../../../arcade/rules/match.js';
import type { Rules, Setup } from '../../../arcade/rules/rules.js';
import { finished, type Sliced } from '../../../core/sliced.js';
import { ITEMS } from './entities/items.js';
import { WEAPONS } from './entities/weapons.js';
import { applyAction } from './controls.js';
import { MOST_LIVES, RULES_VERSION, SLOW_PACE, START_LIVES, TICKS_PER_SECOND } from './feel.js';
import type { Level, Point } from './level.js';
import { stepCostOf } from './levels/crowding.js';
import {
  ACTIONS,
  type Checkpoint,
  emit,
  type HopAction,
  type HopEvent,
  isSpent,
  type Route,
  type World,
} from './state.js';
import { step } from './step.js';
import { checkpointAt, createWorld, worldAt } from './world.js';

export interface HopState {
  level: Level;
  world: World;
  /** A daily game has one try, so it keeps the points that it made even when it is lost. */
  scoresLoss?: boolean;
}

type HopRules = Rules<HopState, HopAction, HopEvent>;

const checkpointSchema = ({ width, height }: Level): v.GenericSchema<unknown, Checkpoint> =>
  v.object({
    x: numberFrom(0, width),
    y: numberFrom(0, height),
    tick: wholeNumber(0, MOST_REPLAYED),
    lives: wholeNumber(1, MOST_LIVES),
    coins: Count,
    score: Count,
    stars: v.array(Count),
    spent: v.array(Count),
    keys: v.optional(Count, 0),
    doors: v.optional(Count, 0),
    flipped: v.optional(v.boolean(), false),
    assisted: v.optional(v.boolean(), false),
    gear: v.object({
      weapon: v.picklist(Object.keys(WEAPONS)),
      ammo: Count,
      shield: v.boolean(),
      powers: v.record(v.picklist(Object.keys(ITEMS)), Count),
    }),
  }) as v.GenericSchema<unknown, Checkpoint>;

/** What a save of format 1 holds: a generated level's text, and a checkpoint on the map with that fingerprint. */
export const SnapshotSchema = v.object({
  text: v.optional(v.string()),
  checkpoint: v.looseObject({ fingerprint: v.number() }),
});

function fromSnapshot(level: Level, snapshot: unknown): World {
  const { checkpoint } = v.parse(SnapshotSchema, snapshot);
  const schema = checkpointSchema(level);
  if (checkpoint.fingerprint === level.fingerprint) return worldAt(level, v.parse(schema, checkpoint), false);
  const old = v.safeParse(schema, checkpoint);
  return old.success && stillStands(level, old.output)
    ? worldAt(level, old.output, false)
    : createWorld(level);
}

/** Whether a changed level has that checkpoint in the same cell, so that the stored ids still fit. */
function stillStands(level: Level, old: Checkpoint): boolean {
  return level.checkpoints.all.some(({ id, x, y }) => x === old.x && y === old.y && isSpent(old, id));
}

/** Just inside the arena, on the side that the hero comes from. */
export function arenaDoor({ arena, start }: Level): Point | undefined {
  return arena ? { x: start.x < arena.right ? arena.left + 1 : arena.right - 1, y: arena.bottom } : undefined;
}

/** After a game lost to a boss: a fresh set of lives at the arena's door, or at the chase's last checkpoint. */
export function rematch({ level, world }: HopState): Setup['snapshot'] {
  const { arena, fingerprint } = level;
  const isChased = world.chaser !== null;
  if (!isChased && !(world.boss && arena)) return undefined;
  const flipped = isChased ? world.checkpoint.flipped : world.flipped;
  const checkpoint = checkpointAt(arenaDoor(level) ?? world.checkpoint, {
    ...world,
    flipped,
    lives: START_LIVES,
  });
  return { time: 0, state: { checkpoint: { ...checkpoint, fingerprint } } };
}

const isEnded = ({ status }: World): boolean => status === 'won' || status === 'lost';

/** The rules of one level. `from` is for trying it out. */
export const hopRules = (level: Level, from?: { at?: Point; bare?: boolean }): HopRules => ({
  version: RULES_VERSION,
  fingerprint: level.fingerprint,
  tickMs: 1000 / TICKS_PER_SECOND,
  stepCost: () => stepCostOf(level),
  actionSchema: v.picklist(ACTIONS),
  start: ({ snapshot, daily, twist }) => ({
    level,
    // A daily game's code holds its twist, but not its date.
    scoresLoss: (daily ?? twist) !== undefined,
    world: snapshot ? fromSnapshot(level, snapshot.state) : createWorld(level, from),
  }),
  timeOf: ({ world }) => world.tick,
  act(state, action) {
    const sim = { ...state, events: [] };
    if (action === 'toCheckpoint') {
      const { checkpoint, tick, bare, assists, assisted } = state.world;
      state.world = { ...worldAt(level, { ...checkpoint, tick }, bare), checkpoint, assists, assisted };
      emit(sim, 'respawn', checkpoint);
    } else applyAction(sim, action);
    return sim.events;
  },
  advance({ world }, time) {
    const events: HopEvent[] = [];
    while (world.tick < time && !isEnded(world)) events.push(...step(level, world, []));
    return events;
  },
  outcome: ({ world, scoresLoss }) =>
    isEnded(world)
      ? { score: world.status === 'won' || scoresLoss ? world.score : undefined, assisted: world.assisted }
      : undefined,
  paceOf: ({ world }) => (world.assists.includes('slowSpeed') ? SLOW_PACE : 1),
  hasBegun: ({ world }) => world.checkpoint.tick > 0,
  savePoint: ({ world }) => world.checkpoint.tick,
  tally: ({ world }) => world.score,
  continuing: () => 'toCheckpoint',
});

/** Plays the route in `world` until the level is won or lost, or until tick `until`. A slice is a second of play. */
export function* replayInSlices(level: Level, world: World, route: Route, until: number): Sliced<World> {
  const match = new Match(hopRules(level), { level, world }, { log: route, time: until });
  for (let tick = world.tick + TICKS_PER_SECOND; tick < until; tick += TICKS_PER_SECOND) {
    match.advance(tick);
    yield 0;
  }
  match.advance(until);
  return match.state.world;
}

export const replay = (level: Level, world: World, route: Route, until: number): World =>
  finished(replayInSlices(level, world, route, until));
