import * as v from 'valibot';
import { Count } from '../../../arcade/rules/bounds.js';
import { gapAfter, REACH, type Land } from './lands.js';
import { bumpAhead, hasMissed, phaseLength, positionsOf, stickLength, verdictOf } from './motion.js';
import { pillarAfter, pillarAt, rightOf, type Pillar, type Verdict } from './pillars.js';
import { CROSSINGS_KEPT, type BridgeState } from './state.js';

/** `suspend` is for a pause, in which a release would be missed: the stick waits for another press. */
export const ActionSchema = v.picklist(['press', 'release', 'suspend', 'guide']);
export type BridgeAction = v.InferOutput<typeof ActionSchema>;

/** `honey` tells a continued round how much honey the player has by now. */
export const AdventureActionSchema = v.union([
  ActionSchema,
  v.picklist(['under', 'up', 'retry', 'finish']),
  v.object({ honey: Count }),
]);
export type AdventureAction = v.InferOutput<typeof AdventureActionSchema>;

/** A gap that the hero has crossed, as missions see it. */
export interface Crossing {
  /** The run's crossings, score and perfects in a row, with this one. */
  number: number;
  score: number;
  streak: number;
  /** From the tip of the stick to the nearer edge of the pillar. */
  margin: number;
  hasDrifted: boolean;
  land?: Land;
  drops: number;
  hadWasp: boolean;
}

export type BridgeEvent =
  | { kind: 'landed'; verdict: Verdict; points: number; pillar: Pillar }
  | { kind: 'gathered'; at: number }
  | { kind: 'arrived'; crossing: Crossing }
  | { kind: 'fell' | 'bumped' | 'flipped' | 'revived' };

/** Moves the clock on. Each phase begins when the last one ended, however late it is noticed. */
export function advance(state: BridgeState, now: number): BridgeEvent[] {
  const events: BridgeEvent[] = [];
  while (!state.over && state.since + phaseLength(state) <= now)
    events.push(...gather(state, now), ...endPhase(state));
  // The adventure's clock runs on, for its second chance.
  state.now = state.over && !state.adventure ? state.since + phaseLength(state) : Math.max(state.now, now);
  return [...events, ...gather(state, now)];
}

/** Takes the drops that the hero has passed under the stick, by this time. */
function gather(state: BridgeState, now: number): BridgeEvent[] {
  const { adventure } = state;
  if (!adventure?.isUnder || state.phase !== 'walking') return [];
  const { gap, flippedAt } = adventure;
  const { heroX } = positionsOf({ ...state, now });
  const taken = gap.drops.filter((at) => at + REACH.drop >= flippedAt && at - REACH.drop <= heroX);
  gap.drops = gap.drops.filter((at) => !taken.includes(at));
  adventure.honey += taken.length;
  adventure.gathered += taken.length;
  adventure.carried += taken.length;
  return taken.map((at) => ({ kind: 'gathered', at }));
}

export function act(state: BridgeState, action: BridgeAction): BridgeEvent[] | undefined {
  if (action === 'guide') return state.isGuided ? undefined : ((state.isGuided = true), []);
  const drops = action === 'release' && state.phase === 'stretching';
  if (state.held === (action === 'press') && !drops) return undefined;
  if (state.phase === 'stretching' || (state.phase === 'waiting' && action === 'press')) {
    state.stick = stickLength(state);
    state.since = state.now;
    state.phase = drops ? 'turning' : 'stretching';
  }
  state.held = action === 'press';
  return [];
}

function endPhase(state: BridgeState): BridgeEvent[] {
  if (state.phase === 'falling') {
    state.over = true;
    return [];
  }
  state.since += phaseLength(state);
  if (state.phase === 'turning') return [land(state)];
  if (state.phase === 'walking') return [stepOff(state)];
  // A press that came a moment early is not lost.
  state.phase = state.held ? 'stretching' : 'waiting';
  return [];
}

function land(state: BridgeState): BridgeEvent {
  state.phase = 'walking';
  state.hasDrifted = state.next.drift !== null;
  state.next = pillarAt(state.next, state.since);
  const verdict = verdictOf(state);
  state.streak = verdict === 'perfect' ? state.streak + 1 : 0;
  if (verdict === 'perfect') state.perfects++;
  const points = hasMissed(state) ? 0 : 1 + state.streak;
  state.score += points;
  return { kind: 'landed', verdict, points, pillar: state.next };
}

function crossingOf({
  crossings,
  score,
  streak,
  here,
  next,
  stick,
  hasDrifted = false,
  adventure,
}: BridgeState): Crossing {
  const tip = rightOf(here) + stick;
  return {
    number: crossings,
    score,
    streak,
    margin: Math.min(tip - next.left, rightOf(next) - tip),
    hasDrifted,
    land: adventure?.gap.land,
    drops: adventure?.carried ?? 0,
    hadWasp: adventure?.gap.wasp !== undefined,
  };
}

function stepOff(state: BridgeState): BridgeEvent {
  if (hasMissed(state)) {
    state.phase = 'falling';
    return { kind: 'fell' };
  }
  const { adventure } = state;
  const bump = bumpAhead(state);
  if (adventure && bump) {
    // The points came as the stick landed, but he has not crossed.
    Object.assign(state, {
      phase: 'falling',
      score: state.score - 1 - state.streak,
      perfects: state.perfects - Math.sign(state.streak),
      streak: 0,
    });
    adventure.bumped = bump.into;
    return { kind: 'bumped' };
  }
  state.phase = 'transitioning';
  state.crossings++;
  const crossing = crossingOf(state);
  state.behind = [...state.behind, { pillar: state.here, stick: state.stick }].slice(-CROSSINGS_KEPT);
  state.here = state.next;
  const { here, random, crossings, since } = state;
  if (adventure) {
    const { only, skipped } = adventure;
    [state.next, adventure.gap] = gapAfter(here, random, {
      crossings: skipped + crossings,
      now: since,
      only,
    });
    adventure.carried = 0;
  } else state.next = pillarAfter(here, random, state.mode === 'rising', crossings);
  state.stick = 0;
  return { kind: 'arrived', crossing };
}
