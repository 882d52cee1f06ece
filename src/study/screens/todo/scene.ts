import type { Canvas } from '../../../graphics/canvas.js';
import { centred, type Rect, type Size } from '../../../graphics/geometry.js';
import type { InputEvent } from '../../../terminal/events.js';
import type { Help, KeyHint } from '../../../ui/scene.js';
import { CafeScene, CLOSE_AND_HELP } from '../cafe-scene.js';
import { keyHelpLines } from '../key-help.js';
import { CAFE_COLOURS } from '../look.js';
import { TODO_HELP, TodoPanel } from './panel.js';

const MOST_COLS = 100;

const areaIn = (view: Size): Rect =>
  centred(view, { cols: Math.min(view.cols, MOST_COLS), rows: view.rows - (view.rows >= 16 ? 2 : 0) });

/** The todo list alone: for planning, and for a pane that has no room for it beside the timer. */
export class TodoScene extends CafeScene {
  private readonly panel = new TodoPanel(this.cafe.desk);

  protected use(event: InputEvent, key: string | undefined): boolean {
    if (this.panel.handle(event, key, areaIn(this.cafe.stage.view))) return true;
    if (key === 'l') this.goBack();
    return key === 'l';
  }

  update(): void {
    this.panel.update(areaIn(this.cafe.stage.view));
  }

  draw(canvas: Canvas): void {
    canvas.fill(canvas.area, CAFE_COLOURS.panel);
    this.panel.draw(canvas, areaIn(canvas));
  }

  keys(): KeyHint[] {
    const { panel } = this;
    return panel.typing ? panel.keys() : [{ key: 'esc', label: 'back' }, ...panel.keys(), ...CLOSE_AND_HELP];
  }

  help(): Help {
    return {
      title: 'To do',
      lines: [
        ...keyHelpLines(TODO_HELP, this.cafe.stage.view.cols),
        '',
        'Tasks are todo.txt lines: (A) Essay +english @library due:2027-01-31',
      ],
    };
  }
}
