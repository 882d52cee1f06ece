import { counted } from '../../../core/words.js';
import type { Ending, Round } from '../../../arcade/round.js';
import type { Canvas } from '../../../graphics/canvas.js';
import type { DialogCommand } from '../../../ui/elements/dialog.js';
import { type EndlessRun, type RunAction, STRETCH_POINTS } from '../rules/endless/rules.js';
import { hasBoss } from '../rules/endless/stretch.js';
import type { HopEvent, World } from '../rules/state.js';
import { finishBonus } from '../rules/step.js';
import { drawBanner } from '../view/banner.js';
import { formatTicks } from '../view/status.js';
import { LevelView } from './level-view.js';
import { StretchChecker } from './stretch-checker.js';

const BANNER_TICKS = 110;

/** A run through one stretch after another. */
export class EndlessView extends LevelView {
  declare protected readonly round: Round<EndlessRun, RunAction>;
  private checker?: StretchChecker;

  /** A ghost shows only while it is in the same stretch as the hero. */
  override get ghost(): World | undefined {
    const ghost = this.round.extras.ghost?.state;
    return ghost?.level.fingerprint === this.level.fingerprint ? ghost.world : undefined;
  }

  override advance(): void {
    if (!this.round.isWatched) (this.checker ??= new StretchChecker(this.round, this.context)).checkNext();
    super.advance();
  }

  override show(happened: HopEvent[]): void {
    if (happened.some(({ kind }) => kind === 'stretch')) {
      this.recent = [];
      this.signs.clear();
    }
    super.show(happened);
  }

  override draw(canvas: Canvas): void {
    super.draw(canvas);
    if (this.signs.text || this.round.match.isOver) return;
    const { stretch, world } = this.round.state;
    const { lives, time } = finishBonus(world);
    if (world.status === 'won') drawBanner(canvas, `+${lives + time + STRETCH_POINTS * stretch}`);
    else if (world.tick < BANNER_TICKS)
      drawBanner(canvas, `STRETCH ${stretch}`, hasBoss(stretch) ? 'A boss is waiting' : undefined);
  }

  override pauseCommands(): readonly DialogCommand[] {
    const retire = { label: 'End the run', run: () => this.round.act('retire') };
    return [...(this.round.isWatched ? [] : [retire]), ...super.pauseCommands()];
  }

  override close(): void {
    super.close();
    this.checker?.close();
  }

  protected override get title(): string {
    return this.level.name;
  }

  protected override writeEnding(): Ending {
    const { stretch, stars, tick, world } = this.round.state;
    const found = [counted(stars + world.stars.length, 'star'), counted(world.coins, 'coin')];
    return {
      title: `You reached stretch ${stretch}`,
      lines: [[...found, formatTicks(tick)].join('   ')],
    };
  }
}
