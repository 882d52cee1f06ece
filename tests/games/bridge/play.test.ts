import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { rightOf } from '../../../src/games/bridge/rules/pillars.js';
import { newGame } from '../../../src/games/bridge/rules/state.js';
import { teabreakJson } from '../../support/command.js';
import { launch } from '../../support/launch.js';

const SEED = 'tea';
const TRIES = 8;
const READY = 'Grow a stick that';
const ENDED = /Too (short|long)!/;
const { here, next } = newGame('classic', SEED);
const TO_MARK = next.left + next.width / 2 - rightOf(here);

const MOUSE = { down: (pty) => pty.mouse('press', 3, 5), up: (pty) => pty.mouse('release', 3, 5) };
const TAPS = { down: (pty) => pty.press('space'), up: (pty) => pty.press('enter') };
const HOLD = { down: (pty) => pty.keyDown('space'), up: (pty) => pty.keyUp('space') };

async function start(flags = [], options = {}) {
  const pty = launch(['bridge', '--mute', '--seed', SEED, ...flags], options);
  await pty.clickOn('Start');
  await pty.waitFor(READY);
  return pty;
}

/** The hold is the input here, and a busy machine can stretch it, so a few tries are allowed. */
async function layUntil(pty, hand, length, wanted) {
  const misses: string[] = [];
  while (misses.length < TRIES) {
    hand.down(pty);
    await sleep(length * 4);
    hand.up(pty);
    const [seen] = await pty.until(() => /PERFECT \+2|\+1|Too (short|long)!/.exec(pty.text()));
    if (seen === wanted) return;
    misses.push(seen);
    if (ENDED.test(seen)) pty.press('r');
    else pty.press('p', 'down', 'enter');
    await pty.waitFor(READY);
  }
  expect.fail(`A stick of ${length} never gave ${wanted}, but: ${misses.join(', ')}`);
}

async function fall(pty, hand) {
  await pty.still();
  hand.down(pty);
  hand.up(pty);
  await pty.waitFor(ENDED);
}

test('the mouse hits a perfect, falls, and restarts with a click', async () => {
  const pty = await start();
  await layUntil(pty, MOUSE, TO_MARK, 'PERFECT +2');
  await pty.waitForGone('PERFECT');
  await fall(pty, MOUSE);
  expect(pty.text()).toContain('1 crossing · 1 perfect');
  expect((await teabreakJson('scores'))[0]).toMatchObject({ game: 'bridge', mode: 'classic', score: 2 });
  pty.click(1, 1);
  await pty.waitFor(READY);
  expect(pty.text()).toContain('best 2');
});

test.each([
  ['Space and Enter', TAPS, false],
  ['holding Space', HOLD, true],
])('%s crosses, falls and restarts in plain characters', async (_, hand, releases) => {
  const pty = await start(['--ascii'], { releases, env: { NO_COLOR: '1' }, cols: 72, rows: 20 });
  await pty.waitFor(releases ? 'hold space' : 'enter drop');
  await layUntil(pty, hand, TO_MARK - next.width / 4 - 2, '+1');
  await pty.waitForGone('+1');
  await fall(pty, hand);
  expect((await teabreakJson('scores'))[0]).toMatchObject({ game: 'bridge', score: 1 });
  hand.down(pty);
  await pty.waitFor(READY);
  expect(pty.output).not.toMatch(/[\x80-\uffff]/);
});
