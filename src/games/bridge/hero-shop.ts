import * as v from 'valibot';
import type { GameContext } from '../../arcade/game.js';
import type { Bank } from '../../arcade/rules/rules.js';
import { bankFormat } from '../../arcade/stores/game-data.js';
import type { Canvas } from '../../graphics/canvas.js';
import { boxOf, type Rect } from '../../graphics/geometry.js';
import type { Format } from '../../storage/format.js';
import type { Store } from '../../storage/store.js';
import { DRAWN_HEIGHT } from './view/hero.js';
import { HEROES, type Hero } from './view/heroes.js';
import { mediumOf } from './view/media.js';

type HeroesFile = { bought: string[]; chosen?: string };

const HEROES_FORMAT: Format<HeroesFile> = {
  folder: 'data',
  name: 'bridge-heroes.json',
  version: 1,
  schema: v.object({ bought: v.array(v.string()), chosen: v.optional(v.string()) }),
  collections: ['bought'],
  empty: () => ({ bought: [] }),
};

/** Sells heroes for a player's honey, and stores which are bought and which one is chosen. */
export class HeroShop {
  private readonly heroes: Store<HeroesFile>;
  private readonly bank: Store<Bank>;

  constructor(files: Pick<GameContext, 'store'>) {
    this.heroes = files.store(HEROES_FORMAT);
    this.bank = files.store(bankFormat('bridge'));
  }

  get honey(): number {
    return this.bank.read().honey ?? 0;
  }

  get owned(): Hero[] {
    const { bought } = this.heroes.read();
    return HEROES.filter(({ id, price }) => price === 0 || bought.includes(id));
  }

  get chosen(): Hero {
    const { chosen } = this.heroes.read();
    return this.owned.find(({ id }) => id === chosen) ?? HEROES[0];
  }

  /** Buys him first, if need be and if the honey is enough. Returns whether he is now the one who plays. */
  choose(hero: Hero): boolean {
    const price = this.owned.includes(hero) ? 0 : hero.price;
    if (price > this.honey) return false;
    // The hero is stored first, so that a kill in between never takes honey for nothing.
    this.heroes.updateOrRemember(({ bought }) => ({
      bought: price ? [...bought, hero.id] : bought,
      chosen: hero.id,
    }));
    if (price) this.bank.updateOrRemember((bank) => ({ ...bank, honey: Math.max(0, bank.honey - price) }));
    return true;
  }
}

/** Draws a hero as large as fits, standing on the bottom of the area. */
export function drawPortrait(canvas: Canvas, area: Rect, hero: Hero): void {
  const { x, y, width, height } = boxOf(area);
  const scale = Math.min(height / (DRAWN_HEIGHT + 3), width / DRAWN_HEIGHT);
  mediumOf(canvas).drawHero(canvas.at(x + width / 2 + scale * 2, y + height, scale), { stride: 0 }, hero);
}
