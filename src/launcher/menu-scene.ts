import type { Canvas, Drawing } from '../graphics/canvas.js';
import { lineOf, type Rect } from '../graphics/geometry.js';
import { paintedOnce } from '../graphics/painted-once.js';
import { padEnd, truncate } from '../graphics/text.js';
import type { InputEvent } from '../terminal/events.js';
import { Button } from '../ui/elements/button.js';
import { ButtonGroup, inRow, type Arrangement } from '../ui/elements/button-group.js';
import type { Help } from '../ui/elements/layer.js';
import { Picture } from '../ui/elements/picture.js';
import { Scene } from '../ui/elements/scene.js';
import type { KeyRow } from '../ui/keys.js';
import type { Stage } from '../ui/stage.js';
import type { MenuContents } from './menu-contents.js';
import { layOutMenu } from './menu-layout.js';
import { cardPicture, drawCard, drawCardPicture, drawHeader, drawNight, taglineArea } from './menu-view.js';
import { SettingsScene } from './settings-scene.js';
import { TRIAL_LABEL, PixelTrialScene } from './pixel-trial-scene.js';

/** A window too small for the players' screens has no buttons for them. */
const firstAndLastOnly: Arrangement = (area, labels) => {
  const [first, last] = inRow(area, [labels[0], labels[4]]);
  return [first, undefined, undefined, undefined, last];
};

/** The first screen: a card for Study and one for each game. */
export class MenuScene extends Scene {
  private readonly header = new Picture(this, (canvas, area) => drawHeader(canvas, area, this.offersTrial));
  private readonly cards: { button: Button; picture: Picture }[];
  private readonly extras: ButtonGroup;
  private readonly offer = new Button(
    this,
    {
      label: TRIAL_LABEL,
      key: 't',
      run: () => this.stage.asAdult(() => this.stage.push(new PixelTrialScene(this.stage))),
    },
    { takesFocus: false },
  );
  private hasOffered = false;
  private isList = false;
  private shown: { player: string; summaries: string[] };
  /** A card keeps its last picture while the next one loads. */
  private readonly pictures: (Drawing | undefined)[] = [];

  constructor(
    stage: Stage,
    private readonly contents: MenuContents,
  ) {
    super(stage, { toastsAtTop: true });
    this.shown = this.read();
    this.cards = contents.cards.map((card, index) => {
      const button: Button = new Button(
        this,
        { label: card.title, run: card.open },
        {
          face: (canvas, area) =>
            this.isList
              ? button.paintPill(canvas, area)
              : drawCard(canvas, area, card, this.shown.summaries[index], button.isLit),
        },
      );
      return {
        button,
        picture: new Picture(button, (canvas, area) =>
          drawCardPicture(canvas, area, () => this.pictures[index]?.(canvas, area)),
        ),
      };
    });
    this.extras = new ButtonGroup(
      this,
      () => [
        { label: 'Daily games', key: 'd', run: () => this.chooseDaily() },
        { label: 'Open a code', key: 'o', run: () => contents.openCode() },
        {
          label: this.shown.player
            ? `${truncate(this.shown.player, stage.view.cols < 80 ? 9 : 12)}’s page`
            : 'Your page',
          key: 'p',
          run: contents.showPlayerPage,
        },
        { label: 'Players', key: 'n', run: contents.showPlayers },
        {
          label: 'Settings',
          key: 's',
          run: () => stage.asAdult(() => stage.push(new SettingsScene(stage, contents.showPlayers))),
        },
      ],
      { arrange: (area, labels) => (this.isList ? firstAndLastOnly : inRow)(area, labels) },
    );
  }

  keys(): KeyRow[] {
    const { mute, volume, help } = this.stage.sharedKeys;
    const [daily, code, page, players, settings] = this.extras.keys();
    return [
      ...this.focusKeys('open'),
      {
        keys: this.cards.map((_, index) => `${index + 1}`),
        shown: `1-${this.cards.length}`,
        label: 'open that card',
        listed: 'help',
        run: (key) => this.cards[Number(key) - 1].button.press(),
      },
      ...(this.offersTrial ? [{ ...this.offer.keys()[0], label: 'sharper', about: TRIAL_LABEL }] : []),
      { ...daily, label: 'daily', about: daily.label },
      // Friends has no button, so its hint must be the last to go in a narrow window.
      { keys: ['f'], label: 'friends', about: 'your tally with friends', run: this.contents.showFriends },
      { ...code, about: 'open a code, or just paste it', listed: 'help' },
      { ...page, label: 'your page', listed: 'help' },
      { ...players, listed: 'help' },
      mute,
      settings,
      volume,
      help,
      { keys: ['q'], label: 'quit', run: () => this.stage.asAdult(() => this.close()) },
    ];
  }

  help(): Help {
    return {
      title: 'teabreak',
      lines: [
        ...this.contents.cards.map(
          ({ title, tagline }, index) => `${index + 1}  ${padEnd(title, 8)} ${tagline}`,
        ),
        '',
        'Click a card, or a key on the bottom row. Ctrl+C quits anywhere.',
      ],
    };
  }

  override onInput(event: InputEvent): boolean {
    if (event.type === 'paste') this.contents.openCode(event.text);
    return event.type === 'paste';
  }

  override update(): void {
    // Under a dialog that opened with it, the menu shows before it has been active.
    if (this.pictures.length === 0) this.loadPictures();
    const { trials, wish } = this.stage.preferences;
    if (wish !== 'auto' || !trials.isOfferDue) return;
    this.hasOffered = true;
    trials.remember(trials.abilities()!);
  }

  override setActive(active: boolean): void {
    if (!active) return;
    this.shown = this.read();
    this.loadPictures();
  }

  protected override layOut(area: Rect): void {
    const { header, cards, footer, isList } = layOutMenu(area, this.cards.length);
    this.isList = isList;
    this.header.place(header);
    this.offer.place(this.offersTrial && !isList ? lineOf(taglineArea(header), 1) : undefined);
    this.extras.place(footer);
    this.cards.forEach(({ button, picture }, index) => {
      button.place(cards[index]);
      picture.place(isList ? undefined : cardPicture(cards[index], this.stage.look.plain));
    });
  }

  protected override paint(canvas: Canvas): void {
    drawNight(canvas);
  }

  /** The trial of pixels is offered in one run only, until that run ends or the trial is taken. */
  private get offersTrial(): boolean {
    const { trials, wish } = this.stage.preferences;
    return this.hasOffered && wish === 'auto' && !trials.isAnswered;
  }

  private read(): MenuScene['shown'] {
    const { cards, playerName } = this.contents;
    return {
      player: playerName(),
      summaries: cards.map((card) => card.summary()),
    };
  }

  private chooseDaily(): void {
    this.stage.openDialog({
      title: 'Daily games',
      lines: ['Everyone gets the same ones today.'],
      actions: this.contents.cards.flatMap(({ title, daily }) =>
        daily ? [{ label: `${padEnd(title, 9)}${daily.status()}`, run: daily.open }] : [],
      ),
      closeKeys: ['q'],
    });
  }

  private loadPictures(): void {
    this.contents.cards.forEach((card, index) => {
      const picture = card.picture();
      const show = (draw: Drawing): void => void (this.pictures[index] = paintedOnce(draw));
      if (picture instanceof Promise) this.stage.whenLoaded(picture, show);
      else show(picture);
    });
  }
}
