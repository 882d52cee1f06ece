import type { Achievements, GameContext } from '../../arcade/game.js';
import { boxOf, middleOf } from '../../graphics/geometry.js';
import { JOURNEY, LAND_LEVELS, LANDS } from './journey.js';
import { JourneyProgress, levelsReachedIn, levelsWonIn, starsIn } from './progress.js';
import { MOST_STARS, type Goal } from './rules/journey/level.js';
import { mediumOf } from './view/medium.js';

/** The picture on each land's sticker. */
const BADGES: readonly (Goal | 'star')[] = ['loops', 'weights', 'ice', 'fire', 'blasts', 'star'];

/** Stars, levels, and a sticker for each land that was crossed. */
export function achievementsOf(files: Pick<GameContext, 'store'>): Achievements {
  const bests = new JourneyProgress(files).bests();
  const stickers = LANDS.map((name, land): Achievements['stickers'][number] => ({
    name,
    draw(canvas, area) {
      const box = boxOf(area);
      const radius = Math.floor(Math.min(box.width, box.height) * 0.4);
      mediumOf(canvas).drawSymbol(canvas, middleOf(box), BADGES[land], { radius });
    },
  }));
  return {
    counts: [
      { label: 'stars', have: starsIn(bests), of: levelsReachedIn(bests) * MOST_STARS },
      { label: 'levels', have: levelsWonIn(bests), of: levelsReachedIn(bests) },
    ],
    stickers: stickers.filter((_, land) => bests[JOURNEY[(land + 1) * LAND_LEVELS - 1]]),
  };
}
