import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Match } from '../../../src/arcade/rules/match.js';
import { GameData } from '../../../src/arcade/stores/game-data.js';
import { home } from '../../support/command.js';
import { testStorage } from '../../support/storage.js';

export const contestSetup = (seed: string, choices = {}, first: 0 | 1 = 0) => ({
  mode: 'versus',
  seed,
  choices,
  contest: { id: seed, rival: 2, first },
});

export const contestOf = (rules, ...setup: Parameters<typeof contestSetup>) =>
  new Match<any, any>(rules, rules.start(contestSetup(...setup))); // eslint-disable-line @typescript-eslint/no-explicit-any

/** Ana's tally against Ben, as the files have it. */
export function storedTally(game?: string) {
  const { rivals, players } = new GameData(testStorage());
  return rivals.tally(players.named('Ana')!, players.named('Ben')!, game);
}

export const versusArgs = (game: string, seed = 'duel') =>
  `${game} --player Ana --versus Ben --seed ${seed} --mute`.split(' ');

/** A level of the player's own, which a runner finishes by running right. */
export function installSprint() {
  mkdirSync(join(home(), 'levels'), { recursive: true });
  writeFileSync(
    join(home(), 'levels', 'sprint.txt'),
    `; name: Sprint\n @${' '.repeat(24)}F\n${'#'.repeat(30)}\n`,
  );
}
