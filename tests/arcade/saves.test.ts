import { expect, test } from 'vitest';
import { readSave } from '../../src/arcade/saves.js';
import { info as bridge } from '../../src/games/bridge/info.js';
import { info as dots } from '../../src/games/dots/info.js';
import { info as letters } from '../../src/games/letters/info.js';
import { continueFromSamples, offlineGame } from '../support/offline-game.js';

test.each([letters, dots, bridge])(
  'a round of $title that is only looked at keeps the save',
  async (info) => {
    const game = await continueFromSamples(info, `save-${info.id}`);
    game.stage.popTo(1);
    const begun = readSave(info.id);
    game.press('d');
    expect(game.stage.depth).toBe(2);
    game.stage.popTo(1);
    expect(readSave(info.id)).toEqual(begun);
  },
);

test('with nothing begun, the round that was looked at last is saved', async () => {
  const game = await offlineGame(dots);
  game.press('enter', 'q');
  expect(readSave('dots')?.setup.mode).toBe('moves');
  game.press('right', 'enter', 'q');
  expect(readSave('dots')?.setup.mode).toBe('plain');
});

test('after picking a mode and reading the help, Enter starts that mode', async () => {
  const game = await continueFromSamples(bridge, 'save-bridge');
  game.stage.popTo(1);
  game.press('right', 'right', '?', 'escape');
  expect((await game.screen()).text()).toMatch(/▸ +Start/);
});
