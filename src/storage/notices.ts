import { orElse } from '../core/failure.js';

type Listener = (message: string) => void;

/** Problems that the user should hear of, but that do not stop the program. Each message is shown once. */
export class Notices {
  private readonly reported = new Set<string>();
  private readonly waiting: string[] = [];

  constructor(private listener?: Listener) {}

  report(message: string): void {
    if (this.reported.has(message)) return;
    this.reported.add(message);
    if (this.listener) this.listener(message);
    else this.waiting.push(message);
  }

  /** Gives what `work` gives. If it throws a Failure, that becomes a notice. */
  attempt<T>(work: () => T): T | undefined {
    return orElse(work, ({ message }) => void this.report(message));
  }

  /** Keeps notices back until there is somewhere to show them. */
  hold(): void {
    this.listener = undefined;
  }

  /** Chooses where notices go: stderr for a command, a toast for a screen. */
  showWith(listener: Listener): void {
    this.listener = listener;
    this.waiting.splice(0).forEach((message) => listener(message));
  }
}
