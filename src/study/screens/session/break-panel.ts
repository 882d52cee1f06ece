import type { Canvas } from '../../../graphics/canvas.js';
import { centred, grid, inset, lineOf, type Rect, type Size } from '../../../graphics/geometry.js';
import type { Command } from '../../../ui/elements/button.js';
import { ButtonGroup, inRow, rowCols } from '../../../ui/elements/button-group.js';
import { Panel } from '../../../ui/elements/panel.js';
import type { KeyRow } from '../../../ui/keys.js';
import { THEME } from '../../../ui/theme.js';
import { gamesOnOffer, type BreakGame } from '../../break-games.js';
import { isBreakTime } from '../../cafe/rules/rests.js';
import { startNext } from '../../timer/rules/actions.js';
import { CAFE_COLOURS, drawCaption, ON_WOOD } from '../style.js';
import { inHelp, type StudyScene } from '../study-scene.js';
import type { GameOpener } from './game-opener.js';
import type { SessionLayout } from './layout.js';
import { restCommands } from './rest-scene.js';

const MARGIN = 2;
const GAME_TITLE = 'Time for a game?';
const TITLES: Record<string, string> = {
  both: 'Rest, or play?',
  rest: 'Time for a rest?',
  games: GAME_TITLE,
};

/** Lines of buttons. */
type Lines = Command[][];

const colsOf = (line: readonly Command[], padding: number): number =>
  rowCols(
    line.map(({ label }) => label),
    padding,
  );

const widestOf = (lines: Lines, padding: number): number =>
  Math.max(...lines.map((line) => colsOf(line, padding)));

const inLinesOf = (count: number, commands: Command[]): Lines =>
  Array.from({ length: Math.ceil(commands.length / count) }, (_, line) =>
    commands.slice(line * count, (line + 1) * count),
  );

/** The panel that offers rest and games during a break. The `breakOffer` setting says which it shows. */
export class BreakPanel extends Panel {
  private lines: Lines = [];
  private readonly buttons = new ButtonGroup(this, () => this.lines.flat(), {
    colours: ON_WOOD,
    takesFocus: false,
    arrange: (area) => this.placeButtons(area),
  });

  constructor(
    private readonly scene: StudyScene,
    private readonly opener: GameOpener,
  ) {
    super(scene, { ...ON_WOOD, paper: CAFE_COLOURS.darkWood });
  }

  private get isBreak(): boolean {
    return isBreakTime(this.scene.model.status);
  }

  private get offer(): string {
    return this.scene.stage.preferences.settings.breakOffer;
  }

  private offers(kind: 'rest' | 'games'): boolean {
    return this.offer === kind || this.offer === 'both';
  }

  /** The keys work whatever is offered, and the key bar names only what is. */
  keys(): KeyRow[] {
    if (!this.isBreak) return [];
    const games = this.games().all;
    const digits = games.map((_, index) => String(index + 1));
    const run = (digit: string): void => this.opener.play(games[Number(digit) - 1].id);
    const rest = { keys: ['b'], label: 'rest', about: 'take a rest', run: () => this.rests()[0].run() };
    const game = { keys: ['g'], label: 'game', about: 'choose a game', run: () => this.askWhich() };
    return [
      ...(this.offers('games') ? [game] : inHelp(game)),
      ...(this.offers('rest') ? [rest] : inHelp(rest)),
      ...inHelp({ keys: digits, shown: `1-${games.length}`, label: 'play that game', run }),
    ];
  }

  /** Places the panel under the caption, if it is a break and there is room above the picture's last `takenRows`. */
  placeIn(layout: SessionLayout | undefined, takenRows: number): void {
    if (layout?.kind !== 'picture' || !this.isBreak || this.offer === 'none') return this.place(undefined);
    const { picture, caption } = layout;
    const room = { cols: picture.cols, rows: picture.rows - caption.row - 1 - takenRows };
    const lines = this.linesWithin(room);
    if (!lines) return this.place(undefined);
    this.lines = lines;
    const padding = [6, 4].find((wanted) => widestOf(lines, wanted) + 4 * MARGIN <= room.cols) ?? 2;
    const cols = Math.min(
      room.cols,
      Math.max(TITLES[this.offer].length, widestOf(lines, padding)) + 2 * MARGIN,
    );
    // Lines of buttons lie apart where there is room, and are tall where there is plenty.
    const isLarge = room.rows >= 20 && room.cols >= 70;
    const apart = 2 * lines.length - 1;
    const buttonRows = isLarge ? 3 * lines.length : room.rows >= apart + 3 ? apart : lines.length;
    const rows = Math.min(room.rows, buttonRows + (room.rows >= buttonRows + 9 ? 4 : 3));
    const card = centred(lineOf(caption, room.rows > rows + 1 ? 2 : 1, rows), { cols, rows });
    this.place(card);
    this.buttons.place(lineOf(inset(card, 1, 0), rows - 1 - buttonRows, buttonRows));
  }

  protected override paint(canvas: Canvas, area: Rect): void {
    super.paint(canvas, area);
    const line = lineOf(area, area.rows > this.buttons.height + 2 ? 1 : 0);
    drawCaption(canvas, TITLES[this.offer], line, THEME.accent, true);
  }

  /** Every game, in the order of their digits, which begins with those on offer. */
  private games(): { all: BreakGame[]; offered: BreakGame[] } {
    const { games } = this.opener;
    const { offered, others } = gamesOnOffer(games.list, games.played());
    return { all: [...offered, ...others], offered };
  }

  /** The fullest arrangement that fits: a line of rests over a line of games, or else one button for the rests. */
  private linesWithin({ cols, rows }: Size): Lines | undefined {
    const { all, offered } = this.games();
    const more = { label: 'g More', run: () => this.askWhich() };
    const numbered = offered.map(({ id, title }, index) => ({
      label: `${index + 1} ${title}`,
      run: () => this.opener.play(id),
    }));
    const games = this.offers('games') ? [...numbered, ...(all.length > offered.length ? [more] : [])] : [];
    const rests = this.offers('rest') ? this.rests() : [];
    const short = [...(rests.length > 0 ? [{ ...rests[0], label: 'b Rest' }] : []), ...games];
    const full = [rests, games].filter((line) => line.length > 0);
    return [full, [short], inLinesOf(3, short), inLinesOf(2, short)].find(
      (lines) => widestOf(lines, 2) + 2 <= cols && lines.length + 2 <= rows,
    );
  }

  private placeButtons(area: Rect): (Rect | undefined)[] {
    const { lines } = this;
    const gap = area.rows === 2 * lines.length - 1 ? 1 : 0;
    return grid(area, 1, lines.length, { cols: 0, rows: gap }).flatMap((rect, index) =>
      inRow(
        rect,
        lines[index].map(({ label }) => label),
      ),
    );
  }

  /** A rest starts a break that is waiting, as a game does. */
  private rests(): Command[] {
    const { model } = this.scene;
    return restCommands(this.scene).map(({ label, run }) => ({
      label,
      run: () => {
        if (model.status.state === 'finished') model.actAndRecord(startNext);
        run();
      },
    }));
  }

  /** Enter alone gives the game that was played last. */
  private askWhich(): void {
    const last = this.opener.games.lastPlayed();
    const actions = this.games()
      .all.map(({ id, title }, index) => ({
        id,
        label: title,
        key: String(index + 1),
        run: () => this.opener.play(id),
      }))
      .sort((a, b) => Number(b.id === last) - Number(a.id === last));
    this.scene.ask({ title: GAME_TITLE, actions, isList: true });
  }
}
