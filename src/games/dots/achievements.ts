import type { Achievements, GameContext } from '../../arcade/game.js';
import { boxOf, middleOf } from '../../graphics/geometry.js';
import { JOURNEY, LAND_LEVELS, LANDS } from './journey.js';
import { ALL_STARS, JourneyProgress, starsIn } from './progress.js';
import type { Goal } from './rules/journey/level.js';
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
      { label: 'stars', have: starsIn(bests), of: ALL_STARS },
      { label: 'levels', have: JOURNEY.filter((id) => bests[id]).length, of: JOURNEY.length },
    ],
    stickers: stickers.filter((_, land) => bests[JOURNEY[(land + 1) * LAND_LEVELS - 1]]),
  };
}
