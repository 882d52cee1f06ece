import type { Canvas } from '../../../graphics/canvas.js';
import { centred, grid, inset, lineOf, type Rect } from '../../../graphics/geometry.js';
import { ButtonGroup, inRow, rowCols } from '../../../ui/elements/button-group.js';
import { Panel } from '../../../ui/elements/panel.js';
import type { KeyRow } from '../../../ui/keys.js';
import { THEME } from '../../../ui/theme.js';
import { CAFE_COLOURS, drawCaption, ON_WOOD } from '../style.js';
import { inHelp, type StudyScene } from '../study-scene.js';
import type { GameOpener } from './game-opener.js';
import type { SessionLayout } from './layout.js';

const BUTTON_COLS = 11;
const MARGIN = 2;
const TITLE = 'Time for a game?';

/** The panel that offers a button for each game during a break. */
export class BreakGamesPanel extends Panel {
  private readonly buttons: ButtonGroup;
  private buttonLines = 1;

  constructor(
    private readonly scene: StudyScene,
    private readonly opener: GameOpener,
  ) {
    super(scene, { ...ON_WOOD, paper: CAFE_COLOURS.darkWood });
    const commands = opener.games.list.map(({ id, title }, index) => ({
      label: `${index + 1} ${title}`,
      run: () => opener.play(id),
    }));
    this.buttons = new ButtonGroup(this, commands, {
      colours: ON_WOOD,
      takesFocus: false,
      arrange: (area, labels) =>
        this.buttonLines === 1
          ? inRow(area, labels)
          : grid(area, 2, this.buttonLines, { cols: 1, rows: area.rows > this.buttonLines ? 1 : 0 }),
    });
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

  /** Places the panel under the caption, if it is a break and there is room. */
  placeIn(layout: SessionLayout | undefined): void {
    if (layout?.kind !== 'picture' || !this.isOpen) return this.place(undefined);
    const { picture, caption } = layout;
    const { labels } = this.buttons;
    const room = picture.rows - caption.row - 1;
    const isLarge = room >= 18 && picture.cols >= 70;
    const inOneRow = rowCols(labels, isLarge ? undefined : 2) + 2 * MARGIN;
    this.buttonLines = inOneRow <= picture.cols ? 1 : Math.ceil(labels.length / 2);
    // Rows of buttons lie apart where there is room.
    const buttonRows = isLarge
      ? 3
      : room >= 2 * this.buttonLines + 2
        ? 2 * this.buttonLines - 1
        : this.buttonLines;
    const cols = this.buttonLines === 1 ? inOneRow : Math.min(picture.cols, 2 * (BUTTON_COLS + MARGIN) + 1);
    const rows = Math.min(room, buttonRows + (this.buttonLines === 1 ? 4 : 3));
    const card = centred(lineOf(caption, room > rows + 1 ? 2 : 1, rows), { cols, rows });
    this.place(cols >= 2 * BUTTON_COLS + 3 && rows >= buttonRows + 2 ? card : undefined);
    const margin = cols >= 2 * (BUTTON_COLS + MARGIN) + 1 ? MARGIN : 1;
    this.buttons.place(lineOf(inset(card, margin, 0), rows - 1 - buttonRows, buttonRows));
  }

  protected override paint(canvas: Canvas, area: Rect): void {
    super.paint(canvas, area);
    drawCaption(canvas, TITLE, lineOf(area, area.rows > this.buttons.height + 2 ? 1 : 0), THEME.accent, true);
  }

  private askWhich(): void {
    const { games } = this.opener;
    const last = games.lastPlayed();
    const sorted = [...games.list].sort((a, b) => Number(b.id === last) - Number(a.id === last));
    const actions = sorted.map(({ id, title }) => ({ label: title, run: () => this.opener.play(id) }));
    this.scene.ask({ title: TITLE, actions });
  }
}
