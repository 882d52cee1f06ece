import { Failure } from '../../core/failure.js';
import { drawBigText } from '../../graphics/big-text.js';
import type { Canvas } from '../../graphics/canvas.js';
import { centred, inset, lineOf, type Rect } from '../../graphics/geometry.js';
import { ButtonGroup } from '../../ui/elements/button-group.js';
import { Label } from '../../ui/elements/label.js';
import type { Help } from '../../ui/elements/layer.js';
import { Picture } from '../../ui/elements/picture.js';
import type { KeyRow } from '../../ui/keys.js';
import type { Stage } from '../../ui/stage.js';
import { THEME } from '../../ui/theme.js';
import { askName } from '../players/ask-name.js';
import { drawSharedBackdrop } from '../players/backdrop.js';
import { drawPlayerCard, inGrid, pageOf, type PlayerCard } from '../players/player-cards.js';
import { ArcadeScene } from '../scenes/arcade-scene.js';
import type { GameData } from '../stores/game-data.js';
import { shownName, type Player } from '../stores/players.js';

/** Picks the second player by picture. */
export class RivalScene extends ArcadeScene {
  private readonly heading = new Picture(this, (canvas, area) =>
    drawBigText(canvas, 'Who else?', area, { colour: THEME.accent, isHeading: true }),
  );
  private readonly note = new Label(this, () => `${shownName(this.gameData.player.name)} plays against…`, {
    fg: THEME.ink,
    align: 'centre',
  });
  private readonly cards = new ButtonGroup(this, () => this.pageOfCards(), {
    arrange: inGrid,
    face: (canvas, area, { command, isLit }) => drawPlayerCard(canvas, area, command as PlayerCard, isLit),
  });
  private first = 0;

  constructor(
    stage: Stage,
    private readonly gameData: GameData,
    private readonly onPick: (rival: Player) => void,
  ) {
    super(stage, { toastsAtTop: true });
    this.cards.all[0].focus();
  }

  keys(): KeyRow[] {
    return [...this.focusKeys(), this.stage.sharedKeys.help, this.closeKey()];
  }

  help(): Help {
    return {
      title: 'Two players',
      lines: ["Choose who shares the keyboard with you. A contest changes nobody's scores or progress."],
    };
  }

  protected override layOut(area: Rect): void {
    const headRows = area.rows >= 34 ? 6 : 4;
    const middle = centred(area, { cols: Math.min(area.cols - 2, 140), rows: Math.min(area.rows, 44) });
    this.heading.place(lineOf(inset(middle, 6, 0), 0, headRows));
    this.note.place(lineOf(middle, headRows));
    this.cards.place(lineOf(middle, headRows + 2, middle.rows - headRows - 3));
  }

  protected override paint(canvas: Canvas, area: Rect): void {
    drawSharedBackdrop(canvas, area);
  }

  private pageOfCards(): PlayerCard[] {
    const { players, player } = this.gameData;
    const cards: PlayerCard[] = players
      .all()
      .filter(({ id }) => id !== player.id)
      .map((rival) => ({ label: shownName(rival.name), player: rival, run: () => this.pick(rival) }));
    cards.push({ label: 'New player', sign: '+', run: () => this.stage.asAdult(() => this.add()) });
    return pageOf(cards, this.first, (first) => (this.first = first));
  }

  private pick(rival: Player): void {
    this.close();
    this.onPick(rival);
  }

  private add(): void {
    const { players, player } = this.gameData;
    askName(this.stage, 'The second player', 'Your wins are counted under this name.', '', (name) => {
      if (name === '') throw new Failure('Type a name first.');
      if (players.named(name)?.id === player.id)
        throw new Failure(`${shownName(player.name)} is the first player.`);
      this.pick(players.admit(name));
    });
  }
}
