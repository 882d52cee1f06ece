import { phaseLength, stickLength, verdictOf } from './motion.js';
import { pillarAfter, pillarAt, type Pillar, type Verdict } from './pillars.js';
import { CROSSINGS_KEPT, type BridgeState } from './state.js';

/** `suspend` is for a pause, in which a release would be missed: the stick waits for another press. */
export type BridgeAction = 'press' | 'release' | 'suspend';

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

/** Applies an action made at `time`, which may be a little before the latest frame. */
export function act(state: BridgeState, action: BridgeAction, time: number): BridgeEvent[] {
  const events = advance(state, time);
  if (state.over) return events;
  const at = Math.max(time, state.since);
  if (state.phase === 'stretching' || (state.phase === 'waiting' && action === 'press')) {
    if (action === 'press' && state.held) return events;
    state.stick = stickLength(state, at);
    state.since = at;
    state.phase = action === 'release' ? 'turning' : 'stretching';
  }
  state.held = action === 'press';
  return events;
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
  const points = verdict === 'short' || verdict === 'long' ? 0 : 1 + state.streak;
  state.score += points;
  return { kind: 'landed', verdict, points, pillar: state.next };
}

function stepOff(state: BridgeState): BridgeEvent {
  const verdict = verdictOf(state);
  if (verdict === 'short' || verdict === 'long') {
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
