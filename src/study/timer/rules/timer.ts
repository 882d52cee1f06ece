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
  /** More time for a focus that had ended. It adds minutes, but no session and no step of the cycle. */
  isExtra: boolean;
}

export type Running = Begun & { state: 'running'; since: number; automatic: boolean };
export type Paused = Begun & { state: 'paused'; bySleep: boolean; announced: boolean };
export type Current = { state: 'idle' } | Running | Paused | { state: 'finished'; phase: Phase; at: number };

export interface Ending {
  phase: Phase;
  next: Phase;
  nextHasStarted: boolean;
  task: string | null;
}

/** When a machine started, by its clock as that was set at the time of asking. */
export interface Boot {
  host: string;
  at: number;
}

export interface Timer {
  current: Current;
  /** Focus phases that ran to their end since the timer was last idle. */
  focusesEnded: number;
  /** The length of focus that was ordered in the café. It holds until the timer is stopped. */
  orderMs: number | null;
  task: string | null;
  /** Someone has been here since a focus phase last started by itself. */
  attended: boolean;
  unlogged: Session[];
  unannounced: Ending | null;
  /** As it was when the timer was stored. It shows whether the clock has been set since. */
  boot: Boot | null;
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
  boot: null,
});

export const isBegun = (current: Current): current is Running | Paused =>
  current.state === 'running' || current.state === 'paused';

export const isInFocus = (current: Current): current is (Running | Paused) & { phase: 'focus' } =>
  isBegun(current) && current.phase === 'focus';

/** The first instant of a phase, which identifies it. */
export const startOf = (begun: Running | Paused): number | undefined =>
  begun.stretches[0]?.[0] ?? (begun.state === 'running' ? begun.since : undefined);

/** A focus is under way that will be a step of the cycle if it runs to its end. */
export const isCounting = (current: Current): boolean => isInFocus(current) && !current.isExtra;

export const totalMs = (stretches: readonly Stretch[]): number =>
  stretches.reduce((sum, stretch) => sum + stretch[1] - stretch[0], 0);

export const endsAt = (run: Running): number => run.since + run.lengthMs - totalMs(run.stretches);

export function stretchesUntil(begun: Running | Paused, now: number): Stretch[] {
  if (begun.state === 'paused') return begun.stretches;
  const until = Math.min(now, endsAt(begun));
  return until > begun.since ? [...begun.stretches, [begun.since, until]] : begun.stretches;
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
  return breakAfter(isCounting(current) ? focusesEnded + 1 : focusesEnded);
}

/** Which focus of the cycle, from 1, is under way or was the last to end. */
export function roundOf({ current, focusesEnded }: Timer): number {
  return (Math.max(0, isCounting(current) ? focusesEnded : focusesEnded - 1) % FOCUSES_IN_CYCLE) + 1;
}
