import type { GameContext } from '../../../arcade/game.js';
import type { Ending, Round } from '../../../arcade/round.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { boxOf } from '../../../graphics/geometry.js';
import type { Command } from '../../../ui/elements/button.js';
import type { DialogCommand } from '../../../ui/elements/dialog.js';
import type { Figure } from '../art/figure.js';
import { assistCommands } from '../assists.js';
import { titleOf } from '../campaign.js';
import { generatedText } from '../levels.js';
import { wornOutfit } from '../outfits.js';
import { describeRewards } from '../rewards.js';
import { courseOf } from '../trial-modes.js';
import { levelsFolder, saveOwnLevel } from '../own-levels.js';
import type { Bests, HopProgress } from '../progress.js';
import { starsOf } from '../rules/pickups.js';
import type { HopState } from '../rules/rules.js';
import type { HopEvent } from '../rules/state.js';
import { drawNotice, linesOf, type Notice, showsDanger } from '../view/notice.js';
import { drawStatus } from '../view/status.js';
import { levelEnding } from './level-ending.js';
import type { SignText } from './sign-text.js';
import { musicFor } from './sounds.js';
import { WorldView } from './world-view.js';

/** How long the last cheer or tumble plays before the end screen, and in all. */
const ENDING_TICKS = 70;
const REST_TICKS = 160;

/** A level under its status row, with its music and its ending. */
export class LevelView extends WorldView {
  readonly heroFigure?: Figure;
  private readonly text = generatedText(this.round.setup);
  private readonly ticksToBeat?: number;
  private readonly bestsBefore: Bests;
  private isNoticeLow = false;
  private ticksSinceEnd = 0;
  private ended?: Ending;
  private tune?: string;

  constructor(
    round: Round<HopState>,
    protected readonly context: GameContext,
    protected readonly progress: HopProgress,
    private readonly showControls: Command,
    protected readonly signs: SignText,
  ) {
    const { screen } = context;
    super(round, screen, () => boxOf({ col: 0, row: 1, cols: screen.view.cols, rows: screen.view.rows - 1 }));
    this.ticksToBeat = progress.ghost(courseOf(round.setup.mode), this.level)?.time;
    this.bestsBefore = progress.bests();
    if (!round.isWatched) this.heroFigure = wornOutfit(context).figure;
    if (round.setup.snapshot && this.world.tick === 0)
      screen.toast('This level has changed since your checkpoint, so it starts afresh.');
  }

  override show(happened: HopEvent[]): void {
    super.show(happened);
    if (happened.some(({ type }) => type === 'rescue'))
      this.screen.toast('There was no way out of there, so you are back at the checkpoint.');
  }

  override advance(): void {
    super.advance();
    if (this.round.match.isOver) this.ticksSinceEnd++;
    this.signs.follow(this.level, this.world.hero);
    if (!this.notice) this.isNoticeLow = false;
    const music = musicFor(this.level.world, this.world);
    if (music[0]?.score !== this.tune) this.screen.sound.playMusic(music);
    this.tune = music[0]?.score;
  }

  override draw(canvas: Canvas): void {
    const cells = this.drawLevel(canvas);
    const { world, level, round, notice } = this;
    drawStatus(canvas, world, round.extras.caption ?? this.title, starsOf(level).length, this.clockText);
    if (notice && !round.match.isOver) drawNotice(canvas, notice, this.noticeRow(canvas, cells, notice));
  }

  override nextFrameIn(): number | undefined {
    return this.ticksSinceEnd > REST_TICKS ? undefined : 0;
  }

  override ending(): Ending | undefined {
    return this.ticksSinceEnd < ENDING_TICKS ? undefined : (this.ended ??= this.writeEnding());
  }

  pauseCommands(): readonly DialogCommand[] {
    const { round, screen } = this;
    const back = { label: 'Back to checkpoint', run: () => round.act('toCheckpoint') };
    return [
      ...(round.isWatched ? [] : [back, ...assistCommands(screen)]),
      this.showControls,
      ...this.saveCommands(),
    ];
  }

  close(): void {
    this.screen.sound.playMusic([]);
  }

  protected get title(): string {
    return titleOf(this.round.setup.mode, this.level);
  }

  protected get clockText(): string | undefined {
    return undefined;
  }

  protected get notice(): Notice | undefined {
    return this.signs.text ? { text: this.signs.text } : undefined;
  }

  protected rewardNews(): string[] {
    return describeRewards(courseOf(this.round.setup.mode), this.bestsBefore, this.progress.bests());
  }

  /** At the top or the bottom. It changes over only to uncover a danger, so that it stays put while it is read. */
  private noticeRow(canvas: Canvas, cells: Canvas, { text }: Notice): number {
    const rows = linesOf(canvas, text).length;
    const [high, low] = [this.world.boss || this.world.chaser ? 2 : 1, this.screen.view.rows - rows];
    const [here, there] = this.isNoticeLow ? [low, high] : [high, low];
    if (!showsDanger(cells, this, here, rows) || showsDanger(cells, this, there, rows)) return here;
    this.isNoticeLow = !this.isNoticeLow;
    return there;
  }

  private saveCommands(): Command[] {
    const { screen, text, round } = this;
    const folder = levelsFolder(screen.preferences.storage);
    const run = (): void => screen.toast(`Saved as ${saveOwnLevel(folder, round.setup.seed, text!)}`);
    return text === undefined ? [] : [{ label: 'Save level', key: 'v', run }];
  }

  protected writeEnding(): Ending {
    const { round, context, progress, ticksToBeat } = this;
    const ending = levelEnding({ round, context, progress, ticksToBeat, rewards: this.rewardNews() });
    const commands = [...(ending.commands ?? []), ...this.saveCommands()];
    return { ...ending, commands, footnote: this.text === undefined ? this.title : undefined };
  }
}
