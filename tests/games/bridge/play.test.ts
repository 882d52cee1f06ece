import { expect, test } from 'vitest';
import { rightOf } from '../../../src/games/bridge/rules/pillars.js';
import { newGame } from '../../../src/games/bridge/rules/state.js';
import { openApp } from '../../support/app.js';
import { teabreakJson } from '../../support/command.js';

const SEED = 'tea';
const READY = 'Grow a stick that';
const MS_A_UNIT = 4;
const { here, next } = newGame('classic', SEED);
const TO_MARK = next.left + next.width / 2 - rightOf(here);

const SKY = { col: 3, row: 5 };
const MOUSE = { down: (app) => app.mouse('press', SKY), up: (app) => app.mouse('release', SKY) };
const TAPS = { down: (app) => app.press('space'), up: (app) => app.press('enter') };
const HOLD = { down: (app) => app.key('space', 'press'), up: (app) => app.key('space', 'release') };

async function start(flags = [], window = {}) {
  const app = await openApp(['bridge', '--seed', SEED, ...flags], window);
  app.clickOn('Start');
  expect(app.text()).toContain(READY);
  return app;
}

/** Grows a stick of this length, and waits until it has come down. */
function layStick(app, hand, length) {
  hand.down(app);
  app.wait(Math.round(length * MS_A_UNIT));
  hand.up(app);
  app.wait(400);
}

function fall(app, hand) {
  layStick(app, hand, 1);
  app.wait(2000);
  // The end screen ignores input at first.
  app.wait(1000);
  expect(app.text()).toContain('Too short!');
}

test('the mouse hits a perfect, falls, and restarts with a click', async () => {
  const app = await start();
  layStick(app, MOUSE, TO_MARK);
  expect(app.text()).toContain('PERFECT +2');
  app.wait(3000);
  expect(app.text()).not.toContain('PERFECT');
  fall(app, MOUSE);
  expect(app.text()).toContain('1 crossing · 1 perfect');
  expect((await teabreakJson('scores'))[0]).toMatchObject({ game: 'bridge', mode: 'classic', score: 2 });
  app.click(1, 1);
  expect(app.text()).toContain(READY);
  expect(app.text()).toContain('best 2');
});

test.each([
  ['Space and Enter', TAPS, false],
  ['holding Space', HOLD, true],
])('%s crosses, falls and restarts in plain characters', async (_, hand, releases) => {
  const app = await start(['--ascii'], { releases, cols: 72, rows: 20 });
  const shown = [app.text()];
  expect(shown[0]).toContain(releases ? 'hold space' : 'enter drop');
  layStick(app, hand, TO_MARK - next.width / 4 - 2);
  shown.push(app.text());
  expect(shown[1]).toContain('+1');
  app.wait(3000);
  expect(app.text()).not.toContain('+1');
  fall(app, hand);
  shown.push(app.text());
  expect((await teabreakJson('scores'))[0]).toMatchObject({ game: 'bridge', score: 1 });
  hand.down(app);
  expect(app.text()).toContain(READY);
  expect(shown.join('')).not.toMatch(/[\x80-\uffff]/);
});
