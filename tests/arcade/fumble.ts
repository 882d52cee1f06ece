import { nextFloat, nextInt, pick } from '../../src/core/random.js';

const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];

/** The mouse, or a key from the game's table. A game whose table asks for a-z gets letters. */
export function fumble(game, random) {
  const rows = game.host.round.controls.keys();
  const own = rows.some(({ shown }) => shown === 'a-z') ? [] : rows.flatMap(({ keys }) => keys);
  const key = pick(random, own.length > 0 ? [...own, 'right', 'space'] : LETTERS);
  const at = {
    col: nextInt(random, 0, game.display.cols - 1),
    row: nextInt(random, 0, game.display.rows - 2),
  };
  if (nextFloat(random) < 0.25) game.mouse(pick(random, ['press', 'press', 'drag', 'release']), at);
  else if (key !== 'escape')
    game.key(key, game.display.reportsReleases && nextFloat(random) < 0.3 ? 'release' : 'press');
}
