import { HOUR_MS } from '../../timer/rules/timer.js';
import { REGULARS, TRICKS } from './regulars.js';

/** The things that furnish the room, in the order in which they come. A plant has a row for each of its stages. */
const THINGS = [
  { id: 'monstera-seedling', name: 'Monstera seedling', plant: 'monstera' },
  { id: 'bunting', name: 'Bunting' },
  { id: 'floor-lamp', name: 'Floor lamp' },
  { id: 'rug', name: 'Woven rug' },
  { id: 'harbour-picture', name: 'Harbour picture' },
  { id: 'ivy-cutting', name: 'Ivy cutting', plant: 'ivy' },
  { id: 'armchair', name: 'Armchair' },
  { id: 'book-stack', name: 'Stack of books' },
  { id: 'monstera-young', name: 'Young monstera', plant: 'monstera' },
  { id: 'wall-clock', name: 'Wall clock' },
  { id: 'record-player', name: 'Record player' },
  { id: 'lemon-sprout', name: 'Lemon sprout', plant: 'lemon' },
  { id: 'tea-table', name: 'Tea table' },
  { id: 'meadow-picture', name: 'Meadow picture' },
  { id: 'teapot', name: 'Teapot' },
  { id: 'ivy-trailing', name: 'Trailing ivy', plant: 'ivy' },
  { id: 'panelling', name: 'Green panelling' },
  { id: 'records', name: 'Crate of records' },
  { id: 'lemon-sapling', name: 'Lemon sapling', plant: 'lemon' },
  { id: 'chalkboard', name: 'Chalkboard' },
  { id: 'cactus', name: 'Cactus' },
  { id: 'monstera-tall', name: 'Tall monstera', plant: 'monstera' },
  { id: 'stove', name: 'Wood stove' },
  { id: 'marsh-picture', name: 'Marsh picture' },
  { id: 'quilt', name: 'Patchwork quilt' },
  { id: 'fishbowl', name: 'Goldfish' },
  { id: 'lemon-blossom', name: 'Lemon blossom', plant: 'lemon' },
  { id: 'paper-lanterns', name: 'Paper lanterns' },
  { id: 'guitar', name: 'Guitar' },
  { id: 'wallpaper', name: 'Starry wallpaper' },
  { id: 'globe', name: 'Globe' },
  { id: 'town-picture', name: 'Festival picture' },
  { id: 'ivy-garland', name: 'Ivy garland', plant: 'ivy' },
  { id: 'kettle', name: 'Copper kettle' },
  { id: 'pouffe', name: 'Knitted pouffe' },
  { id: 'candles', name: 'Candles' },
  { id: 'lemon-tree', name: 'Lemon tree', plant: 'lemon' },
  { id: 'model-boat', name: 'Model boat' },
  { id: 'tulips', name: 'Tulips' },
  { id: 'mobile', name: 'Moon mobile' },
  { id: 'telescope', name: 'Telescope' },
  { id: 'wisteria', name: 'Wisteria' },
  { id: 'golden-cup', name: 'Golden teacup' },
] as const;

export type ThingId = (typeof THINGS)[number]['id'];
export type RegularId = (typeof REGULARS)[number]['id'];
export type TrickId = (typeof TRICKS)[number]['id'];

type Unscheduled =
  | { kind: 'thing'; id: ThingId; name: string; plant?: string }
  | { kind: 'regular'; id: RegularId; name: string }
  | { kind: 'trick'; id: TrickId; name: string };

/** Something that focus earns, once there is `focusMs` of it in all. */
export type Reward = Unscheduled & { focusMs: number };

/** The hours of focus at which something comes. No gap is shorter than the one before it. */
const HOURS = [
  0, 1, 2, 3, 4, 5.5, 7, 8.5, 10, 12, 14, 16, 18, 20, 23, 26, 29, 32, 36, 40, 44, 48, 53, 58, 63, 68, 74, 80,
  86, 93, 100, 107, 114, 122, 130, 138, 146, 155, 164, 173, 182, 192, 202, 212, 222, 233, 244, 255, 266, 277,
  288, 300,
];
const REGULAR_HOURS = [3, 16, 40, 80, 146, 233];
const TRICK_HOURS = [8.5, 58, 182];

function rewardAt(hours: number): Unscheduled {
  const [regular, trick] = [REGULAR_HOURS.indexOf(hours), TRICK_HOURS.indexOf(hours)];
  if (regular >= 0) return { kind: 'regular', ...REGULARS[regular] };
  if (trick >= 0) return { kind: 'trick', ...TRICKS[trick] };
  const others = [...REGULAR_HOURS, ...TRICK_HOURS].filter((other) => other < hours);
  return { kind: 'thing', ...THINGS[HOURS.indexOf(hours) - others.length] };
}

/** Everything that focus earns, in the order in which it comes. */
export const REWARDS: readonly Reward[] = HOURS.map((hours) => ({
  ...rewardAt(hours),
  focusMs: hours * HOUR_MS,
}));
