import { Failure } from '../../core/failure.js';
import { drawBigText } from '../../graphics/big-text.js';
import type { Canvas } from '../../graphics/canvas.js';
import { centred, inset, lineOf, type Rect } from '../../graphics/geometry.js';
import { truncate } from '../../graphics/text.js';
import type { Button, Command } from '../../ui/elements/button.js';
import { ButtonGroup } from '../../ui/elements/button-group.js';
import type { Help } from '../../ui/elements/layer.js';
import { Picture } from '../../ui/elements/picture.js';
import type { KeyRow } from '../../ui/keys.js';
import type { Stage } from '../../ui/stage.js';
import { THEME } from '../../ui/theme.js';
import { ArcadeScene } from '../scenes/arcade-scene.js';
import { shownName, type Player } from '../stores/players.js';
import type { GameData } from '../stores/game-data.js';
import { askName } from './ask-name.js';
import { drawSharedBackdrop } from './backdrop.js';
import { drawPlayerCard, inGrid, MOST_CARDS, pageOf, type PlayerCard } from './player-cards.js';
import { PORTRAITS } from './portraits.js';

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
  private highlightedId?: number;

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
        'The buttons change the player who is highlighted. The one who is playing is ticked.',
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

  /** Whom the buttons change: the player whose card has the focus, or had it last on this page. */
  private get highlighted(): Player {
    const shown = this.pageOfCards().flatMap((card) => ('player' in card ? card.player : []));
    const focused = shown.find((_, index) => this.cards.all[index].focused);
    const player =
      focused ?? shown.find(({ id }) => id === this.highlightedId) ?? shown.at(0) ?? this.gameData.player;
    this.highlightedId = player.id;
    return player;
  }

  private showPlayer(player = this.gameData.player): void {
    const { players } = this.gameData;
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
      player,
      run: () => this.pick(player),
    }));
    cards.push({ label: 'New player', sign: '+', run: () => this.stage.asAdult(() => this.add()) });
    return pageOf(cards, this.first, (first) => (this.first = first));
  }

  private toolCommands(): Command[] {
    const { gameData, stage } = this;
    const player = this.highlighted;
    const name = truncate(shownName(player.name), 12);
    const rename = (): void =>
      askName(
        this.stage,
        `A name for ${name}`,
        'Scores, saves and progress stay theirs.',
        player.name,
        (typed) => {
          gameData.rename(typed, player);
          this.changed(player);
        },
      );
    const turnPicture = (): void =>
      gameData.players.change(player, { picture: (player.picture + 1) % PORTRAITS.length });
    const remove = {
      label: `Remove ${name}`,
      key: 'delete',
      run: () => stage.asAdult(() => this.askToRemove(player)),
    };
    return [
      { label: `Rename ${name}`, key: 'r', run: () => stage.asAdult(rename) },
      { label: 'Another picture', key: 'p', run: turnPicture },
      ...(gameData.players.all().length > 1 ? [remove] : []),
    ];
  }

  /** Becoming a player with no child lock would be a way past it. */
  private pick(player: Player): void {
    const pick = (): void => (this.choose(player), this.close());
    if (this.gameData.isChildLocked(player)) pick();
    else this.stage.asAdult(pick);
  }

  private choose(player: Player): void {
    this.gameData.choose(player);
    this.changed();
  }

  private changed(shown?: Player): void {
    this.stage.preferences.reload();
    this.showPlayer(shown);
    this.onChange?.();
  }

  private add(): void {
    const { players } = this.gameData;
    askName(this.stage, 'A new player', 'They start every game from the beginning.', '', (name) => {
      if (name === '') throw new Failure('Type a name first.');
      if (players.named(name)) throw new Failure(`${name} plays here already.`);
      this.choose(players.admit(name));
    });
  }

  private askToRemove(player: Player): void {
    const name = shownName(player.name);
    this.stage.openDialog({
      title: `Remove ${name}?`,
      lines: ['Their scores, saves, progress and stickers are deleted for good.'],
      actions: [
        { label: 'Keep', run() {} },
        { label: 'Remove', run: () => (this.gameData.remove(player), this.changed()) },
      ],
    });
  }

  private paintCard(canvas: Canvas, area: Rect, { command, focused }: Button): void {
    const card = command as PlayerCard;
    // While a button has the focus, the card that it would change stays lit.
    const isOnTool = this.tools.all.some((tool) => tool.focused);
    const isLit = focused || (isOnTool && 'player' in card && card.player.id === this.highlighted.id);
    drawPlayerCard(canvas, area, card, isLit);
  }
}
