import type { Sound } from '../../audio/sound.js';
import { isLoop } from './rules/chain.js';
import { act, advance, type DotsAction, type DotsEvent } from './rules/play.js';
import { millisecondsLeft, type DotsState } from './rules/state.js';
import { Animation } from './view/animation.js';

const NOTES = 12;
const COUNTDOWN_SECONDS = 5;

/** The rules with their sound and movement, whoever is making the moves. */
export class Match {
  readonly animation: Animation;

  constructor(
    readonly state: DotsState,
    private readonly sound: Sound,
  ) {
    this.animation = new Animation(state.board, state.now);
  }

  advance(time: number): void {
    const before = this.secondsLeft();
    this.animation.time = time;
    this.show(advance(this.state, time));
    if (this.secondsLeft() < before && before <= COUNTDOWN_SECONDS + 1) this.sound.play('click');
  }

  /** Acts at the time of the latest `advance`. */
  act(action: DotsAction): void {
    this.show(act(this.state, action, this.animation.time));
  }

  nextFrameIn(): number | undefined {
    if (this.animation.isMoving()) return 0;
    const left = millisecondsLeft(this.state);
    const isCounting = left < Infinity && this.state.startedAt !== null && !this.state.over;
    return isCounting ? left % 1000 || 1000 : undefined;
  }

  /** The last move has been made, and has been seen to land. */
  isFinished(): boolean {
    return this.state.over && !this.animation.isMoving();
  }

  private secondsLeft(): number {
    return Math.ceil(millisecondsLeft(this.state) / 1000);
  }

  private show(events: DotsEvent[]): void {
    for (const event of events) {
      this.animation.add(event);
      this.sound.play(effectOf(event));
    }
  }
}

function effectOf(event: DotsEvent): string {
  switch (event.kind) {
    case 'chained':
      return isLoop(event.chain) ? 'chord' : `note-${Math.min(NOTES, event.chain.length)}`;
    case 'cleared':
      return 'dots-clear';
    case 'shuffled':
      return 'shuffle';
    case 'bought':
      return 'power-up';
  }
}
