import { CAMPAIGN, type CampaignWorld, loadCampaignLevel, WORLDS } from './campaign.js';
import { outfitsFor } from './outfits.js';
import { type Bests, starsIn } from './progress.js';
import { medalFor } from './rules/medals.js';

/** The levels on a world's road that have no gold medal yet. Its B-side opens once there are none. */
export function lackingGold({ levels }: CampaignWorld, bests: Bests): string[] {
  const hasGold = (id: string, ticks?: number): boolean =>
    ticks !== undefined && medalFor(loadCampaignLevel(id), ticks) === 'gold';
  return levels.filter((id) => !hasGold(id, bests[id]?.ticks));
}

/** What a finish of this level has opened, as a line for each. */
export function describeRewards(mode: string, before: Bests, after: Bests): string[] {
  if (!CAMPAIGN.includes(mode)) return [];
  const world = WORLDS.find(({ levels }) => levels.includes(mode));
  const isFaster = before[mode]?.ticks !== after[mode]?.ticks;
  const opensBSide =
    world && isFaster && lackingGold(world, after).length === 0 && lackingGold(world, before).length > 0;
  const outfits = outfitsFor(starsIn(after)).slice(outfitsFor(starsIn(before)).length);
  return [
    ...(opensBSide ? [`Four golds! The B-side above ${world.levels[0]} is open.`] : []),
    ...outfits.map(({ name }) => `A new outfit: ${name}! Press o on the map.`),
  ];
}
