import type { UndoableChange } from '../undo/changes.js';
import type { Direction, Step, UndoFile } from '../undo/undo-file.js';

/** Undo as a screen offers it: every change, undo and redo is named in a message. */
export class UndoActions {
  constructor(
    private readonly file: UndoFile,
    private readonly say: (message: string) => void,
    private readonly revert: (change: UndoableChange) => UndoableChange,
    private readonly listPath: () => string,
  ) {}

  get isEmpty(): boolean {
    return !this.file.steps('undo').some((step) => this.isOffered(step));
  }

  /** `name` is in the past tense, as `Ticked "Essay"`, and `note` is a sentence to follow it. */
  record(name: string, done: UndoableChange | UndoableChange[] | undefined, note?: string): void {
    if (!done) return;
    this.file.push({ name, changes: [done].flat() });
    this.say([`${name}.`, note, 'u undoes.'].filter(Boolean).join(' '));
  }

  /** Throws a Failure. */
  revertLast(direction: Direction): void {
    const sentence = this.file.revertLast(direction, (step) => this.isOffered(step), this.revert);
    if (!sentence) this.say(`Nothing to ${direction}.`);
    else this.say(direction === 'undo' ? `${sentence} Ctrl+R redoes.` : sentence);
  }

  /** The steps of a pane that shows another list are left for that pane, and a passed-over one for `timer undo`. */
  private isOffered({ changes, isPassedOver }: Step): boolean {
    return (
      !isPassedOver && changes.every((change) => change.kind !== 'list' || change.path === this.listPath())
    );
  }
}
