import { basename } from 'node:path';
import { orElse } from '../../../core/failure.js';
import { counted } from '../../../core/words.js';
import { truncate } from '../../../graphics/text.js';
import { MOST_DIALOG_COLS } from '../../../ui/elements/dialog.js';
import { compareCopies, conflictCopiesOf } from '../../todo/conflict-copies.js';
import type { Task } from '../../todo/rules/task.js';
import type { StudyScene } from '../study-scene.js';

const TITLE = 'Sync left a conflict copy of your list';
const POLL_MS = 5_000;
const MOST_SHOWN = 50;

function section(heading: string, tasks: Task[]): string[] {
  if (tasks.length === 0) return [];
  const rows = tasks.slice(0, MOST_SHOWN).map(({ line }) => truncate(`· ${line}`, 2 * MOST_DIALOG_COLS));
  const rest = tasks.length - rows.length;
  return ['', heading, ...rows, ...(rest > 0 ? [`and ${rest} more`] : [])];
}

/** Watches for conflict copies beside the list, and offers their tasks. The copies themselves are never changed. */
export class ConflictNotice {
  private copies: string[];

  constructor(
    private readonly scene: StudyScene,
    isListInSight: () => boolean,
  ) {
    this.copies = this.find();
    let hasTold = false;
    scene.every(POLL_MS, () => {
      const before = this.copies.join();
      this.copies = this.find();
      if (this.copies.join() !== before) scene.stage.refresh();
      if (this.isShown && !hasTold && !isListInSight())
        scene.stage.toast(`${TITLE}. Open the list to review it.`);
      hasTold = this.isShown;
    });
  }

  get isShown(): boolean {
    return this.copies.length > 0;
  }

  open(): void {
    const { scene } = this;
    const copies = (this.copies = this.find());
    if (copies.length === 0) return;
    const { missing, changed } = compareCopies(scene.model.data.todo, copies);
    const name = counted(missing.length, 'task');
    const add = (): void => {
      // The list may have synced while the question was open.
      const lines = compareCopies(scene.model.data.todo, copies).missing.map(({ line }) => line);
      if (lines.length === 0) return scene.stage.toast('Your list has them by now.');
      scene.model.undos.record(`Added ${counted(lines.length, 'task')}`, scene.model.list.append(lines).undo);
    };
    scene.ask({
      title: TITLE,
      lines: [
        ...copies.map((path) => basename(path)),
        ...section('Only in the copy:', missing),
        ...section('Different in the copy:', changed),
        '',
        `${missing.length > 0 ? 'This' : 'No task is missing. This'} notice stays until you delete the copy.`,
      ],
      actions: [
        { label: missing.length > 0 ? 'Not now' : 'Close', run() {} },
        ...(missing.length > 0 ? [{ label: `Add ${name}`, run: add }] : []),
      ],
    });
  }

  private find(): string[] {
    return orElse(() => conflictCopiesOf(this.scene.model.data.todo.path)) ?? [];
  }
}
