import type { OrderIds } from '../cafe/usual.js';
import { HistoryEditor } from '../history/history-editor.js';
import type { StudyData } from '../study-data.js';
import type { OpenList } from '../todo/open-list.js';
import { timerChange, type Change } from '../undo/changes.js';
import { UndoFile, type Direction, type Step } from '../undo/undo-file.js';

/** What undo needs of the model. */
interface Model {
  data: StudyData;
  list: OpenList;
  makeUsual(order: OrderIds): Change;
  useList(path: string): Change;
  poll(): void;
}

/** Undo as a screen offers it: every change, undo and redo is named in a message. */
export class UndoActions {
  private readonly file: UndoFile;

  constructor(
    private readonly model: Model,
    private readonly say: (message: string) => void,
  ) {
    this.file = new UndoFile(model.data.storage);
  }

  get isEmpty(): boolean {
    return !this.file.steps('undo').some((step) => this.isForThisList(step));
  }

  /** `name` is in the past tense, as `Ticked "Essay"`, and `note` is a sentence to follow it. */
  record(name: string, done: Change | Change[] | undefined, note?: string): void {
    if (!done) return;
    this.file.push({ name, changes: [done].flat() });
    this.say([`${name}.`, note, 'u undoes.'].filter(Boolean).join(' '));
  }

  /** Throws a Failure. */
  revertLast(direction: Direction): void {
    const sentence = this.file.revertLast(
      direction,
      (step) => this.isForThisList(step),
      (change) => {
        const reverted = this.revert(change);
        this.model.poll();
        return reverted;
      },
    );
    if (!sentence) this.say(`Nothing to ${direction}.`);
    else this.say(direction === 'undo' ? `${sentence} Ctrl+R redoes.` : sentence);
  }

  /** Takes a change back, and gives the change that would make it again. */
  private revert(change: Change): Change {
    const { model } = this;
    switch (change.kind) {
      case 'list':
        return model.list.revert(change);
      case 'timer':
        return timerChange(model.data.timer.undo(change));
      case 'mend':
        new HistoryEditor(model.data)[change.isUndone ? 'redo' : 'undo'](change.mend);
        return { ...change, isUndone: !change.isUndone };
      case 'usual':
        return model.makeUsual(change.was);
      case 'todoFile':
        return model.useList(change.was);
    }
  }

  /** The steps of a pane that shows another list are left for that pane. */
  private isForThisList({ changes }: Step): boolean {
    return changes.every((change) => change.kind !== 'list' || change.path === this.model.data.todo.path);
  }
}
