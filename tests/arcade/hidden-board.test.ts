import { expect, test } from 'vitest';
import { info as dots } from '../../src/games/dots/info.js';
import { info as letters } from '../../src/games/letters/info.js';
import { offlineGame } from '../support/offline-game.js';

test.each([
  ['hard', true, letters],
  ['timed', true, dots],
  ['moves', false, dots],
])('a paused round of %s hides its board: %s', async (mode, hides, info) => {
  const pausedOn = async (seed: string) => {
    const game = await offlineGame(info);
    game.host.play({ mode, seed });
    game.wait(0);
    game.wait(3000);
    game.press('escape');
    return JSON.stringify((await game.screen()).grid());
  };
  expect((await pausedOn('one')) === (await pausedOn('other'))).toBe(hides);
});
