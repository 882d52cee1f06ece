import { twoDigits } from '../core/local-date.js';
import type { Stage } from '../ui/stage.js';
import type { StudyTimer, TimerStatus } from './study-timer.js';

const POLL_MS = 250;
const WARNING_MS = 30_000;
const ONE_MORE_MS = 60_000;

const isOnBreak = ({ state, phase }: TimerStatus): boolean =>
  (state === 'running' || state === 'paused') && phase !== 'focus';
const isFocusing = ({ state, phase }: TimerStatus): boolean => state === 'running' && phase === 'focus';
const isNearlyOver = (status: TimerStatus): boolean => isOnBreak(status) && status.remainingMs <= WARNING_MS;

function cornerText({ state, phase, remainingMs }: TimerStatus): string | undefined {
  if (state === 'idle') return undefined;
  const name = phase === 'focus' ? 'focus' : 'break';
  if (state === 'finished') return `${name} over`;
  const seconds = Math.ceil(remainingMs / 1000);
  return `${name} ${Math.floor(seconds / 60)}:${twoDigits(seconds % 60)}${state === 'paused' ? ' paused' : ''}`;
}

/** Keeps the study timer in the corner of a game, and stops play when the break is over. */
export class BreakWatch {
  private last: TimerStatus;
  private closeOffer?: () => void;
  private closeQuestion?: () => void;
  private readonly poll = setInterval(() => this.check(), POLL_MS).unref();

  constructor(
    private readonly stage: Stage,
    private readonly timer: StudyTimer,
    private readonly game: { hasSave(): boolean; leave(): void },
  ) {
    this.last = timer.status();
    this.showCorner(this.last);
  }

  /** For a game that was opened during focus. */
  offerToPause(): void {
    if (!isFocusing(this.last)) return;
    this.closeOffer = this.stage.openDialog({
      title: 'Your focus timer is running',
      lines: ['Pause it while you play?'],
      actions: [
        { label: 'Pause the timer', key: 'y', run: () => this.timer.pause() },
        { label: 'Let it run', key: 'n', run() {} },
      ],
    });
  }

  stop(): void {
    clearInterval(this.poll);
    this.closeQuestion?.();
    this.stage.corner = undefined;
  }

  private check(): void {
    this.timer.keepUp();
    const [before, now] = [this.last, this.timer.status()];
    this.last = now;
    this.showCorner(now);
    if (isFocusing(before) && !isFocusing(now)) this.closeOffer?.();
    if (isOnBreak(now) && !isOnBreak(before)) this.closeQuestion?.();
    if (isNearlyOver(now) && !isNearlyOver(before)) {
      this.stage.toast(
        `${Math.ceil(now.remainingMs / 1000)} seconds of break left. Your game will be saved.`,
      );
      this.stage.sound.play('warning');
    } else if (isOnBreak(before) && !isOnBreak(now) && now.state !== 'idle') this.endPlay();
  }

  private showCorner(status: TimerStatus): void {
    const text = cornerText(status);
    if (text === this.stage.corner?.text) return;
    this.stage.corner = text === undefined ? undefined : { text, urgent: isNearlyOver(status) };
    this.stage.refresh();
  }

  private backToWork(): void {
    this.timer.startFocus();
    this.game.leave();
  }

  private endPlay(): void {
    this.stage.interrupt();
    this.closeQuestion?.();
    this.closeQuestion = this.stage.openDialog({
      title: 'The break is over',
      lines: [
        this.game.hasSave()
          ? 'Your game is saved for the next one.'
          : 'The games will be here for the next one.',
      ],
      guarded: true,
      actions: [
        { label: 'Back to work', run: () => this.backToWork() },
        { label: 'One more minute', run: () => this.timer.extendBreak(ONE_MORE_MS) },
      ],
    });
  }
}
