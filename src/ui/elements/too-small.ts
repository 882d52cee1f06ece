import type { Canvas } from '../../graphics/canvas.js';
import type { Rect, Size } from '../../graphics/geometry.js';
import { wrap } from '../../graphics/text.js';
import type { KeyRow } from '../keys.js';
import { THEME } from '../theme.js';
import { Layer } from './layer.js';
import type { Screen } from './screen.js';

/** Stands in for a scene that needs a larger window. */
export class TooSmall extends Layer {
  needed?: Size;

  constructor(
    screen: Screen,
    private readonly leave: () => void,
  ) {
    super(screen);
  }

  keys(): KeyRow[] {
    return [{ keys: ['q', 'escape'], label: 'leave', run: this.leave }];
  }

  protected override paint(canvas: Canvas, area: Rect): void {
    const needed = `${this.needed?.cols}×${this.needed?.rows}`;
    const sentence = `Paused. This needs a window of ${needed}; this one is ${this.screen.width}×${this.screen.height}.`;
    const whole = wrap(sentence, Math.max(1, area.cols - 2));
    const lines = whole.length <= area.rows ? whole : [`needs ${needed}`];
    const row = Math.floor((area.rows - lines.length) / 2);
    canvas.fill(area, THEME.night);
    lines.forEach((line, down) =>
      canvas.text(area.cols / 2, row + down, line, { fg: THEME.ink, align: 'centre' }),
    );
  }
}
