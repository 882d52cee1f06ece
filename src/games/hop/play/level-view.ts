import type { GameContext } from '../../../arcade/game.js';
import type { Ending, Round } from '../../../arcade/round.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { boxOf } from '../../../graphics/geometry.js';
import type { Command } from '../../../ui/elements/button.js';
import type { DialogCommand } from '../../../ui/elements/dialog.js';
import { assistCommands } from '../assists.js';
import { titleOf } from '../campaign.js';
import { generatedText } from '../levels.js';
import { levelsFolder, saveOwnLevel } from '../own-levels.js';
import type { HopProgress } from '../progress.js';
import { starsOf } from '../rules/pickups.js';
import type { HopState } from '../rules/rules.js';
import type { HopEvent } from '../rules/state.js';
import { drawSignText } from '../view/devices.js';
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
  private readonly text = generatedText(this.round.setup);
  private readonly ticksToBeat?: number;
  private ticksSinceEnd = 0;
  private ended?: Ending;
  private tune?: string;

  constructor(
    round: Round<HopState>,
    protected readonly context: GameContext,
    private readonly progress: HopProgress,
    private readonly showControls: Command,
    protected readonly signs: SignText,
  ) {
    const { screen } = context;
    super(round, screen, () =>
      boxOf({ col: 0, row: 1, cols: screen.view.cols, rows: Math.max(1, screen.view.rows - 1) }),
    );
    this.ticksToBeat = progress.ghost(round.setup.mode, this.level)?.time;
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
    const music = musicFor(this.level.world, this.world);
    if (music[0]?.score !== this.tune) this.screen.sound.playMusic(music);
    this.tune = music[0]?.score;
  }

  override draw(canvas: Canvas): void {
    super.draw(canvas);
    drawStatus(canvas, this.world, this.round.extras.caption ?? this.title, starsOf(this.level).length);
    if (this.signs.text && !this.round.match.isOver)
      drawSignText(canvas, this.signs.text, this.world.boss || this.world.chaser ? 2 : 1);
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

  private saveCommands(): Command[] {
    const { screen, text, round } = this;
    const folder = levelsFolder(screen.preferences.storage);
    const run = (): void => screen.toast(`Saved as ${saveOwnLevel(folder, round.setup.seed, text!)}`);
    return text === undefined ? [] : [{ label: 'Save level', key: 'v', run }];
  }

  protected writeEnding(): Ending {
    const { round, context, progress, ticksToBeat } = this;
    const ending = levelEnding({ round, context, progress, ticksToBeat });
    const commands = [...(ending.commands ?? []), ...this.saveCommands()];
    return { ...ending, commands, footnote: this.text === undefined ? this.title : undefined };
  }
}
