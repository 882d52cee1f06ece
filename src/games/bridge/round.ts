import type { Outcome, Round, Table } from '../../arcade/game.js';
import type { Canvas } from '../../graphics/canvas.js';
import type { InputEvent } from '../../terminal/events.js';
import type { KeyHint } from '../../ui/scene.js';
import type { Stage } from '../../ui/stage.js';
import { actionOf, keyHints } from './controls.js';
import { LONGEST_STICK, stickLength, verdictOf } from './rules/motion.js';
import { act, advance, type BridgeEvent } from './rules/play.js';
import type { BridgeState } from './rules/state.js';
import { CHEER_MS, drawBridge, type Cheer } from './view/draw.js';

/** The time between ticks of a growing stick, and between footsteps. */
const BEAT_MS = 130;

const counted = (count: number, thing: string): string => `${count} ${thing}${count === 1 ? '' : 's'}`;

export class BridgeRound implements Round {
  private readonly stage: Stage;
  private readonly best?: number;
  private cheer?: Cheer;
  private time: number;

  constructor(
    private readonly state: BridgeState,
    table: Table,
  ) {
    this.stage = table.stage;
    this.best = table.best(state.mode);
    this.time = state.now;
    // Whatever was held when the game was saved is held no longer.
    this.setPaused(true);
  }

  handle(event: InputEvent, time: number): boolean {
    const action = actionOf(event, this.state, this.stage.reportsReleases);
    if (action) this.show(act(this.state, action, time));
    return action !== undefined;
  }

  advance(time: number): void {
    const isBeat = Math.floor(time / BEAT_MS) > Math.floor(this.time / BEAT_MS);
    this.time = time;
    this.show(advance(this.state, time));
    if (isBeat && this.isGrowing()) this.stage.sound.play('stick-grow');
    if (isBeat && this.state.phase === 'walking') this.stage.sound.play('step');
  }

  draw(canvas: Canvas): void {
    drawBridge(canvas, this.state, this.best, this.liveCheer());
  }

  nextFrameIn(): number | undefined {
    const { over, phase, next } = this.state;
    const isStill =
      (phase === 'waiting' || phase === 'stretching') &&
      !this.isGrowing() &&
      !next.drift &&
      !this.liveCheer();
    return over || isStill ? undefined : 0;
  }

  keys(): readonly KeyHint[] {
    return keyHints(this.stage.reportsReleases);
  }

  outcome(): Outcome | undefined {
    const { over, score, crossings, perfects } = this.state;
    if (!over) return undefined;
    return {
      title: verdictOf(this.state) === 'short' ? 'Too short!' : 'Too long!',
      score,
      lines: [`${counted(crossings, 'crossing')} · ${counted(perfects, 'perfect')}`],
      quickRestart: true,
    };
  }

  save(): unknown {
    return this.state;
  }

  isUntouched(): boolean {
    return this.state.crossings === 0 && this.state.phase === 'waiting';
  }

  setPaused(paused: boolean): void {
    if (paused) act(this.state, 'suspend', this.time);
  }

  private isGrowing(): boolean {
    return this.state.phase === 'stretching' && this.state.held && stickLength(this.state) < LONGEST_STICK;
  }

  private liveCheer(): Cheer | undefined {
    return this.cheer && !this.state.over && this.time - this.cheer.at < CHEER_MS ? this.cheer : undefined;
  }

  private show(events: BridgeEvent[]): void {
    const { sound } = this.stage;
    for (const event of events) {
      if (event.kind !== 'landed') {
        sound.play(event.kind === 'arrived' ? 'score' : 'fall');
        continue;
      }
      sound.play(event.verdict === 'perfect' ? 'perfect' : 'stick-drop');
      if (event.points > 0) this.cheer = { at: this.time, points: event.points, pillar: event.pillar };
    }
  }
}
