import { Failure } from '../../core/failure.js';
import type { Undo } from '../todo/open-list.js';
import type { TypingGuard } from './typing-guard.js';

const MOST_STEPS = 100;

/** One undo for two changes, which takes the later back first. */
export function both(earlier: Undo, later: Undo | undefined): Undo {
  return later ? () => both(later(), earlier()) : earlier;
}

/** What the user did to the list and the timer, in order. */
export class UndoStack {
  private readonly steps: { name: string; undo: Undo }[] = [];

  constructor(private readonly guard: TypingGuard) {}

  get isEmpty(): boolean {
    return this.steps.length === 0;
  }

  /** `name` follows "Undid". */
  record(name: string, undo: Undo | undefined): void {
    if (!undo) return;
    if (this.steps.push({ name, undo }) > MOST_STEPS) this.steps.shift();
    this.guard.ifStray(() => this.steps.pop()?.undo());
  }

  /** Takes back the last step, and returns a sentence about that. Throws a Failure. */
  undo(): string {
    const step = this.steps.pop();
    if (!step) return 'Nothing to undo.';
    try {
      const redo = step.undo();
      this.guard.ifStray(() => this.steps.push({ ...step, undo: redo() }));
      return `Undid ${step.name}.`;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      // A disk that failed may recover, but a step that no longer applies must not block those before it.
      if (error.cause) this.steps.push(step);
      throw new Failure(`Could not undo ${step.name}. ${error.message}`);
    }
  }
}
