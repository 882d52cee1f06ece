import { expect, test } from 'vitest';
import { seedRandom } from '../../../src/core/random.js';
import { FalliblePlayer } from '../../../src/tools/fallible/player.js';
import { levelOf } from './rules/support.js';
import { soakTest } from '../../support/soak.js';

function livesLost(middle: string, runs: number) {
  const rows = [`  @${' '.repeat(middle.length + 16)}F`, `${'#'.repeat(14)}${middle}########`];
  const player = new FalliblePlayer(levelOf(...rows));
  const attempts = Array.from({ length: runs }, (_, run) => player.attempt(seedRandom(String(run))));
  expect(attempts.filter(({ arrived }) => !arrived)).toEqual([]);
  return attempts.flatMap(({ mishaps }) => mishaps).length;
}

soakTest('a narrow gap costs it nothing, and the widest costs it lives', () => {
  expect(livesLost(' '.repeat(2), 6)).toBe(0);
  expect(livesLost(' '.repeat(10), 6)).toBeGreaterThan(0);
});

test('it waits for a ferry', () => {
  expect(livesLost(`${'.'.repeat(16)}=======`, 3)).toBe(0);
});
