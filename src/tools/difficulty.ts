import { parseArgs } from 'node:util';
import { seedRandom } from '../core/random.js';
import { sumBy } from '../core/sum.js';
import { CAMPAIGN, loadCampaignLevel } from '../games/hop/campaign.js';
import { START_LIVES } from '../games/hop/rules/feel.js';
import { FalliblePlayer } from './fallible/player.js';

/** Mishaps are counted by stretches of this many columns. */
const STRETCH = 10;

function worstPlaces(mishaps: number[]): string {
  const counts = new Map<number, number>();
  for (const column of mishaps) {
    const stretch = column - (column % STRETCH);
    counts.set(stretch, (counts.get(stretch) ?? 0) + 1);
  }
  const worst = [...counts].sort((one, other) => other[1] - one[1]).slice(0, 4);
  return worst.map(([column, count]) => `${column} (${count})`).join(', ');
}

const { positionals: words, values } = parseArgs({
  allowPositionals: true,
  options: { seed: { type: 'string', default: '' } },
});
const runs = Number(words.find((word) => /^\d+$/.test(word)) ?? 20);
const chosen = words.filter((word) => !/^\d+$/.test(word));
process.stdout.write('Level  Finished  Gave up  Lives lost a run  Standard error  Worst columns\n');
for (const id of chosen.length > 0 ? chosen : CAMPAIGN) {
  const player = new FalliblePlayer(loadCampaignLevel(id));
  const attempts = Array.from({ length: runs }, (_, run) =>
    player.attempt(seedRandom(`${values.seed}${id} ${run}`)),
  );
  const finished = attempts.filter(({ arrived, mishaps }) => arrived && mishaps.length < START_LIVES);
  const mishaps = attempts.flatMap((attempt) => attempt.mishaps);
  const mean = mishaps.length / runs;
  const squares = sumBy(attempts, (attempt) => (attempt.mishaps.length - mean) ** 2);
  const row = [
    id.padEnd(5),
    `${finished.length}/${runs}`.padStart(8),
    String(attempts.filter(({ arrived }) => !arrived).length).padStart(7),
    mean.toFixed(2).padStart(16),
    Math.sqrt(squares / (runs - 1) / runs)
      .toFixed(2)
      .padStart(14),
    worstPlaces(mishaps),
  ];
  process.stdout.write(`${row.join('  ')}\n`);
}
