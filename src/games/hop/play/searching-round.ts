import type { Round } from '../../../arcade/game.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { centred } from '../../../graphics/geometry.js';
import { drawPanel } from '../../../ui/panel.js';
import { THEME } from '../../../ui/theme.js';
import type { Sliced } from '../rules/routes/sliced.js';
import { Relay } from './relay.js';

/** Work for about a frame at a time, so that keys are still answered. */
const SLICE_MS = 14;
const BAR_COLS = 12;
const DOT_MS = 120;

/** Shows that a search is going on, and then plays the round that its result makes. */
export class SearchingRound<Result> extends Relay {
  private time = 0;

  constructor(
    private readonly message: string,
    private readonly search: Sliced<Result>,
    private readonly then: (result: Result) => Round,
  ) {
    super();
  }

  override advance(time: number): void {
    for (const until = performance.now() + SLICE_MS; !this.inner && performance.now() < until;) {
      const next = this.search.next();
      if (next.done) this.inner = this.then(next.value);
    }
    this.time = time;
    super.advance(time);
  }

  override draw(canvas: Canvas): void {
    super.draw(canvas);
    if (this.inner) return;
    const panel = centred(canvas, { cols: this.message.length + 8, rows: 6 });
    const bar = `${'·'.repeat((this.time / DOT_MS) % BAR_COLS)}●`.padEnd(BAR_COLS, '·');
    drawPanel(canvas, panel, THEME);
    canvas.text(canvas.cols / 2, panel.row + 2, this.message, { fg: THEME.ink, align: 'centre' });
    canvas.text(canvas.cols / 2, panel.row + 3, bar, { fg: THEME.accent, align: 'centre' });
  }

  override nextFrameIn(): number | undefined {
    return this.inner ? super.nextFrameIn() : 0;
  }
}
