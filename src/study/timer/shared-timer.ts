import type { Clock } from '../../core/clock.js';
import { causeOf, Failure } from '../../core/failure.js';
import type { Storage } from '../../storage/storage.js';
import type { Store } from '../../storage/store.js';
import { withLock } from '../../storage/lock.js';
import type { History } from '../history/history.js';
import { checkRestorable } from './restorable.js';
import { attend, skip, type TimerAction } from './rules/actions.js';
import { markAnnounced, pendingAnnouncement, type Announcement } from './rules/announcement.js';
import { nameOfAction, nameOfProgress, type TimerEvent } from './rules/events.js';
import { reckon, type Observation, type Reckoning } from './rules/machine-time.js';
import { statusOf, type Status } from './rules/status.js';
import { isInFocus, type Plan, type Timer } from './rules/timer.js';
import { isSamePhase, undo, type Transition } from './rules/undo.js';
import { createTimerStore } from './timer-store.js';

/** The background process, as the timer needs it. */
export interface Watcher {
  observe(now: number): Observation;
  /** False in the watcher itself, and once starting one has proved useless. */
  canStart(): boolean;
  /** Call it under the timer's lock. Throws a Failure. */
  start(now: number): void;
}

export interface TimerChange extends Transition {
  /** False if there was nothing to do. */
  applied: boolean;
  status: Status;
}

const needsWatcher = (timer: Timer): boolean =>
  timer.current.state === 'running' || pendingAnnouncement(timer) !== undefined;

/** The one timer that every pane, game and command shares through timer.json. */
export class SharedTimer {
  private readonly store: Store<Timer>;

  constructor(
    private readonly storage: Storage,
    private readonly clock: Clock,
    private readonly history: History,
    private readonly watcher: Watcher,
    readonly plan: () => Plan,
    /** Told of each change by the process that stored it, and so once. */
    private readonly onEvent: (event: TimerEvent) => void,
  ) {
    this.store = createTimerStore(storage);
  }

  /** The timer as it stands now: the same object until something happens. It writes and starts nothing. */
  read(): Timer {
    const stored = this.store.read();
    return stored.current.state === 'running' ? this.reckon(stored).timer : stored;
  }

  /** Changes whenever the timer is stored. */
  stamp(): string {
    return this.store.stamp();
  }

  status(): Status {
    return statusOf(this.read(), this.clock.now());
  }

  /** Like `read`, with what was learnt of the clock and the watcher. */
  reckon(stored = this.store.read()): Reckoning {
    return reckon(stored, this.watcher.observe(this.clock.now()), this.plan);
  }

  /** Cheap while nothing is due, so a screen calls it at every beat. Problems become notices. */
  keepUp(): void {
    const stored = this.store.read();
    const seen = needsWatcher(stored) ? this.reckon(stored) : undefined;
    if (stored.unlogged.length === 0 && (!seen || (seen.timer === stored && seen.isWatched))) return;
    // A new watcher would wipe out the old one's silence, which is the only proof of a sleep not yet stored.
    if (this.storeProgress()) this.ensureWatcher();
  }

  /** Stores what has happened by itself, and logs ended focuses. False, with a notice, if that failed. */
  storeProgress(): boolean {
    return (
      !this.hasProgress() || this.storage.notices.attempt(() => this.update((timer) => timer)) !== undefined
    );
  }

  /** Starts a watcher if the timer needs one and has none. */
  ensureWatcher(): void {
    const lacksWatcher = (): boolean => this.lacksWatcher(this.store.read());
    if (!lacksWatcher()) return;
    this.storage.notices.attempt(() =>
      this.locked(() => lacksWatcher() && this.watcher.start(this.clock.now())),
    );
  }

  /** Does what the user asked. Throws a Failure. */
  act(action: TimerAction): TimerChange {
    if (this.hasProgress()) this.update((timer) => timer);
    let transition!: Transition;
    this.update((before, at) => {
      const plan = this.plan();
      const after = action(before, at, plan);
      transition = { before, after, at };
      if (this.lacksWatcher(after)) this.watcher.start(at);
      return attend(after, at, plan);
    });
    const { before, after, at } = transition;
    const name = nameOfAction(before, after, action === skip);
    if (name) this.onEvent({ name, ...transition });
    return { ...transition, applied: after !== before, status: statusOf(after, at) };
  }

  /** For a change that is no sign of the user. Problems become notices. */
  adjust(action: TimerAction): void {
    this.storage.notices.attempt(() => this.update((timer, now) => action(timer, now, this.plan())));
  }

  /** For screens, where a file that cannot be written is a notice and not the end. */
  actOrNotify(action: TimerAction): TimerChange | undefined {
    return this.storage.notices.attempt(() => this.act(action));
  }

  /** Takes a change back. Undoing the result does it again. Throws a Failure, also if it is too late. */
  undo(change: Transition): TimerChange {
    const undone = this.act((timer, now, plan) => {
      const restored = undo(change)(timer, now, plan);
      // What history could not take is still in the timer, and then history may be unreadable too.
      if (restored !== timer)
        checkRestorable(change, () => [...this.history.sinceOrNone(0), ...timer.unlogged]);
      return restored;
    });
    if (!undone.applied) throw new Failure('The timer has moved on since.');
    const { current } = undone.after;
    if (!isInFocus(current) || isSamePhase(current, undone.before.current)) return undone;
    // Only after the timer holds the minutes again. If this is never reached, the next record replaces the old.
    this.storage.notices.attempt(() =>
      this.locked(
        () => isSamePhase(this.store.read().current, current) && this.history.removeWithin(current.stretches),
      ),
    );
    return undone;
  }

  /** What waits to be announced. Of all who ask, one gets it, and none while the timer cannot be written. */
  claimAnnouncement(): Announcement | undefined {
    if (!pendingAnnouncement(this.read())) return undefined;
    return this.storage.notices.attempt(() => {
      let claimed: Announcement | undefined;
      this.update((timer) => {
        claimed = pendingAnnouncement(timer);
        return markAnnounced(timer);
      });
      return claimed;
    });
  }

  /** By the file, so that a watcher stays for an end that could not be stored yet. */
  needsWatcher(): boolean {
    return needsWatcher(this.store.read());
  }

  /** Runs `work` while no other process can change the timer. Throws a Failure. */
  locked<T>(work: () => T): T {
    return withLock(this.store.path, work);
  }

  private hasProgress(): boolean {
    const stored = this.store.read();
    return stored.unlogged.length > 0 || this.read() !== stored;
  }

  private lacksWatcher(timer: Timer): boolean {
    return needsWatcher(timer) && this.watcher.canStart() && !this.reckon(timer).isWatched;
  }

  private update(change: (timer: Timer, now: number) => Timer): Timer {
    let progress!: Transition;
    const updated = this.store.update((stored) => {
      const seen = this.watcher.observe(this.clock.now());
      progress = { before: stored, after: reckon(stored, seen, this.plan).timer, at: seen.now };
      const timer = this.moveIntoHistory(change(progress.after, seen.now));
      return timer === stored ? stored : { ...timer, boot: seen.boot };
    });
    const name = nameOfProgress(progress.before, progress.after);
    if (name) this.onEvent({ name, ...progress });
    return updated;
  }

  /** History is written before the timer, and takes a session only once, so a kill between the two is harmless. */
  private moveIntoHistory(timer: Timer): Timer {
    if (timer.unlogged.length === 0) return timer;
    try {
      this.history.log(timer.unlogged);
      return { ...timer, unlogged: [] };
    } catch (error) {
      this.storage.notices.report(`${causeOf(error)} The focus is kept, and is logged once that is mended.`);
      return timer;
    }
  }
}
