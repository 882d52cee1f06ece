import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { info } from '../../../src/games/bridge/info.js';
import { LONGEST_STICK } from '../../../src/games/bridge/rules/motion.js';
import { judge, rightOf } from '../../../src/games/bridge/rules/pillars.js';
import { newGame } from '../../../src/games/bridge/rules/state.js';
import { daylightAt } from '../../../src/games/bridge/view/daylight.js';
import { columnAt, lyingLength, pillarColumns, worldOn } from '../../../src/games/bridge/view/columns.js';
import { Canvas } from '../../../src/graphics/canvas.js';
import { paletteMapper } from '../../../src/terminal/palette.js';
import { offlineGame } from '../../support/offline-game.js';

/** A gap of 100 to a pillar 40 wide: 400 to 560 ms crosses it, and 480 ms is a perfect. */
async function open(options = {}, changes = {}) {
  const game = await offlineGame(info, options);
  const round = game.startFrom({
    ...newGame('classic', 'a'),
    next: { left: 160, width: 40, drift: null },
    ...changes,
  });
  return { ...game, round, state: round.state, text: async () => (await game.screen()).text() };
}

function hold(game, ms) {
  game.mouse('press', { col: 5, row: 5 });
  game.wait(ms);
  game.mouse('release', { col: 5, row: 5 });
}

describe('keys', () => {
  test('without releases, auto-repeat cannot drop the stick, and Enter does', async () => {
    const game = await open();
    expect(await game.text()).toContain('space grow  again or enter drop');
    for (let repeat = 0; repeat < 12; repeat++) {
      game.press('space');
      game.wait(40);
    }
    game.press('enter');
    expect(game.state).toMatchObject({ phase: 'turning', stick: 120 });
  });

  test('with releases, Space is held', async () => {
    const game = await open({ releases: true });
    expect(await game.text()).toContain('hold space');
    game.key('space', 'press');
    game.wait(300);
    game.key('space', 'repeat');
    game.wait(180);
    game.key('space', 'release');
    expect(game.state).toMatchObject({ phase: 'turning', stick: 120 });
  });
});

test('a perfect has its words, its sound and, unless motion is reduced, its sparks', async () => {
  for (const reducedMotion of [false, true]) {
    const game = await open({ ascii: true });
    game.stage.preferences.change({ reducedMotion });
    hold(game, 480);
    game.wait(360);
    game.wait(200);
    expect(await game.text()).toContain('PERFECT +2');
    expect(game.heard).toContain('perfect');
    expect((await game.text()).includes('*')).toBe(!reducedMotion);
  }
});

test.each([
  [72, 20],
  [80, 24],
  [160, 48],
])('at %d×%d a miss by a hair can be seen on the screen', async (cols, rows) => {
  const { stick, cap } = daylightAt(0);
  const underTip = async (ms) => {
    const game = await open({ cols, rows });
    hold(game, ms);
    game.wait(360);
    const grid = (await game.screen()).grid();
    const has = (colour) => (cell) => cell.bg === colour || (cell.fg === colour && cell.text !== ' ');
    const ground = grid.findIndex((line) => line.some(has(cap)));
    return has(cap)(grid[ground][grid[ground - 1].findLastIndex(has(stick))]) ? 'pillar' : 'air';
  };
  const seen = [await underTip(399), await underTip(400), await underTip(560), await underTip(561)];
  expect(seen).toEqual(['air', 'pillar', 'pillar', 'air']);
});

test('a pause holds a growing stick until the next press', async () => {
  const game = await open();
  game.press('space');
  game.wait(200);
  game.press('p');
  game.wait(5000);
  game.press('p');
  game.wait(5000);
  expect(await game.text()).toContain('Press again');
  hold(game, 280);
  expect(game.state.stick).toBe(120);
});

test('frames are asked for only while something moves', async () => {
  const game = await open();
  expect(game.round.nextFrameIn()).toBeUndefined();
  hold(game, 480);
  expect(game.round.nextFrameIn()).toBe(0);
  game.wait(2000);
  game.wait(4000);
  expect([game.state.phase, game.round.nextFrameIn()]).toEqual(['waiting', undefined]);
  const drifting = await open({}, { next: { left: 160, width: 40, drift: { reach: 10, periodMs: 3000 } } });
  expect(drifting.round.nextFrameIn()).toBe(0);
});

describe('in any window', () => {
  const area = fc.record({
    col: fc.constant(0),
    row: fc.constant(0),
    cols: fc.integer({ min: 72, max: 400 }),
    rows: fc.integer({ min: 19, max: 119 }),
  });
  const pillars = fc
    .tuple(fc.nat(9999), fc.integer({ min: 40, max: 130 }), fc.integer({ min: 20, max: 70 }))
    .map(([left, gap, width]) => [
      { left, width: 50, drift: null },
      { left: left + 50 + gap, width, drift: null },
    ]);

  test('the tip is drawn where it is judged to be', () => {
    fc.assert(
      fc.property(area, pillars, (area, [here, next]) => {
        const world = worldOn(new Canvas(1, 1), area, rightOf(here));
        const [footX] = world.pointAt(columnAt(world, rightOf(here)), 0);
        const { left, markLeft, markRight, right } = pillarColumns(world, next);
        for (let stick = 0; stick <= LONGEST_STICK; stick += 0.5) {
          const tip = columnAt(world, footX + lyingLength(world, here, stick, next)) - 1;
          const seen =
            tip < left
              ? 'short'
              : tip >= right
                ? 'long'
                : tip >= markLeft && tip < markRight
                  ? 'perfect'
                  : 'across';
          if (seen !== judge(rightOf(here) + stick, next)) return false;
        }
        return true;
      }),
      { numRuns: 500 },
    );
  });

  test('the next pillar, and a stick that reaches its mark, are in view', () => {
    fc.assert(
      fc.property(area, pillars, (area, [here, next]) => {
        const world = worldOn(new Canvas(1, 1), area, rightOf(here));
        const stick = next.left + next.width / 2 + 5 - rightOf(here);
        expect(world.cellAt(0, -stick).row).toBeGreaterThanOrEqual(0);
        expect(pillarColumns(world, next).right).toBeLessThan(area.cols);
        expect(columnAt(world, rightOf(here) - 40)).toBeGreaterThan(0);
      }),
    );
  });
});

test('in 16 colours an upright stick is unlike the sky at every hour', () => {
  const shown = paletteMapper(1);
  for (let score = 0; score <= 30; score++) {
    const { stick, zenith, sky, horizon, farHill } = daylightAt(score);
    expect([zenith, sky, horizon, farHill].map(shown), `at ${score}`).not.toContain(shown(stick));
  }
});

test('Space, still held from the last stick, does not dismiss the end screen', async () => {
  const game = await open({ releases: true });
  hold(game, 10);
  game.key('space', 'press');
  game.wait(5000);
  game.key('space', 'repeat');
  expect(await game.text()).toContain('Too short!');
});

test('at night no star lies under the words in the corner', async () => {
  const game = await open({ cols: 72, rows: 20 }, { score: 25, streak: 2 });
  const screen = await game.screen();
  const { col, row } = screen.find('2 perfects in a row');
  const reds = Array.from({ length: 19 }, (_, across) => screen.cell(col - 9 + across, row).bg >> 16);
  expect(Math.max(...reds) - Math.min(...reds)).toBeLessThan(8);
});
