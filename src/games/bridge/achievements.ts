import type { Achievements, GameContext } from '../../arcade/game.js';
import { drawPortrait, HeroShop } from './hero-shop.js';
import { BridgeProgress } from './progress.js';
import { RANKS } from './rules/ranks.js';
import { HEROES } from './view/heroes.js';

export function achievementsOf(files: Pick<GameContext, 'store'>): Achievements {
  const bought = new HeroShop(files).owned.slice(1);
  const { level } = new BridgeProgress(files).rank;
  return {
    counts: [
      { label: 'heroes', have: bought.length + 1, of: HEROES.length },
      { label: 'rank', have: Math.min(level + 1, RANKS.length), of: RANKS.length },
    ],
    stickers: bought.map((hero) => ({
      name: hero.name,
      draw: (canvas, area) => drawPortrait(canvas, area, hero),
    })),
  };
}
