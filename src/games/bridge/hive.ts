import * as v from 'valibot';
import type { Achievements, GameContext } from '../../arcade/game.js';
import type { Bank } from '../../arcade/rules/rules.js';
import { bankFormat } from '../../arcade/stores/game-data.js';
import type { Canvas } from '../../graphics/canvas.js';
import { boxOf, type Rect } from '../../graphics/geometry.js';
import type { Format } from '../../storage/format.js';
import type { Store } from '../../storage/store.js';
import { drawHero, DRAWN_HEIGHT } from './view/hero.js';
import { HEROES, type Hero } from './view/heroes.js';

type HeroesFile = { bought: string[]; chosen?: string };

const HEROES_FORMAT: Format<HeroesFile> = {
  folder: 'data',
  name: 'bridge-heroes.json',
  version: 1,
  schema: v.object({ bought: v.array(v.string()), chosen: v.optional(v.string()) }),
  collections: ['bought'],
  empty: () => ({ bought: [] }),
};

/** A player's honey, and the heroes that it has bought. */
export class Hive {
  private readonly heroes: Store<HeroesFile>;
  private readonly jar: Store<Bank>;

  constructor(files: Pick<GameContext, 'store'>) {
    this.heroes = files.store(HEROES_FORMAT);
    this.jar = files.store(bankFormat('bridge'));
  }

  get honey(): number {
    return this.jar.read().honey ?? 0;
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
    if (price) this.jar.updateOrRemember((jar) => ({ ...jar, honey: Math.max(0, jar.honey - price) }));
    return true;
  }
}

/** As large as fits, standing on the bottom of the area. */
export function drawPortrait(canvas: Canvas, area: Rect, hero: Hero): void {
  const { x, y, width, height } = boxOf(area);
  const scale = Math.min(height / (DRAWN_HEIGHT + 3), width / DRAWN_HEIGHT);
  drawHero(canvas.at(x + width / 2 + scale * 2, y + height, scale), { stride: 0 }, hero);
}

export function achievementsOf(files: Pick<GameContext, 'store'>): Achievements {
  const bought = new Hive(files).owned.slice(1);
  return {
    counts: [{ label: 'heroes', have: bought.length + 1, of: HEROES.length }],
    stickers: bought.map((hero) => ({
      name: hero.name,
      draw: (canvas, area) => drawPortrait(canvas, area, hero),
    })),
  };
}
