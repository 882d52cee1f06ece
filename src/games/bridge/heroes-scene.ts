import { ArcadeScene } from '../../arcade/scenes/arcade-scene.js';
import type { Canvas } from '../../graphics/canvas.js';
import { centred, grid, lineOf, type Rect } from '../../graphics/geometry.js';
import type { Button } from '../../ui/elements/button.js';
import { ButtonGroup } from '../../ui/elements/button-group.js';
import { Label } from '../../ui/elements/label.js';
import type { Help } from '../../ui/elements/layer.js';
import type { KeyRow } from '../../ui/keys.js';
import { THEME } from '../../ui/theme.js';
import { drawPortrait, type HeroShop } from './hero-shop.js';
import { COLOURS } from './colours.js';
import { HONEY } from './view/gap.js';
import { HEROES, type Hero } from './view/heroes.js';
import type { Stage } from '../../ui/stage.js';
import { mediumOf } from './view/media.js';

const { paper, ink, accent } = COLOURS;
const CARD = { owned: 0xa8dcf8, unsold: 0x8e88b0 };

/** Eight places: one for each hero, and the last for a hint. */
const placesIn = (area: Rect): Rect[] => grid(area, 4, 2, { cols: 2, rows: 1 });

/** The heroes, to choose among and to buy with honey. */
export class HeroesScene extends ArcadeScene {
  private readonly heading = new Label(this, () => `Heroes · ${this.honey} honey in your jar`, {
    fg: accent,
    bold: true,
    align: 'centre',
  });
  private readonly cards: ButtonGroup = new ButtonGroup(
    this,
    HEROES.map((hero) => ({ label: hero.name, run: () => this.pick(hero) })),
    {
      arrange: placesIn,
      face: (canvas, area, card) => this.paintCard(canvas, area, card),
    },
  );
  private readonly hint = new Label(this, ['Missions and the', 'Adventure earn', 'you honey.'], {
    fg: THEME.muted,
    align: 'centre',
  });
  private honey = 0;
  private owned: Hero[] = [];
  private chosen = HEROES[0];

  constructor(
    stage: Stage,
    private readonly shop: HeroShop,
  ) {
    super(stage);
    this.read();
    this.cards.all[HEROES.indexOf(this.chosen)].focus();
  }

  keys(): KeyRow[] {
    return [...this.focusKeys(), this.stage.sharedKeys.help, this.closeKey()];
  }

  help(): Help {
    return {
      title: 'Heroes',
      lines: [
        'Gather honey in the Adventure, or earn it by missions, to buy them. All play alike, in every mode.',
      ],
    };
  }

  protected override layOut(area: Rect): void {
    const cols = Math.min(area.cols - 4, area.rows * 4);
    const page = centred(area, { cols, rows: Math.min(area.rows, Math.round(cols / 3) + 2) });
    this.heading.place(lineOf(page, page.rows > 20 ? 1 : 0));
    const above = page.rows > 20 ? 3 : 1;
    const cards = lineOf(page, above, page.rows - above - (page.rows > 20 ? 1 : 0));
    const spare = placesIn(cards)[HEROES.length];
    this.cards.place(cards);
    this.hint.place(lineOf(spare, Math.floor((spare.rows - 5) / 2), 3));
  }

  protected override paint(canvas: Canvas, area: Rect): void {
    canvas.fill(area, paper);
  }

  private read(): void {
    ({ honey: this.honey, owned: this.owned, chosen: this.chosen } = this.shop);
  }

  private pick(hero: Hero): void {
    const { stage } = this;
    const choose = (): void => {
      if (this.shop.choose(hero)) stage.sound.play(this.owned.includes(hero) ? 'pop' : 'fanfare');
      this.read();
    };
    if (this.owned.includes(hero)) return choose();
    if (hero.price > this.honey)
      return stage.toast(`Gather ${hero.price - this.honey} more honey, by missions or in the Adventure.`);
    stage.openDialog({
      title: `Buy ${hero.name} for ${hero.price} honey?`,
      actions: [
        { label: 'Buy', key: 'y', run: choose },
        { label: 'Not now', key: 'n', run() {} },
      ],
    });
  }

  private paintCard(canvas: Canvas, area: Rect, card: Button): void {
    const hero = HEROES[this.cards.all.indexOf(card)];
    const isOwned = this.owned.includes(hero);
    const inner = mediumOf(canvas).drawCard(canvas, area, isOwned ? CARD.owned : CARD.unsold, card.isLit);
    drawPortrait(canvas, inner, hero);
    const middle = area.col + area.cols / 2;
    const name = card.isLit ? `▸ ${hero.name} ◂` : hero.name;
    const state = hero === this.chosen ? '✓ playing' : isOwned ? 'yours' : `${hero.price} honey`;
    canvas.text(middle, area.row + area.rows - 2, name, {
      fg: card.isLit ? accent : ink,
      bold: true,
      marked: card.isLit,
      align: 'centre',
    });
    canvas.text(middle, area.row + area.rows - 1, state, {
      fg: isOwned || hero.price > this.honey ? THEME.muted : HONEY,
      align: 'centre',
    });
  }
}
