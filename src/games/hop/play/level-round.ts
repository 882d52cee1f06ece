import type { Outcome, Round } from '../../../arcade/game.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { type Box, boxOf, type Size } from '../../../graphics/geometry.js';
import type { InputEvent } from '../../../terminal/events.js';
import type { Action } from '../../../ui/buttons.js';
import type { KeyHint } from '../../../ui/scene.js';
import type { Stage } from '../../../ui/stage.js';
import { ControlsScene } from '../controls/controls-scene.js';
import type { Level } from '../rules/level.js';
import { starsOf } from '../rules/pickups.js';
import type { Checkpoint, Route, World } from '../rules/state.js';
import { finishBonus } from '../rules/step.js';
import { drawStatus, formatStars, formatTicks } from '../view/status.js';
import { drawWorld } from '../view/world.js';
import { Run, type Script } from './run.js';
import { musicFor } from './sounds.js';

/** What differs between a campaign level, a file, a daily level and a demo. */
interface Occasion {
  /** For the status row. */
  title: string;
  script?: Script;
  ghost?: Route;
  /** Offered in the pause dialog and at the end. */
  actions?: readonly Action[];
  /** Runs once, as the level ends. It may add to the usual outcome. */
  finish?(run: Run, usual: Outcome): Outcome;
  save?(checkpoint: Checkpoint): unknown;
}

/** How long the last cheer or tumble plays before the end screen, and in all. */
const OUTCOME_TICKS = 70;
const REST_TICKS = 160;

function belowStatus({ cols, rows }: Size): Box {
  return boxOf({ col: 0, row: 1, cols, rows: Math.max(1, rows - 1) });
}

export class LevelRound implements Round {
  readonly run: Run;
  private readonly stars: number;
  private ended?: { at: number; outcome: Outcome };
  private tune?: string;

  constructor(
    level: Level,
    world: World,
    private readonly stage: Stage,
    private readonly occasion: Occasion,
  ) {
    this.run = new Run(level, world, stage, () => belowStatus(stage.view), occasion);
    this.stars = starsOf(level).length;
  }

  handle(event: InputEvent): boolean {
    // Leaving in the second before the end screen would lose the score.
    if (this.run.isOver) return event.type === 'key';
    const isUsed = event.type === 'key' && this.run.handle(event);
    this.noteEnd();
    return isUsed;
  }

  advance(time: number): void {
    const { run } = this;
    run.advance(time);
    this.noteEnd();
    const music = musicFor(run.level.world, run.world);
    if (music[0]?.score !== this.tune) this.stage.sound.playMusic(music);
    this.tune = music[0]?.score;
  }

  draw(canvas: Canvas): void {
    drawWorld(canvas, belowStatus(canvas), this.run);
    drawStatus(canvas, this.run.world, this.occasion.title, this.stars);
  }

  nextFrameIn(): number | undefined {
    return this.ticksSinceEnd() > REST_TICKS ? undefined : 0;
  }

  keys(): KeyHint[] {
    return this.occasion.script ? [{ key: 'q', label: 'leave the demo' }] : this.run.pad.hints();
  }

  outcome(): Outcome | undefined {
    return this.ticksSinceEnd() >= OUTCOME_TICKS ? this.ended?.outcome : undefined;
  }

  save(): unknown {
    return this.run.isOver ? undefined : this.occasion.save?.(this.run.world.checkpoint);
  }

  isUntouched(): boolean {
    const { world, route } = this.run;
    return world.checkpoint.tick === 0 && route.every(([, action]) => action === 'stop');
  }

  setPaused(): void {
    this.run.pad.reset();
  }

  pauseActions(): Action[] {
    const controls = {
      label: 'Controls',
      key: 'k',
      run: () => this.showControls(),
    };
    return [controls, ...(this.occasion.actions ?? [])];
  }

  close(): void {
    this.stage.sound.playMusic([]);
  }

  private showControls(): void {
    const { stage } = this;
    const { depth } = stage;
    stage.push(new ControlsScene(stage));
    stage.onReturnTo(depth, () => stage.depth === depth && stage.interrupt());
  }

  private ticksSinceEnd(): number {
    return this.run.clock - (this.ended?.at ?? Infinity);
  }

  private noteEnd(): void {
    const { run, occasion } = this;
    if (this.ended || !run.isOver) return;
    const usual = { ...this.usualOutcome(), actions: occasion.actions };
    this.ended = { at: run.clock, outcome: occasion.finish?.(run, usual) ?? usual };
  }

  private usualOutcome(): Outcome {
    const { world } = this.run;
    const coins = `${world.coins} ${world.coins === 1 ? 'coin' : 'coins'}`;
    const facts = [formatStars(world.stars.length, this.stars), coins, formatTicks(world.tick, 1)]
      .filter(Boolean)
      .join('   ');
    if (world.status !== 'won')
      return { title: 'Out of lives', lines: [facts, 'Only this level starts again.'] };
    const bonus = finishBonus(world);
    return {
      title: 'Level clear!',
      score: world.score,
      lines: [facts, `Bonus: ${bonus.lives} for lives, ${bonus.time} for time`],
    };
  }
}
