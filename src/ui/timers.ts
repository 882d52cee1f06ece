import type { Clock } from '../core/clock.js';
import { current, type Live } from './elements/element.js';

interface Task {
  owner?: object;
  dueAt: number;
  work(): void;
  /** Absent for a task that runs once. */
  intervalMs?: Live<number>;
}

/** Like `setTimeout` and `setInterval`, but on the stage's clock, which a test can move. */
export class Timers {
  private readonly tasks = new Set<Task>();

  /** `wakeIn` must have `runDue` called after the delay, in place of the last such request. */
  constructor(
    private readonly clock: Clock,
    private readonly wakeIn: (delayMs: number) => void,
    private readonly attempt: (work: () => void) => void,
  ) {}

  every(intervalMs: Live<number>, work: () => void, owner?: object): void {
    this.tasks.add({ owner, dueAt: this.clock.elapsed() + current(intervalMs), work, intervalMs });
    this.requestWaking();
  }

  after(delayMs: number, work: () => void, owner?: object): void {
    this.tasks.add({ owner, dueAt: this.clock.elapsed() + delayMs, work });
    this.requestWaking();
  }

  cancelAllOf(owner: object): void {
    for (const task of this.tasks) if (task.owner === owner) this.tasks.delete(task);
  }

  get isAnyDue(): boolean {
    return this.nextDueAt <= this.clock.elapsed();
  }

  runDue(): void {
    const now = this.clock.elapsed();
    for (const task of [...this.tasks]) {
      if (task.dueAt > now || !this.tasks.has(task)) continue;
      this.attempt(task.work);
      if (task.intervalMs === undefined) this.tasks.delete(task);
      else task.dueAt = now + current(task.intervalMs);
    }
    this.requestWaking();
  }

  private get nextDueAt(): number {
    return Math.min(...Array.from(this.tasks, ({ dueAt }) => dueAt));
  }

  private requestWaking(): void {
    this.wakeIn(Math.max(0, this.nextDueAt - this.clock.elapsed()));
  }
}
