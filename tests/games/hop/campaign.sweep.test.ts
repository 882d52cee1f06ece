import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { finished } from '../../../src/core/sliced.js';
import {
  B_SIDES,
  bonusFrom,
  CAMPAIGN,
  loadCampaignLevel,
  ROAD,
  WORLDS,
} from '../../../src/games/hop/campaign.js';
import { ENEMIES } from '../../../src/games/hop/rules/entities/enemies.js';
import { ITEMS } from '../../../src/games/hop/rules/entities/items.js';
import { medalFor } from '../../../src/games/hop/rules/medals.js';
import { checkLevel } from '../../../src/games/hop/rules/routes/check.js';
import { countContents } from '../../../src/games/hop/rules/routes/findings.js';
import { replay } from '../../../src/games/hop/rules/rules.js';
import type { Route } from '../../../src/games/hop/rules/state.js';
import { step } from '../../../src/games/hop/rules/step.js';
import { createWorld } from '../../../src/games/hop/rules/world.js';
import { legsOf, runOf } from '../../../src/games/hop/runs.js';
import { shippedPath } from '../../../src/storage/install.js';
import { teabreakJson } from '../../support/command.js';
import { soakTest } from '../../support/soak.js';
import { storedRoute } from './rules/support.js';

soakTest(
  'every shipped file is in the campaign, and is finishable with all its treasure in reach',
  async () => {
    const files = readdirSync(shippedPath('levels'))
      .filter((name) => name.endsWith('.txt'))
      .map((file) => shippedPath('levels', file));
    const reports = await teabreakJson('level', 'check', ...files);
    expect(reports).toMatchObject(
      CAMPAIGN.map((id) => ({
        file: shippedPath('levels', `${id}.txt`),
        verdict: 'finishable',
        problems: [],
      })),
    );
  },
);

test('four worlds of four levels each end in a boss of their own', () => {
  const bosses = WORLDS.map(({ levels }) =>
    levels
      .map(loadCampaignLevel)
      .map(({ arena, chaser }) => (arena?.boss ?? chaser)?.kind ?? '-')
      .join(' '),
  );
  expect(bosses).toEqual(['- - - jelly', '- - - owl', '- - - yeti', '- - - kettle']);
});

test('moves are earned one at a time, each with a sign, and never taken away', () => {
  const levels = ROAD.map(loadCampaignLevel);
  const earned = levels.slice(1).flatMap(({ moves, signs }, before) => {
    expect(moves).toEqual(expect.arrayContaining([...levels[before].moves]));
    const fresh = moves.filter((move) => !levels[before].moves.includes(move));
    for (const move of fresh) expect(signs.all[0].text).toContain(`{${move === 'wall' ? 'jump' : move}}`);
    return fresh.map((move) => `${ROAD[before + 1]} ${move}`);
  });
  expect(earned).toEqual(['1-2 drop', '2-1 pound', '3-1 dash', '4-1 wall']);
});

test('just the levels that lead to a bonus level have a secret exit', () => {
  expect(CAMPAIGN.filter((id) => loadCampaignLevel(id).secret)).toEqual(CAMPAIGN.filter(bonusFrom));
});

test('the campaign uses every enemy and item', () => {
  const things = CAMPAIGN.map(loadCampaignLevel).flatMap(({ enemies, pickups }) => [
    ...enemies.all,
    ...pickups.all,
  ]);
  expect(things.map(({ kind }) => kind)).toEqual(
    expect.arrayContaining(Object.keys({ ...ENEMIES, ...ITEMS })),
  );
});

test('the way from the updraft to the high star of 2-4 need not be timed to less than 200 ms', () => {
  const level = loadCampaignLevel('2-4');
  const landsFrom = (tick: number) => {
    const world = createWorld(level, { at: { x: 116, y: 23 }, bare: true });
    const { hero } = replay(level, world, [[tick, 'left']], tick + 55);
    return hero.grounded && hero.y === 10;
  };
  expect(Array.from({ length: 12 }, (_, late) => landsFrom(58 + late))).not.toContain(false);
});

test.each(B_SIDES)('the route through %s is short, and makes every move', (id) => {
  const [level, { route, ticks }] = [loadCampaignLevel(id), storedRoute(id)];
  const [world, presses] = [createWorld(level), new Map(route)];
  const happened = Array.from({ length: ticks }, (_, tick) =>
    step(level, world, presses.has(tick) ? [presses.get(tick)!] : []).map(({ type }) => type),
  );
  expect(happened.flat()).toEqual(expect.arrayContaining(['drop', 'pound', 'dash', 'wallJump', 'won']));
  expect(ticks).toBeLessThan(30 * 60);
});

soakTest('the checker finishes no B-side with a move taken away', () => {
  for (const level of B_SIDES.map(loadCampaignLevel))
    for (const move of level.moves) {
      const moves = level.moves.filter((other) => other !== move);
      const { verdict } = finished(checkLevel({ ...level, moves }, { budget: 50_000 }));
      expect(verdict, `${level.name} without ${move}`).not.toBe('finishable');
    }
});

soakTest('each boss of the boss run can be beaten unhurt, with nothing found on the way', () => {
  for (const { level, at } of legsOf(runOf('bosses')!))
    expect(finished(checkLevel(level, { at, alive: true, beat: 12 })).verdict, level.name).toBe('finishable');
});

describe.each(CAMPAIGN)('%s', (id) => {
  const level = loadCampaignLevel(id);
  const { route, ticks } = storedRoute(id);

  test('has its world, three stars and a checkpoint', () => {
    expect([level.world, countContents(level).stars]).toEqual([Number(id.match(/\d/)), 3]);
    expect(level.checkpoints.all).not.toHaveLength(0);
  });

  test('is won with enemies alive, no key releases and at most ten actions a second', () => {
    expect(replay(level, createWorld(level), route, ticks).status, 'try `npm run routes`').toBe('won');
    expect(route.filter(([, action]) => /^(hold|release)/.test(action))).toEqual([]);
    expect(route.filter(([tick], i) => i > 0 && tick - route[i - 1][0] < 6)).toEqual([]);
  });

  test('gives that route a gold medal', () => {
    expect(medalFor(level, ticks)).toBe('gold');
  });

  test('is not won by only running right', () => {
    const rightwards: Route = Array.from({ length: 900 }, (_, i) => [i * 10, 'right']);
    expect(replay(level, createWorld(level), rightwards, 9000).status).not.toBe('won');
  });

  test('a hero who waits at the start or at a checkpoint is safe, and in a chase has three seconds', () => {
    for (const { x, y } of [level.start, ...level.checkpoints.all]) {
      const world = replay(level, createWorld(level, { at: { x, y } }), [], level.chaser ? 180 : 900);
      expect([x, world.lives, world.hero.x]).toEqual([x, 3, x]);
    }
  });
});
