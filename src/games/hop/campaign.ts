import { shippedPath } from '../../storage/install.js';
import { loadLevel } from './level-file.js';
import type { Level } from './rules/level.js';

/** A level's id is its file's name and the key of its progress. The last level of each world is its boss. */
export const WORLDS = [
  { name: 'Blossom Meadow', levels: ['1-1', '1-2', '1-3', '1-4'] },
  { name: 'Dusk Canyon', levels: ['2-1', '2-2', '2-3', '2-4'] },
  { name: 'Starlit Ice', levels: ['3-1', '3-2', '3-3', '3-4'] },
];

/** Every level's id, in the order they unlock. */
export const CAMPAIGN = WORLDS.flatMap((world) => world.levels);

export const titleOf = (mode: string, { name }: Level): string =>
  CAMPAIGN.includes(mode) ? `${mode} ${name}` : name;

export function loadCampaignLevel(id: string): Level {
  return loadLevel(shippedPath('levels', `${id}.txt`));
}
