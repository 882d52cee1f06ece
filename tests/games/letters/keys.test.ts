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

test('Tab and Enter alone win a round', async () => {
  const game = await offlineGame(info, { open: { seed: 'a' } });
  game.press('enter');
  const { state, controls, match } = game.host.round!;
  for (let presses = 0; presses < 400 && !match.isDecided; presses++)
    game.press(controls.cursor === state.foundAt.length ? 'enter' : 'tab');
  expect(match.log).toHaveLength(26);
  expect(match.isDecided).toBe(true);
});

test.each(['capitals', 'lower', 'hard'])('the arrows reach every letter in %s', async (mode) => {
  const game = await offlineGame(info, { open: { seed: 'a', mode } });
  game.press('enter', 'right');
  const { controls } = game.host.round!;
  const reached = new Set([controls.cursor]);
  for (const from of reached)
    for (const arrow of ['left', 'right', 'up', 'down']) {
      controls.cursor = from;
      game.press(arrow);
      reached.add(controls.cursor);
    }
  expect(reached.size).toBe(26);
});
