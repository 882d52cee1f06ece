import { expect, test, vi } from 'vitest';
import { createGame } from '../../src/games/letters/game.js';
import { info } from '../../src/games/letters/info.js';
import { seatAt } from '../support/offline-game.js';

/** Letters' title screen, 40 seconds before the phase ends. */
function onBreak(phase = 'break') {
  let remainingMs = 40_000;
  const startFocus = vi.fn();
  const status = () => ({ state: remainingMs > 0 ? 'running' : 'finished', phase, remainingMs });
  const game = seatAt(info, createGame, {
    open: { mode: 'typing' },
    timer: { status, startFocus, sync() {} },
  });
  return {
    ...game,
    startFocus,
    text: () => (game.wait(0), game.text()),
    pass(ms) {
      for (; ms > 0; ms -= 250) {
        remainingMs = Math.max(0, remainingMs - 250);
        game.skip(250);
        game.stage.runTimers();
      }
    },
  };
}

test('a game warns once, 30 seconds before the break ends', () => {
  const { pass, text, heard } = onBreak();
  pass(9000);
  expect([heard, text()]).toEqual([[], expect.stringContaining('break 0:31')]);
  pass(11_000);
  expect([heard, text()]).toEqual([['warning'], expect.stringContaining('break 0:20')]);
});

test('a hammered key cannot answer, and the dialog says how to', () => {
  const { pass, press, text, startFocus } = onBreak();
  press('enter', 'a');
  for (let ms = 0; ms < 43_000; ms += 500) {
    press('enter', 'space');
    pass(500);
  }
  expect(text()).toMatch(/The break is over[^]*Let go for a second/);
  expect(startFocus).not.toHaveBeenCalled();
  pass(500);
  press('enter');
  expect(startFocus).toHaveBeenCalledOnce();
});

test.each([
  ['the round', []],
  ['the pause dialog', ['escape']],
  ['the help', ['?']],
  ['the help of the pause dialog', ['escape', '?']],
])('a break that ends on %s has the game saved', (_, keys) => {
  const { pass, press, text, stage, host } = onBreak();
  press('enter', 'a', 'b', ...keys);
  pass(42_000);
  expect(text()).toContain('Your game is saved');
  expect(host.saves.latest()?.log).toHaveLength(2);
  press('enter');
  expect(stage.top).toBeUndefined();
});

test.each([
  ['the title screen', []],
  ['the scores', ['s']],
  ['the name dialog', ['n']],
])('a break that ends on %s does not claim a save', (_, keys) => {
  const { pass, press, text } = onBreak();
  press(...keys);
  pass(42_000);
  expect(text()).toMatch(/The break is over[^]*The games will be here/);
});

test('the question outlasts leaving a round in a window that is too small', () => {
  const { pass, press, text, display } = onBreak();
  press('enter');
  display.cols = 40;
  pass(41_000);
  pass(1000);
  press('q');
  display.cols = 80;
  expect(text()).toContain('The break is over');
});

test('the offer to pause a focus goes when that focus ends', () => {
  const { pass, text } = onBreak('focus');
  expect(text()).toContain('Pause the timer');
  pass(41_000);
  expect(text()).not.toContain('Pause the timer');
});
