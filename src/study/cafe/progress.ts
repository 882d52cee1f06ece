import { calendarOf } from '../history/rules/days.js';
import type { StudyData } from '../study-data.js';
import { isInFocus, type Timer } from '../timer/rules/timer.js';
import { earnedBy } from './rules/earning.js';
import { roomOf, shelvesOf, type Room } from './rules/room.js';

/** Follows the record, and says what the café holds. Problems become notices. */
export class CafeProgress {
  /** It is the same object for as long as nothing in it changes. */
  room: Room = roomOf([], []);
  private seen?: string;

  constructor(private readonly data: StudyData) {}

  /** Returns whether the room may have changed. It never does during a focus, whatever is added to the record. */
  check(timer: Timer): boolean {
    const { clock, history, renames, settings, storage, totals } = this.data;
    if (this.seen !== undefined && isInFocus(timer.current)) return false;
    const seen = `${history.stamp()} ${renames.stamp()}`;
    if (seen === this.seen) return false;
    this.seen = seen;
    const stats = storage.notices.attempt(() => totals.stats(clock.now(), calendarOf(settings.read())));
    if (stats) this.room = roomOf(earnedBy(stats.total), shelvesOf(stats.projects));
    return true;
  }
}
