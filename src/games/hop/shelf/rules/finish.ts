import type { Script } from '../../../../arcade/rules/rules.js';
import type { Sliced } from '../../../../core/sliced.js';
import type { Level } from '../../rules/level.js';
import { crowdingOf, stepCostOf } from '../../rules/levels/crowding.js';
import { type Check, checkLevel } from '../../rules/routes/check.js';
import { replayInSlices } from '../../rules/rules.js';
import type { HopAction, Route } from '../../rules/state.js';
import { createWorld } from '../../rules/world.js';
import { headerOf, SHARED_LIMITS, withHeader } from './shared-text.js';

/**
 * Whether a shared level can be finished is never taken on trust. The checker runs where the code is opened,
 * and a player's finish travels as the run itself, in a header that is played again before it is believed:
 *
 *     ; finished: 0b45d120 Robin
 *
 * Each number is a wait in ticks, and each letter a move. So Robin ran right at once, jumped after 45 ticks, and
 * reached the flag 120 ticks later. If the map is changed so that the run fails, the header says nothing.
 */
const HEADER = 'finished';

/** The moves, by their letters from `a`. Codes hold these, so new ones go at the end. Assists have none. */
const MOVES: readonly HopAction[] = [
  'left',
  'right',
  'stop',
  'jump',
  'hop',
  'shoot',
  'stepLeft',
  'stepRight',
  'holdLeft',
  'holdRight',
  'releaseLeft',
  'releaseRight',
  'releaseJump',
  'dash',
  'pound',
  'drop',
  'toCheckpoint',
];
const FIRST_LETTER = 'a'.charCodeAt(0);

/**
 * The work allowed for one level, which is about a second of each kind: the checker's moves, and the enemies
 * moved in playing a run again. The campaign's hardest level takes the checker 11,000 moves.
 */
const BUDGET = { moves: 20_000, replay: 1_500_000 };
/** An empty level's step costs about as much as moving this many enemies. */
const LEAST_STEP_COST = 5;
/** A move of the checker takes twice as long among this many things, or in a level of this many cells. */
const DOUBLING = { things: 50, cells: 50_000 };

/** Who has finished a level. `by` is empty for a player with no name. */
export interface Finish {
  run?: { by: string; ticks: number };
  verdict: Check['verdict'];
}

export const withoutRun = (text: string): string => withHeader(text, HEADER, '');

/** Adds a player's winning run, unless it has a move that cannot be written. */
export function withRun(text: string, { log, time }: Script, by: string): string {
  const places = log.map(([, action]) => MOVES.indexOf(action as HopAction));
  if (places.includes(-1)) return text;
  const ticks = [0, ...log.map(([tick]) => tick)];
  const moves = places.map(
    (place, at) => `${ticks[at + 1] - ticks[at]}${String.fromCharCode(FIRST_LETTER + place)}`,
  );
  return withHeader(text, HEADER, `${moves.join('')}${time - ticks.at(-1)!} ${by}`.trim());
}

function runIn(text: string): { route: Route; ticks: number; by: string } | undefined {
  const [moves, ...name] = headerOf(text, HEADER).split(' ');
  const parts = moves.split(/([a-z])/);
  const route: Route = [];
  let ticks = 0;
  for (let at = 0; at < parts.length; at += 2) {
    if (!/^\d{1,6}$/.test(parts[at])) return undefined;
    ticks += Number(parts[at]);
    if (at + 1 === parts.length) break;
    const action = MOVES[parts[at + 1].charCodeAt(0) - FIRST_LETTER];
    if (!action) return undefined;
    route.push([ticks, action]);
  }
  return { route, ticks, by: name.join(' ').slice(0, SHARED_LIMITS.name) };
}

/** Whether these moves win the level from its start. A run that would take more than `share` of the budget does not. */
export function* wins(level: Level, { log, time }: Script, share = 1): Sliced<boolean> {
  const work = (time + log.length) * (LEAST_STEP_COST + stepCostOf(level));
  if (work > BUDGET.replay * share) return false;
  const { status, assisted } = yield* replayInSlices(level, createWorld(level), log as Route, time);
  return status === 'won' && !assisted;
}

/** The run in a level's header, if it does win. */
export function* provenRun(text: string, level: Level, share = 1): Sliced<Finish['run']> {
  const run = runIn(text);
  const isWon = run && (yield* wins(level, { log: run.route, time: run.ticks }, share));
  return isWon ? { by: run.by, ticks: run.ticks } : undefined;
}

/** Takes a bounded time, whatever the level holds. The levels of a pack each get a `share` of it. */
export function* finishOf(text: string, level: Level, share = 1): Sliced<Finish> {
  const run = yield* provenRun(text, level, share);
  const slowness = 1 + crowdingOf(level).things / DOUBLING.things + level.tiles.length / DOUBLING.cells;
  const { verdict } = yield* checkLevel(level, { budget: Math.ceil((BUDGET.moves * share) / slowness) });
  return { run, verdict };
}

export const isFinished = ({ run, verdict }: Finish): boolean =>
  run !== undefined || verdict === 'finishable';
