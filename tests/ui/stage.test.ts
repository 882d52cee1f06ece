import { expect, test } from 'vitest';
import { info as bridge } from '../../src/games/bridge/info.js';
import { newGame } from '../../src/games/bridge/rules/state.js';
import { offlineGame } from '../support/offline-game.js';

async function playing(options = {}) {
  const game = await offlineGame(bridge, options);
  const { state } = game.startFrom(newGame('classic', 'a'));
  return { ...game, state, text: async () => (await game.screen()).text() };
}

test('a held q leaves one screen, not all of them', async () => {
  const game = await playing({ releases: true });
  for (const action of ['press', 'repeat', 'repeat', 'release']) game.key('q', action);
  expect(await game.text()).toContain('Continue');
  game.key('q', 'press');
  expect(game.stage.top).toBeUndefined();
});

test('a held m mutes once', async () => {
  const game = await playing({ releases: true });
  game.key('m', 'press');
  game.key('m', 'repeat');
  expect(game.stage.preferences.muted).toBe(true);
});

test.each([
  ['p', 'Paused'],
  ['escape', 'Paused'],
  ['?', 'Got it'],
])('without releases, the auto-repeat of %s does not flash its dialog', async (key, words) => {
  const game = await playing();
  const seen = [];
  for (let repeat = 0; repeat < 12; repeat++) {
    game.press(key);
    game.wait(40);
    seen.push((await game.text()).includes(words));
  }
  expect(seen.filter((isUp, index) => isUp && !seen[index - 1])).toHaveLength(2);
  game.wait(200);
  game.press(key);
  expect(await game.text()).toContain(words);
});

test('a click on a key hint is that key alone, without the release of the mouse', async () => {
  const game = await playing();
  const hint = (await game.screen()).find('space grow');
  game.mouse('press', hint);
  game.wait(80);
  game.mouse('release', hint);
  expect(game.state.phase).toBe('stretching');
});

test('a toast covers no button of a full end screen', async () => {
  const game = await playing({ cols: 72, rows: 20 });
  game.press('space', 'enter');
  game.wait(5000);
  game.stage.toast('A message that is long enough to need two lines of this narrow window, and so is tall.');
  expect(await game.text()).toMatch(/A message[^]*Play again +Scores +Copy code +Leave/);
});

test('queued toasts wait their turn, and a new one cuts in', async () => {
  const game = await playing();
  game.stage.queueToast('first');
  game.stage.queueToast('second');
  expect(await game.text()).toContain('first');
  game.stage.toast('urgent');
  expect(await game.text()).toContain('urgent');
  game.wait(3000);
  expect(await game.text()).toContain('second');
  game.wait(3000);
  expect(await game.text()).not.toMatch(/first|second|urgent/);
});

test('keys that arrive before a dialog is drawn still move through it', async () => {
  const game = await playing();
  game.press('p', 'down', 'down', 'enter');
  expect(await game.text()).toContain('How to play Bridge');
});
