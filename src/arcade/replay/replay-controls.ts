import { clamp } from '../../core/easing.js';
import type { KeyRow } from '../../ui/keys.js';
import type { Round } from '../round.js';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
/** A longer wait than this can be skipped. */
const LONG_WAIT_MS = 1500;

export const clockText = (ms: number): string =>
  `${Math.floor(ms / 60_000)}:${String(Math.floor(ms / 1000) % 60).padStart(2, '0')}`;

/** The pause and the speed of a round that is being watched. */
export class ReplayControls {
  private isPaused = false;
  private place = SPEEDS.indexOf(1);

  constructor(private readonly round: Round) {}

  get speed(): number {
    return this.isPaused ? 0 : SPEEDS[this.place];
  }

  /** Such as `0:12 / 1:30  ×2`. */
  get text(): string {
    const { time, rules, script } = this.round.match;
    const [now, end] = [Math.min(time, script!.time), script!.time].map((at) =>
      clockText(at * (rules.tickMs ?? 1)),
    );
    return `${now} / ${end}  ${this.isPaused ? 'paused' : `×${this.speed}`}`;
  }

  keys(): KeyRow[] {
    const { match } = this.round;
    const turn = (by: number) => (): void => void (this.place = clamp(this.place + by, 0, SPEEDS.length - 1));
    const isWaiting = !match.rules.tickMs && match.nextActionAt - match.time > LONG_WAIT_MS;
    return [
      {
        keys: ['space', 'p'],
        label: this.isPaused ? 'play' : 'pause',
        run: () => (this.isPaused = !this.isPaused),
      },
      { keys: ['left', 'down'], shown: '←', label: 'slower', run: turn(-1) },
      { keys: ['right', 'up'], shown: '→', label: 'faster', run: turn(1) },
      ...(match.rules.tickMs
        ? []
        : [{ keys: ['n'], label: 'skip a wait', run: () => isWaiting && this.round.skipWait() }]),
    ];
  }
}
