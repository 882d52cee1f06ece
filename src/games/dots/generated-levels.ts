import { dateOfSeed } from '../../arcade/daily.js';
import type { Setup } from '../../arcade/rules/rules.js';
import type { Sliced } from '../../core/sliced.js';
import { placeOf } from './journey.js';
import { generateLevel, type Recipe } from './rules/generator/generate.js';
import { anyRecipe, dailyRecipe, journeyRecipe } from './rules/generator/recipes.js';

type Named = Pick<Setup, 'mode' | 'seed' | 'twist'>;

/** A daily level follows from its day, and one of the journey from its number, whatever the deal. */
const keyOf = ({ mode, seed, twist }: Named): string => (twist === undefined ? mode : seed);

function recipeOf({ mode, seed, twist }: Named): Recipe {
  if (twist === undefined) return journeyRecipe(placeOf(mode)!);
  const date = dateOfSeed(seed);
  return date ? dailyRecipe(date, seed) : anyRecipe(seed);
}

/** Makes the texts of generated levels, and keeps them while the game is open. */
export class GeneratedLevels {
  private readonly texts = new Map<string, string>();

  known(setup: Named): string | undefined {
    return this.texts.get(keyOf(setup));
  }

  *generate(setup: Named): Sliced<string> {
    const text = yield* generateLevel(recipeOf(setup));
    this.texts.set(keyOf(setup), text);
    return text;
  }
}
