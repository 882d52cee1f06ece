import type { Outcome, Round } from '../../../arcade/game.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { boxOf, centred } from '../../../graphics/geometry.js';
import type { InputEvent } from '../../../terminal/events.js';
import type { Action } from '../../../ui/buttons.js';
import { drawPanel } from '../../../ui/panel.js';
import type { KeyHint } from '../../../ui/scene.js';
import { THEME } from '../../../ui/theme.js';
import type { Sliced } from '../rules/routes/check.js';
import { drawSky } from '../view/sky.js';

/** A round that stands in for another, which may not exist yet. */
export class Relay implements Round {
  protected inner?: Round;

  handle(event: InputEvent, time: number): boolean {
    return this.inner?.handle(event, time) ?? false;
  }

  advance(time: number): void {
    this.inner?.advance(time);
  }

  draw(canvas: Canvas): void {
    if (this.inner) this.inner.draw(canvas);
    else drawSky(canvas, boxOf(canvas.area), 1, { along: 0, up: 0 });
  }

  nextFrameIn(): number | undefined {
    return this.inner?.nextFrameIn();
  }

  keys(): readonly KeyHint[] {
    return this.inner?.keys() ?? [];
  }

  outcome(): Outcome | undefined {
    return this.inner?.outcome();
  }

  save(): unknown {
    return this.inner?.save();
  }

  setPaused(paused: boolean): void {
    this.inner?.setPaused?.(paused);
  }

  pauseActions(): readonly Action[] {
    return this.inner?.pauseActions?.() ?? [];
  }

  close(): void {
    this.inner?.close?.();
  }
}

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
