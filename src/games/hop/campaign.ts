import { readdirSync } from 'node:fs';
import { shippedPath } from '../../storage/install.js';
import { loadLevel } from './level-file.js';
import type { Level } from './rules/level.js';

export interface CampaignWorld {
  name: string;
  /** A level's id is its file's name and the key of its progress. The last is the world's boss. */
  levels: string[];
  /** A level off the road, and the one whose secret exit opens it. */
  bonus?: { id: string; from: string };
  /** A short, hard level with every move, which a gold medal in each of `levels` opens. */
  bSide: string;
  /** The stars that open it. */
  stars?: number;
}

export const WORLDS: CampaignWorld[] = [
  {
    name: 'Blossom Meadow',
    levels: ['1-1', '1-2', '1-3', '1-4'],
    bonus: { id: '1-B', from: '1-2' },
    bSide: 'b-side-1',
  },
  {
    name: 'Dusk Canyon',
    levels: ['2-1', '2-2', '2-3', '2-4'],
    bonus: { id: '2-B', from: '2-2' },
    bSide: 'b-side-2',
  },
  {
    name: 'Starlit Ice',
    levels: ['3-1', '3-2', '3-3', '3-4'],
    bonus: { id: '3-B', from: '3-2' },
    bSide: 'b-side-3',
  },
  { name: 'Kettle Works', levels: ['4-1', '4-2', '4-3', '4-4'], bSide: 'b-side-4', stars: 18 },
];

/** The levels that open in turn. */
export const ROAD = WORLDS.flatMap(({ levels }) => levels);
export const B_SIDES = WORLDS.map(({ bSide }) => bSide);
/** Every level's id. */
export const CAMPAIGN = [
  ...WORLDS.flatMap(({ levels, bonus }) => (bonus ? [...levels, bonus.id] : levels)),
  ...B_SIDES,
];

export const bonusFrom = (id: string): string | undefined =>
  WORLDS.find(({ bonus }) => bonus?.from === id)?.bonus?.id;

/** A bonus level leads back to the road. */
export function levelAfter(id: string): string | undefined {
  const place = ROAD.indexOf(WORLDS.find(({ bonus }) => bonus?.id === id)?.bonus?.from ?? id);
  return place < 0 ? undefined : ROAD[place + 1];
}

export function titleOf(mode: string, { name }: Level): string {
  if (B_SIDES.includes(mode)) return `B-side: ${name}`;
  return CAMPAIGN.includes(mode) ? `${mode} ${name}` : name;
}

export function loadCampaignLevel(id: string): Level {
  return loadLevel(shippedPath('levels', `${id}.txt`));
}

/**
 * The edition of a level that a save, a ghost or a code was made on. Before a released level is mended, its file
 * is copied to `levels/earlier/`, as `3-B.1.txt`. A fingerprint that none of them has gets today's level.
 */
export function editionOf(id: string, fingerprint?: number): Level {
  const level = loadCampaignLevel(id);
  if (fingerprint === undefined || fingerprint === level.fingerprint) return level;
  const earlier = readdirSync(shippedPath('levels', 'earlier'))
    .filter((name) => name.startsWith(`${id}.`))
    .map((name) => loadLevel(shippedPath('levels', 'earlier', name)));
  return earlier.find((edition) => edition.fingerprint === fingerprint) ?? level;
}
