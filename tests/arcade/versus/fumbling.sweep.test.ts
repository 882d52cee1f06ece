import { expect, test } from 'vitest';
import { replayed } from '../../../src/arcade/rules/match.js';
import { nextFloat, nextInt, pick, seedRandom } from '../../../src/core/random.js';
import { GAMES } from '../../../src/games/list.js';
import { offlineGame } from '../../support/offline-game.js';
import { runs } from '../../support/soak.js';

const KEYS = [...'adswxzjk', 'left', 'right', 'up', 'down', 'space', 'enter', 'enter'];
const CHOICES = {
  letters: [
    { mouse: '1', headStart: 'neither' },
    { mouse: 'neither', headStart: '0' },
  ],
  hop: [{ course: '1-1' }],
};

/** A state without its functions, which no two replays share. */
const dataOf = (state: unknown) =>
  JSON.stringify(state, (key, value) => (key === 'rules' ? undefined : value));

const CASES = GAMES.flatMap((info) =>
  Array.from({ length: runs(8) }, (_, run) => [info.id, run, info] as const),
);

test.each(CASES)(
  'random input in a contest of %s leaves a save that replays the same: %i',
  async (id, run, info) => {
    const random = seedRandom(`${id} ${run}`);
    const [cols, rows] = pick(random, [
      [72, 20],
      [146, 20],
      [80, 40],
    ]);
    const game = await offlineGame(info, {
      cols,
      rows,
      ascii: run % 2 === 0,
      releases: run % 3 === 1,
      open: { seed: `s${run}` },
    });
    game.host.contests.start(game.gameData.players.admit('Ben'), pick(random, CHOICES[id] ?? [{}]));
    const { match, setup } = game.stage.top!['round'];
    for (let step = 0; step < 400 && !match.isDecided; step++) {
      const at = { col: nextInt(random, 0, cols - 1), row: nextInt(random, 0, rows - 2) };
      if (nextFloat(random) < 0.3) game.mouse(pick(random, ['press', 'drag', 'release']), at);
      else
        game.key(
          pick(random, KEYS),
          game.display.reportsReleases && nextFloat(random) < 0.3 ? 'release' : 'press',
        );
      (step % 40 === 0 ? game.wait : game.skip)(nextInt(random, 1, 200));
    }
    expect(match.log.length).toBeGreaterThan(3);
    const again = replayed(
      game.host.game.versus.rules(setup),
      JSON.parse(JSON.stringify(match.recording(setup))),
    );
    expect(dataOf(again.state)).toBe(dataOf(match.state));
  },
);
