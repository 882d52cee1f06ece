import { afterEach, expect, test, vi } from 'vitest';
import { info } from '../../src/games/dots/info.js';
import { offlineGame } from '../support/offline-game.js';

afterEach(() => vi.unstubAllEnvs());

const words = (game) => (game.wait(0), game.text().replace(/\s+/g, ' '));

test.each([
  [{}, 'Enlarge the window'],
  [{ TERM_PROGRAM: 'vscode' }, 'Toggle Maximized Panel'],
  [{ TERM_PROGRAM: 'tmux', TMUX: '/socket,1,0', TMUX_PANE: '%1' }, 'Zoom this pane'],
])('a game that cannot begin says what it needs, and how to get it in %j', async (env, advice) => {
  for (const name of ['TERM_PROGRAM', 'TMUX', 'TMUX_PANE']) vi.stubEnv(name, env[name]);
  const text = words(await offlineGame(info, { cols: 150, rows: 12 }));
  expect(text).toContain('This needs a window of 72×20; this one is 150×12.');
  expect(text).toContain(advice);
  expect(text).not.toContain('Paused');
});

test('only a round that has been seen is paused', async () => {
  const game = await offlineGame(info, { cols: 150, rows: 12 });
  game.host.play({ mode: 'moves', seed: '1' });
  game.stage.handle({ type: 'focus', focused: false });
  expect(words(game)).not.toContain('Paused');
  game.display.rows = 24;
  expect(words(game)).toMatch(/^(?!.*Paused).*MOVES LEFT/);
  game.display.rows = 12;
  expect(words(game)).toContain('Paused. This needs');
});

test('the size is named even in one row', async () =>
  expect(words(await offlineGame(info, { cols: 14, rows: 1 }))).toContain('needs 72×20'));
