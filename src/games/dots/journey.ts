import type { Twist } from '../../arcade/game.js';

/** The levels lie in lands of this many, and open in turn. */
export const LAND_LEVELS = 8;

export const LANDS = [
  'Clover Hills',
  'Anchor Bay',
  'Frost Peaks',
  'Ember Valley',
  'Firework Fair',
  'Starfall',
] as const;

/** A level's id is its mode, its file's name and the key of its progress. */
export const JOURNEY = Array.from({ length: LANDS.length * LAND_LEVELS }, (_, index) => `level-${index + 1}`);

export const landOf = (index: number): number => Math.floor(index / LAND_LEVELS);

/** The daily game's twists. Each is a level that is not on the map. */
export const TWISTS: readonly Twist[] = [
  { id: 'weights', title: 'Heavy Day', about: 'Bring the weights to the bottom.', mode: 'journey' },
  { id: 'ice', title: 'Cold Snap', about: 'Clear the dots in the ice to crack it.', mode: 'journey' },
  { id: 'loops', title: 'Loop the Loop', about: 'Close loops on a board with a hole.', mode: 'journey' },
  { id: 'fire', title: 'Heatwave', about: 'Clear dots beside the fire to put it out.', mode: 'journey' },
  { id: 'blasts', title: 'Big Bang', about: 'Loop round a dot, and it blasts.', mode: 'journey' },
];

export const twistLevelId = (twist: string): string => `daily-${twist}`;

export const SHIPPED = [...JOURNEY, ...TWISTS.map(({ id }) => twistLevelId(id))];
