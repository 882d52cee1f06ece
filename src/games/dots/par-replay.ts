import type { Outcome, Round } from '../../arcade/game.js';
import type { Canvas } from '../../graphics/canvas.js';
import { keyPressed, type InputEvent } from '../../terminal/events.js';
import type { Action as Button } from '../../ui/buttons.js';
import type { KeyHint } from '../../ui/scene.js';
import type { Stage } from '../../ui/stage.js';
import { Match } from './match.js';
import { actionsFor, type DotsAction } from './rules/play.js';
import type { Par } from './rules/search.js';
import { newGame } from './rules/state.js';
import { drawDots } from './view/draw.js';

/** The wait before each kind of action, long enough to follow the last one. */
const WAIT_MS: Partial<Record<DotsAction['kind'], number>> = { touch: 800, pull: 130, release: 400 };

/** Plays par's moves to be watched. */
export class ParReplay implements Round {
  private readonly match: Match;
  private readonly script: DotsAction[];
  private actedAt = 0;
  private time = 0;

  constructor(
    par: Par,
    seed: string,
    private readonly stage: Stage,
    private readonly retry: Button,
  ) {
    this.match = new Match(newGame('moves', seed), stage.sound);
    this.script = par.moves.flatMap(actionsFor);
  }

  handle(event: InputEvent): boolean {
    if (keyPressed(event) !== 'space') return false;
    const { movesMade } = this.match.state;
    while (this.script.length > 0 && this.match.state.movesMade === movesMade) this.playNext();
    return true;
  }

  advance(time: number): void {
    this.time = time;
    this.match.advance(time);
    if (this.nextActionIn() === 0) this.playNext();
  }

  draw(canvas: Canvas): void {
    const { state, animation } = this.match;
    const shapes = this.stage.preferences.settings.colourBlind;
    drawDots(canvas, { state, animation, shapes, hint: [], notice: 'Watching par' });
  }

  nextFrameIn(): number | undefined {
    return this.match.nextFrameIn() ?? this.nextActionIn();
  }

  keys(): readonly KeyHint[] {
    return [
      { key: 'space', label: 'next move' },
      { key: 'q', label: 'leave' },
    ];
  }

  outcome(): Outcome | undefined {
    return this.match.isFinished()
      ? { title: 'That was par', score: this.match.state.score, next: this.retry }
      : undefined;
  }

  save(): unknown {
    return undefined;
  }

  private nextActionIn(): number | undefined {
    const [action] = this.script;
    return action && Math.max(0, this.actedAt + (WAIT_MS[action.kind] ?? 0) - this.time);
  }

  private playNext(): void {
    this.match.act(this.script.shift()!);
    this.actedAt = this.time;
  }
}
