import { expect, test } from 'vitest';
import { info } from '../../../src/games/letters/info.js';
import { offlineGame } from '../../support/offline-game.js';

test('no key that types something pauses, leaves or silences a round', async () => {
  const game = await offlineGame(info);
  const { settings } = game.stage.preferences;
  game.press('enter', ...'pqm-=-é1/');
  expect((await game.screen()).text()).toContain('esc pause');
  expect(game.stage.preferences.settings).toEqual(settings);
});
