import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { BEFORE_LOOPS, OPENING, SHIPPED } from '../games/dots/journey.js';
import { shippedFile, shippedLevel } from '../games/dots/levels.js';
import { resultsOf, starsFrom, winsIn } from '../games/dots/rules/journey/measure.js';
import { beginner, greedy, searcher } from '../games/dots/rules/journey/strategies.js';

// Prints how often the search, a greedy player and one who makes no loops win each of Dots' levels.
// `npm run dots-curve -- [--stars] [LEVEL...]`; `--stars` writes each level's star limits from the results.

const SEEDS = 50;
const LEAST_WON = 0.8;
const LEAST_OPENING_WON = 0.95;
const BAR = 20;

const { values, positionals } = parseArgs({
  options: { stars: { type: 'boolean' } },
  allowPositionals: true,
});
const ids = positionals.length > 0 ? positionals : SHIPPED;
const percent = (share: number): string => `${Math.round(share * 100)}%`.padStart(6);

console.log(`${'level'.padEnd(35)}moves  stars  search  greedy  no loops`);
for (const id of ids) {
  const level = shippedLevel(id);
  const results = resultsOf(level, searcher, SEEDS);
  const [greedily, loopless] = [greedy, beginner].map((player) => resultsOf(level, player, SEEDS));
  const [searched, grabbed, chained] = [results, greedily, loopless].map((each) => winsIn(each) / SEEDS);
  const stars = starsFrom(id === BEFORE_LOOPS ? loopless : results, level).join(' ');
  const isStale = stars !== level.stars.join(' ');
  if (values.stars)
    writeFileSync(
      shippedFile(id),
      readFileSync(shippedFile(id), 'utf8').replace(/^; stars:.*/m, `; stars: ${stars}`),
    );
  const fault =
    searched < LEAST_WON || (OPENING.includes(id) && chained < LEAST_OPENING_WON)
      ? 'too hard'
      : isStale && !values.stars
        ? 'has other star limits'
        : '';
  if (fault) process.exitCode = 1;
  const facts = [
    String(level.moves).padStart(5),
    stars.padStart(5),
    percent(searched),
    percent(grabbed),
    percent(chained).padStart(8),
  ];
  const bar = '#'.repeat(Math.round(grabbed * BAR)).padEnd(Math.round(searched * BAR), '-');
  console.log(`${id.padEnd(14)}${level.name.padEnd(21)}${facts.join('  ')}  ${bar} ${fault}`.trimEnd());
}
