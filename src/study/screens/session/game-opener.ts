import { MIN_GAME_SIZE } from '../../../arcade/game.js';
import { causeOf } from '../../../core/failure.js';
import type { BreakGames } from '../../break-games.js';
import { startNext } from '../../timer/rules/actions.js';
import { insideTmux } from '../../tmux/client.js';
import { returnKeyboard } from '../../tmux/keyboard.js';
import { screenFlags } from '../../tmux/own-command.js';
import { popupSize, runInPopup, setZoom } from '../../tmux/popup-or-zoom.js';
import type { StudyScene } from '../study-scene.js';

/** Opens a break's game where it has room: in place, in a tmux popup, or in the zoomed pane. */
export class GameOpener {
  private isPlaying = false;
  private onReturn?: () => void;

  constructor(
    private readonly scene: StudyScene,
    readonly games: BreakGames,
  ) {
    scene.onClose(() => this.noteReturn());
  }

  play(id: string): void {
    const { model, stage } = this.scene;
    if (this.isPlaying) return;
    if (model.status.state === 'finished') model.actAndRecord(startNext);
    model.mixer.setMode('game');
    this.isPlaying = true;
    this.open(id).catch((error: unknown) => {
      this.comeBack();
      stage.toast(causeOf(error));
    });
  }

  /** Call it whenever the scene is on top, which means that a game that was opened over it has closed. */
  noteReturn(): void {
    this.onReturn?.();
    this.onReturn = undefined;
  }

  private async open(id: string): Promise<void> {
    const { scene } = this;
    const { stage } = scene;
    // The view is one row short of the pane, for the key bar.
    const fits = stage.view.cols >= MIN_GAME_SIZE.cols && stage.view.rows + 1 >= MIN_GAME_SIZE.rows;
    const needsRoom = !fits && insideTmux();
    // A popup passes no pixels on, so a pane that has them is zoomed instead.
    const popup = needsRoom && !stage.showsPixels ? await popupSize(MIN_GAME_SIZE) : undefined;
    if (!scene.isOnTop) return this.comeBack();
    if (popup) {
      const { storage, flags } = stage.preferences;
      await runInPopup(storage, popup, [id, '--break', ...screenFlags(flags)]);
      return this.comeBack();
    }
    await this.games.open(id);
    this.onReturn = () => {
      if (needsRoom) stage.atExit.deferIfEnding(() => void setZoom(false).catch(() => undefined));
      this.comeBack();
    };
    if (needsRoom) await setZoom(true);
  }

  private comeBack(): void {
    const { model, stage, destroyed } = this.scene;
    const { state, phase } = model.data.timer.status();
    this.isPlaying = false;
    if (destroyed) return;
    model.mixer.setMode('session');
    if (state === 'running' && phase === 'focus') void returnKeyboard();
    stage.refresh();
  }
}
