import { mix } from '../../graphics/colour.js';
import { centred, inset, lineOf, type Rect } from '../../graphics/geometry.js';
import type { Command } from '../../ui/elements/button.js';
import { ButtonGroup } from '../../ui/elements/button-group.js';
import { Label } from '../../ui/elements/label.js';
import type { Help } from '../../ui/elements/layer.js';
import { Picture } from '../../ui/elements/picture.js';
import type { KeyRow } from '../../ui/keys.js';
import { ArcadeScene } from '../scenes/arcade-scene.js';
import { HeadedCard } from '../scenes/headed-card.js';
import { ModeButton } from '../scenes/mode-button.js';
import type { Recording } from '../rules/rules.js';
import type { Player } from '../stores/players.js';
import { drawFaceOff } from './contestants.js';
import type { Contests } from './contests.js';
import { SEATS } from '../rules/contest.js';
import type { Briefing, Choices } from './versus.js';

const CARD_COLS = 68;
const OPTION_COLS = 46;
const ROWS = { standing: 1, about: 2, buttons: 3, leastFaces: 5, mostFaces: 10 };

/** The screen before a contest: the two players, their tally and their keys, and the game's options. */
export class LobbyScene extends ArcadeScene {
  private readonly card: HeadedCard;
  private readonly faces: Picture;
  private readonly labels: { controls: Label[]; standing: Label; about: Label };
  private readonly pickers: Map<string, ModeButton>;
  private readonly buttons: ButtonGroup;
  private save?: Recording;
  private standing = '';

  constructor(
    private readonly contests: Contests,
    private readonly rival: Player,
    private readonly resume: (save: Recording) => void,
  ) {
    super(contests.host.stage, { toastsAtTop: true });
    const { host, versus } = contests;
    const { colours } = host.info;
    const players = contests.contestants(rival);
    const soft = { fg: mix(colours.paper, colours.ink, 0.8), align: 'centre' } as const;
    this.card = new HeadedCard(this, host, 'Two players');
    this.faces = new Picture(this, (canvas, area) =>
      drawFaceOff(canvas, area, { players, score: 'VS', colour: colours.accent }),
    );
    this.labels = {
      controls: SEATS.map((seat) => new Label(this, () => this.briefing.controls[seat], soft)),
      standing: new Label(this, () => this.standing, { fg: colours.ink, bold: true, align: 'centre' }),
      about: new Label(this, () => this.briefing.about, { fg: colours.ink, align: 'centre' }),
    };
    this.pickers = new Map(
      (versus.options?.(players) ?? []).map(({ id, values }) => [
        id,
        new ModeButton(this, colours, {
          modes: values.map((value) => value.id),
          mode: undefined,
          titleOf: (chosen) => values.find((value) => value.id === chosen)!.title,
          onTurn() {},
        }),
      ]),
    );
    this.buttons = new ButtonGroup(this, () => this.commands(), { colours });
  }

  keys(): KeyRow[] {
    const option = [...this.pickers.values()].find(({ focused }) => focused);
    const [press, move] = this.focusKeys('choose', option ? '↑↓' : '←↑↓→');
    return [
      press,
      ...(option?.keys() ?? []).map((row) => ({ ...row, label: 'change' })),
      move,
      ...this.buttons.keys().map((row): KeyRow => ({ ...row, listed: 'nowhere' })),
      this.stage.sharedKeys.help,
      this.closeKey(),
    ];
  }

  help(): Help {
    return this.contests.help();
  }

  override setActive(active: boolean): void {
    if (!active) return;
    this.save = this.contests.saved(this.rival);
    this.standing = this.contests.standing(this.rival);
    this.buttons.all[0].focus();
  }

  protected override layOut(area: Rect): void {
    const controlRows = this.briefing.controls[0].length;
    const least =
      2 + ROWS.leastFaces + controlRows + ROWS.standing + ROWS.about + this.pickers.size + ROWS.buttons;
    // Spare rows go first to the gaps, then to the heading, and then to the pictures.
    const gap = area.rows - least >= 2 ? 1 : 0;
    const faceRows = Math.min(ROWS.mostFaces, ROWS.leastFaces + Math.max(0, (area.rows - least - 6) >> 1));
    const rows = least + 2 * gap + faceRows - ROWS.leastFaces;
    const body = inset(this.card.surround(area, { cols: CARD_COLS, rows }), 2, 0);
    let row = 1;
    const next = (count: number, above = 0): Rect => lineOf(body, (row += above + count) - count, count);
    this.faces.place(inset(next(faceRows), Math.max(0, 15 - Math.max(8, faceRows - 1)), 0));
    const controls = next(controlRows);
    for (const seat of SEATS)
      this.labels.controls[seat].place({
        ...controls,
        col: controls.col + seat * (controls.cols / 2 + 2),
        cols: controls.cols / 2 - 2,
      });
    this.labels.standing.place(next(ROWS.standing, gap));
    this.labels.about.place(next(ROWS.about));
    row += gap;
    for (const option of this.pickers.values())
      option.place(centred(next(1), { cols: OPTION_COLS, rows: 1 }));
    this.buttons.place(next(ROWS.buttons));
  }

  private get choices(): Choices {
    return Object.fromEntries([...this.pickers].map(([id, { mode }]) => [id, mode]));
  }

  private get briefing(): Briefing {
    return this.contests.versus.briefing(this.choices);
  }

  private commands(): Command[] {
    const { save, contests, rival } = this;
    return [
      ...(save ? [{ label: 'Continue', key: 'c', run: () => this.resume(save) }] : []),
      { label: 'Start', run: () => contests.start(rival, this.choices) },
    ];
  }
}
