import type { Rules } from '../../../arcade/rules/rules.js';
import { seedRandom } from '../../../core/random.js';
import { TICKS_PER_SECOND } from './feel.js';
import type { Level, Point } from './level.js';
import { hopRules, type HopState } from './rules.js';
import type { HopAction, HopEvent } from './state.js';
import { step } from './step.js';
import { createWorld } from './world.js';

/** One level of a time trial, and where it is begun if not at its start. */
export interface Leg {
  level: Level;
  at?: Point;
}

/** The clock at a lantern or a flag. Every run through the same legs gives that post the same name. */
export interface Split {
  post: string;
  clock: number;
  isFlag: boolean;
}

/** `level` and `world` are those of the leg under way, whose own ticks count from 0. */
export interface TimeTrial extends HopState {
  leg: number;
  tick: number;
  /** The ticks that count: all but those between a flag and the next leg. */
  clock: number;
  /** Ticks since this leg was won or lost. */
  rested: number;
  splits: Split[];
}

/** How long the hero cheers or tumbles before a leg is begun. */
const REST_TICKS = 50;

/** A hero who crosses a flag at a run goes on running, since the clock does. One who lost starts at rest. */
function begin(trial: TimeTrial, legs: readonly Leg[]): HopEvent {
  const { status, assists, assisted, hero } = trial.world;
  if (status === 'won') trial.leg++;
  const { level, at } = legs[trial.leg];
  const { holdsLeft, holdsRight } = hero;
  const goesOn = holdsLeft || holdsRight || (status === 'won' && hero.stepping === 0);
  trial.level = level;
  trial.world = { ...createWorld(level, { at }), assists, assisted };
  Object.assign(trial.world.hero, { holdsLeft, holdsRight, run: goesOn ? hero.run : 0 });
  trial.rested = 0;
  return { type: 'respawn', ...(at ?? level.start), kind: 'leg' };
}

function tick(trial: TimeTrial, legs: readonly Leg[]): HopEvent[] {
  const { level, world } = trial;
  trial.tick++;
  if (world.status !== 'won') trial.clock++;
  if (world.status === 'won' || world.status === 'lost')
    return ++trial.rested < REST_TICKS ? [] : [begin(trial, legs)];
  const events = step(level, world, []);
  for (const { type, x, y } of events)
    if (type === 'checkpoint' || (type === 'won' && !world.bySecret))
      trial.splits.push({ post: `${trial.leg} ${x} ${y}`, clock: trial.clock, isFlag: type === 'won' });
  return events;
}

/**
 * Levels in a row against one clock. With one leg these are that level's own rules with another score, so an
 * ordinary run and a timed one can be each other's ghost. With more, running out of lives begins that leg again.
 */
export function timeTrialRules(legs: readonly Leg[]): Rules<TimeTrial, HopAction, HopEvent> {
  const [{ level, at }] = legs;
  const { version, tickMs, actionSchema, paceOf, stepCost } = hopRules(level);
  const isOver = ({ leg, world: { status } }: TimeTrial): boolean =>
    status === 'won' ? leg === legs.length - 1 : status === 'lost' && legs.length === 1;
  const fingerprints = legs.map((leg) => leg.level.fingerprint);
  return {
    version,
    tickMs,
    actionSchema,
    paceOf,
    stepCost,
    fingerprint: legs.length === 1 ? level.fingerprint : seedRandom(fingerprints.join()).state,
    start: () => ({
      level,
      world: createWorld(level, { at }),
      leg: 0,
      tick: 0,
      clock: 0,
      rested: 0,
      splits: [],
    }),
    timeOf: (trial) => trial.tick,
    act(trial, action) {
      const isResting = trial.world.status === 'won' || trial.world.status === 'lost';
      return isResting && action === 'toCheckpoint' ? undefined : hopRules(trial.level).act(trial, action);
    },
    advance(trial, time) {
      const events: HopEvent[] = [];
      while (trial.tick < time && !isOver(trial)) events.push(...tick(trial, legs));
      return events;
    },
    outcome(trial) {
      if (!isOver(trial)) return undefined;
      const { status, bySecret, assisted } = trial.world;
      // Tenths are cut off as on the clock, so that the table shows the time that the clock did.
      const seconds = Math.floor((10 * trial.clock) / TICKS_PER_SECOND) / 10;
      return { score: status === 'won' && !bySecret ? seconds : undefined, assisted };
    },
    hasBegun: ({ splits, clock }) => splits.length > 0 || (legs.length > 1 && clock > 0),
  };
}
