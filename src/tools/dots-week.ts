import { parseArgs } from 'node:util';
import { dailySeed } from '../arcade/daily.js';
import { daysAfter, weekdayOn, WEEKDAYS } from '../core/calendar.js';
import { finished } from '../core/sliced.js';
import { sumBy } from '../core/sum.js';
import { FIRST_GENERATED_DAY } from '../games/dots/journey.js';
import { levelOfText } from '../games/dots/levels.js';
import { generateLevel } from '../games/dots/rules/generator/generate.js';
import { dailyRecipe } from '../games/dots/rules/generator/recipes.js';
import { resultsOf, winsIn } from '../games/dots/rules/journey/measure.js';
import { greedy, searcher } from '../games/dots/rules/journey/strategies.js';

// Prints the week's curve of Dots' generated daily games, and fails if a board comes twice or is too hard.
// `npm run dots-week -- [--days 365] [--from 2027-01-01] [--each]`; `--each` prints every day as well.

/** The generator plays the seeds 1 to 20, so these are deals that it has not seen. */
const FIRST_SEED = 101;
const DEALS = { search: 50, greedy: 20 };
const LEAST_WON = 0.8;
const BAR = 20;

interface Day {
  date: string;
  moves: number;
  searched: number;
  grabbed: number;
  ms: number;
}

const { values } = parseArgs({
  options: {
    days: { type: 'string', default: '28' },
    from: { type: 'string', default: FIRST_GENERATED_DAY },
    each: { type: 'boolean' },
  },
});
const percent = (share: number): string => `${Math.round(share * 100)}%`.padStart(7);
const cpuMs = (): number => (process.cpuUsage().user + process.cpuUsage().system) / 1000;

const days: Day[] = [];
const boards = new Set<string>();
for (let index = 0; index < Number(values.days); index++) {
  const date = daysAfter(values.from, index);
  const before = cpuMs();
  const level = levelOfText(finished(generateLevel(dailyRecipe(date, dailySeed(date)))));
  const ms = cpuMs() - before;
  const searched = winsIn(resultsOf(level, searcher, DEALS.search, FIRST_SEED)) / DEALS.search;
  const grabbed = winsIn(resultsOf(level, greedy, DEALS.greedy, FIRST_SEED)) / DEALS.greedy;
  const board = JSON.stringify(level.board);
  const fault = boards.has(board) ? 'came before' : searched < LEAST_WON ? 'too hard' : '';
  boards.add(board);
  days.push({ date, moves: level.moves, searched, grabbed, ms });
  if (fault) process.exitCode = 1;
  const facts = `${level.name.padEnd(18)}${level.moves} moves${percent(searched)}${percent(grabbed)}`;
  if (fault || values.each)
    console.log(`${date} ${WEEKDAYS[weekdayOn(date)]}  ${facts}  ${Math.round(ms)} ms  ${fault}`.trimEnd());
}

console.log('day  moves  search   worst  greedy');
WEEKDAYS.forEach((name, weekday) => {
  const own = days.filter(({ date }) => weekdayOn(date) === weekday);
  if (own.length === 0) return;
  const mean = (field: Exclude<keyof Day, 'date'>): number => sumBy(own, (day) => day[field]) / own.length;
  const worst = Math.min(...own.map(({ searched }) => searched));
  const shares = [mean('searched'), worst, mean('grabbed')].map(percent).join(' ');
  const bar = '#'.repeat(Math.round(mean('grabbed') * BAR)).padEnd(Math.round(mean('searched') * BAR), '-');
  console.log(`${name}  ${mean('moves').toFixed(0).padStart(5)} ${shares}  ${bar}`);
});
const times = days.map(({ ms }) => Math.round(ms)).sort((a, b) => a - b);
console.log(
  `${boards.size} boards in ${days.length} days. CPU time to generate one: median ${times[times.length >> 1]} ms, most ${times.at(-1)} ms.`,
);
