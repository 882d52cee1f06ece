import type { Canvas, Drawing } from '../graphics/canvas.js';
import { lineOf, type Rect } from '../graphics/geometry.js';
import { paintedOnce } from '../graphics/painted-once.js';
import { padEnd, truncate } from '../graphics/text.js';
import { Button } from '../ui/elements/button.js';
import { Buttons, inRow, type Arrangement } from '../ui/elements/buttons.js';
import type { Help } from '../ui/elements/layer.js';
import { Picture } from '../ui/elements/picture.js';
import { Scene } from '../ui/elements/scene.js';
import type { KeyRow } from '../ui/keys.js';
import type { Stage } from '../ui/stage.js';
import type { Card, Household } from './app.js';
import { layOutMenu } from './menu-layout.js';
import {
  cardPicture,
  drawAppCard,
  drawCardPicture,
  drawHeader,
  drawNight,
  taglineArea,
} from './menu-view.js';
import { openTrial, TRIAL_LABEL } from './open-trial.js';

/** A window too small for the players' screens has no buttons for them. */
const outerTwo: Arrangement = (area, labels) => {
  const [first, last] = inRow(area, [labels[0], labels[3]]);
  return [first, undefined, undefined, last];
};

/** The first screen: a card for each app. */
export class MenuScene extends Scene {
  private readonly header = new Picture(this, (canvas, area) => drawHeader(canvas, area, this.offersTrial));
  private readonly cards: { button: Button; picture: Picture }[];
  private readonly extras: Buttons;
  private readonly offer = new Button(
    this,
    { label: TRIAL_LABEL, key: 't', run: () => this.stage.asAdult(() => openTrial(this.stage)) },
    { takesFocus: false },
  );
  private hasOffered = false;
  private summaries: string[] = [];
  private art?: Drawing[];
  private isList = false;
  private player = this.stage.preferences.settings.player;
  /** Input waits for it. */
  private household?: Household;

  constructor(
    stage: Stage,
    private readonly apps: readonly Card[],
  ) {
    super(stage, { toastsAtTop: true });
    this.cards = apps.map((app, index) => {
      const button: Button = new Button(
        this,
        { label: app.title, run: () => this.household!.apps[index].open() },
        {
          face: (canvas, area) =>
            this.isList
              ? button.paintPill(canvas, area)
              : drawAppCard(canvas, area, app, this.summaries[index] ?? '', button.isLit),
        },
      );
      return {
        button,
        picture: new Picture(button, (canvas, area) =>
          drawCardPicture(canvas, area, () => this.art?.[index](canvas, area)),
        ),
      };
    });
    this.extras = new Buttons(
      this,
      () => [
        { label: 'Daily games', key: 'd', run: () => this.chooseDaily() },
        {
          label: this.player ? `${truncate(this.player, 12)}’s page` : 'Your page',
          key: 'p',
          run: () => this.household!.showPage(),
        },
        { label: 'Players', key: 'n', run: () => this.household!.choose() },
        { label: 'Settings', key: 's', run: () => stage.asAdult(() => this.household!.showSettings()) },
      ],
      { arrange: (area, labels) => (this.isList ? outerTwo : inRow)(area, labels) },
    );
  }

  async loadArt(): Promise<void> {
    const loaded = await Promise.all(this.apps.map((app) => app.loadCard()));
    this.art = loaded.map(({ drawCard }) => paintedOnce(drawCard));
    this.stage.refresh();
  }

  moveIn(household: Household): void {
    this.household = household;
    this.read(household);
  }

  keys(): KeyRow[] {
    const { mute, volume, help } = this.stage.sharedKeys;
    const [daily, page, players, settings] = this.extras.keys();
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
      settings,
      { ...page, label: 'your page', listed: 'help' },
      { ...players, listed: 'help' },
      mute,
      volume,
      help,
      { keys: ['q'], label: 'quit', run: () => this.stage.asAdult(() => this.close()) },
    ];
  }

  help(): Help {
    return {
      title: 'teabreak',
      lines: [
        ...this.apps.map(({ title, tagline }, index) => `${index + 1}  ${padEnd(title, 8)} ${tagline}`),
        '',
        'Click a card, or a key on the bottom row. Ctrl+C quits anywhere.',
      ],
    };
  }

  override update(): void {
    const { trials, wish } = this.stage.preferences;
    if (wish !== 'auto' || !trials.isOfferDue) return;
    this.hasOffered = true;
    trials.remember(trials.abilities()!);
  }

  override setActive(active: boolean): void {
    if (!active || !this.household) return;
    this.read(this.household);
    // Study's card shows the last order.
    void this.loadArt();
  }

  protected override layOut(area: Rect): void {
    const { header, cards, footer, isList } = layOutMenu(area, this.apps.length);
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

  /** The offer is made in one run only, and stays until that ends or the trial is taken. */
  private get offersTrial(): boolean {
    const { trials, wish } = this.stage.preferences;
    return this.hasOffered && wish === 'auto' && !trials.isAnswered;
  }

  private read(household: Household): void {
    this.player = household.playing();
    this.summaries = household.apps.map((app) => app.summary());
  }

  private chooseDaily(): void {
    this.stage.openDialog({
      title: 'Daily games',
      lines: ['Everyone gets the same ones today.'],
      actions: this.household!.apps.flatMap(({ daily }, index) =>
        daily
          ? [{ label: `${padEnd(this.apps[index].title, 9)}${daily.status()}`, run: () => daily.open() }]
          : [],
      ),
      closeKeys: ['q'],
    });
  }
}
