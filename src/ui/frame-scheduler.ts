import { systemClock } from '../core/clock.js';

const FRAME_MS = 1000 / 60;
/** Input is answered at once, but a flood of mouse reports shares frames. */
const LEAST_GAP_MS = 4;

/** Decides when the next frame runs. With nothing to do, it holds no timer at all. */
export class FrameScheduler {
  private timer?: NodeJS.Timeout;
  private immediate?: NodeJS.Immediate;
  private dueAt = Infinity;
  private lastRunAt = -Infinity;
  private beatAt = 0;

  constructor(private readonly run: () => void) {}

  soon(): void {
    this.at(this.lastRunAt + LEAST_GAP_MS);
  }

  /** A delay of 0 means the next tick of a steady 60 a second. Ticks that were missed are skipped. */
  after(delayMs: number): void {
    const now = systemClock.elapsed();
    if (delayMs > 0) return this.at(now + delayMs);
    if (this.beatAt < now - FRAME_MS) this.beatAt = this.lastRunAt;
    if (this.beatAt <= this.lastRunAt + 2) this.beatAt += FRAME_MS;
    this.at(this.beatAt);
  }

  private stop(): void {
    clearTimeout(this.timer);
    clearImmediate(this.immediate);
    this.timer = this.immediate = undefined;
    this.dueAt = Infinity;
  }

  private at(time: number): void {
    if (time >= this.dueAt) return;
    this.stop();
    this.dueAt = time;
    const fire = (): void => {
      this.stop();
      this.lastRunAt = systemClock.elapsed();
      this.run();
    };
    const wait = time - systemClock.elapsed();
    if (wait <= 0) this.immediate = setImmediate(fire);
    else this.timer = setTimeout(fire, Math.ceil(wait));
  }
}
