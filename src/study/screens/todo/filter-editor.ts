import type { InputEvent } from '../../../terminal/events.js';
import type { KeyRow } from '../../../ui/keys.js';
import { LineEditor } from '../../../ui/line-editor.js';
import type { StudyModel } from '../study-model.js';

const LONGEST_FILTER = 200;

/** Edits the filter, and applies it to the list after every key. */
export class FilterEditor {
  isOpen = false;
  line = new LineEditor();

  constructor(private readonly model: StudyModel) {}

  open(): void {
    this.line = new LineEditor(this.model.list.filter, LONGEST_FILTER);
    this.isOpen = true;
  }

  keys(): KeyRow[] {
    const { list } = this.model;
    const step = (key: string): void => list.select(list.index + (key === 'up' ? -1 : 1));
    return [
      { keys: ['enter'], label: 'keep', run: () => (this.isOpen = false) },
      { keys: ['up', 'down'], shown: '↑↓', label: 'select', repeats: true, run: step },
      { keys: ['escape'], label: 'clear', run: () => this.clear() },
    ];
  }

  handle(event: InputEvent): boolean {
    if (!this.line.handle(event)) return false;
    this.apply();
    return true;
  }

  apply(): void {
    this.model.list.setFilter(this.line.text.trim());
  }

  private clear(): void {
    this.isOpen = false;
    this.model.list.setFilter('');
  }
}
