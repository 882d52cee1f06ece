import type { Rect } from '../../graphics/geometry.js';
import { isClick, keyPressed, type InputEvent } from '../../terminal/events.js';
import type { Command } from '../../ui/elements/button.js';
import type { Help } from '../../ui/elements/layer.js';
import { Picture } from '../../ui/elements/picture.js';
import type { KeyRow } from '../../ui/keys.js';
import type { Stage } from '../../ui/stage.js';
import type { Game, GameInfo, PlayOptions } from '../game.js';
import type { RoundSaver } from '../round-saver.js';
import { drawBadge } from '../replay/badge.js';
import { copyCode } from '../replay/friend.js';
import { ReplayControls } from '../replay/replay-controls.js';
import type { Ending, Round } from '../round.js';
import { outcomeOf } from '../rules/match.js';
import { dealText, formatScore } from '../stores/scores.js';
import { ArcadeScene } from './arcade-scene.js';
import { drawCountdown } from './countdown.js';
import { EndCard, type EndSummary } from './end-card.js';
import { askToLeave, openPauseDialog } from './pause-dialog.js';

interface PlaySceneParts {
  info: GameInfo;
  round: Round;
  options: PlayOptions;
  /** Undefined for a round that is not saved. */
  saver?: Pick<RoundSaver, 'store' | 'result'>;
  drawCover: Game['drawCover'];
  help(): Help;
  again(): void;
  showScores?(): void;
  /** For a round that can be sent to a friend. It may throw a Failure. */
  code?(): string;
}

/** The end screen ignores input this long, so that a last jump or click cannot dismiss it. Only then are its keys shown. */
const END_GUARD_MS = 400;
/** How often the badge is drawn again while the game's own picture stands still. */
const BADGE_MS = 250;
const MOST_BUTTONS = 5;

/** Runs one round of any game: its clock, its pause dialog and its end screen. */
export class PlayScene extends ArcadeScene {
  /** Set while one of the game's own scenes covers it. */
  pausesOnReturn = false;
  private readonly round: Round;
  private readonly endScreen: EndCard;
  /** For a round from a code. */
  private readonly playback?: ReplayControls;
  private ending?: Ending;
  private endedAt?: number;
  private soundedCount = 0;
  /** On the stage's clock. Undefined in a pause. */
  private ranUntil?: number;

  constructor(
    stage: Stage,
    private readonly play: PlaySceneParts,
  ) {
    super(stage, {
      toastsAtTop: () => this.ending !== undefined,
      isPixelArt: () => this.round.view.isPixelArt === true && !this.ending,
    });
    const { round, saver, options, info } = play;
    this.round = round;
    if (options.friend && round.isWatched) this.playback = new ReplayControls(round);
    new Picture(this, (canvas) => {
      const isPaused = this.ranUntil === undefined && !round.match.isOver && !round.isWatched;
      const isHidden = (isPaused || round.count > 0) && round.view.hidesWhenPaused;
      if (isHidden) play.drawCover(canvas, canvas.area);
      else round.view.draw(canvas);
      if (round.count > 0 && !isPaused) drawCountdown(canvas, round.count);
      if (isHidden) return;
      options.overlay?.(canvas);
      const badge = this.playback?.text ?? options.opponent?.badge(round);
      if (badge && !this.ending) drawBadge(canvas, badge);
    });
    this.endScreen = new EndCard(this, info.colours, () => this.summary(this.ending!));
    round.onDecided = () => this.store();
    this.captureInput((event, now) => {
      this.update(now);
      if (this.ending && stage.layer === this) this.endScreen.pictures.notice(event);
      return this.isTooEarly(event);
    });
    this.onInterrupt(() => this.pause());
    this.onClose(() => {
      saver?.store();
      round.view.close?.();
    });
  }

  keys(): KeyRow[] {
    if (this.ending) {
      const rows = this.endKeys(this.ending);
      return this.isEndGuarded ? rows.map((row) => ({ ...row, listed: 'nowhere' })) : rows;
    }
    const { round } = this;
    if (this.playback)
      return [...this.playback.keys(), this.stage.sharedKeys.help, this.closeKey('leave', ['q', 'escape'])];
    const own = round.controls.keys();
    const restartKeys = round.controls.restartKeys?.() ?? [];
    const listed = round.isWatched ? undefined : 'nowhere';
    const pauseKeys = own.some(({ keys }) => keys.includes('escape')) ? ['p'] : ['escape', 'p'];
    return [
      ...(restartKeys.length > 0 ? [{ keys: restartKeys, label: 'restart', run: this.play.again }] : []),
      ...own,
      { keys: ['q'], label: 'leave', listed, run: () => this.leave() },
      this.stage.sharedKeys.help,
      { keys: pauseKeys, label: 'pause', run: () => this.pause() },
    ];
  }

  help(): Help {
    return this.play.help();
  }

  override onInput(event: InputEvent): boolean {
    if (this.playback) return false;
    if (!this.round.match.isOver) return this.round.controls.handle?.(event) ?? false;
    if (!this.ending?.quickRestart || !isClick(event)) return false;
    this.play.again();
    return true;
  }

  override update(now: number): void {
    if (this.ranUntil === undefined) return;
    this.round.elapse((now - this.ranUntil) * this.speed);
    this.ranUntil = now;
    this.soundCountdown();
    const { match, setup, view } = this.round;
    const [ending, instead] = [match.isOver ? view.ending() : undefined, this.play.options.ending];
    this.ending =
      ending &&
      (instead instanceof Function ? instead(ending, outcomeOf(match, setup) ?? {}) : (instead ?? ending));
    if (ending && this.endedAt === undefined) {
      this.endedAt = now;
      this.after(END_GUARD_MS, () => this.stage.refresh());
    }
    const question = this.stage.layer === this && !this.round.isWatched && this.round.controls.question?.();
    if (!question) return;
    // The keys that usually leave must not answer it, so they pause, and it is asked again afterwards.
    const pausing = { closeKeys: ['escape', 'q'], onCancel: () => this.pause() };
    this.onClose(this.stage.openDialog({ ...question, ...pausing, guarded: true }));
  }

  override nextFrameIn(): number | undefined {
    if (this.ranUntil === undefined || this.speed === 0) return undefined;
    const wait = this.round.nextFrameIn();
    return this.play.options.friend && !this.ending
      ? Math.min((wait ?? Infinity) / this.speed, BADGE_MS)
      : wait;
  }

  override setActive(active: boolean, now: number): void {
    this.update(now);
    this.ranUntil = active ? now : undefined;
    this.round.controls.letGo?.();
    if (!active) return this.store();
    if (this.play.options.countdown) this.round.countDown();
    if (this.pausesOnReturn) this.pause();
    this.pausesOnReturn = false;
  }

  protected override layOut(area: Rect): void {
    this.endScreen.place(this.ending && area);
  }

  private get speed(): number {
    return this.round.match.isOver ? 1 : (this.playback?.speed ?? 1);
  }

  private get isEndGuarded(): boolean {
    return !this.ending?.quickRestart && this.stage.clock.elapsed() - this.endedAt! < END_GUARD_MS;
  }

  private soundCountdown(): void {
    const { count } = this.round;
    if (count !== this.soundedCount) this.stage.sound.play(count > 0 ? 'note-1' : 'note-8');
    this.soundedCount = count;
  }

  /** Whether a press comes so soon after the end that it was still meant for the game. */
  private isTooEarly(event: InputEvent): boolean {
    const key = keyPressed(event);
    if (key !== undefined && this.round.controls.restartKeys?.().includes(key)) return false;
    const isPress = isClick(event) || key !== undefined;
    const isGuarded = this.ending ? this.isEndGuarded : this.round.match.isOver;
    return isPress && isGuarded && this.stage.layer === this;
  }

  private pause(): void {
    if (this.round.match.isOver) return;
    const { setup, match, state } = this.round;
    const isCounting = setup.daily && !setup.isPractice && match.rules.hasBegun(state);
    const label = isCounting ? 'Give up and practise' : 'Start again';
    const again = { label, run: this.play.again };
    openPauseDialog(
      this.stage,
      () => [again, ...(this.round.view.pauseCommands?.() ?? [])],
      () => this.leave(),
    );
  }

  private share(): void {
    copyCode(this.stage, this.play.code!());
  }

  /** For a daily game: copies its line to paste. */
  private lineCommands(): Command[] {
    const line = this.play.saver?.result?.share;
    if (line === undefined) return [];
    const run = (): void => {
      this.stage.copy(line);
      this.stage.toast('Copied your line. It gives nothing away.');
    };
    return [{ label: 'Copy line', key: 'l', run }];
  }

  private store(): void {
    const { saver } = this.play;
    saver?.store();
    if (this.round.match.isDecided) this.play.options.opponent?.decided(this.round);
    if (saver?.result?.share) this.stage.atExit.lines.add(saver.result.share);
  }

  private leave(): void {
    const { match, isWatched } = this.round;
    const leave = (): void => this.close();
    if (isWatched || this.play.options.leavesAtOnce || !match.rules.savePoint) leave();
    else askToLeave(this.stage, leave);
  }

  private endKeys({ quickRestart }: Ending): KeyRow[] {
    const [press, move] = this.focusKeys('choose', '←→');
    const { pictures } = this.endScreen;
    if (pictures.labels.length > 0)
      return [press, pictures.speaking(move), ...pictures.keys(), { ...this.closeKey(), listed: 'nowhere' }];
    const shortcuts = this.endScreen.buttons.keys().filter(({ keys }) => !['c', 'l'].includes(keys[0]));
    return [
      quickRestart ? { ...press, keys: ['enter'] } : press,
      move,
      ...(this.play.code ? [{ keys: ['c'], label: 'copy code', run: () => this.share() }] : []),
      ...this.lineCommands().map(({ run }) => ({ keys: ['l'], label: 'copy line', run: () => run() })),
      ...shortcuts.map((row) =>
        quickRestart && row.keys[0] === 'r' ? { ...row, keys: ['space', 'r'] } : row,
      ),
      // A daily game's buttons may leave no room for Scores.
      ...(this.play.saver?.result?.share
        ? [{ keys: ['s'], label: 'scores', listed: 'nowhere' as const, run: this.play.showScores }]
        : []),
      { ...this.closeKey(), listed: 'nowhere' },
    ];
  }

  private summary({
    title,
    lines = [],
    footnote,
    next,
    commands = [],
    pictures,
    ...card
  }: Ending): EndSummary {
    const { info, saver, again, showScores } = this.play;
    const { setup, match } = this.round;
    const { score, assisted } = outcomeOf(match, setup) ?? {};
    const isUnscored = info.modes.find(({ id }) => id === setup.mode)?.isUnscored;
    const own = [
      next ?? [],
      { label: this.playback ? 'Watch again' : (card.again ?? 'Play again'), key: 'r', run: again },
      commands,
    ].flat();
    const scores = saver && showScores && !isUnscored ? [{ label: 'Scores', key: 's', run: showScores }] : [];
    const share =
      this.play.code && !isUnscored ? [{ label: 'Copy code', key: 'c', run: () => this.share() }] : [];
    const line = this.lineCommands();
    return {
      title,
      lines,
      ...card,
      assisted,
      score: score === undefined ? card.score : formatScore(info, score),
      news: [saver?.result?.standing, saver?.result?.share].filter((text) => text !== undefined),
      footnote: footnote ?? dealText(info, setup),
      pictures: pictures?.({ again, leave: () => this.close() }),
      commands: pictures
        ? []
        : [
            ...own,
            ...(line.length > 0 ? [...line, ...share, ...scores] : [...scores, ...share]).slice(
              0,
              Math.max(0, MOST_BUTTONS - 1 - own.length),
            ),
            { label: 'Leave', key: 'q', run: () => this.close() },
          ],
    };
  }
}
