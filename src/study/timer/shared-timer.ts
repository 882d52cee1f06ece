import type { Clock } from '../../core/clock.js';
import { causeOf, Failure } from '../../core/failure.js';
import type { Storage } from '../../storage/storage.js';
import type { Store } from '../../storage/store.js';
import { withLock } from '../../storage/lock.js';
import type { History } from '../history/history.js';
import { checkRestorable } from './restorable.js';
import { markAttended, skip, type TimerAction } from './rules/actions.js';
import { markAnnounced, pendingAnnouncement, type Announcement } from './rules/announcement.js';
import { eventOfAction, eventOfProgress, type TimerEvent } from './rules/events.js';
import { bringUpToDate, type MachineReading, type TimerUpdate } from './rules/machine-time.js';
import { statusOf, type TimerStatus } from './rules/status.js';
import { isInFocus, type TimerConfig, type Timer } from './rules/timer.js';
import { discardedBy, isSamePhase, undo, type Transition } from './rules/undo.js';
import { timerFormat } from './timer-store.js';

/** The background process, as the timer needs it. */
export interface Watcher {
  observe(now: number): MachineReading;
  /** False in the watcher itself, and once starting one has proved useless. */
  canStart(): boolean;
  /** Call it under the timer's lock. Throws a Failure. */
  start(now: number): void;
}

export interface TimerChange extends Transition {
  /** False if there was nothing to do. */
  applied: boolean;
  status: TimerStatus;
}

const needsWatcher = (timer: Timer): boolean =>
  timer.current.state === 'running' || pendingAnnouncement(timer) !== undefined;

/** The one timer that every pane, game and command on this machine shares through its timer.json. */
export class SharedTimer {
  private readonly store: Store<Timer>;

  constructor(
    private readonly storage: Storage,
    private readonly clock: Clock,
    private readonly history: History,
    private readonly watcher: Watcher,
    readonly config: () => TimerConfig,
    /** Called once for each change, in the process that stored it. */
    private readonly onEvent: (event: TimerEvent) => void,
  ) {
    this.store = storage.open(timerFormat(storage));
  }

  /** The timer as it stands now, which is the same object until something happens. It writes and starts nothing. */
  read(): Timer {
    const stored = this.store.read();
    return stored.current.state === 'running' ? this.inspect(stored).timer : stored;
  }

  /** Changes whenever the timer is stored. */
  stamp(): string {
    return this.store.stamp();
  }

  status(): TimerStatus {
    return statusOf(this.read(), this.clock.now());
  }

  /** Like `read`, with what was learnt of the clock and the watcher. */
  inspect(stored = this.store.read()): TimerUpdate {
    return bringUpToDate(stored, this.watcher.observe(this.clock.now()), this.config);
  }

  /**
   * Stores what has happened by itself, and starts a watcher if one is missing. It is cheap while nothing is due,
   * so screens call it all the time. Problems become notices.
   */
  sync(): void {
    const stored = this.store.read();
    const seen = needsWatcher(stored) ? this.inspect(stored) : undefined;
    if (stored.unlogged.length === 0 && (!seen || (seen.timer === stored && seen.isWatched))) return;
    // Store first: a new watcher overwrites the old one's last sign of life, which is the only proof of a sleep.
    if (this.storeProgress()) this.ensureWatcher();
  }

  /** Stores what has happened by itself, and logs ended focuses. False, with a notice, if that failed. */
  storeProgress(): boolean {
    return (
      !this.hasProgress() || this.storage.notices.attempt(() => this.write((timer) => timer)) !== undefined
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

  /** Does what the user asked. `agoMs` tells the hook of an action that reaches into the past. Throws a Failure. */
  act(action: TimerAction, agoMs?: number): TimerChange {
    if (this.hasProgress()) this.write((timer) => timer);
    let transition!: Transition;
    this.write((before, at) => {
      const config = this.config();
      const after = action(before, at, config);
      transition = { before, after, at };
      if (this.lacksWatcher(after)) this.watcher.start(at);
      return markAttended(after, at, config);
    });
    const { before, after, at } = transition;
    const name = eventOfAction(before, after, action === skip);
    if (name) this.onEvent({ name, ...transition, agoMs });
    return { ...transition, applied: after !== before, status: statusOf(after, at) };
  }

  /** Like `act`, but the change runs no hook and is no sign that the user is there. Problems become notices. */
  adjust(action: TimerAction): void {
    this.storage.notices.attempt(() => this.write((timer, now) => action(timer, now, this.config())));
  }

  /** Like `act`, for screens: a failure becomes a notice. */
  actOrNotify(action: TimerAction): TimerChange | undefined {
    return this.storage.notices.attempt(() => this.act(action));
  }

  /** Takes a change back. Undoing the result does it again. Throws a Failure, also if it is too late. */
  undo(change: Transition): TimerChange {
    const acted = this.act((timer, now, config) => {
      const restored = undo(change)(timer, now, config);
      // Entries that could not be written to history are still in `unlogged`.
      if (restored !== timer)
        checkRestorable(change, () => [...this.history.sinceOrNone(0), ...timer.unlogged]);
      return restored;
    });
    if (!acted.applied) throw new Failure('The timer has moved on since.');
    const undone = { ...acted, discarded: discardedBy(change) };
    const { current } = undone.after;
    if (!isInFocus(current) || isSamePhase(current, undone.before.current)) return undone;
    // The entries are removed only now that the timer holds their time. If we are killed first, nothing is counted
    // twice, because the focus replaces them when it is logged again.
    this.storage.notices.attempt(() =>
      this.locked(
        () => isSamePhase(this.store.read().current, current) && this.history.removeWithin(current.stretches),
      ),
    );
    return undone;
  }

  /** Takes what waits to be announced. Only one process gets it, and none does while the timer cannot be written. */
  claimAnnouncement(): Announcement | undefined {
    if (!pendingAnnouncement(this.read())) return undefined;
    return this.storage.notices.attempt(() => {
      let claimed: Announcement | undefined;
      this.write((timer) => {
        claimed = pendingAnnouncement(timer);
        return markAnnounced(timer);
      });
      return claimed;
    });
  }

  /** It goes by the stored timer, so the watcher stays until the end of a phase has been written. */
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
    return needsWatcher(timer) && this.watcher.canStart() && !this.inspect(timer).isWatched;
  }

  private write(change: (timer: Timer, now: number) => Timer): Timer {
    let progress!: Transition;
    const updated = this.store.update((stored) => {
      const seen = this.watcher.observe(this.clock.now());
      progress = { before: stored, after: bringUpToDate(stored, seen, this.config).timer, at: seen.now };
      const timer = this.moveIntoHistory(change(progress.after, seen.now));
      return timer === stored ? stored : { ...timer, boot: seen.boot };
    });
    const name = eventOfProgress(progress.before, progress.after);
    if (name) this.onEvent({ name, ...progress });
    return updated;
  }

  /** History is written before the timer. A kill in between is harmless, since no entry is logged twice. */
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
