import { drawBigText } from '../../graphics/big-text.js';
import type { Canvas } from '../../graphics/canvas.js';
import { mix } from '../../graphics/colour.js';
import { centred, inset, lineOf, type Rect } from '../../graphics/geometry.js';
import { truncate } from '../../graphics/text.js';
import { seedRandom } from '../../core/random.js';
import type { InputEvent } from '../../terminal/events.js';
import type { Command } from '../../ui/elements/button.js';
import { ButtonGroup } from '../../ui/elements/button-group.js';
import { Label } from '../../ui/elements/label.js';
import type { Help } from '../../ui/elements/layer.js';
import { List, type ListRow } from '../../ui/elements/list.js';
import { Picture } from '../../ui/elements/picture.js';
import type { KeyRow } from '../../ui/keys.js';
import { drawHighlight } from '../../ui/panel.js';
import type { Stage } from '../../ui/stage.js';
import { THEME } from '../../ui/theme.js';
import type { GameInfo } from '../game.js';
import { drawSharedBackdrop } from '../players/backdrop.js';
import { drawPortrait } from '../players/portraits.js';
import { ArcadeScene } from '../scenes/arcade-scene.js';
import type { GameData } from '../stores/game-data.js';
import { isSameRival, tallyText, type Rival, type Tally } from '../stores/rivals.js';
import { rivalName } from './results.js';

interface FriendRow {
  rival: Rival;
  name: string;
  picture: number;
  tally: Tally;
  /** Such as `Dots 2–1 · Hop 0–1`. */
  byGame: string;
}

const ROW_HEIGHT = 4;
const PORTRAIT_COLS = 7;
const TALLY_COLS = 16;
const NOBODY = [
  'Nobody yet.',
  '',
  "Open a friend's code and take the challenge,",
  'or choose Two players on a title screen.',
];

const hasResults = ({ won, lost, tied }: Tally): boolean => won + lost + tied > 0;

function standingText({ name, tally }: FriendRow): string {
  if (!hasResults(tally)) return 'No contest yet';
  const lead =
    tally.won === tally.lost ? 'All square' : tally.won > tally.lost ? 'You lead' : `${name} leads`;
  return tally.tied > 0 ? `${lead}, with ${tally.tied} tied` : lead;
}

/** The player's tally with each friend and each other player. */
export class FriendsScene extends ArcadeScene {
  private readonly heading = new Picture(this, (canvas, area) =>
    drawBigText(canvas, 'Friends', area, { colour: THEME.accent, isHeading: true }),
  );
  private readonly list = new List<FriendRow>(this, {
    items: () => this.rows,
    heights: () => this.rows.map(() => ROW_HEIGHT),
    paintRow: paintFriend,
  });
  private readonly note = new Label(this, NOBODY, { fg: THEME.muted, align: 'centre' });
  private readonly buttons = new ButtonGroup(this, () => this.commands(), { takesFocus: false });
  private rows: FriendRow[] = [];

  constructor(
    stage: Stage,
    private readonly gameData: GameData,
    private readonly games: readonly GameInfo[],
    private readonly openCode: (text?: string) => void,
  ) {
    super(stage, { toastsAtTop: true });
  }

  keys(): KeyRow[] {
    return [
      ...(this.rows.length > 1 ? this.list.keys() : []),
      ...this.buttons.keys().map((row) => (row.keys[0] === 'delete' ? { ...row, label: 'forget' } : row)),
      this.stage.sharedKeys.help,
      this.closeKey(),
    ];
  }

  help(): Help {
    return {
      title: 'Friends',
      lines: [
        'Your wins come first, then theirs.',
        '',
        "These count, once each: a game for two, your first finished try at a friend's code, their answer to yours, and a daily game that you both played.",
      ],
    };
  }

  override onInput(event: InputEvent): boolean {
    if (event.type === 'paste') this.openCode(event.text);
    return event.type === 'paste';
  }

  override setActive(active: boolean): void {
    if (active) this.read();
  }

  protected override layOut(area: Rect): void {
    const isLarge = area.rows >= 34;
    const [headRows, buttonRows] = isLarge ? [8, 3] : [area.rows > 20 ? 5 : 4, 1];
    const middle = centred(area, { cols: Math.min(area.cols - 4, 84), rows: Math.min(area.rows, 46) });
    const room = middle.rows - headRows - buttonRows - 1;
    const body = lineOf(middle, headRows, room - (room % ROW_HEIGHT));
    this.heading.place(lineOf(inset(middle, 6, 0), isLarge ? 1 : 0, isLarge ? 6 : headRows - 1));
    this.list.place(body);
    this.note.place(this.rows.length === 0 ? centred(body, { ...body, rows: NOBODY.length }) : undefined);
    this.buttons.place(lineOf(middle, middle.rows - buttonRows - 1, buttonRows));
  }

  protected override paint(canvas: Canvas, area: Rect): void {
    drawSharedBackdrop(canvas, area);
  }

  /** Those with a result come first, and then those who have only sent a code. */
  private read(): void {
    const { gameData, games } = this;
    const { rivals, player, players } = gameData;
    const all = rivals.opponentsOf(player);
    for (const friend of rivals.friends())
      if (!all.some((known) => isSameRival(known, friend))) all.push(friend);
    this.rows = all.map((rival) => {
      const name = rivalName(gameData, rival);
      const own = players.all().find((other) => isSameRival(other, rival));
      const tallies = games.map(({ id, title }) => ({ title, tally: rivals.tally(player, rival, id) }));
      return {
        rival,
        name,
        // A code holds no picture, so a friend's follows from their name.
        picture: own?.picture ?? Math.abs(seedRandom(name.toLowerCase()).state),
        tally: rivals.tally(player, rival),
        byGame: tallies
          .filter(({ tally }) => hasResults(tally))
          .map(({ title, tally }) => `${title} ${tallyText({ ...tally, tied: 0 })}`)
          .join(' · '),
      };
    });
  }

  private commands(): Command[] {
    const row = this.rows[this.list.selected] as FriendRow | undefined;
    return [
      { label: 'Open a code', key: 'o', run: () => this.openCode() },
      ...(row && 'friend' in row.rival
        ? [
            {
              label: `Forget ${truncate(row.name, 16)}`,
              key: 'delete',
              run: () => this.stage.asAdult(() => this.askToForget(row)),
            },
          ]
        : []),
    ];
  }

  private askToForget({ rival, name }: FriendRow): void {
    const forget = (): void => {
      this.gameData.rivals.forget(rival);
      this.read();
    };
    this.stage.openDialog({
      title: `Forget ${truncate(name, 24)}?`,
      lines: ['Their rounds and their tally with everyone here will be gone.'],
      actions: [
        { label: 'Keep', run() {} },
        { label: 'Forget', run: forget },
      ],
    });
  }
}

function paintFriend(canvas: Canvas, { item, area, isSelected }: ListRow<FriendRow>): void {
  const { rival, name, picture, tally, byGame } = item;
  const card = { ...area, cols: area.cols - 1, rows: ROW_HEIGHT - 1 };
  const [col, cols] = [card.col + PORTRAIT_COLS + 4, card.cols - PORTRAIT_COLS - TALLY_COLS - 5];
  const colour = tally.won > tally.lost ? THEME.accent : THEME.ink;
  drawHighlight(canvas, card, isSelected ? THEME.raised : mix(THEME.night, THEME.paper, 0.9));
  if (isSelected) canvas.text(card.col + 1, card.row + 1, '▸', { fg: THEME.accent });
  drawPortrait(canvas, { ...card, col: card.col + 3, cols: PORTRAIT_COLS }, picture);
  const used = canvas.text(col, card.row, truncate(name, cols - 13), { fg: THEME.ink, bold: true });
  canvas.text(col + used, card.row, 'id' in rival ? ' · plays here' : ' · by codes', { fg: THEME.muted });
  canvas.text(col, card.row + 1, truncate(standingText(item), cols), { fg: colour });
  canvas.text(col, card.row + 2, truncate(byGame, cols), { fg: THEME.muted });
  const score = { ...card, col: card.col + card.cols - TALLY_COLS - 1, cols: TALLY_COLS };
  if (hasResults(tally)) drawBigText(canvas, `${tally.won}-${tally.lost}`, score, { colour });
}
