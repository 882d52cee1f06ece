import { spanText } from '../../timer/rules/duration.js';
import { dayStart } from './days.js';
import { dayIn, tallyDays, type LoggedSession } from './stats.js';

/** Such as `today 1 h 15`. */
export function todayText(sessions: readonly LoggedSession[], now: number): string {
  return `today ${spanText(dayIn(tallyDays(sessions), dayStart(now)).focusMs)}`;
}
