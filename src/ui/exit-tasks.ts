/** What waits until the program has ended and the terminal is restored. */
export class ExitTasks {
  /** Printed at the end, where the mouse can select them, as it cannot on a screen. */
  readonly lines = new Set<string>();
  readonly work: (() => void)[] = [];
  isEnding = false;

  /**
   * Runs `work` now or, if the program is ending, once the terminal is restored. This is for a clean-up
   * that makes tmux redraw, since tmux would then drop our request to delete our images.
   */
  deferIfEnding(work: () => void): void {
    if (this.isEnding) this.work.push(work);
    else work();
  }
}
