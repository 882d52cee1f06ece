interface Task {
  owner: object;
  dueAt: number;
  /** Returns the wait before it runs again, if it does. */
  run(): number | undefined;
}

/** Work that waits on the stage's clock. */
export class Timers {
  private readonly tasks = new Set<Task>();

  get nextDueAt(): number {
    return Math.min(...Array.from(this.tasks, ({ dueAt }) => dueAt));
  }

  add(task: Task): void {
    this.tasks.add(task);
  }

  cancelAllOf(owner: object): void {
    for (const task of this.tasks) if (task.owner === owner) this.tasks.delete(task);
  }

  runDue(now: number): void {
    for (const task of [...this.tasks]) {
      if (task.dueAt > now || !this.tasks.has(task)) continue;
      const wait = task.run();
      if (wait === undefined) this.tasks.delete(task);
      else task.dueAt = now + wait;
    }
  }
}
