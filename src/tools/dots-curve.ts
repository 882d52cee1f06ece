import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { SHIPPED } from '../games/dots/journey.js';
import { shippedFile, shippedLevel } from '../games/dots/levels.js';
import { resultsOf, starsFrom, winsIn } from '../games/dots/rules/journey/measure.js';
import { greedy, searcher } from '../games/dots/rules/journey/strategies.js';

// Prints how often the search and a greedy player win each of Dots' levels.
// `npm run dots-curve -- [--stars] [LEVEL...]`; `--stars` writes each level's star limits from the results.

const SEEDS = 50;
const LEAST_WON = 0.8;
const BAR = 20;

const { values, positionals } = parseArgs({
  options: { stars: { type: 'boolean' } },
  allowPositionals: true,
});
const ids = positionals.length > 0 ? positionals : SHIPPED;
const percent = (share: number): string => `${Math.round(share * 100)}%`.padStart(6);

console.log(`${'level'.padEnd(35)}moves  stars  search  greedy`);
for (const id of ids) {
  const level = shippedLevel(id);
  const results = resultsOf(level, searcher, SEEDS);
  const [searched, grabbed] = [results, resultsOf(level, greedy, SEEDS)].map((each) => winsIn(each) / SEEDS);
  const stars = starsFrom(results, level).join(' ');
  const isStale = stars !== level.stars.join(' ');
  if (values.stars)
    writeFileSync(
      shippedFile(id),
      readFileSync(shippedFile(id), 'utf8').replace(/^; stars:.*/m, `; stars: ${stars}`),
    );
  const fault = searched < LEAST_WON ? 'too hard' : isStale && !values.stars ? 'has other star limits' : '';
  if (fault) process.exitCode = 1;
  const facts = [String(level.moves).padStart(5), stars.padStart(5), percent(searched), percent(grabbed)];
  const bar = '#'.repeat(Math.round(grabbed * BAR)).padEnd(Math.round(searched * BAR), '-');
  console.log(`${id.padEnd(14)}${level.name.padEnd(21)}${facts.join('  ')}  ${bar} ${fault}`.trimEnd());
}
