import type { PlainArt } from '../../../graphics/plain-art.js';
import { ANIMALS, PLAIN_ANIMALS } from './drawings/animals.js';
import { BIRDS, PLAIN_BIRDS } from './drawings/birds.js';
import { BUILDINGS, PLAIN_BUILDINGS } from './drawings/buildings.js';
import { CLOTHES, PLAIN_CLOTHES } from './drawings/clothes.js';
import { FOOD, PLAIN_FOOD } from './drawings/food.js';
import { HOUSEHOLD, PLAIN_HOUSEHOLD } from './drawings/household.js';
import { NATURE, PLAIN_NATURE } from './drawings/nature.js';
import type { Drawings } from './drawings/parts.js';
import { PEOPLE, PLAIN_PEOPLE } from './drawings/people.js';
import { SMALL_CREATURES, PLAIN_SMALL_CREATURES } from './drawings/small-creatures.js';
import { TOYS, PLAIN_TOYS } from './drawings/toys.js';
import { VEHICLES, PLAIN_VEHICLES } from './drawings/vehicles.js';
import { WATER_ANIMALS, PLAIN_WATER_ANIMALS } from './drawings/water-animals.js';

/** Every picture that an alphabet can name. */
export const DRAWINGS: Drawings = {
  ...ANIMALS,
  ...BIRDS,
  ...BUILDINGS,
  ...CLOTHES,
  ...FOOD,
  ...HOUSEHOLD,
  ...NATURE,
  ...PEOPLE,
  ...SMALL_CREATURES,
  ...TOYS,
  ...VEHICLES,
  ...WATER_ANIMALS,
};

/** One for each of `DRAWINGS`, by the same name. */
export const PLAIN_DRAWINGS: Record<string, PlainArt> = {
  ...PLAIN_ANIMALS,
  ...PLAIN_BIRDS,
  ...PLAIN_BUILDINGS,
  ...PLAIN_CLOTHES,
  ...PLAIN_FOOD,
  ...PLAIN_HOUSEHOLD,
  ...PLAIN_NATURE,
  ...PLAIN_PEOPLE,
  ...PLAIN_SMALL_CREATURES,
  ...PLAIN_TOYS,
  ...PLAIN_VEHICLES,
  ...PLAIN_WATER_ANIMALS,
};
