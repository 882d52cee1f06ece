import type { GameContext } from '../../arcade/game.js';
import { Shop } from '../../arcade/stores/shop.js';
import type { Canvas } from '../../graphics/canvas.js';
import { boxOf, type Rect } from '../../graphics/geometry.js';
import { DRAWN_HEIGHT } from './view/hero.js';
import { HEROES, type Hero } from './view/heroes.js';
import { mediumOf } from './view/media.js';

/** Sells heroes for a player's honey. */
export class HeroShop extends Shop<Hero> {
  constructor(files: Pick<GameContext, 'store'>) {
    super(files, { game: 'bridge', currency: 'honey', file: 'bridge-heroes.json', items: HEROES });
  }

  get honey(): number {
    return this.funds;
  }
}

/** Draws a hero as large as fits, standing on the bottom of the area. */
export function drawPortrait(canvas: Canvas, area: Rect, hero: Hero): void {
  const { x, y, width, height } = boxOf(area);
  const scale = Math.min(height / (DRAWN_HEIGHT + 3), width / DRAWN_HEIGHT);
  mediumOf(canvas).drawHero(canvas.at(x + width / 2 + scale * 2, y + height, scale), { stride: 0 }, hero);
}
