import { printable } from '../terminal/printable.js';

/** What waits until the program has ended and the terminal is restored. */
export class ExitTasks {
  /** Printed at the end, where the mouse can select them, as it cannot on a screen. */
  readonly lines = new Set<string>();
  /** Printed on stderr. Notices are among them, since their toasts may have passed unseen. */
  readonly errors: string[] = [];
  private readonly work: (() => void)[] = [];
  isEnding = false;

  /**
   * Runs `work` now or, if the program is ending, once the terminal is restored. This is for a clean-up
   * that makes tmux redraw, since tmux would then drop our request to delete our images.
   */
  deferIfEnding(work: () => void): void {
    if (this.isEnding) this.work.push(work);
    else work();
  }

  run(): void {
    for (const work of this.work) work();
    for (const line of this.lines)
      process.stdout.write(`${printable(line)}
`);
    for (const line of this.errors)
      process.stderr.write(`teabreak: ${printable(line)}
`);
  }
}
