import * as v from 'valibot';
import { wholeNumber } from '../../../../arcade/rules/bounds.js';
import { MOST_REPLAYED } from '../../../../arcade/rules/match.js';
import type { Rules } from '../../../../arcade/rules/rules.js';
import { setStatus } from '../combat.js';
import { heldRun, applyAction } from '../controls.js';
import { RULES_VERSION, SLOW_PACE, TICKS_PER_SECOND } from '../feel.js';
import type { HopState } from '../rules.js';
import { ACTIONS, emit, type HopAction, type HopEvent, type Simulation } from '../state.js';
import { respawn, step } from '../step.js';
import { createWorld } from '../world.js';
import { COURSE_VERSION, draftLevel } from './stretch.js';

/** How long the hero cheers at a flag. */
export const CHEER_TICKS = 50;
/** Added at a flag, times the stretch's number. */
export const STRETCH_POINTS = 100;
const DraftSchema = wholeNumber(0, 255);

/** `level` and `world` are those of the stretch under way, whose own ticks count from 0. */
export interface EndlessRun extends HopState {
  seed: string;
  stretch: number;
  tick: number;
  /** Ticks since this stretch's flag. */
  cheered: number;
  /** The stars found in earlier stretches. */
  stars: number;
}

/**
 * An action that is a number starts that draft of the next stretch. The search that chose the draft runs
 * outside the rules, so a save or a code replays without a search, and the same even if the checker has
 * changed.
 */
export type RunAction = HopAction | 'retire' | number;

export const awaitsStretch = ({ world, cheered }: EndlessRun): boolean =>
  world.status === 'won' && cheered >= CHEER_TICKS;

/** Timed powers and keys stay behind. A latched run ends, but a key that is still held goes on running. */
function goOn(run: EndlessRun, draft: number): HopEvent[] {
  const { lives, coins, score, assists, assisted, gear, hero, stars } = run.world;
  run.level = draftLevel(run.seed, ++run.stretch, draft);
  run.world = {
    ...createWorld(run.level),
    lives,
    coins,
    score,
    assists,
    assisted,
    gear: { ...gear, powers: {} },
  };
  Object.assign(run.world.hero, {
    holdsLeft: hero.holdsLeft,
    holdsRight: hero.holdsRight,
    run: heldRun(hero),
  });
  run.stars += stars.length;
  run.cheered = 0;
  return [{ type: 'respawn', ...run.level.start, kind: 'stretch' }];
}

function end(sim: Simulation): void {
  setStatus(sim.world, 'lost');
  emit(sim, 'lost', sim.world.hero);
}

function tick(run: EndlessRun): HopEvent[] {
  const { level, world } = run;
  const wasWon = world.status === 'won';
  const events = step(level, world, []);
  if (wasWon) run.cheered++;
  else if (world.status === 'won') world.score += STRETCH_POINTS * run.stretch;
  // A longer run could not be continued, so it ends while its score can still be kept.
  if (++run.tick === MOST_REPLAYED) end({ level, world, events });
  return events;
}

export const endlessRules: Rules<EndlessRun, RunAction, HopEvent> = {
  version: RULES_VERSION,
  fingerprint: COURSE_VERSION,
  tickMs: 1000 / TICKS_PER_SECOND,
  actionSchema: v.union([v.picklist([...ACTIONS, 'retire']), DraftSchema]),
  start({ seed, choices }) {
    const level = draftLevel(seed, 1, v.parse(DraftSchema, choices?.draft));
    return { level, world: createWorld(level), seed, stretch: 1, tick: 0, cheered: 0, stars: 0 };
  },
  timeOf: (run) => run.tick,
  act(run, action) {
    if (typeof action === 'number') return awaitsStretch(run) ? goOn(run, action) : undefined;
    const sim: Simulation = { level: run.level, world: run.world, events: [] };
    if (action === 'retire') end(sim);
    else if (action !== 'toCheckpoint') applyAction(sim, action);
    // Unlike in a single level it gives back no lives, or no run would end.
    else if (run.world.status !== 'won') respawn(sim);
    return sim.events;
  },
  advance(run, time) {
    const events: HopEvent[] = [];
    while (run.tick < time && run.world.status !== 'lost') events.push(...tick(run));
    return events;
  },
  outcome: ({ world: { status, score, assisted } }) => (status === 'lost' ? { score, assisted } : undefined),
  paceOf: ({ world }) => (world.assists.includes('slowSpeed') ? SLOW_PACE : 1),
  hasBegun: ({ world }) => world.score > 0,
  savePoint: (run) => run.tick,
  tally: ({ world }) => world.score,
  continuing: () => 'toCheckpoint',
};
