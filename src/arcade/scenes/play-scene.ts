import type { Rect } from '../../graphics/geometry.js';
import { isClick, keyPressed, type InputEvent } from '../../terminal/events.js';
import type { Help } from '../../ui/elements/layer.js';
import { Picture } from '../../ui/elements/picture.js';
import { Scene } from '../../ui/elements/scene.js';
import type { KeyRow } from '../../ui/keys.js';
import type { Stage } from '../../ui/stage.js';
import { MIN_GAME_SIZE, type Game, type GameInfo, type PlayOptions } from '../game.js';
import type { Recorder } from '../recorder.js';
import type { Ending, Round } from '../round.js';
import { formatScore, modeTitle } from '../stores/scores.js';
import { EndScreen, type Summary } from './end-screen.js';
import { askToLeave, openPauseDialog } from './pause-dialog.js';

interface Play {
  info: GameInfo;
  round: Round;
  options: PlayOptions;
  /** Undefined for a round that is not recorded. */
  recorder?: Recorder;
  drawCover: Game['drawCover'];
  help(): Help;
  again(): void;
  showScores(): void;
}

/** A last jump or click must not dismiss the end screen unseen. */
const END_GUARD_MS = 400;

/** Runs one round of any game: its clock, its pause dialog and its end screen. */
export class PlayScene extends Scene {
  override readonly minSize = MIN_GAME_SIZE;
  /** Set while one of the game's own scenes covers it. */
  pausesOnReturn = false;
  private readonly round: Round;
  private readonly endScreen: EndScreen;
  private ending?: Ending;
  private endedAt = Infinity;
  /** On the stage's clock. Undefined in a pause. */
  private ranUntil?: number;

  constructor(
    stage: Stage,
    private readonly play: Play,
  ) {
    super(stage);
    const { round, recorder, options, info } = play;
    this.round = round;
    new Picture(this, (canvas) => {
      const isPaused = this.ranUntil === undefined && !round.match.isOver && !round.isWatched;
      if (isPaused && round.view.hidesWhenPaused) return play.drawCover(canvas, canvas.area);
      round.view.draw(canvas);
      options.overlay?.(canvas);
    });
    this.endScreen = new EndScreen(this, info.colours, () => this.summary(this.ending!));
    round.onDecided = () => this.store();
    this.onClose(() => {
      recorder?.store();
      round.view.close?.();
    });
  }

  keys(): KeyRow[] {
    if (this.ending) return this.endKeys(this.ending);
    const { round } = this;
    const own = round.controls.keys();
    const listed = round.isWatched ? undefined : 'nowhere';
    const pauseKeys = own.some(({ keys }) => keys.includes('escape')) ? ['p'] : ['escape', 'p'];
    return [
      ...own,
      { keys: ['q'], label: 'leave', listed, run: () => this.leave() },
      this.stage.sharedKeys.help,
      { keys: pauseKeys, label: 'pause', run: () => this.interrupt() },
    ];
  }

  help(): Help {
    return this.play.help();
  }

  override intercept(event: InputEvent, now: number): boolean {
    this.update(now);
    const isPress = isClick(event) || keyPressed(event) !== undefined;
    const isGuarded = this.ending
      ? !this.ending.quickRestart && now - this.endedAt < END_GUARD_MS
      : this.round.match.isOver;
    return isPress && isGuarded && this.stage.layer === this;
  }

  override onInput(event: InputEvent): boolean {
    if (!this.round.match.isOver) return this.round.controls.handle?.(event) ?? false;
    if (!this.ending?.quickRestart || !isClick(event)) return false;
    this.play.again();
    return true;
  }

  override update(now: number): void {
    if (this.ranUntil === undefined) return;
    this.round.elapse(now - this.ranUntil);
    this.ranUntil = now;
    const ending = this.round.match.isOver ? this.round.view.ending() : undefined;
    this.ending = ending && (this.play.options.ending ?? ending);
    if (ending) this.endedAt = Math.min(this.endedAt, now);
  }

  override nextFrameIn(): number | undefined {
    return this.ranUntil === undefined ? undefined : this.round.nextFrameIn();
  }

  override toastsAtTop(): boolean {
    return this.ending !== undefined;
  }

  override setActive(active: boolean, now: number): void {
    this.update(now);
    this.ranUntil = active ? now : undefined;
    this.round.controls.letGo?.();
    if (!active) return this.store();
    if (this.pausesOnReturn) this.interrupt();
    this.pausesOnReturn = false;
  }

  override interrupt(): void {
    if (this.round.match.isOver) return;
    const again = { label: 'Start again', run: this.play.again };
    openPauseDialog(
      this.stage,
      () => [again, ...(this.round.view.pauseCommands?.() ?? [])],
      () => this.leave(),
    );
  }

  protected override layOut(area: Rect): void {
    this.endScreen.place(this.ending && area);
  }

  private store(): void {
    const { recorder } = this.play;
    recorder?.store();
    if (recorder?.result?.share) this.stage.partingLines.add(recorder.result.share);
  }

  private leave(): void {
    const { match, isWatched } = this.round;
    if (isWatched || !match.rules.savePoint) this.close();
    else askToLeave(this.stage, () => this.close());
  }

  private endKeys({ quickRestart }: Ending): KeyRow[] {
    const [press, move] = this.focusKeys('choose', '←→');
    const shortcuts = this.endScreen.buttons.keys();
    return [
      quickRestart ? { ...press, keys: ['enter'] } : press,
      move,
      ...shortcuts.map((row) =>
        quickRestart && row.keys[0] === 'r' ? { ...row, keys: ['space', 'r'] } : row,
      ),
      { ...this.closeKey(), listed: 'nowhere' },
    ];
  }

  private summary({ title, lines = [], footnote, next, commands = [], within }: Ending): Summary {
    const { info, recorder, again, showScores } = this.play;
    const { setup, match } = this.round;
    const { score, assisted } = match.rules.outcome(match.state) ?? {};
    const isUnscored = info.modes.find(({ id }) => id === setup.mode)?.isUnscored;
    const own = [next ?? [], { label: 'Play again', key: 'r', run: again }, commands].flat();
    return {
      title,
      lines,
      within,
      assisted,
      score: score === undefined ? undefined : formatScore(info, score),
      news: [recorder?.result?.standing, recorder?.result?.share].filter((text) => text !== undefined),
      footnote: footnote ?? `${modeTitle(info, setup.mode)} · seed ${setup.seed}`,
      commands: [
        ...own,
        ...(recorder && !isUnscored && own.length < 4
          ? [{ label: 'Scores', key: 's', run: showScores }]
          : []),
        { label: 'Leave', key: 'q', run: () => this.close() },
      ],
    };
  }
}
