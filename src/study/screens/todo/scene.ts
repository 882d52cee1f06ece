import { centred, lineOf, type Rect } from '../../../graphics/geometry.js';
import type { Help } from '../../../ui/elements/layer.js';
import type { KeyRow } from '../../../ui/keys.js';
import { layOutListAlone } from '../session/layout.js';
import { TimerDisplay } from '../session/timer-display.js';
import { StudyScene, type Study } from '../study-scene.js';
import { InputBar } from './input-bar.js';
import { TodoPanel } from './panel.js';

const MOST_COLS = 100;
const LEAST_ROWS_FOR_TIME = 3;

/** Shows the list under a line with the time. It is for planning, and for a pane with no room beside the picture. */
export class TodoScene extends StudyScene {
  private layout = layOutListAlone(this.rect, 0);
  private readonly timerDisplay = new TimerDisplay(this, this.model, () => this.layout);
  override readonly editor: InputBar = new InputBar(this);
  private readonly panel: TodoPanel = new TodoPanel(this, this.editor);

  constructor(study: Study) {
    super(study, { toastsAtTop: () => this.editor.isOpen });
  }

  keys(): KeyRow[] {
    if (this.editor.isOpen) return this.editor.keys();
    const back = this.closeKey('back', this.model.list.filter === '' ? ['escape', 'l'] : ['l']);
    return [back, ...this.panel.keys(), ...this.commonKeys()];
  }

  help(): Help {
    return {
      title: 'To do',
      lines: [
        'Tasks are todo.txt lines: (A) Essay +english @library due:fri est:2 rec:1w',
        'A task with id:1 waits for its steps, which have p:1.',
      ],
    };
  }

  protected override layOut(window: Rect): void {
    const area = centred(window, { cols: Math.min(window.cols, MOST_COLS), rows: window.rows });
    const typingRows = this.editor.placeIn(area);
    const hasTime = this.model.isInSession && area.rows - typingRows >= LEAST_ROWS_FOR_TIME;
    const margin = area.rows >= 16 ? 1 : 0;
    this.layout = { ...layOutListAlone(area, typingRows), buttons: undefined };
    this.timerDisplay.hidden = !hasTime;
    this.panel.place(hasTime ? this.layout.side.list : lineOf(area, margin, area.rows - margin - typingRows));
  }
}
