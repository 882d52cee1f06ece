import { Failure } from '../../core/failure.js';
import { drawBigText } from '../../graphics/big-text.js';
import type { Canvas } from '../../graphics/canvas.js';
import { centred, inset, lineOf, type Rect } from '../../graphics/geometry.js';
import { truncate } from '../../graphics/text.js';
import { SETTINGS } from '../../storage/settings-table.js';
import type { Button, Command } from '../../ui/elements/button.js';
import { ButtonGroup } from '../../ui/elements/button-group.js';
import type { Help } from '../../ui/elements/layer.js';
import { Picture } from '../../ui/elements/picture.js';
import type { KeyRow } from '../../ui/keys.js';
import { LineEditor } from '../../ui/line-editor.js';
import { drawHighlight, drawPanel } from '../../ui/panel.js';
import type { Stage } from '../../ui/stage.js';
import { THEME } from '../../ui/theme.js';
import { ArcadeScene } from '../scenes/arcade-scene.js';
import { shownName, type Player } from '../stores/players.js';
import type { GameData } from '../stores/game-data.js';
import { drawSharedBackdrop } from './backdrop.js';
import { discIn, drawPortrait, PORTRAITS } from './portraits.js';

/** A player's card has their portrait. The cards for a new player and for more players have a sign. */
type PlayerCard = Command & ({ picture: number } | { sign: '+' | '>' });

const ACROSS = 5;
const MOST_CARDS = 2 * ACROSS;

/** Lays the cards out in one or two rows, as large as they can be. */
function inGrid(area: Rect, labels: readonly string[]): Rect[] {
  const down = Math.ceil(labels.length / ACROSS);
  const across = Math.ceil(labels.length / down);
  const rows = Math.min(Math.floor((area.rows + 1) / down) - 1, Math.floor(area.cols / across / 2) + 2, 16);
  const cols = Math.min(2 * Math.floor(area.cols / across / 2) - 2, Math.max(14, 2 * rows - 2));
  const all = centred(area, { cols: across * (cols + 2) - 2, rows: down * (rows + 1) - 1 });
  return labels.map((_, index) => ({
    col: all.col + (index % across) * (cols + 2),
    row: all.row + Math.floor(index / across) * (rows + 1),
    cols,
    rows,
  }));
}

/** Picks a player by a picture and a name, and adds, renames and removes players. */
export class PlayersScene extends ArcadeScene {
  private readonly heading = new Picture(this, (canvas, area) =>
    drawBigText(canvas, 'Who is playing?', area, { colour: THEME.accent, isHeading: true }),
  );
  private readonly cards = new ButtonGroup(this, () => this.pageOfCards(), {
    arrange: inGrid,
    face: (canvas, area, button) => this.paintCard(canvas, area, button),
  });
  private readonly tools = new ButtonGroup(this, () => this.toolCommands());
  private first = 0;

  constructor(
    stage: Stage,
    private readonly gameData: GameData,
    private readonly onChange?: () => void,
  ) {
    super(stage, { toastsAtTop: true });
    this.showPlayer();
  }

  keys(): KeyRow[] {
    const labels: Record<string, string> = { r: 'rename', p: 'picture', delete: 'remove' };
    return [
      ...this.focusKeys(),
      ...this.tools.keys().map((row) => ({ ...row, label: labels[row.keys[0]] })),
      this.stage.sharedKeys.help,
      this.closeKey(),
    ];
  }

  help(): Help {
    return {
      title: 'Players',
      lines: [
        'Each player has their own saves, progress, bank, streaks and stickers. If you play alone, you need no name.',
        '',
        'The buttons change the player who is ticked.',
      ],
    };
  }

  protected override layOut(area: Rect): void {
    const isLarge = area.rows >= 34;
    const [headRows, toolRows] = isLarge ? [7, 3] : [area.rows > 20 ? 4 : 3, 1];
    const middle = centred(area, { cols: Math.min(area.cols - 2, 140), rows: Math.min(area.rows, 46) });
    this.heading.place(lineOf(inset(middle, 6, 0), isLarge ? 1 : 0, headRows - (isLarge ? 2 : 0)));
    this.cards.place(lineOf(middle, headRows, middle.rows - headRows - toolRows - 2));
    this.tools.place(lineOf(middle, middle.rows - toolRows - 1, toolRows));
  }

  protected override paint(canvas: Canvas, area: Rect): void {
    drawSharedBackdrop(canvas, area);
  }

  private showPlayer(): void {
    const { players, player } = this.gameData;
    const place = Math.max(
      0,
      players.all().findIndex(({ id }) => id === player.id),
    );
    this.first = players.all().length < MOST_CARDS ? 0 : place - (place % (MOST_CARDS - 1));
    this.cards.all[place - this.first].focus();
  }

  private pageOfCards(): PlayerCard[] {
    const { players, player: playing } = this.gameData;
    const cards: PlayerCard[] = players.all().map((player) => ({
      label: `${player.id === playing.id ? '✓ ' : ''}${shownName(player.name)}`,
      picture: player.picture,
      run: () => (this.choose(player), this.close()),
    }));
    cards.push({ label: 'New player', sign: '+', run: () => this.stage.asAdult(() => this.add()) });
    if (cards.length <= MOST_CARDS) return cards;
    const next = this.first + MOST_CARDS - 1;
    const turn = (): void => void (this.first = next < cards.length ? next : 0);
    return [...cards.slice(this.first, next), { label: 'More', sign: '>', run: turn }];
  }

  private toolCommands(): Command[] {
    const { gameData, stage } = this;
    const { player } = gameData;
    const name = truncate(shownName(player.name), 12);
    const rename = (): void =>
      this.askName(`A name for ${name}`, 'Scores, saves and progress stay theirs.', player.name, (typed) => {
        gameData.rename(typed);
        this.changed();
      });
    const turnPicture = (): void =>
      gameData.players.change(player, { picture: (player.picture + 1) % PORTRAITS.length });
    const remove = {
      label: `Remove ${name}`,
      key: 'delete',
      run: () => stage.asAdult(() => this.askToRemove()),
    };
    return [
      { label: `Rename ${name}`, key: 'r', run: () => stage.asAdult(rename) },
      { label: 'Another picture', key: 'p', run: turnPicture },
      ...(gameData.players.all().length > 1 ? [remove] : []),
    ];
  }

  private choose(player: Player): void {
    this.gameData.choose(player);
    this.changed();
  }

  private changed(): void {
    this.stage.preferences.reload();
    this.showPlayer();
    this.onChange?.();
  }

  private add(): void {
    const { players } = this.gameData;
    this.askName('A new player', 'They start every game from the beginning.', '', (name) => {
      if (name === '') throw new Failure('Type a name first.');
      if (players.named(name)) throw new Failure(`${name} plays here already.`);
      this.choose(players.admit(name));
    });
  }

  /** Asks for a name. If `take` throws a Failure, the dialog stays open. */
  private askName(title: string, line: string, name: string, take: (name: string) => void): void {
    const field = new LineEditor(name, SETTINGS.player.maxLength);
    const close = this.stage.openDialog({
      title,
      lines: [line],
      field,
      actions: [
        { label: 'OK', staysOpen: true, run: () => (take(field.text.trim()), close()) },
        { label: 'Cancel', run() {} },
      ],
    });
  }

  private askToRemove(): void {
    const name = shownName(this.gameData.player.name);
    this.stage.openDialog({
      title: `Remove ${name}?`,
      lines: ['Their scores, saves, progress and stickers are deleted for good.'],
      actions: [
        { label: 'Keep', run() {} },
        { label: 'Remove', run: () => (this.gameData.remove(), this.changed()) },
      ],
    });
  }

  private paintCard(canvas: Canvas, area: Rect, { command, isLit }: Button): void {
    const card = command as PlayerCard;
    const label = (canvas.plain ? drawPlainCard : drawPictureCard)(canvas, area, card, isLit);
    canvas.text(label.col + label.cols / 2, label.row, truncate(card.label, label.cols - 2), {
      fg: isLit ? THEME.night : THEME.ink,
      bold: true,
      marked: isLit,
      align: 'centre',
    });
  }
}

/** Where a card's picture and its label go, with so many rows left free above the one and below the other. */
function layOutCard(area: Rect, above: number, below: number): { face: Rect; label: Rect } {
  const label = lineOf(area, area.rows - 1 - below);
  const rows = label.row - area.row - above - (area.rows > 9 ? 1 : 0);
  return { face: lineOf(inset(area, 1, 0), above, rows), label };
}

/** Draws a card but for its words, and returns where they go. */
function drawPictureCard(canvas: Canvas, area: Rect, card: PlayerCard, isLit: boolean): Rect {
  const margin = area.rows > 7 ? 1 : 0;
  const { face, label } = layOutCard(area, margin, margin);
  drawPanel(canvas, area, { ...THEME, paper: isLit ? THEME.accent : THEME.raised });
  if ('picture' in card) drawPortrait(canvas, face, card.picture);
  else drawSign(canvas, face, card.sign);
  return label;
}

function drawPlainCard(canvas: Canvas, area: Rect, card: PlayerCard, isLit: boolean): Rect {
  const { face, label } = layOutCard(area, 1, 0);
  const { col, row } = centred(face, { cols: 1, rows: 1 });
  drawPanel(canvas, area, { ...THEME, paper: THEME.raised });
  if ('picture' in card) drawPortrait(canvas, face, card.picture);
  else canvas.text(col, row, card.sign, { fg: THEME.ink, bold: true });
  drawHighlight(canvas, label, isLit ? THEME.accent : THEME.raised, isLit);
  return label;
}

function drawSign(canvas: Canvas, area: Rect, sign: '+' | '>'): void {
  const pen = discIn(canvas, area);
  pen.circle(0, 0, 10, THEME.paper);
  if (sign === '>')
    return pen.stroke(
      [
        [-2, -4],
        [3, 0],
        [-2, 4],
      ],
      2,
      THEME.ink,
    );
  pen.roundBlock({ x: -5, y: -1, width: 10, height: 2 }, 1, THEME.ink);
  pen.roundBlock({ x: -1, y: -5, width: 2, height: 10 }, 1, THEME.ink);
}
