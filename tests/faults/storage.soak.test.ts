import { existsSync, utimesSync } from 'node:fs';
import { expect, test } from 'vitest';
import { nextFloat, seedRandom } from '../../src/core/random.js';
import { savedPlayers, scoresPath, write } from './writers.js';

test('200 writers killed at work lose nothing that was reported saved', async () => {
  const random = seedRandom('kills');
  const reported: string[] = [];
  for (let round = 0; round < 200; round++) {
    const players = await write(`w${round}`, Infinity, nextFloat(random) * 4);
    expect(players).not.toEqual([]);
    reported.push(...players);
    const saved = new Set(savedPlayers());
    expect(reported.filter((player) => !saved.has(player))).toEqual([]);
    // A lock that is left behind is aged, to save waiting it out.
    if (existsSync(`${scoresPath()}.lock`)) utimesSync(`${scoresPath()}.lock`, 0, 0);
  }
});
