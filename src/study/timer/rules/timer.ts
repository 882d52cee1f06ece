import { sumBy } from '../../../core/sum.js';

export type BreakPhase = 'break' | 'long-break';
export type Phase = 'focus' | BreakPhase;

/** In milliseconds, or `open` for a stopwatch: a focus that counts up until it is ended. */
export type FocusLength = number | 'open';

/** Two instants, in milliseconds since the epoch, between which the clock ran. */
export type Stretch = [from: number, to: number];

/** A focus, or the part of one that went to one task, as history keeps it. Its first instant identifies it. */
export interface FocusEntry {
  stretches: Stretch[];
  /** The focus ran to its end and this is its main part, so it counts as one focus. Others add only minutes. */
  finished: boolean;
  task: string | null;
  /** The name by which the user edits it. That is stored only once the entry is moved; until then its start gives it. */
  id?: string;
  /** What the user wrote about it. */
  note?: string;
  /** The tags that it had in the program from which it was imported. */
  tags?: string[];
}

/** How much of a focus went to a task before another was picked. */
export interface TaskShare {
  task: string | null;
  ms: number;
}

interface PhaseProgress {
  phase: Phase;
  lengthMs: number;
  stretches: Stretch[];
  /** More time for a focus that had ended. It adds minutes, but no focus and no step of the cycle. */
  isExtra: boolean;
  /** It has no end of its own, and `lengthMs` is the longest that a phase can have. That is overtime if it is extra, and else a stopwatch. */
  countsUp: boolean;
}

export type Running = PhaseProgress & { state: 'running'; since: number; automatic: boolean };
export type Paused = PhaseProgress & { state: 'paused'; bySleep: boolean; announced: boolean };
export type PhaseState =
  { state: 'idle' } | Running | Paused | { state: 'finished'; phase: Phase; at: number };

export interface PhaseEnd {
  phase: Phase;
  next: Phase;
  nextHasStarted: boolean;
  hasOvertime?: boolean;
  task: string | null;
}

/** When a machine started, worked out as its clock less its uptime. So `at` moves if the clock is set. */
export interface BootInfo {
  host: string;
  at: number;
  /** How long it has slept in all since then, where the system tells that. Elsewhere this does not grow. */
  sleptMs?: number;
}

export interface Timer {
  current: PhaseState;
  /** Focus phases that ran to their end since the timer was last idle. */
  focusesEnded: number;
  /** The focuses before a long break, as that was set when the last one began. */
  cycleLength: number;
  /** The length of focus that was ordered in the café. It holds until the timer is stopped. */
  orderMs: number | null;
  /** The length with which the last phase began, before any time was added. */
  plannedMs: number | null;
  /** The time of the last focus that ended, with any extra time. The break grows with it. */
  focusedMs: number;
  task: string | null;
  /** The tasks that the focus under way had before this one, in order. */
  earlierTasks: TaskShare[];
  /** The user has been here since a focus last started by itself. If not, no further focus starts by itself. */
  attended: boolean;
  /** Entries that have not been written to history yet. */
  unlogged: FocusEntry[];
  /** An overtime that ran long, or a stopwatch that nobody ended, as it was logged, until the user has said how much of it to keep. */
  longOvertime: FocusEntry[];
  unannounced: PhaseEnd | null;
  /** The boot time as it was seen when the timer was stored. It shows whether the clock has been set since. */
  boot: BootInfo | null;
}

/** What the rules need to know of the settings and the todo list. */
export interface TimerConfig {
  /** A break that has no length grows with the focus. */
  lengthMs: { focus: number } & Partial<Record<BreakPhase, number>>;
  /** The usual order is the stopwatch. */
  isUsuallyOpen?: boolean;
  autoStartBreaks: boolean;
  autoStartFocus: boolean;
  cycleLength: number;
  overtime: boolean;
  /** The task as it reads now, or null if it is no longer to be done. */
  openTask(text: string): string | null;
}

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const USUAL_CYCLE_LENGTH = 4;
/** Overtime of this length may have running on while nobody was there, which only the user knows. */
export const LONG_OVERTIME_MS = 30 * MINUTE_MS;
/** A stopwatch that ran for as long as the shortest drink counts as a finished focus. */
export const FINISHED_STOPWATCH_MS = 10 * MINUTE_MS;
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
  cycleLength: USUAL_CYCLE_LENGTH,
  orderMs: null,
  plannedMs: null,
  focusedMs: 0,
  task: null,
  earlierTasks: [],
  attended: true,
  unlogged: [],
  longOvertime: [],
  unannounced: null,
  boot: null,
});

export const isUnderWay = (current: PhaseState): current is Running | Paused =>
  current.state === 'running' || current.state === 'paused';

export const isInFocus = (current: PhaseState): current is (Running | Paused) & { phase: 'focus' } =>
  isUnderWay(current) && current.phase === 'focus';

/** What a phase keeps when it is paused or resumed. */
export function phaseProgress({
  phase,
  lengthMs,
  stretches,
  isExtra,
  countsUp,
}: PhaseProgress): PhaseProgress {
  return { phase, lengthMs, stretches, isExtra, countsUp };
}

export const countsUp = (current: PhaseState): boolean => isUnderWay(current) && current.countsUp;

export const isOvertime = (current: PhaseState): boolean =>
  isUnderWay(current) && current.countsUp && current.isExtra;

export const isStopwatch = (current: PhaseState): boolean => countsUp(current) && !isOvertime(current);

/** The length of a focus that is begun without one. */
export const orderedLength = ({ orderMs }: Timer, config: TimerConfig): FocusLength =>
  orderMs ?? (config.isUsuallyOpen ? 'open' : config.lengthMs.focus);

/** The first instant of a phase, which identifies it. */
export const phaseStartOf = (active: Running | Paused): number | undefined =>
  active.stretches[0]?.[0] ?? (active.state === 'running' ? active.since : undefined);

/** A focus is under way that will be a step of the cycle if it runs to its end. */
export const isCounting = (current: PhaseState): boolean => isInFocus(current) && !current.isExtra;

export const totalMs = (stretches: readonly Stretch[]): number =>
  sumBy(stretches, (stretch) => stretch[1] - stretch[0]);

export const endsAt = (running: Running): number =>
  running.since + running.lengthMs - totalMs(running.stretches);

export function stretchesUntil(active: Running | Paused, now: number): Stretch[] {
  if (active.state === 'paused') return active.stretches;
  const until = Math.min(now, endsAt(active));
  return until > active.since ? [...active.stretches, [active.since, until]] : active.stretches;
}

/** The time so far of the focus under way, if there is one. */
export const focusedUntil = ({ current }: Timer, now: number): Stretch[] =>
  isInFocus(current) ? stretchesUntil(current, now) : [];

export const elapsedMs = (current: PhaseState, now: number): number =>
  isUnderWay(current) ? totalMs(stretchesUntil(current, now)) : 0;

/** A phase that counts up has none. */
export function remainingMs(current: PhaseState, now: number): number {
  return isUnderWay(current) && !current.countsUp ? current.lengthMs - elapsedMs(current, now) : 0;
}

/** Whether the phase, if it ended now, would count as a finished focus. */
export function isFinishedFocus(current: PhaseState, now: number): boolean {
  if (!isInFocus(current) || current.isExtra) return false;
  return elapsedMs(current, now) >= (current.countsUp ? FINISHED_STOPWATCH_MS : current.lengthMs);
}

export function breakAfter(focusesEnded: number, cycleLength: number): BreakPhase {
  return focusesEnded > 0 && focusesEnded % cycleLength === 0 ? 'long-break' : 'break';
}

export function hasLapsed({ current }: Timer, now: number): boolean {
  return current.state === 'finished' && now - current.at > CYCLE_LAPSES_MS;
}

export function nextPhase(timer: Timer, now: number): Phase {
  const { current, focusesEnded } = timer;
  if (current.state === 'idle' || current.phase !== 'focus' || hasLapsed(timer, now)) return 'focus';
  return breakAfter(isCounting(current) ? focusesEnded + 1 : focusesEnded, timer.cycleLength);
}

/** Which focus of the cycle, from 1, is under way or was the last to end. */
export function roundOf({ current, focusesEnded, cycleLength }: Timer): number {
  return (Math.max(0, isCounting(current) ? focusesEnded : focusesEnded - 1) % cycleLength) + 1;
}
