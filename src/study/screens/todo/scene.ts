import { centred, type Rect } from '../../../graphics/geometry.js';
import type { Help } from '../../../ui/elements/layer.js';
import type { KeyRow } from '../../../ui/keys.js';
import { StudyScene } from '../study-scene.js';
import { TaskEditor } from './editor.js';
import { TodoPanel } from './panel.js';

const MOST_COLS = 100;

/** The todo list alone: for planning, and for a pane that has no room for it beside the timer. */
export class TodoScene extends StudyScene {
  override readonly editor: TaskEditor = new TaskEditor(this);
  private readonly panel: TodoPanel = new TodoPanel(this, this.editor);

  keys(): KeyRow[] {
    if (this.editor.isOpen) return this.editor.keys();
    return [this.closeKey('back', ['escape', 'l']), ...this.panel.keys(), ...this.commonKeys()];
  }

  help(): Help {
    return {
      title: 'To do',
      lines: ['Tasks are todo.txt lines: (A) Essay +english @library due:2027-01-31'],
    };
  }

  protected override layOut(area: Rect): void {
    const rows = area.rows - (area.rows >= 16 ? 2 : 0);
    this.panel.place(centred(area, { cols: Math.min(area.cols, MOST_COLS), rows }));
  }
}
