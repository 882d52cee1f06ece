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

/** Later lands are of the same six kinds, in turn. Each is named by a word from here and one for its kind. */
// prettier-ignore
const LAND_WORDS = ['Amber', 'Misty', 'Velvet', 'Silver', 'Drowsy', 'Copper', 'Hidden', 'Golden', 'Windy', 'Plum', 'Faraway'];
const KIND_WORDS = [
  ['Meadows', 'Downs', 'Orchard'],
  ['Harbour', 'Cove', 'Lagoon'],
  ['Glacier', 'Summits', 'Tundra'],
  ['Crater', 'Furnace', 'Canyon'],
  ['Carnival', 'Bazaar', 'Parade'],
  ['Nebula', 'Orbit', 'Galaxy'],
];

export function landName(land: number): string {
  if (land < LANDS.length) return LANDS[land];
  const later = land - LANDS.length;
  const nouns = KIND_WORDS[later % LANDS.length];
  return `${LAND_WORDS[later % LAND_WORDS.length]} ${nouns[Math.floor(later / LANDS.length) % nouns.length]}`;
}

/** A level's id is its mode and the key of its progress. A place counts from 0. */
export const levelId = (place: number): string => `level-${place + 1}`;

/** Undefined for a mode that is no level of the journey. */
export function placeOf(mode: string): number | undefined {
  const number = /^level-([1-9]\d{0,8})$/.exec(mode)?.[1];
  return number === undefined ? undefined : Number(number) - 1;
}

/** The levels that have files, named by their ids. Those after them are generated. */
export const JOURNEY = Array.from({ length: LANDS.length * LAND_LEVELS }, (_, place) => levelId(place));

/** The levels that can be won before loops are learned. */
export const OPENING = JOURNEY.slice(0, 4);

/** Nothing has been said of loops yet, so its stars are those of a player who makes none. */
export const BEFORE_LOOPS = JOURNEY[0];

export const landOf = (place: number): number => Math.floor(place / LAND_LEVELS);

/** The daily games up to 2026, in turn. Each is a level with a file that is not on the map. */
export const FIXED_TWISTS: readonly Twist[] = [
  { id: 'weights', title: 'Heavy Day', about: 'Bring the weights to the bottom.', mode: 'journey' },
  { id: 'ice', title: 'Cold Snap', about: 'Clear the dots in the ice to crack it.', mode: 'journey' },
  { id: 'loops', title: 'Loop the Loop', about: 'Close loops on a board with a hole.', mode: 'journey' },
  { id: 'fire', title: 'Heatwave', about: 'Clear dots beside the fire to put it out.', mode: 'journey' },
  { id: 'blasts', title: 'Big Bang', about: 'Loop round a dot, and it blasts.', mode: 'journey' },
];

export const FIRST_GENERATED_DAY = '2027-01-01';

export const WEEKLY_TWISTS: readonly Twist[] = [
  { id: 'monday', title: 'Gentle Monday', about: 'A new level, and the easiest of the week.' },
  { id: 'tuesday', title: 'Steady Tuesday', about: 'A new level, with a little more to clear.' },
  { id: 'wednesday', title: 'Busy Wednesday', about: 'A new level, with more in the way.' },
  { id: 'thursday', title: 'Tricky Thursday', about: 'A new level that asks for loops.' },
  { id: 'friday', title: 'Fierce Friday', about: 'A new level: loops, in little room.' },
  { id: 'saturday', title: 'Steep Saturday', about: 'A new level, and the hardest of the week.' },
  { id: 'sunday', title: 'Sparkling Sunday', about: 'A new level: three colours, and blasts.' },
].map((twist, weekday) => ({ ...twist, mode: 'journey', weekly: { weekday, from: FIRST_GENERATED_DAY } }));

export const twistLevelId = (twist: string): string => `daily-${twist}`;

export const SHIPPED = [...JOURNEY, ...FIXED_TWISTS.map(({ id }) => twistLevelId(id))];
