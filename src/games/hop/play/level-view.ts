import type { GameScreen } from '../../../arcade/game.js';
import type { Ending, Round } from '../../../arcade/round.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { boxOf } from '../../../graphics/geometry.js';
import type { Command } from '../../../ui/elements/button.js';
import { starsOf } from '../rules/pickups.js';
import type { HopState } from '../rules/rules.js';
import { finishBonus } from '../rules/step.js';
import { drawStatus, formatStars, formatTicks } from '../view/status.js';
import { musicFor } from './sounds.js';
import { WorldView } from './world-view.js';

/** What differs between a campaign level, a file and a generated level. */
export interface LevelMenus {
  /** For the status row. */
  title: string;
  pauseCommands: readonly Command[];
  /** Runs once, as the level ends, and adds to the usual ending. */
  complete(usual: Ending): Ending;
}

/** How long the last cheer or tumble plays before the end screen, and in all. */
const ENDING_TICKS = 70;
const REST_TICKS = 160;

/** A level under its status row, with its music. */
export class LevelView extends WorldView {
  private readonly stars = starsOf(this.level).length;
  private ticksSinceEnd = 0;
  private ended?: Ending;
  private tune?: string;

  constructor(
    round: Round<HopState>,
    screen: GameScreen,
    private readonly menus: LevelMenus,
  ) {
    super(round, screen, () =>
      boxOf({ col: 0, row: 1, cols: screen.view.cols, rows: Math.max(1, screen.view.rows - 1) }),
    );
  }

  override advance(): void {
    super.advance();
    if (this.round.match.isOver) this.ticksSinceEnd++;
    const music = musicFor(this.level.world, this.world);
    if (music[0]?.score !== this.tune) this.screen.sound.playMusic(music);
    this.tune = music[0]?.score;
  }

  override draw(canvas: Canvas): void {
    super.draw(canvas);
    drawStatus(canvas, this.world, this.round.extras.caption ?? this.menus.title, this.stars);
  }

  override nextFrameIn(): number | undefined {
    return this.ticksSinceEnd > REST_TICKS ? undefined : 0;
  }

  override ending(): Ending | undefined {
    return this.ticksSinceEnd < ENDING_TICKS
      ? undefined
      : (this.ended ??= this.menus.complete(this.usualEnding()));
  }

  pauseCommands(): readonly Command[] {
    return this.menus.pauseCommands;
  }

  close(): void {
    this.screen.sound.playMusic([]);
  }

  private usualEnding(): Ending {
    const { world } = this;
    const coins = `${world.coins} ${world.coins === 1 ? 'coin' : 'coins'}`;
    const facts = [formatStars(world.stars.length, this.stars), coins, formatTicks(world.tick, 1)]
      .filter(Boolean)
      .join('   ');
    if (world.status !== 'won')
      return { title: 'Out of lives', lines: [facts, 'Only this level starts again.'] };
    const bonus = finishBonus(world);
    return {
      title: 'Level clear!',
      lines: [facts, `Bonus: ${bonus.lives} for lives, ${bonus.time} for time`],
    };
  }
}
