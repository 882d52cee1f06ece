import * as v from 'valibot';
import type { Format } from '../../storage/format.js';
import type { Store } from '../../storage/store.js';
import { calendarOf } from '../history/rules/days.js';
import { tallyOf, type Stats, type Tally } from '../history/rules/stats.js';
import type { StudyData } from '../study-data.js';
import { isInFocus, LONGEST_PHASE_MS, type PhaseState, type Timer } from '../timer/rules/timer.js';
import { earnedBy, lastFocusOf } from './rules/earning.js';
import type { Reward } from './rules/rewards.js';
import { roomOf, shelvesOf, type Room, type Shelf } from './rules/room.js';

/** The ids of the rewards and shelves that the user has put away. */
type Choices = { hidden: string[] };

const FORMAT: Format<Choices> = {
  folder: 'data',
  name: 'album.json',
  version: 1,
  schema: v.object({ hidden: v.array(v.string()) }),
  empty: () => ({ hidden: [] }),
};

/** A break is under way, or waits to begin. */
const isBreak = (current: PhaseState): boolean =>
  current.state !== 'idle' && (current.phase === 'focus') === (current.state === 'finished');

/** Follows the record, and says what the café holds. Problems become notices. */
export class CafeProgress {
  /** It is the same object for as long as nothing in it changes. */
  room: Room = roomOf([], []);
  total: Tally = tallyOf([]);
  days: Stats['days'] = new Map();
  /** These two include what is put away. */
  earned: readonly Reward[] = [];
  shelves: readonly Shelf[] = [];
  /** What came at the start of this break. */
  arrived: readonly Reward[] = [];
  private readonly choices: Store<Choices>;
  /** How many rewards have had their arrival. */
  private announced?: number;
  private seen: { record?: string; choices?: Choices } = {};

  constructor(private readonly data: StudyData) {
    this.choices = data.storage.open(FORMAT);
  }

  isShown(id: string): boolean {
    return !this.choices.read().hidden.includes(id);
  }

  /** Puts a reward or a shelf away, or brings it back. */
  toggle(id: string): void {
    this.choices.updateOrRemember(({ hidden }) => ({
      hidden: hidden.includes(id) ? hidden.filter((other) => other !== id) : [...hidden, id],
    }));
  }

  /** Returns whether anything may have changed. Nothing new comes during a focus, whatever is added to the record. */
  check({ current }: Timer): boolean {
    const { room, arrived } = this;
    this.updateRoom(isInFocus(current));
    this.announced ??= isBreak(current) ? this.countBeforeLastFocus() : this.earned.length;
    this.announced = Math.min(this.announced, this.earned.length);
    if (isBreak(current) && this.announced < this.earned.length) {
      this.arrived = this.earned.slice(this.announced);
      this.announced = this.earned.length;
    } else {
      // Time that was taken out of the record may have taken some of them along.
      const still = isBreak(current) ? arrived.filter((reward) => this.earned.includes(reward)) : [];
      if (still.length < arrived.length) this.arrived = still;
    }
    return this.room !== room || this.arrived !== arrived;
  }

  /** With `holdsRecord`, the record is read only if it never has been. */
  updateRoom(holdsRecord = false): Room {
    const { clock, history, renames, settings, storage, totals } = this.data;
    const calendar = calendarOf(settings.read());
    const record =
      (holdsRecord && this.seen.record) ||
      `${history.stamp()} ${renames.stamp()} ${calendar.dayStartMinutes}`;
    const choices = this.choices.read();
    if (record === this.seen.record && choices === this.seen.choices) return this.room;
    const stats =
      record !== this.seen.record && storage.notices.attempt(() => totals.stats(clock.now(), calendar));
    if (stats) {
      this.total = stats.total;
      this.days = stats.days;
      this.earned = earnedBy(stats.total);
      this.shelves = shelvesOf(stats);
    }
    this.seen = { record, choices };
    return (this.room = roomOf(this.earned, this.shelves, choices.hidden));
  }

  /** A pane that is opened in a break still shows what the focus before it earned. */
  private countBeforeLastFocus(): number {
    const { clock, history } = this.data;
    const last = tallyOf(lastFocusOf(history.sinceOrNone(clock.now() - LONGEST_PHASE_MS)));
    const { focuses, focusMs } = this.total;
    return earnedBy({ focuses: focuses - last.focuses, focusMs: focusMs - last.focusMs }).length;
  }
}
