import { expect, onTestFinished, test } from 'vitest';
import { ENEMIES } from '../../../../src/games/hop/rules/entities/enemies.js';
import { ITEMS, weaponItems } from '../../../../src/games/hop/rules/entities/items.js';
import { WEAPONS } from '../../../../src/games/hop/rules/entities/weapons.js';
import { LEGEND, legendEntries } from '../../../../src/games/hop/rules/levels/legend.js';
import { flat, playText } from './support.js';

/** Adds entries to a table until the test ends, as if they had been written there. */
function extend(table: object, entries: object) {
  const added = Object.keys(entries).filter((key) => !(key in table));
  for (const key of added) table[key] = entries[key];
  onTestFinished(() => added.forEach((key) => delete table[key]));
}

test('a new weapon, power and enemy each play from one entry in a table', () => {
  const pickup = { character: 'Y', meaning: 'twin', ammo: 5 };
  const volley = [20, -20].map((forwards) => [forwards, 0]);
  extend(WEAPONS, { twin: { name: 'Twin', shot: 'beam', volley, reloadTicks: 9, pickup } });
  const clover = { character: 'Z', meaning: 'clover', seconds: 2, act: ({ world }) => world.score++ };
  extend(ITEMS, { ...weaponItems(), clover });
  extend(ENEMIES, { statue: { ...ENEMIES.slime, character: '$', points: 7000, act() {} } });
  extend(LEGEND, { ...legendEntries('pickup', ITEMS), ...legendEntries('enemy', ENEMIES) });

  const { press, wait, text, world } = playText(flat(`YZ@${' '.repeat(4)}$    F`));
  press('left');
  wait(30);
  expect(text()).toMatch(/Twin ×5 +Clover 2/);
  press('x');
  wait(150);
  expect(world.enemies).toEqual([]);
  expect(world.score).toBe(2 * 50 + 120 + 7000);
  expect(text()).not.toContain('Clover');
});
