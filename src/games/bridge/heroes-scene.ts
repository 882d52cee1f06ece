import { ArcadeScene } from '../../arcade/scenes/arcade-scene.js';
import type { Canvas } from '../../graphics/canvas.js';
import { boxOf, centred, grid, grown, inset, lineOf, type Rect } from '../../graphics/geometry.js';
import type { Button } from '../../ui/elements/button.js';
import { Buttons } from '../../ui/elements/buttons.js';
import { Label } from '../../ui/elements/label.js';
import type { Help } from '../../ui/elements/layer.js';
import type { KeyRow } from '../../ui/keys.js';
import { drawFrame, drawRounded } from '../../ui/panel.js';
import { THEME } from '../../ui/theme.js';
import { drawPortrait, type Hive } from './hive.js';
import { COLOURS } from './colours.js';
import { HONEY } from './view/gap.js';
import { HEROES, type Hero } from './view/heroes.js';
import type { Stage } from '../../ui/stage.js';

const { paper, ink, accent } = COLOURS;
const CARD = { owned: 0xa8dcf8, unsold: 0x8e88b0 };

/** One more than there are heroes. */
const placesIn = (area: Rect): Rect[] => grid(area, 4, 2, { cols: 2, rows: 1 });

/** The heroes, to choose among and to buy with honey. */
export class HeroesScene extends ArcadeScene {
  private readonly heading = new Label(this, () => `Heroes · ${this.honey} honey in your jar`, {
    fg: accent,
    bold: true,
    align: 'centre',
  });
  private readonly cards: Buttons = new Buttons(
    this,
    HEROES.map((hero) => ({ label: hero.name, run: () => this.pick(hero) })),
    {
      arrange: placesIn,
      face: (canvas, area, card) => this.paintCard(canvas, area, card),
    },
  );
  private readonly hint = new Label(this, ['Gather honey in', 'the Adventure', 'to buy heroes.'], {
    fg: THEME.muted,
    align: 'centre',
  });
  private honey = 0;
  private owned: Hero[] = [];
  private chosen = HEROES[0];

  constructor(
    stage: Stage,
    private readonly hive: Hive,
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
      lines: ['Gather honey in the Adventure to buy them. All play alike, in every mode.'],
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
    ({ honey: this.honey, owned: this.owned, chosen: this.chosen } = this.hive);
  }

  private pick(hero: Hero): void {
    const { stage } = this;
    const choose = (): void => {
      if (this.hive.choose(hero)) stage.sound.play(this.owned.includes(hero) ? 'pop' : 'fanfare');
      this.read();
    };
    if (this.owned.includes(hero)) return choose();
    if (hero.price > this.honey)
      return stage.toast(`Gather ${hero.price - this.honey} more honey in the Adventure.`);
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
    const window = lineOf(area, 0, area.rows - (canvas.plain ? 2 : 2.5));
    if (canvas.plain) drawFrame(canvas, window, card.isLit ? accent : THEME.muted, card.isLit);
    else {
      if (card.isLit) drawRounded(canvas, grown(boxOf(window), canvas.isBlocks ? 2 : 1), accent);
      drawRounded(canvas, boxOf(window), isOwned ? CARD.owned : CARD.unsold);
    }
    drawPortrait(canvas, canvas.plain || window.rows > 8 ? inset(window, 1, 1) : inset(window, 1, 0.5), hero);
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
