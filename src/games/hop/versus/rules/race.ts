import * as v from 'valibot';
import {
  firstSeat,
  forEachSeat,
  leaderOf,
  otherSeat,
  SEATS,
  type ContestRules,
  type Pair,
  type Seat,
} from '../../../../arcade/rules/contest.js';
import { Match } from '../../../../arcade/rules/match.js';
import type { Script, Setup } from '../../../../arcade/rules/rules.js';
import { clamp } from '../../../../core/easing.js';
import { TICKS_PER_SECOND } from '../../rules/feel.js';
import type { Level, Point } from '../../rules/level.js';
import { distanceToFlag } from '../../rules/routes/distance.js';
import { hopRules, type HopState } from '../../rules/rules.js';
import { ACTIONS, type HopAction, type HopEvent } from '../../rules/state.js';

/** Two turns of this length fit a five-minute break. */
export const MOST_TICKS = 135 * TICKS_PER_SECOND;
/** How long the slower runner may go on after the other's time. */
const GRACE_TICKS = 10 * TICKS_PER_SECOND;
/** The wait between a run's end and the card for the next. */
const HANDOVER_TICKS = 90;

export type Run = Match<HopState, HopAction, HopEvent>;

export interface RaceState {
  now: number;
  /** Each runner has a world and a clock of their own, so the same runs can be made at once or in turn. */
  runs: Pair<Run>;
  first: Seat;
  isSplit: boolean;
  /** By turns: whose run is under way, or was last. */
  turn?: Seat;
  /** By turns: the first run, played again beside the second. */
  ghost?: Run;
  /** When anyone last ran. */
  ranAt: number;
  /** From 0 at the level's start to 1 at its flag. */
  progressAt(place: Point): number;
  /** In whole percent of the way, as the last card shows it. */
  furthest: Pair<number>;
  hasGivenUp: Pair<boolean>;
}

/** `go` begins a turn. `turns` gives up the split screen, and each run goes on from where it is. */
const ActionSchema = v.union([
  v.picklist(['go', 'turns']),
  v.tuple([v.picklist(SEATS), v.picklist([...ACTIONS, 'giveUp'])]),
]);
export type RaceAction = v.InferOutput<typeof ActionSchema>;

export function finishOf({ runs }: RaceState, seat: Seat): number | undefined {
  const { status, tick } = runs[seat].state.world;
  return status === 'won' ? tick : undefined;
}

export const ticksLeft = (state: RaceState, seat: Seat): number =>
  Math.min(MOST_TICKS, (finishOf(state, otherSeat(seat)) ?? Infinity) + GRACE_TICKS) - state.runs[seat].time;

export const isDone = (state: RaceState, seat: Seat): boolean =>
  finishOf(state, seat) !== undefined || ticksLeft(state, seat) <= 0 || state.hasGivenUp[seat];

export const runningSeats = (state: RaceState): Seat[] =>
  SEATS.filter((seat) => (state.isSplit || state.turn === seat) && !isDone(state, seat));

/** The runner whom the race is waiting for. */
export function nextRunner(state: RaceState): Seat | undefined {
  if (runningSeats(state).length > 0 || state.now - state.ranAt < HANDOVER_TICKS) return undefined;
  return [state.first, otherSeat(state.first)].find((seat) => !isDone(state, seat));
}

/** A fall costs time and no life, so that nobody is out of the race. */
function newRun(level: Level, script?: Script<HopAction>): Run {
  const rules = hopRules(level);
  const state = rules.start({ mode: '', seed: '' });
  state.world.assists = ['endlessLives'];
  return new Match(rules, state, script);
}

function newRace(level: Level, setup: Setup): RaceState {
  const distance = distanceToFlag(level);
  return {
    now: 0,
    runs: forEachSeat(() => newRun(level)),
    first: firstSeat(setup),
    isSplit: setup.choices?.form === 'split',
    ranAt: -HANDOVER_TICKS,
    progressAt: (place) => clamp(1 - distance(place) / distance(level.start)),
    furthest: [0, 0],
    hasGivenUp: [false, false],
  };
}

function beginTurn(state: RaceState, level: Level, seat: Seat): void {
  const other = otherSeat(seat);
  state.turn = seat;
  state.ghost = isDone(state, other)
    ? newRun(level, { log: state.runs[other].log, time: state.runs[other].time })
    : undefined;
  state.ghost?.advance(state.runs[seat].time);
}

function actInRun(state: RaceState, seat: Seat, action: HopAction | 'giveUp'): void {
  if (action === 'giveUp') state.hasGivenUp[seat] = true;
  else state.runs[seat].act(action);
}

function step(state: RaceState): void {
  state.now++;
  for (const seat of runningSeats(state)) {
    const run = state.runs[seat];
    run.advance(run.time + 1);
    state.ghost?.advance(run.time);
    const percent = Math.min(99, Math.floor(100 * state.progressAt(run.state.world.hero)));
    state.furthest[seat] = Math.max(state.furthest[seat], percent);
    state.ranAt = state.now;
  }
}

/** The faster run wins. If neither reached the flag, the one that came nearer does. */
function winnerOf(state: RaceState): Seat | undefined {
  const finishes = forEachSeat((seat) => finishOf(state, seat));
  return finishes.every((ticks) => ticks === undefined)
    ? leaderOf(state.furthest)
    : leaderOf(forEachSeat((seat) => -(finishes[seat] ?? Infinity)));
}

/** What happens in a run goes to that run's own listener, so these rules report nothing. */
export function raceRules(level: Level): ContestRules<RaceState, RaceAction, never> {
  const { version, fingerprint, tickMs } = hopRules(level);
  return {
    version,
    fingerprint,
    tickMs,
    actionSchema: ActionSchema,
    start: (setup) => newRace(level, setup),
    timeOf: ({ now }) => now,
    act(state, action) {
      const next = nextRunner(state);
      if (action === 'go' && next !== undefined) beginTurn(state, level, next);
      else if (action === 'turns' && state.isSplit)
        Object.assign(state, { isSplit: false, ranAt: state.now - HANDOVER_TICKS });
      else if (Array.isArray(action) && runningSeats(state).includes(action[0])) actInRun(state, ...action);
      else return undefined;
      return [];
    },
    advance(state, time) {
      while (state.now < time) step(state);
      return [];
    },
    outcome: (state) =>
      SEATS.every((seat) => isDone(state, seat)) ? { winner: winnerOf(state) } : undefined,
    hasBegun: ({ runs }) => runs.some(({ log }) => log.some(([, action]) => action !== 'stop')),
  };
}
