import { MIN_GAME_SIZE } from '../../../arcade/game.js';
import type { Canvas } from '../../../graphics/canvas.js';
import { centred, type Rect } from '../../../graphics/geometry.js';
import { causeOf } from '../../../core/failure.js';
import type { Button } from '../../../ui/buttons.js';
import { drawPanel } from '../../../ui/panel.js';
import type { KeyHint } from '../../../ui/scene.js';
import { THEME } from '../../../ui/theme.js';
import type { BreakGames } from '../../break-games.js';
import { startNext } from '../../timer/rules/actions.js';
import { insideTmux } from '../../tmux/client.js';
import { screenFlags } from '../../tmux/own-command.js';
import { popupSize, returnKeyboard, runInPopup, setZoom } from '../../tmux/room-to-play.js';
import { grid } from '../chooser.js';
import type { Desk } from '../desk.js';
import { CAFE_COLOURS, drawCaption, lineOf, ON_WOOD } from '../look.js';
import type { TableLayout } from './layout.js';

const BUTTON_COLS = 11;

/** The games that a break offers, and the opening of one. */
export class BreakOffer {
  /** A game is being opened, or is played in a popup. */
  isAway = false;

  constructor(
    private readonly desk: Desk,
    private readonly games: BreakGames,
  ) {}

  /** A break is under way, or waits to begin. */
  get isOpen(): boolean {
    const { state, phase, next } = this.desk.status;
    return this.games.list.length > 0 && (state === 'finished' ? next : (phase ?? 'focus')) !== 'focus';
  }

  keys(): KeyHint[] {
    return this.isOpen ? [{ key: 'g', label: `play ${this.favourite().title}` }] : [];
  }

  /** `g` is the last game played, and a digit is a place in the list. */
  handleKey(key: string): boolean {
    const game = key === 'g' ? this.favourite() : this.games.list[Number(key) - 1];
    if (!game || !this.isOpen) return false;
    this.play(game.id);
    return true;
  }

  buttons(layout: TableLayout): Button[] {
    const card = this.cardIn(layout);
    if (!card) return [];
    const across = this.across(layout);
    const area = {
      col: card.col + 1,
      row: card.row + card.rows - 1 - this.down(layout),
      cols: card.cols - 2,
      rows: this.down(layout),
    };
    const places = grid(area, across, area.rows, { cols: 1, rows: 0 });
    return this.games.list.map(({ id, title }, index) => ({
      label: `${index + 1} ${title}`,
      rect: places[index],
      run: () => this.play(id),
    }));
  }

  draw(canvas: Canvas, layout: TableLayout): void {
    const card = this.cardIn(layout);
    if (!card) return;
    drawPanel(canvas, card, { ...ON_WOOD, paper: CAFE_COLOURS.darkWood });
    drawCaption(
      canvas,
      'Time for a game?',
      lineOf(card, card.rows - this.down(layout) > 2 ? 1 : 0),
      THEME.accent,
      true,
    );
  }

  private favourite(): BreakGames['list'][number] {
    const id = this.games.lastPlayed();
    return this.games.list.find((game) => game.id === id) ?? this.games.list[0];
  }

  private across({ picture }: TableLayout): number {
    const { length } = this.games.list;
    return picture.cols > length * (BUTTON_COLS + 1) + 1 ? length : 2;
  }

  private down(layout: TableLayout): number {
    return Math.ceil(this.games.list.length / this.across(layout));
  }

  private cardIn(layout: TableLayout): Rect | undefined {
    const { picture, caption } = layout;
    const room = picture.rows - caption.row - 1;
    const cols = Math.max(2, this.across(layout)) * (BUTTON_COLS + 1) + 1;
    const rows = Math.min(room, this.down(layout) + 3);
    if (!this.isOpen || cols > picture.cols || rows < this.down(layout) + 2) return undefined;
    return centred(lineOf(caption, room > rows + 1 ? 2 : 1, rows), { cols, rows });
  }

  private play(id: string): void {
    const { stage } = this.desk;
    if (this.isAway) return;
    if (this.desk.status.state === 'finished') this.desk.act(startNext);
    stage.sound.playMusic([]);
    const { cols, rows } = stage.view;
    // The view is one row short of the pane, for the key bar.
    const fits = cols >= MIN_GAME_SIZE.cols && rows + 1 >= MIN_GAME_SIZE.rows;
    this.isAway = true;
    if (fits || !insideTmux()) return this.playInPlace(id);
    this.playElsewhere(id).catch((error: unknown) => {
      this.isAway = false;
      stage.toast(causeOf(error));
    });
  }

  private comeBack(): void {
    this.isAway = false;
    const { state, phase } = this.desk.data.timer.status();
    if (state === 'running' && phase === 'focus') void returnKeyboard();
  }

  private playInPlace(id: string): void {
    const { stage } = this.desk;
    stage.onReturnTo(stage.depth, () => this.comeBack());
    this.games.open(id);
  }

  private async playElsewhere(id: string): Promise<void> {
    const { stage } = this.desk;
    const { top } = stage;
    const size = await popupSize(MIN_GAME_SIZE);
    if (stage.top !== top) this.isAway = false;
    else if (size) {
      await runInPopup(size, [id, '--break', ...screenFlags(stage.preferences.flags)]);
      this.comeBack();
      stage.refresh();
    } else {
      stage.onReturnTo(stage.depth, () => void setZoom(false).catch(() => undefined));
      this.playInPlace(id);
      await setZoom(true);
    }
  }
}
