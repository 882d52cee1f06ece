import type { Achievements, GameContext } from '../../arcade/game.js';
import { boxOf } from '../../graphics/geometry.js';
import { BOSS_FIGURES } from './art/bosses.js';
import { CAMPAIGN, loadCampaignLevel } from './campaign.js';
import { CAMPAIGN_STARS } from './map/stops.js';
import { HopProgress } from './progress.js';
import { BOSSES } from './rules/entities/bosses.js';
import { CHASER } from './rules/entities/chaser.js';
import { medalFor } from './rules/medals.js';
import { drawFigure, inLevelCells } from './view/figures.js';

/** In level cells: room for any boss. */
const STICKER = 5.5;

function stickerOf(kind: string): Achievements['stickers'][number] {
  return {
    name: (BOSSES[kind] ?? CHASER).name,
    draw(canvas, area) {
      const { x, y, width, height } = boxOf(area);
      const scene = inLevelCells(canvas, x + width / 2, y + height, Math.min(width, height) / STICKER);
      drawFigure(scene, BOSS_FIGURES[kind], { x: 0, y: 0 }, { pose: 'happy' });
    },
  };
}

/** Stars, gold medals, and a sticker of each boss that was beaten. */
export function achievementsOf(files: Pick<GameContext, 'store'>): Achievements {
  const progress = new HopProgress(files);
  const bests = progress.bests();
  const finished = CAMPAIGN.filter((id) => bests[id]).map((id) => ({ id, level: loadCampaignLevel(id) }));
  const golds = finished.filter(({ id, level }) => medalFor(level, bests[id]!.ticks) === 'gold');
  return {
    counts: [
      { label: 'stars', have: progress.stars(), of: CAMPAIGN.length * CAMPAIGN_STARS },
      { label: 'gold medals', have: golds.length, of: CAMPAIGN.length },
    ],
    stickers: finished
      .flatMap(({ level }) => level.arena?.boss ?? level.chaser ?? [])
      .map(({ kind }) => stickerOf(kind)),
  };
}
