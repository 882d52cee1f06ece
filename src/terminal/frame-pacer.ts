import { sumBy } from '../core/sum.js';

const LEAST_WINDOW_BYTES = 4096;
const QUEUE_MS = 50;
/** After this long an answer is taken as lost, so that the picture cannot freeze for good. */
const ANSWER_TIMEOUT_MS = 2000;

interface Batch {
  at: number;
  bytes: number;
}

const total = (batches: Batch[]): number => sumBy(batches, (batch) => batch.bytes);

/**
 * Tells when a slow terminal can take another frame.
 *
 * A write that returns proves nothing, since ptys and ssh buffer seconds of output. So each frame ends with a
 * status request, whose answer shows that the terminal has read that far. Waiting for every answer would give a
 * distant terminal one frame a round trip. Instead, as with TCP's window, frames are sent while the unanswered
 * bytes are fewer than those answered lately: within the quickest round trip seen, plus `QUEUE_MS`.
 *
 * Take a trip of 80 ms and frames of 3 kB. If eight were answered in the last 130 ms, up to 24 kB may be
 * unanswered. When the link slows and only two were, that falls to 6 kB and frames are dropped, not queued.
 */
export class FramePacer {
  private unanswered: Batch[] = [];
  private answered: Batch[] = [];
  private quickestTrip = Infinity;

  get waiting(): number {
    return this.unanswered.length;
  }

  get hasAnswered(): boolean {
    return this.quickestTrip !== Infinity;
  }

  sent(bytes: number, now: number): void {
    if (this.isOverdue(now)) this.unanswered = [];
    this.unanswered.push({ at: now, bytes });
  }

  answer(now: number): void {
    const batch = this.unanswered.shift();
    if (!batch) return;
    this.quickestTrip = Math.min(this.quickestTrip, now - batch.at);
    this.answered = [...this.recentlyAnswered(now), { at: now, bytes: batch.bytes }];
  }

  isReady(now: number): boolean {
    if (!this.hasAnswered || this.isOverdue(now)) return true;
    return total(this.unanswered) < Math.max(LEAST_WINDOW_BYTES, total(this.recentlyAnswered(now)));
  }

  private isOverdue(now: number): boolean {
    return this.waiting > 0 && now - this.unanswered[0].at >= ANSWER_TIMEOUT_MS;
  }

  private recentlyAnswered(now: number): Batch[] {
    return this.answered.filter((batch) => now - batch.at < this.quickestTrip + QUEUE_MS);
  }
}
