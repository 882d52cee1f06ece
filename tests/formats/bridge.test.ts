import { expect, test } from 'vitest';
import { info } from '../../src/games/bridge/info.js';
import { continueFromSamples } from '../support/offline-game.js';

test('a saved game of Bridge, format 1', async () => {
  const game = await continueFromSamples(info, 'save-bridge');
  expect((await game.screen()).text()).toMatch(/4 perfects in a row[^]*Press again/);
  game.press('enter');
  game.wait(3000);
  expect((await game.screen()).text()).toMatch(/Too short![^]*4 crossings/);
});
