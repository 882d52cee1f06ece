import { localDate } from '../../core/local-date.js';
import type { Canvas } from '../../graphics/canvas.js';
import { mix, type Rgb } from '../../graphics/colour.js';
import { inset, lineOf, type Rect } from '../../graphics/geometry.js';
import { truncate } from '../../graphics/text.js';
import type { Command } from '../../ui/elements/button.js';
import { ButtonGroup } from '../../ui/elements/button-group.js';
import { Label } from '../../ui/elements/label.js';
import type { Help } from '../../ui/elements/layer.js';
import { List, type ListRow } from '../../ui/elements/list.js';
import type { KeyRow } from '../../ui/keys.js';
import { drawHighlight } from '../../ui/panel.js';
import type { Stage } from '../../ui/stage.js';
import { dateOfSeed } from '../daily.js';
import type { GameContext } from '../game.js';
import { isEarlier } from '../stores/level-versions.js';
import { isSameName } from '../stores/players.js';
import type { GameData } from '../stores/game-data.js';
import { DAILY_TABLE, formatScore, infoFor, partsOfTable, tableOf, type Score } from '../stores/scores.js';
import { ArcadeScene } from './arcade-scene.js';
import { HeadedCard, type CardHost } from './headed-card.js';
import { ModeButton } from './mode-button.js';

interface ScoresHost extends CardHost, Pick<GameContext, 'newSetup' | 'play'> {
  stage: Stage;
  gameData: GameData;
  playDaily(date: string): void;
  watch(code: string): void;
  copyRound(code: string): void;
}

const SHOWN = 10;
const TABLE = { cols: 64, rows: SHOWN + 6 };

/** A game's best scores, one mode at a time. */
export class ScoresScene extends ArcadeScene {
  private readonly card: HeadedCard;
  private readonly modes: ModeButton;
  private readonly list: List<Score>;
  private readonly note: Label;
  private readonly buttons: ButtonGroup;
  private readonly quiet: Rgb;
  private best: Score[] = [];

  constructor(
    private readonly host: ScoresHost,
    mode: string,
  ) {
    super(host.stage);
    const {
      info,
      gameData: { scores },
    } = host;
    const { colours } = info;
    const scored = scores.modesOf(info);
    const modes = info.modes.filter(({ isUnscored }) => !isUnscored);
    // Once a game with a campaign has scores, its empty tables are left out unless one was asked for.
    const hasCampaign = scored.length > 0 && modes.some(({ mapTitle }) => mapTitle);
    const listed = modes
      .filter(({ id, mapTitle }) => !hasCampaign || (id === mode && !mapTitle))
      .map(({ id }) => id);
    this.quiet = mix(colours.paper, colours.ink, 0.65);
    this.card = new HeadedCard(this, host, 'Scores');
    this.modes = new ModeButton(this, colours, {
      modes: [...new Set([...listed, ...scored])],
      mode,
      titleOf: (id) => `${info.title}: ${scores.titleOf(info, id)}`,
      onTurn: () => (this.read(), this.list.select(0)),
    });
    this.list = new List(this, {
      items: () => this.best,
      paintRow: (canvas, row) => this.paintRow(canvas, row),
    });
    this.note = new Label(this, () => this.noteText(), { fg: this.quiet, align: 'centre' });
    this.buttons = new ButtonGroup(this, () => this.commands(), { colours, takesFocus: false });
  }

  keys(): KeyRow[] {
    return [
      ...this.modes.keys(),
      ...(this.best.length > 1 ? this.list.keys() : []),
      ...this.buttons.keys(),
      this.stage.sharedKeys.help,
      this.closeKey('back', ['escape', 'q', 'enter']),
    ];
  }

  help(): Help {
    return {
      title: 'Scores',
      lines: [
        'The ten best of each mode. Those made without help come first.',
        'You can watch one, deal its game again, or copy its code for a friend.',
        '`teabreak scores` prints them all.',
      ],
    };
  }

  override setActive(active: boolean): void {
    if (active) this.read();
  }

  protected override layOut(area: Rect): void {
    const table = this.card.surround(area, TABLE);
    this.modes.place(lineOf(inset(table, 12, 0), 1));
    this.list.place(lineOf(inset(table, 1, 0), 3, SHOWN));
    this.buttons.place(lineOf(table, SHOWN + 4));
    this.note.place(lineOf(table, this.best.length === 0 ? 7 : Math.min(this.best.length + 1, SHOWN) + 3));
  }

  private read(): void {
    const { info, gameData } = this.host;
    this.best = gameData.scores.shown(info, this.modes.mode).slice(0, SHOWN);
  }

  private commands(): Command[] {
    const { host } = this;
    const entry = this.best[this.list.selected] as Score | undefined;
    if (!entry) return [];
    const { mode: table, seed, replay } = entry;
    const { mode } = partsOfTable(table);
    const own = { ...host.newSetup(mode), seed };
    // New rounds are in the player's language, so they would be another game than this table's.
    const isDealable = tableOf(own) === table;
    const date = mode === DAILY_TABLE ? dateOfSeed(seed) : undefined;
    const deal = (): void => (date ? host.playDaily(date) : host.play(own));
    return [
      ...(replay ? [{ label: 'Watch', key: 'w', run: () => host.watch(replay) }] : []),
      ...(isDealable && (date || (this.isOpen(mode) && !isEarlier(mode)))
        ? [{ label: 'Deal again', key: 'd', run: deal }]
        : []),
      ...(replay ? [{ label: 'Copy code', key: 'c', run: () => host.copyRound(replay) }] : []),
    ];
  }

  /** Dealing another player's score again must not open a level that this player has yet to reach. */
  private isOpen(mode: string): boolean {
    const { info, gameData } = this.host;
    const { name } = gameData.player;
    return (
      info.modes.some(({ id }) => id === mode) ||
      gameData.scores.of(info, mode).some(({ player }) => isSameName(player, name))
    );
  }

  private noteText(): string {
    if (this.best.length === 0) return 'No scores yet. The first is yours!';
    return this.best.some(({ assisted }) => assisted) ? '* with help' : '';
  }

  private paintRow(canvas: Canvas, { item, index, area, isSelected }: ListRow<Score>): void {
    const { info } = this.host;
    const { paper, ink, accent } = info.colours;
    const [col, row] = [area.col - 1, area.row];
    if (isSelected) drawHighlight(canvas, area, mix(paper, ink, 0.16), true);
    if (isSelected) canvas.text(col + 2, row, '▸', { fg: ink });
    const isFirst = index === 0;
    const style = { fg: ink, bold: isFirst };
    canvas.text(col + 6, row, isFirst ? '★' : `${index + 1}`, {
      fg: isFirst ? accent : this.quiet,
      align: 'right',
    });
    canvas.text(col + 14, row, formatScore(infoFor(info, item.mode), item.score), {
      ...style,
      align: 'right',
    });
    if (item.assisted) canvas.text(col + 14, row, '*', style);
    canvas.text(col + 17, row, truncate(item.player, 16), style);
    canvas.text(col + 34, row, truncate(item.seed, 16), { fg: this.quiet });
    canvas.text(col + 51, row, localDate(new Date(item.at)), { fg: this.quiet });
  }
}
