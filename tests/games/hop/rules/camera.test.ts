import { expect, test } from 'vitest';
import { CAMPAIGN, loadCampaignLevel } from '../../../../src/games/hop/campaign.js';
import { cameraOn, follow, viewOf } from '../../../../src/games/hop/rules/camera.js';
import { step } from '../../../../src/games/hop/rules/step.js';
import { createWorld } from '../../../../src/games/hop/rules/world.js';
import { winningRoute } from '../../../bench/parts/hop-frames.js';
import { play } from './support.js';

const USUAL = { columns: 26.7, rows: 14.7 };

/** The camera and the world at each tick of a winning run. */
function* runThrough(id: string) {
  const level = loadCampaignLevel(id);
  const world = createWorld(level);
  const { log, time } = winningRoute(id);
  let camera = cameraOn(level, world);
  while (world.tick < time && world.status === 'playing') {
    const actions = log.filter(([tick]) => tick === world.tick).map(([, action]) => action);
    step(level, world, actions);
    camera = follow(camera, level, world);
    yield { level, world, camera };
  }
}

/** A game with a camera. `tick` gives what the view then holds. */
function watched(rows: string[], size?) {
  const game = play(...rows);
  let camera = cameraOn(game.level, game.world);
  const tick = (...actions) => {
    game.press(...actions);
    camera = follow(camera, game.level, game.world);
    return viewOf(camera, game.level, game.world, size);
  };
  return { game, tick };
}

const cliff = (height: number) => [
  ...Array(10).fill(''),
  '   @'.padEnd(79) + 'F',
  ...Array(height).fill('#'.repeat(30)),
  ...Array(4).fill('#'.repeat(80)),
];

test('all that can fire at the hero is in the smallest view, and that in any larger one', () => {
  for (const id of CAMPAIGN) {
    let [hidden, lost] = [0, 0];
    for (const { level, world, camera } of runThrough(id)) {
      if (camera.lock > 0) continue;
      const { x, y, facing } = world.hero;
      const { sight } = level.feel;
      const [back, front] = facing > 0 ? [sight.behind, sight.ahead] : [sight.ahead, sight.behind];
      const small = viewOf(camera, level, world);
      hidden = Math.max(
        hidden,
        small.left - Math.max(0, x - back),
        Math.min(level.width, x + front) - small.right,
        small.top - (y - sight.above),
        Math.min(level.height, y + sight.below) - small.bottom,
      );
      for (const size of [USUAL, { columns: 40, rows: 19 }]) {
        const { left, right, top, bottom } = viewOf(camera, level, world, size);
        lost = Math.max(lost, left - small.left, top - small.top, small.right - right, small.bottom - bottom);
      }
    }
    expect({ id, hidden, lost }).toEqual({ id, hidden: expect.closeTo(0), lost: expect.closeTo(0) });
  }
});

test('a jump on level ground does not move the view', () => {
  const { game, tick } = watched(cliff(4), USUAL);
  const { bottom } = tick('jump');
  while (!game.hero.grounded) expect(tick().bottom).toBe(bottom);
});

test('the foot of a short drop is in view before the hero leaves the edge', () => {
  const { game, tick } = watched(cliff(5));
  let view = tick('right');
  expect(view.bottom).toBeLessThan(game.hero.y + 5);
  while (game.hero.grounded) view = tick();
  expect(view.bottom).toBeGreaterThan(game.hero.y + 5);
});

test.each([7, 12, 30])('the foot of a drop of %i is in view 200 ms before the landing', (height) => {
  const { game, tick } = watched(cliff(height));
  const foot = game.hero.y + height;
  let ticksInView = 0;
  for (let view = tick('right'); game.hero.y < foot; view = tick()) if (view.bottom > foot) ticksInView++;
  expect(ticksInView).toBeGreaterThanOrEqual(12);
});
