import { Failure } from '../../core/failure.js';
import { reportNotice } from '../../storage/notices.js';
import { spanText } from '../timer/rules/duration.js';
import { readHistory } from './history-files.js';
import { dayStart } from './rules/days.js';
import { dayIn, tallyDays, type LoggedSession } from './rules/stats.js';

/** For screens, where history that cannot be read is a notice and not the end. */
export function historyOrNone(since: number): LoggedSession[] {
  try {
    return readHistory(since);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    reportNotice(error.message);
    return [];
  }
}

/** Such as `today 1 h 15`. */
export function todayText(sessions: readonly LoggedSession[], now: number): string {
  return `today ${spanText(dayIn(tallyDays(sessions), dayStart(now)).focusMs)}`;
}
