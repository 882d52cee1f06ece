import { Canvas, type Look } from '../graphics/canvas.js';
import type { Size } from '../graphics/geometry.js';
import { Cells } from '../terminal/cells.js';
import type { Dialog } from './dialog.js';
import { inWords, keyBar, type Corner } from './key-bar.js';
import type { KeyHint, Scene } from './scene.js';
import { THEME } from './theme.js';
import { toastWidget } from './toasts.js';
import { drawTooSmall } from './too-small.js';
import { WidgetLayer, type Widget } from './widgets.js';

/** Everything that is on show. */
interface Showing {
  window: Size;
  /** The window without its key bar. */
  view: Size;
  look: Look;
  scene: Scene;
  /** The size that the scene needs, if the window is smaller. */
  needed?: Size;
  dialog?: Dialog;
  toast?: string;
  corner?: Corner;
  hoveredKey?: string;
}

const TOO_SMALL_KEYS: KeyHint[] = [{ key: 'q', label: 'leave' }];

const isSameSize = (a: Size, b: Size): boolean => a.cols === b.cols && a.rows === b.rows;

/** Puts a scene's picture under the dialog, the key bar and the toast. */
export class Painter {
  readonly widgets = new WidgetLayer();
  private canvas = new Canvas(0, 0);
  private cells = new Cells(0, 0);

  paint({ window, view, look, scene, needed, dialog, toast, corner, hoveredKey }: Showing): Cells {
    if (!isSameSize(this.canvas, view)) this.canvas = new Canvas(view.cols, view.rows);
    if (!isSameSize(this.cells, window)) this.cells = new Cells(window.cols, window.rows);
    const canvas = Object.assign(this.canvas, look);
    const widgets: Widget[] = [];

    canvas.clear();
    if (needed) drawTooSmall(canvas, needed, window);
    else scene.draw(canvas);
    if (dialog && !needed) {
      canvas.veil(canvas.area, THEME.night, 0.55);
      widgets.push(dialog.widget(view));
    }
    if (view.rows < window.rows) {
      const hints = needed ? TOO_SMALL_KEYS : (dialog ?? scene).keys();
      widgets.push(keyBar(look.plain ? hints.map(inWords) : hints, window.cols, corner, hoveredKey));
    }
    if (toast !== undefined)
      widgets.push(toastWidget(toast, window, dialog !== undefined || scene.toastsAtTop === true));

    canvas.renderInto(this.cells);
    this.widgets.show(widgets, window, look.plain);
    this.widgets.paintOver(this.cells);
    return this.cells;
  }
}
