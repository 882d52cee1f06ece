import { twoDigits } from '../../core/local-date.js';
import type { Corner } from '../../ui/elements/layer.js';
import type { Stage } from '../../ui/stage.js';
import type { StudyTimer, TimerStatus } from '../study-timer.js';
import { UnseenScene } from './unseen-scene.js';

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

/**
 * Lies unseen under a game's other scenes, and closes with the last of them. It keeps the study timer in
 * their corner, and stops play when the break is over.
 */
export class GameRootScene extends UnseenScene {
  private last: TimerStatus = { state: 'idle', phase: null, remainingMs: 0 };
  private closeOffer?: () => void;
  private closeQuestion?: () => void;

  constructor(
    stage: Stage,
    private readonly hasSave: () => boolean,
    private readonly showTitle: () => void,
  ) {
    super(stage, { isForChildren: true, corner: () => this.corner() });
    this.onClose(() => {
      this.closeQuestion?.();
      stage.sound.playMusic([]);
    });
  }

  /** This scene comes to the top when a game is left. Under the child lock it shows the title until an adult answers. */
  override setActive(active: boolean): void {
    if (!active) return;
    if (this.stage.isChildLocked) this.showTitle();
    this.stage.asAdult(() => this.close());
  }

  /** Keeps up with the timer from now on, and offers to pause a focus that is running. */
  follow(timer: StudyTimer): void {
    this.last = timer.status();
    this.every(POLL_MS, () => this.check(timer));
    if (!isFocusing(this.last)) return;
    this.closeOffer = this.stage.openDialog({
      title: 'Your focus timer is running',
      lines: ['Pause it while you play?'],
      actions: [
        { label: 'Pause the timer', key: 'y', run: () => timer.pause() },
        { label: 'Let it run', key: 'n', run() {} },
      ],
    });
  }

  private corner(): Corner | undefined {
    const text = cornerText(this.last);
    return text === undefined ? undefined : { text, urgent: isNearlyOver(this.last) };
  }

  private check(timer: StudyTimer): void {
    timer.sync();
    const [before, now] = [this.last, timer.status()];
    this.last = now;
    if (cornerText(now) !== cornerText(before)) this.stage.refresh();
    if (isFocusing(before) && !isFocusing(now)) this.closeOffer?.();
    if (isOnBreak(now) && !isOnBreak(before)) this.closeQuestion?.();
    if (isNearlyOver(now) && !isNearlyOver(before)) {
      this.stage.toast(
        `${Math.ceil(now.remainingMs / 1000)} seconds of break left. Your game will be saved.`,
      );
      this.stage.sound.play('warning');
    } else if (isOnBreak(before) && !isOnBreak(now) && now.state !== 'idle') this.endPlay(timer);
  }

  private backToWork(timer: StudyTimer): void {
    timer.startFocus();
    this.close();
  }

  private endPlay(timer: StudyTimer): void {
    this.stage.interrupt();
    this.closeQuestion?.();
    const kept = this.hasSave()
      ? 'Your game is saved for the next one.'
      : 'The games will be here for the next one.';
    this.closeQuestion = this.stage.openDialog({
      title: 'The break is over',
      lines: [kept],
      guarded: true,
      actions: [
        { label: 'Back to work', run: () => this.stage.asAdult(() => this.backToWork(timer)) },
        { label: 'One more minute', run: () => timer.extendBreak(ONE_MORE_MS) },
      ],
    });
  }
}
