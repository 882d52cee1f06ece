import type { Outcome, Round } from '../../../arcade/game.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { boxOf } from '../../../graphics/geometry.js';
import type { InputEvent } from '../../../terminal/events.js';
import type { Action } from '../../../ui/buttons.js';
import type { KeyHint } from '../../../ui/scene.js';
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

  isUntouched(): boolean {
    return this.inner?.isUntouched?.() ?? true;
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
