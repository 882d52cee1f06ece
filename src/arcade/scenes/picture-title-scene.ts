import { grid, lineOf, type Rect } from '../../graphics/geometry.js';
import { truncate } from '../../graphics/text.js';
import { isClick, keyPressed } from '../../terminal/events.js';
import type { Command } from '../../ui/elements/button.js';
import { Label } from '../../ui/elements/label.js';
import { Picture } from '../../ui/elements/picture.js';
import type { KeyRow } from '../../ui/keys.js';
import type { GameHost } from '../game-host.js';
import type { Opening, PictureMenu } from '../game.js';
import type { PictureCommand } from '../round.js';
import { tableOf } from '../stores/scores.js';
import { GameTitleScene } from './game-title-scene.js';
import { PictureButtons } from './picture-buttons.js';
import { titleCommands } from './title-commands.js';
import { TitleScene } from './title-scene.js';

/** The share of the window's width that the pictures take, and how many stand side by side. */
const SHARE = 0.61;
const ACROSS = 3;
/** These keys of every title are named in the key bar. The rest are in the help. */
const LISTED = ['g', 'c', 'n', 'v'];

/** The first screen of a game for small children. One of its pictures leads to the usual title, with the scored modes. */
export class PictureTitleScene extends GameTitleScene {
  private readonly cards: PictureButtons;
  private readonly who: Label;
  private coverCols = 0;

  constructor(
    host: GameHost,
    private readonly opening?: Opening,
  ) {
    super(host);
    const { colours } = host.info;
    new Picture(this, (canvas, area) => {
      if (opening?.isPlaying) opening.draw(canvas, area);
      else this.menu.draw(canvas, { ...area, cols: this.coverCols });
    });
    this.cards = new PictureButtons(
      this,
      () => this.pictures(),
      colours,
      (area, { length }) => grid(area, ACROSS, Math.ceil(length / ACROSS), { cols: 1, rows: 1 }),
    );
    const who = (): string => host.player && `${truncate(host.player, 24)} is playing`;
    this.who = new Label(this, who, { fg: colours.ink, align: 'centre' });
    this.captureInput((event) => {
      if (isClick(event)) opening?.skip();
      else if (keyPressed(event) && opening?.isPlaying) this.skipByKey(opening);
      return this.stage.layer === this && this.cards.notice(event);
    });
    this.focusOn(host.asked.mode ?? host.lastMode());
  }

  keys(): KeyRow[] {
    const { mute, help } = this.stage.sharedKeys;
    const [press, move] = this.focusKeys();
    const isOffering = !this.opening?.isPlaying && this.pictures().length > 0;
    return [
      ...(this.opening?.isPlaying ? [{ keys: [], shown: 'any key', label: 'skip' }] : []),
      ...(isOffering ? [press, { ...this.cards.speaking(move), listed: 'help' as const }] : []),
      ...this.commands().map(({ key, label, run }): KeyRow => ({
        keys: [key!],
        label: label.toLowerCase(),
        listed: LISTED.includes(key!) ? undefined : 'help',
        run: () => run(),
      })),
      mute,
      help,
      this.closeKey('leave', ['q', 'escape']),
    ];
  }

  override update(now: number): void {
    this.opening?.update(now);
  }

  override nextFrameIn(): number | undefined {
    return this.opening?.nextFrameIn();
  }

  protected override layOut(area: Rect): void {
    const isShown = !this.opening?.isPlaying && this.pictures().length > 0;
    const cols = Math.round(area.cols * SHARE);
    // A card is about square above its label.
    const rows = Math.min(area.rows - 2, 2 * Math.round(cols / ACROSS / 2 + 2) + 1);
    const cards = { col: area.cols - cols - 1, row: (area.rows - rows) >> 1, cols, rows };
    this.coverCols = isShown ? cards.col : area.cols;
    this.cards.place(isShown ? cards : undefined);
    this.who.place(isShown ? lineOf(cards, area.rows - 1 - cards.row) : undefined);
  }

  /** Another player has another game, so this is read each time. */
  private get menu(): PictureMenu {
    return this.host.game.pictureMenu!;
  }

  private pictures(): PictureCommand[] {
    return this.menu.pictures(() => this.stage.push(new TitleScene(this.host)));
  }

  /** The key then acts as it would on the pictures, so Enter begins the first. */
  private skipByKey(opening: Opening): void {
    opening.skip();
    this.layOut(this.rect);
    this.focusOn(undefined);
  }

  /** A scored mode has no picture of its own, and is behind the last. */
  private focusOn(mode: string | undefined): void {
    this.cards.all.at(mode ? this.pictures().findIndex((picture) => picture.mode === mode) : 0)?.focus();
  }

  private commands(): Command[] {
    const { host } = this;
    const save = this.pictures().length > 0 ? host.saves.latest() : undefined;
    const { main, more, pages, daily } = titleCommands(host, {
      table: () => tableOf(host.newSetup(host.info.modes[0].id)),
      onPlayer: () => (host.changePlayer(), this.focusOn(host.lastMode())),
    });
    return [
      ...this.menu.commands,
      ...(save ? [{ label: 'Continue', key: 'c', run: () => host.resume(save) }] : []),
      ...pages,
      ...more,
      ...main,
      daily,
    ];
  }
}
