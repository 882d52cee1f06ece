import { MINUTE_MS, type BreakPhase, type TimerConfig } from './timer.js';

const FOCUS_PER_BREAK = 5;
const SHORTEST_MINUTES = 5;
const LONGEST_MINUTES = 30;
const LONG_BREAK_EXTRA_MINUTES = 10;

/**
 * The length that the user has set, or else a fifth of the focus before it, in whole minutes from 5 to 30.
 * A long break has ten more. So 25 minutes earn 5 or 15, and 90 earn 18 or 28.
 */
export function breakLengthMs(phase: BreakPhase, focusedMs: number, config: TimerConfig): number {
  const earned = Math.round(focusedMs / FOCUS_PER_BREAK / MINUTE_MS);
  const minutes = Math.min(LONGEST_MINUTES, Math.max(SHORTEST_MINUTES, earned));
  const extra = phase === 'long-break' ? LONG_BREAK_EXTRA_MINUTES : 0;
  return config.lengthMs[phase] ?? (minutes + extra) * MINUTE_MS;
}
