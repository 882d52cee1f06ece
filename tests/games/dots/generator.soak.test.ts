import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { dailySeed } from '../../../src/arcade/daily.js';
import { levelOfText } from '../../../src/games/dots/levels.js';
import { generateLevel } from '../../../src/games/dots/rules/generator/generate.js';
import { dailyRecipe, journeyRecipe } from '../../../src/games/dots/rules/generator/recipes.js';
import { resultsOf, winsIn } from '../../../src/games/dots/rules/journey/measure.js';
import { searcher } from '../../../src/games/dots/rules/journey/strategies.js';
import { finish } from './players.js';

// A sample. `npm run dots-week -- --days 365` plays a whole year.

/** Players have been given these levels, so they must never change. */
const RECORDED = JSON.parse(readFileSync(new URL('generated.json', import.meta.url), 'utf8'));

const recipeOf = (name: string) =>
  name.startsWith('level')
    ? journeyRecipe(Number(name.slice('level '.length)) - 1)
    : dailyRecipe(name, dailySeed(name));

test.each(Object.keys(RECORDED).filter((name) => !name.startsWith('seed')))(
  '%s is the level that it was, and the search wins 80%% of deals that the generator never saw',
  (name) => {
    const text = finish(generateLevel(recipeOf(name)));
    expect(text).toBe(RECORDED[name]);
    expect(winsIn(resultsOf(levelOfText(text), searcher, 25, 101))).toBeGreaterThanOrEqual(20);
  },
);
