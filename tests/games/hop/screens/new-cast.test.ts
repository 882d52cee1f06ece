import { expect, test, vi } from 'vitest';
import { flat, playText } from './support.js';

type Tables = Record<string, Record<string, object>>;

// Each table gets one more entry before the legend is made from it, as if it had been written there.
vi.mock('../../../../src/games/hop/rules/cast/weapons.js', async (original) => {
  const module: Tables = await original();
  const pickup = { character: 'Y', meaning: 'twin', ammo: 5 };
  const volley = [
    [20, 0],
    [-20, 0],
  ];
  module.WEAPONS.twin = { name: 'Twin', shot: 'beam', volley, reloadTicks: 9, pickup };
  return module;
});
vi.mock('../../../../src/games/hop/rules/cast/items.js', async (original) => {
  const module: Tables = await original();
  module.ITEMS.clover = { character: 'Z', meaning: 'clover', seconds: 2, act: ({ world }) => world.score++ };
  return module;
});
vi.mock('../../../../src/games/hop/rules/cast/enemies.js', async (original) => {
  const module: Tables = await original();
  module.ENEMIES.snail = { ...module.ENEMIES.slime, character: 'n', points: 7000, act() {} };
  return module;
});

test('a new weapon, power and enemy each play from one entry in a table', () => {
  const { press, wait, text, world } = playText(flat(`YZ@${' '.repeat(4)}n    F`));
  press('left');
  wait(30);
  expect(text()).toMatch(/Twin ×5 +Clover 2/);
  press('x');
  wait(150);
  expect(world.enemies).toEqual([]);
  expect(world.score).toBe(2 * 50 + 120 + 7000);
  expect(text()).not.toContain('Clover');
});
