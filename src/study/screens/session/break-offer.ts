import type { Canvas } from '../../../graphics/canvas.js';
import { centred, grid, inset, lineOf, type Rect } from '../../../graphics/geometry.js';
import { Buttons } from '../../../ui/elements/buttons.js';
import { Panel } from '../../../ui/elements/panel.js';
import type { KeyRow } from '../../../ui/keys.js';
import { THEME } from '../../../ui/theme.js';
import { CAFE_COLOURS, drawCaption, ON_WOOD } from '../look.js';
import { inHelp, type StudyScene } from '../study-scene.js';
import type { GameOpener } from './game-opener.js';
import type { SessionLayout } from './layout.js';

const BUTTON_COLS = 11;
const TITLE = 'Time for a game?';

/** The card of games that a break shows. */
export class BreakOffer extends Panel {
  private readonly buttons: Buttons;
  private across = 1;

  constructor(
    private readonly scene: StudyScene,
    private readonly opener: GameOpener,
  ) {
    super(scene, { ...ON_WOOD, paper: CAFE_COLOURS.darkWood });
    const commands = scene.study.games.list.map(({ id, title }, index) => ({
      label: `${index + 1} ${title}`,
      run: () => opener.play(id),
    }));
    this.buttons = new Buttons(this, commands, {
      colours: ON_WOOD,
      takesFocus: false,
      arrange: (area) => grid(area, this.across, this.down, { cols: 1, rows: area.rows > this.down ? 1 : 0 }),
    });
  }

  private get down(): number {
    return Math.ceil(this.buttons.all.length / this.across);
  }

  /** A break is under way, or waits to begin. */
  private get isOpen(): boolean {
    const { state, phase, next } = this.scene.model.status;
    return this.buttons.all.length > 0 && (state === 'finished' ? next : (phase ?? 'focus')) !== 'focus';
  }

  keys(): KeyRow[] {
    if (!this.isOpen) return [];
    const { all } = this.buttons;
    const digits = all.map((_, index) => String(index + 1));
    const run = (digit: string): void => all[Number(digit) - 1].press();
    return [
      { keys: ['g'], label: 'game', about: 'choose a game', run: () => this.askWhich() },
      ...inHelp({ keys: digits, shown: `1-${all.length}`, label: 'play that game', run }),
    ];
  }

  /** Lies under the caption, if it is a break and there is room. */
  placeIn(layout: SessionLayout | undefined): void {
    if (layout?.kind !== 'picture' || !this.isOpen) return this.place(undefined);
    const { picture, caption } = layout;
    const { length } = this.buttons.all;
    this.across = picture.cols > length * (BUTTON_COLS + 1) + 1 ? length : 2;
    const room = picture.rows - caption.row - 1;
    // Rows of buttons lie apart where there is room.
    const down = room >= 2 * this.down + 2 ? 2 * this.down - 1 : this.down;
    const cols = Math.max(2, this.across) * (BUTTON_COLS + 1) + 1;
    const rows = Math.min(room, down + 3);
    const card = centred(lineOf(caption, room > rows + 1 ? 2 : 1, rows), { cols, rows });
    this.place(cols <= picture.cols && rows >= down + 2 ? card : undefined);
    this.buttons.place(lineOf(inset(card, 1, 0), rows - 1 - down, down));
  }

  protected override paint(canvas: Canvas, area: Rect): void {
    super.paint(canvas, area);
    drawCaption(canvas, TITLE, lineOf(area, area.rows - this.buttons.height - 2), THEME.accent, true);
  }

  /** It asks, or `git` typed into the wrong pane would open a game. */
  private askWhich(): void {
    const { games } = this.scene.study;
    const last = games.lastPlayed();
    const sorted = [...games.list].sort((a, b) => Number(b.id === last) - Number(a.id === last));
    const actions = sorted.map(({ id, title }) => ({ label: title, run: () => this.opener.play(id) }));
    this.scene.ask({ title: TITLE, actions });
  }
}
