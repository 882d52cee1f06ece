import { expect, test } from 'vitest';
import { info } from '../../src/games/dots/info.js';
import { continueFromSamples } from '../support/offline-game.js';

test('a saved game of Dots and its bank, format 1', async () => {
  const game = await continueFromSamples(info, 'save-dots', 'dots-bank');
  game.press('space');
  expect((await game.screen()).text()).toMatch(/14\/20[^]*25 dots[^]*\+4 makes 25/);
});

test('a saved game of Dots, format 2', async () => {
  const game = await continueFromSamples(info, 'save-dots-2');
  expect((await game.screen()).text()).toContain('19/20');
});
