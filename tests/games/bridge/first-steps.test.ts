import { expect, test } from 'vitest';
import { info } from '../../../src/games/bridge/info.js';
import { BridgeProgress } from '../../../src/games/bridge/progress.js';
import { newGame } from '../../../src/games/bridge/rules/state.js';
import { offlineGame } from '../../support/offline-game.js';
import { layStick, walkTo } from './players.js';

/** A gap of 100 to a pillar 40 wide: 400 to 560 ms crosses it. */
async function open(changes = {}) {
  const game = await offlineGame(info);
  const { state } = game.startFrom({
    ...newGame('classic', 'a'),
    next: { left: 160, width: 40, drift: null },
    ...changes,
  });
  return { ...game, state };
}

function play(game, ms) {
  for (let left = ms; left > 0; left -= 50) game.skip(Math.min(50, left));
  game.wait(0);
}

test('a second press drops the stick at the length that it had then', async () => {
  const game = await open();
  game.press('space');
  play(game, 480);
  game.press('space');
  play(game, 150);
  expect(game.state).toMatchObject({ phase: 'turning', stick: 120 });
  expect(new BridgeProgress(game.host).learned).toEqual(['drop']);
});

test.each([
  [250, 30],
  [375, 90],
  [500, 40],
  [660, 40],
])('a key that repeats after %d ms, every %d, neither drops the stick nor slows it', async (delay, gap) => {
  const game = await open({ crossings: 1 });
  game.press('space');
  play(game, delay);
  for (let repeat = 0; repeat < 5; repeat++) {
    game.press('space');
    play(game, gap);
  }
  expect(game.text()).toContain(delay > 250 ? 'Enter drops the stick' : 'best 0');
  game.press('enter');
  expect(game.state).toMatchObject({ phase: 'turning', stick: (delay + 5 * gap) / 4 });
});

test('the first stick of someone who holds Space and lets go waits over the pillar, until they have learned', async () => {
  const game = await open();
  game.press('space');
  game.wait(5000);
  expect(game.text()).toContain('cannot tell when you let go');
  expect(game.host.round.nextFrameIn()).toBeUndefined();
  game.press('space');
  play(game, 3000);
  expect(game.state).toMatchObject({ crossings: 1, score: 1 });
  expect(game.text()).toContain('Space, then Space again');

  new BridgeProgress(game.host).learn('drop');
  const later = await open();
  later.press('space');
  later.wait(5000);
  expect(later.text()).toContain('Space drops the stick');
  later.press('enter');
  expect(later.state.stick).toBe(240);
});

test.each([undefined, 'lagoon', 'canyon', 'glacier', 'wood'])(
  'a newcomer who only does as told crosses the first gap of %s',
  async (twist) => {
    const game = await offlineGame(info);
    game.host.play({ mode: 'adventure', seed: 'a', twist });
    game.press('space');
    for (const words of ['drops the stick', 'to hang under the stick', 'or you will hit the pillar']) {
      play(game, 4000);
      expect(game.text()).toContain(words);
      game.press('space');
    }
    play(game, 2000);
    expect(game.host.round.state).toMatchObject({ crossings: 1, phase: 'waiting' });
    expect(game.reopen().state.crossings).toBe(1);
  },
);

test('the clock is held for coming up until that has been done in time, with honey', async () => {
  const game = await offlineGame(info);
  const goUnder = () => {
    game.host.play({ mode: 'adventure', seed: 'a' });
    const { match, state } = game.host.round;
    layStick(match);
    game.press('down');
    walkTo(match, state.adventure.gap.drops[0]);
    return state;
  };
  for (let time = 0; time < 2; time++) {
    const state = goUnder();
    play(game, 3000);
    expect(state.phase).toBe('walking');
    game.press('up');
  }
  goUnder();
  game.press('up');
  goUnder();
  play(game, 3000);
  expect(game.text()).toContain('Bonk!');
});
