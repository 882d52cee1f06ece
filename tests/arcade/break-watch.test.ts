import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { openGame } from '../../src/arcade/open-game.js';
import { readSave } from '../../src/arcade/saves.js';
import { game } from '../../src/games/letters/game.js';
import { info } from '../../src/games/letters/info.js';
import { keyEvent } from '../../src/terminal/events.js';
import { Emulator } from '../support/emulator.js';
import { offlineStage } from '../support/stage.js';

beforeEach(() => void vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'performance'] }));
afterEach(() => void vi.useRealTimers());

/** Letters' title screen, 40 seconds before the phase ends. */
function onBreak(phase = 'break') {
  const { stage, display, heard } = offlineStage();
  const endsAt = performance.now() + 40_000;
  const startFocus = vi.fn();
  const status = () => {
    const remainingMs = Math.max(0, endsAt - performance.now());
    return { state: remainingMs > 0 ? 'running' : 'finished', phase, remainingMs };
  };
  openGame(stage, info, game, { status, startFocus, keepUp() {} }, { mode: 'typing' });
  return {
    stage,
    display,
    heard,
    startFocus,
    press: (...keys) => keys.forEach((key) => stage.handle(keyEvent(key), performance.now())),
    async text() {
      const screen = new Emulator(display.cols, display.rows);
      display.forget();
      stage.frame(performance.now());
      await screen.feed(display.bytes);
      return screen.text();
    },
  };
}

test('a game warns once, 30 seconds before the break ends', () => {
  const { stage, heard } = onBreak();
  vi.advanceTimersByTime(9000);
  expect([heard, stage.corner]).toEqual([[], { text: 'break 0:31', urgent: false }]);
  vi.advanceTimersByTime(11_000);
  expect([heard, stage.corner]).toEqual([['warning'], { text: 'break 0:20', urgent: true }]);
});

test('a hammered key cannot answer, and the dialog says how to', async () => {
  const { press, text, startFocus } = onBreak();
  press('enter', 'a');
  for (let ms = 0; ms < 43_000; ms += 500) {
    press('enter', 'space');
    vi.advanceTimersByTime(500);
  }
  expect(await text()).toMatch(/The break is over[^]*Let go for a second/);
  expect(startFocus).not.toHaveBeenCalled();
  vi.advanceTimersByTime(500);
  press('enter');
  expect(startFocus).toHaveBeenCalledOnce();
});

test.each([
  ['the round', []],
  ['the pause dialog', ['escape']],
  ['the help', ['?']],
  ['the help of the pause dialog', ['escape', '?']],
])('a break that ends on %s has the game saved', async (_, keys) => {
  const { press, text, stage } = onBreak();
  press('enter', 'a', 'b', ...keys);
  vi.advanceTimersByTime(42_000);
  expect(await text()).toContain('Your game is saved');
  expect(readSave('letters')?.state.foundAt).toHaveLength(2);
  press('enter');
  expect(stage.depth).toBe(0);
});

test.each([
  ['the title screen', []],
  ['the scores', ['s']],
  ['the name dialog', ['n']],
])('a break that ends on %s does not claim a save', async (_, keys) => {
  const { press, text } = onBreak();
  press(...keys);
  vi.advanceTimersByTime(42_000);
  expect(await text()).toMatch(/The break is over[^]*The games will be here/);
});

test('the question outlasts leaving a round in a window that is too small', async () => {
  const { press, text, display } = onBreak();
  press('enter');
  display.cols = 40;
  vi.advanceTimersByTime(41_000);
  vi.advanceTimersByTime(1000);
  press('q');
  display.cols = 80;
  expect(await text()).toContain('The break is over');
});

test('the offer to pause a focus goes when that focus ends', async () => {
  const { text } = onBreak('focus');
  expect(await text()).toContain('Pause the timer');
  vi.advanceTimersByTime(41_000);
  expect(await text()).not.toContain('Pause the timer');
});
