import type { Ending, Round, View } from '../../arcade/round.js';
import type { Sound } from '../../audio/sound.js';
import type { Canvas } from '../../graphics/canvas.js';
import { LONGEST_STICK, stickLength, verdictOf } from './rules/motion.js';
import type { BridgeEvent } from './rules/play.js';
import type { BridgeState } from './rules/state.js';
import { CHEER_MS, drawBridge, type Cheer } from './view/draw.js';

/** The time between ticks of a growing stick, and between footsteps. */
const BEAT_MS = 130;

const counted = (count: number, thing: string): string => `${count} ${thing}${count === 1 ? '' : 's'}`;

export class BridgeView implements View<BridgeEvent> {
  private readonly state: BridgeState;
  private cheer?: Cheer;
  private beat = 0;

  constructor(
    private readonly round: Round<BridgeState>,
    private readonly sound: Sound,
  ) {
    this.state = round.state;
  }

  show(events: BridgeEvent[]): void {
    for (const event of events) {
      if (event.kind !== 'landed') {
        this.sound.play(event.kind === 'arrived' ? 'score' : 'fall');
        continue;
      }
      this.sound.play(event.verdict === 'perfect' ? 'perfect' : 'stick-drop');
      if (event.points > 0) this.cheer = { at: this.state.now, points: event.points, pillar: event.pillar };
    }
  }

  advance(): void {
    const { now, phase, over } = this.state;
    if (this.cheer && (over || now - this.cheer.at >= CHEER_MS)) this.cheer = undefined;
    if (Math.floor(now / BEAT_MS) === this.beat) return;
    this.beat = Math.floor(now / BEAT_MS);
    if (this.isGrowing()) this.sound.play('stick-grow');
    if (phase === 'walking') this.sound.play('step');
  }

  draw(canvas: Canvas): void {
    drawBridge(canvas, this.state, this.round.extras.best, this.cheer);
  }

  nextFrameIn(): number | undefined {
    const { over, phase, next } = this.state;
    const isStanding = phase === 'waiting' || phase === 'stretching';
    return over || (isStanding && !this.isGrowing() && !next.drift && !this.cheer) ? undefined : 0;
  }

  ending(): Ending | undefined {
    const { over, crossings, perfects } = this.state;
    if (!over) return undefined;
    return {
      title: verdictOf(this.state) === 'short' ? 'Too short!' : 'Too long!',
      lines: [`${counted(crossings, 'crossing')} · ${counted(perfects, 'perfect')}`],
      quickRestart: true,
    };
  }

  private isGrowing(): boolean {
    return this.state.phase === 'stretching' && this.state.held && stickLength(this.state) < LONGEST_STICK;
  }
}
