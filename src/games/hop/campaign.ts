import { shippedPath } from '../../storage/install.js';
import { loadLevel } from './level-file.js';
import type { Level } from './rules/level.js';

interface CampaignWorld {
  name: string;
  /** A level's id is its file's name and the key of its progress. The last is the world's boss. */
  levels: string[];
  /** A level off the road, and the one whose secret exit opens it. */
  bonus?: { id: string; from: string };
  /** The stars that open it. */
  stars?: number;
}

export const WORLDS: CampaignWorld[] = [
  { name: 'Blossom Meadow', levels: ['1-1', '1-2', '1-3', '1-4'], bonus: { id: '1-B', from: '1-2' } },
  { name: 'Dusk Canyon', levels: ['2-1', '2-2', '2-3', '2-4'], bonus: { id: '2-B', from: '2-2' } },
  { name: 'Starlit Ice', levels: ['3-1', '3-2', '3-3', '3-4'], bonus: { id: '3-B', from: '3-2' } },
  { name: 'Kettle Works', levels: ['4-1', '4-2', '4-3', '4-4'], stars: 18 },
];

/** The levels that open in turn. */
export const ROAD = WORLDS.flatMap(({ levels }) => levels);
/** Every level's id. */
export const CAMPAIGN = WORLDS.flatMap(({ levels, bonus }) => (bonus ? [...levels, bonus.id] : levels));

export const bonusFrom = (id: string): string | undefined =>
  WORLDS.find(({ bonus }) => bonus?.from === id)?.bonus?.id;

/** A bonus level leads back to the road. */
export function levelAfter(id: string): string | undefined {
  const place = ROAD.indexOf(WORLDS.find(({ bonus }) => bonus?.id === id)?.bonus?.from ?? id);
  return place < 0 ? undefined : ROAD[place + 1];
}

export const titleOf = (mode: string, { name }: Level): string =>
  CAMPAIGN.includes(mode) ? `${mode} ${name}` : name;

export function loadCampaignLevel(id: string): Level {
  return loadLevel(shippedPath('levels', `${id}.txt`));
}
