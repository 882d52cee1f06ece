export type Phase = 'focus' | 'break' | 'long-break';

/** Two instants, in milliseconds since the epoch, between which the clock ran. */
export type Stretch = [from: number, to: number];

/** A focus phase as history keeps it. Its first instant identifies it. */
export interface Session {
  stretches: Stretch[];
  /** It ran to its end. One that was cut short adds its minutes, but is not counted as a session. */
  finished: boolean;
  task: string | null;
}

interface Begun {
  phase: Phase;
  lengthMs: number;
  stretches: Stretch[];
}

export type Running = Begun & { state: 'running'; since: number; automatic: boolean };
export type Paused = Begun & { state: 'paused'; bySleep: boolean };
export type Current = { state: 'idle' } | Running | Paused | { state: 'finished'; phase: Phase; at: number };

export interface Ending {
  phase: Phase;
  next: Phase;
  nextHasStarted: boolean;
  task: string | null;
}

export interface Timer {
  current: Current;
  /** Focus phases ended or skipped since the timer was last idle. */
  focusesEnded: number;
  /** The length of focus that was ordered in the café. It holds until the timer is stopped. */
  orderMs: number | null;
  task: string | null;
  /** Someone has been here since a focus phase last started by itself. */
  attended: boolean;
  unlogged: Session[];
  unannounced: Ending | null;
}

/** What the rules need to know of the settings and the todo list. */
export interface Plan {
  lengthMs: Record<Phase, number>;
  autoStartBreaks: boolean;
  autoStartFocus: boolean;
  isOpenTask(text: string): boolean;
}

export const MINUTE_MS = 60_000;
export const FOCUSES_IN_CYCLE = 4;
export const LONGEST_PHASE_MS = 12 * 60 * MINUTE_MS;
export const PHASE_NAMES: Record<Phase, string> = {
  focus: 'Focus',
  break: 'Break',
  'long-break': 'Long break',
};

/** After this long between phases, the next one begins a new cycle. */
const CYCLE_LAPSES_MS = 4 * 60 * MINUTE_MS;

export const idleTimer = (): Timer => ({
  current: { state: 'idle' },
  focusesEnded: 0,
  orderMs: null,
  task: null,
  attended: true,
  unlogged: [],
  unannounced: null,
});

export const isBegun = (current: Current): current is Running | Paused =>
  current.state === 'running' || current.state === 'paused';

export const totalMs = (stretches: readonly Stretch[]): number =>
  stretches.reduce((sum, stretch) => sum + stretch[1] - stretch[0], 0);

export const endsAt = (run: Running): number => run.since + run.lengthMs - totalMs(run.stretches);

export function stretchesUntil(begun: Running | Paused, now: number): Stretch[] {
  if (begun.state === 'paused' || now <= begun.since) return begun.stretches;
  return [...begun.stretches, [begun.since, Math.min(now, endsAt(begun))]];
}

export function remainingMs(current: Current, now: number): number {
  return isBegun(current) ? current.lengthMs - totalMs(stretchesUntil(current, now)) : 0;
}

export function breakAfter(focusesEnded: number): Phase {
  return focusesEnded > 0 && focusesEnded % FOCUSES_IN_CYCLE === 0 ? 'long-break' : 'break';
}

export function hasLapsed({ current }: Timer, now: number): boolean {
  return current.state === 'finished' && now - current.at > CYCLE_LAPSES_MS;
}

export function nextPhase(timer: Timer, now: number): Phase {
  const { current, focusesEnded } = timer;
  if (current.state === 'idle' || current.phase !== 'focus' || hasLapsed(timer, now)) return 'focus';
  return breakAfter(isBegun(current) ? focusesEnded + 1 : focusesEnded);
}

/** Which focus of the cycle, from 1, is under way or was the last to end. */
export function roundOf({ current, focusesEnded }: Timer): number {
  const inFocus = isBegun(current) && current.phase === 'focus';
  return (Math.max(0, inFocus ? focusesEnded : focusesEnded - 1) % FOCUSES_IN_CYCLE) + 1;
}
