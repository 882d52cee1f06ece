import * as v from 'valibot';
import { hasMissed, phaseLength, stickLength, verdictOf } from './motion.js';
import { pillarAfter, pillarAt, type Pillar, type Verdict } from './pillars.js';
import { CROSSINGS_KEPT, type BridgeState } from './state.js';

/** `suspend` is for a pause, in which a release would be missed: the stick waits for another press. */
export const ActionSchema = v.picklist(['press', 'release', 'suspend']);
export type BridgeAction = v.InferOutput<typeof ActionSchema>;

export type BridgeEvent =
  | { kind: 'landed'; verdict: Verdict; points: number; pillar: Pillar }
  | { kind: 'arrived' }
  | { kind: 'fell' };

/** Moves the clock on. Each phase begins when the last one ended, however late it is noticed. */
export function advance(state: BridgeState, now: number): BridgeEvent[] {
  const events: BridgeEvent[] = [];
  while (!state.over && state.since + phaseLength(state) <= now) events.push(...endPhase(state));
  state.now = state.over ? state.since + phaseLength(state) : Math.max(state.now, now);
  return events;
}

export function act(state: BridgeState, action: BridgeAction): BridgeEvent[] | undefined {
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
  state.next = pillarAt(state.next, state.since);
  const verdict = verdictOf(state);
  state.streak = verdict === 'perfect' ? state.streak + 1 : 0;
  if (verdict === 'perfect') state.perfects++;
  const points = hasMissed(state) ? 0 : 1 + state.streak;
  state.score += points;
  return { kind: 'landed', verdict, points, pillar: state.next };
}

function stepOff(state: BridgeState): BridgeEvent {
  if (hasMissed(state)) {
    state.phase = 'falling';
    return { kind: 'fell' };
  }
  state.phase = 'transitioning';
  state.crossings++;
  state.behind = [...state.behind, { pillar: state.here, stick: state.stick }].slice(-CROSSINGS_KEPT);
  state.here = state.next;
  state.next = pillarAfter(state.here, state.random, state.mode === 'rising', state.crossings);
  state.stick = 0;
  return { kind: 'arrived' };
}
