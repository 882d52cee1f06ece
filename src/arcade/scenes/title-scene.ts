import { mix } from '../../graphics/colour.js';
import { inset, lineOf, type Rect } from '../../graphics/geometry.js';
import { truncate, wrap } from '../../graphics/text.js';
import { Button, type Command } from '../../ui/elements/button.js';
import { ButtonGroup, inColumn } from '../../ui/elements/button-group.js';
import { Label } from '../../ui/elements/label.js';
import { Panel } from '../../ui/elements/panel.js';
import { Picture } from '../../ui/elements/picture.js';
import type { KeyRow } from '../../ui/keys.js';
import { dailySetup, streak, twistOf } from '../daily.js';
import type { GameHost } from '../game-host.js';
import type { Setup } from '../rules/rules.js';
import { isOwnRoundOf, type Save } from '../stores/saves.js';
import { markedScore, modeTitle, tableOf } from '../stores/scores.js';
import { GameTitleScene } from './game-title-scene.js';
import { ModeButton } from './mode-button.js';
import { titleCommands } from './title-commands.js';

const PANEL_COLS = 26;
const LARGE_PANEL_COLS = 32;
/** Three for what the mode is about, one for the player's name and one for their best. */
const NOTE_ROWS = 5;
/** The rows of each button, from the roomiest layout to the tightest. Buttons of one row get a gap below. */
const BUTTON_ROWS = [
  { main: 3, extra: 3 },
  { main: 3, extra: 2 },
  { main: 2, extra: 2 },
];

/** A game's cover, with its menu beside it. The menu has at most six buttons, and the last one holds the rest. */
export class TitleScene extends GameTitleScene {
  private readonly panel: Panel;
  private readonly continueButton: Button;
  private readonly startButton: Button;
  private readonly modes: ModeButton;
  private readonly notes: Label;
  private readonly extras: ButtonGroup;
  private noteLines: string[] = [];
  private save?: Save;
  private isModePicked: boolean;
  private hasTallExtras = false;

  constructor(host: GameHost) {
    super(host);
    const { info, asked } = host;
    const { colours } = info;
    this.isModePicked = asked.mode !== undefined;
    new Picture(this, (canvas, area) => host.game.drawCover(canvas, { ...area, cols: this.panel.aleft - 1 }));
    this.panel = new Panel(this, colours);
    this.continueButton = new Button(this, () => this.continuing(), { colours });
    this.startButton = new Button(this, { label: 'Start', run: () => this.start() }, { colours });
    this.modes = new ModeButton(this, colours, {
      modes: info.modes
        .slice(0, asked.daily ? 1 : undefined)
        .map(({ id }) => id)
        .filter((id) => !this.hasPicture(id)),
      isCaption: true,
      mode: asked.mode ?? this.usualMode(),
      titleOf: (mode) => this.mapTitleOf(mode) ?? modeTitle(info, mode),
      onTurn: () => {
        this.isModePicked = true;
        this.read(this.continueButton.focused || this.startButton.focused);
      },
    });
    this.notes = new Label(this, () => this.noteLines, {
      fg: mix(colours.paper, colours.ink, 0.75),
      align: 'centre',
    });
    this.extras = new ButtonGroup(this, () => this.mainCommands(), {
      colours,
      arrange: (area, labels) => (this.hasTallExtras ? inColumn(3) : inColumn(1, 1))(area, labels),
    });
    this.read(false);
  }

  keys(): KeyRow[] {
    const { mute, help } = this.stage.sharedKeys;
    const [press, move] = this.focusKeys('choose', '↑↓');
    const shortcuts = [...(this.save ? this.continueButton.keys() : []), ...this.extras.keys()];
    return [
      press,
      ...this.modes.keys(),
      move,
      ...shortcuts.map((row): KeyRow => ({ ...row, listed: 'nowhere' })),
      ...[this.commands.daily, ...this.moreCommands(), ...this.pageCommands(true)].map(
        ({ key, label, run }): KeyRow => ({
          keys: [key!],
          label: label.toLowerCase(),
          listed: key === 'o' ? undefined : 'help',
          run: () => run(),
        }),
      ),
      mute,
      help,
      this.closeKey('leave', ['q', 'escape']),
    ];
  }

  override setActive(active: boolean): void {
    if (active) this.read(true);
  }

  protected override layOut(area: Rect): void {
    const [mains, extras] = [this.save ? 2 : 1, this.extras.labels.length];
    const modeRows = this.modes.keys().length;
    const rowsWith = ({ main, extra }: (typeof BUTTON_ROWS)[number]): number =>
      mains * main + modeRows + NOTE_ROWS + extras * extra + Number(main > 2) + Number(extra > 2);
    const isLarge = area.cols >= 110 && rowsWith(BUTTON_ROWS[0]) <= area.rows - 6;
    const sizes = BUTTON_ROWS[isLarge ? 0 : rowsWith(BUTTON_ROWS[1]) <= area.rows - 2 ? 1 : 2];
    const [cols, rows] = [isLarge ? LARGE_PANEL_COLS : PANEL_COLS, rowsWith(sizes)];
    const col = Math.max(area.cols - cols - Math.floor(area.cols ** 2 / 1800), Math.floor(area.cols * 0.6));
    const panel = { col, row: Math.floor((area.rows - rows) / 2), cols, rows };
    const inner = inset(panel, 2, 0);
    const mainAt = (place: number): Rect => lineOf(inner, 1 + place * sizes.main, sizes.main > 2 ? 3 : 1);
    const modeTop = 1 + mains * sizes.main - Number(sizes.main === 2);
    const extrasTop = modeTop + modeRows + NOTE_ROWS;
    this.hasTallExtras = isLarge;
    this.panel.place(panel);
    this.continueButton.place(this.save && mainAt(0));
    this.startButton.place(mainAt(mains - 1));
    this.modes.place(modeRows ? lineOf(inner, modeTop) : undefined);
    this.notes.place(lineOf(inset(panel, 1, 0), modeTop + modeRows, NOTE_ROWS));
    this.extras.place(lineOf(inner, extrasTop, rows - extrasTop));
  }

  private get table(): string {
    const { info, game, asked, today } = this.host;
    const setup = asked.daily ? dailySetup(info, today) : { mode: this.modes.mode, seed: '' };
    return tableOf({ ...setup, choices: game.choices?.() });
  }

  private get commands(): ReturnType<typeof titleCommands> {
    return titleCommands(this.host, { table: () => this.table, onPlayer: () => this.changePlayer() });
  }

  /** Such a mode is on the game's screen of pictures, and not here. */
  private hasPicture(mode: string): boolean {
    const { game, info } = this.host;
    return (
      game.pictureMenu !== undefined && info.modes.some(({ id, isUnscored }) => id === mode && isUnscored)
    );
  }

  private mapTitleOf(mode: string): string | undefined {
    const { info, asked } = this.host;
    return asked.seed === undefined ? info.modes.find(({ id }) => id === mode)?.mapTitle : undefined;
  }

  /** A seed is shared between friends, so it must not depend on what each of them played last. */
  private usualMode(): string | undefined {
    const { info, asked } = this.host;
    if (asked.seed !== undefined) return undefined;
    const { modes, firstMode } = info;
    const last = this.host.lastMode();
    // A level is not listed, and stands for the mode whose map it is on.
    const isLevel = last !== undefined && !modes.some(({ id }) => id === last);
    return isLevel ? modes.find(({ opensMap }) => opensMap)?.id : (last ?? firstMode);
  }

  /** Continue offers the save of the mode on show, or else the latest, but never another game than was asked for. */
  private read(movesFocus: boolean): void {
    const { info, asked, today, saves, player } = this.host;
    const fixedSeed = asked.seed;
    const { mode } = this.modes;
    const isAskedFor = ({ daily, seed, mode }: Setup): boolean =>
      !this.hasPicture(mode) && (asked.daily ? daily === today : seed === (fixedSeed ?? seed));
    const own = saves.latest((setup) => isAskedFor(setup) && isOwnRoundOf(mode, setup));
    this.save =
      (info.modes.length > 1 && !this.mapTitleOf(mode) ? own : undefined) ?? saves.latest(isAskedFor);
    if (movesFocus)
      (own || (this.save && !this.isModePicked) ? this.continueButton : this.startButton).focus();

    const twist = twistOf(info, today);
    const daily = twist ? `${twist.title}. ${twist.about}` : `The daily game for ${today}.`;
    const about = asked.daily ? daily : info.modes.find(({ id }) => id === mode)!.about;
    const last = truncate(fixedSeed === undefined ? this.facts() : `seed ${fixedSeed}`, PANEL_COLS - 2);
    const who = player && `${truncate(player, 13)} is playing`;
    this.noteLines = [...wrap(about, PANEL_COLS - 2).slice(0, NOTE_ROWS - 2), who, last].filter(Boolean);
  }

  /** The best score and the streak. For the daily game it is today's score, or else the date. */
  private facts(): string {
    const { info, gameData, asked, today } = this.host;
    const shown = asked.daily
      ? gameData.played.day(info.id, today)?.result
      : gameData.scores.shown(info, this.table)[0];
    const days = streak(gameData.played.dailies(info.id), today);
    return [
      shown ? `${asked.daily ? 'today' : 'best'} ${markedScore(info, shown)}` : asked.daily && today,
      days > 0 && `streak ${days}`,
    ]
      .filter(Boolean)
      .join(' · ');
  }

  private continuing(): Command {
    const { save } = this;
    const { info, today, contests, gameData } = this.host;
    const { mode = '', seed, daily, challenge } = save?.setup ?? {};
    const listed = info.modes.find(({ id }) => id === mode);
    const name = !listed
      ? gameData.scores.titleOf(info, mode)
      : info.modes.length > 1 && !listed.mapTitle
        ? listed.title
        : seed;
    const against = challenge ? `vs ${challenge.friend}` : save && contests.titleOf(save.setup);
    return {
      label: `Continue ${against ?? (daily === today ? 'daily' : (daily ?? name))}`,
      key: 'c',
      run: () => this.host.resume(save!) || this.read(true),
    };
  }

  private start(): void {
    const { host } = this;
    const { asked } = host;
    const { mode } = this.modes;
    const { opensMap } = host.info.modes.find(({ id }) => id === mode)!;
    if (asked.daily) host.playDaily(host.today);
    else if (opensMap === 'always' || (opensMap && asked.seed === undefined)) host.game.begin?.(mode);
    else host.play(host.newSetup(mode));
  }

  /** A page that a mode leads to as well, as Dots' journey does, has only its key. */
  private pageCommands(isMode = false): Command[] {
    const { modes } = this.host.info;
    return this.commands.pages.filter(({ label }) => modes.some(({ title }) => title === label) === isMode);
  }

  /** At most four, under Continue and Start. */
  private mainCommands(): Command[] {
    const more = (): void =>
      void this.stage.openDialog({
        title: 'More',
        isList: true,
        actions: this.moreCommands(),
        closeKeys: ['q'],
      });
    return [...this.commands.main, ...this.pageCommands().slice(0, 1), { label: 'More', run: more }];
  }

  private moreCommands(): Command[] {
    return [...this.commands.more, ...this.pageCommands().slice(1)];
  }

  private changePlayer(): void {
    this.host.changePlayer();
    if (!this.isModePicked) this.modes.show(this.usualMode());
  }
}
