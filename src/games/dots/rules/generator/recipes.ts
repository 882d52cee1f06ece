import { daysBetween, weekdayOn } from '../../../../core/calendar.js';
import { nextInt, pick, seedRandom, shuffled } from '../../../../core/random.js';
import { OBSTACLES, type Feature } from './draft.js';
import type { Recipe } from './generate.js';
import { GRADES } from './grades.js';
import { allOutlines } from './outlines.js';

/**
 * From Monday. Each day has a seventh of the outlines to itself, where `room` 0 is the roomiest, and takes them in
 * turn. So no outline comes twice until a day has used all of its own.
 */
const WEEK: readonly { grade: number; room: number; feature?: Feature }[] = [
  { grade: 0, room: 0 },
  { grade: 1, room: 3 },
  { grade: 2, room: 5 },
  { grade: 3, room: 4 },
  { grade: 4, room: 6 },
  { grade: 5, room: 2 },
  { grade: 1, room: 1, feature: 'blasts' },
];

export function dailyRecipe(date: string, seed: string, outlines = allOutlines()): Recipe {
  const day = daysBetween('1970-01-01', date);
  const { grade, room, feature = OBSTACLES.at(day % OBSTACLES.length)! } = WEEK[weekdayOn(date)];
  const count = Math.floor(outlines.length / WEEK.length);
  const own = shuffled(seedRandom(`room ${room}`), outlines.slice(room * count, (room + 1) * count));
  const week = Math.floor(day / WEEK.length);
  return { seed, grade, feature, outline: own.at(week % count)! };
}

/** The grades of a land's levels rise, rest in the middle, and rise again to the last. */
const LAND_GRADES = [0, 1, 2, 3, 1, 3, 4, 5];
/** What each kind of land is about, in the order of the first six. The last has a little of everything. */
const LAND_FEATURES: readonly (Feature | undefined)[] = [
  'loops',
  'weights',
  'ice',
  'fire',
  'blasts',
  undefined,
];

function recipeFor(seed: string, grade: number, wanted: Feature | undefined): Recipe {
  const random = seedRandom(`${seed} recipe`);
  const feature = wanted ?? pick(random, OBSTACLES);
  const outlines = allOutlines();
  const needsRoom = feature === 'blasts' || grade === 0 || grade === GRADES.length - 1;
  return {
    seed,
    grade,
    feature,
    outline: pick(random, needsRoom ? outlines.slice(0, outlines.length / 4) : outlines),
  };
}

/** For a place in the journey, counted from 0. Every third level of a land is about something else, for a change. */
export function journeyRecipe(place: number): Recipe {
  const [land, slot] = [Math.floor(place / LAND_GRADES.length), place % LAND_GRADES.length];
  const feature = slot % 3 === 2 ? undefined : LAND_FEATURES[land % LAND_FEATURES.length];
  return recipeFor(`journey ${place}`, LAND_GRADES[slot], feature);
}

/** A level of any grade, about anything. */
export function anyRecipe(seed: string): Recipe {
  const random = seedRandom(seed);
  return recipeFor(seed, nextInt(random, 0, GRADES.length - 1), pick(random, LAND_FEATURES));
}
