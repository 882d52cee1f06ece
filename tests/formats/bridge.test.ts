import { expect, test } from 'vitest';
import { info } from '../../src/games/bridge/info.js';
import { HeroShop } from '../../src/games/bridge/hero-shop.js';
import { HEROES } from '../../src/games/bridge/view/heroes.js';
import { continueFromSamples, installSamples, offlineGame } from '../support/offline-game.js';
import { testStorage } from '../support/storage.js';

test('a saved game of Bridge, format 1', async () => {
  const game = await continueFromSamples(info, 'save-bridge');
  expect((await game.screen()).text()).toMatch(/4 perfects in a row[^]*Press again/);
  game.press('enter');
  game.wait(3000);
  expect((await game.screen()).text()).toMatch(/Too short![^]*4 crossings/);
});

test('a saved game of Bridge, format 2, goes on from where its stick had grown to', async () => {
  installSamples('save-bridge-2');
  const { host, gameData } = await offlineGame(info);
  expect(host.resume(gameData.saves('bridge').latest()!)).toBe(true);
  expect(host.round!.match.recording()).toMatchObject({
    log: [
      [2500, 'press'],
      [2750, 'suspend'],
    ],
    time: 2750,
  });
});

test('honey and heroes, format 1', () => {
  installSamples('bridge-bank', 'bridge-heroes');
  const { honey, chosen } = new HeroShop({ store: (format) => testStorage().open(format) });
  expect([honey, chosen]).toEqual([200 - HEROES[1].price, HEROES[1]]);
});

test('missions, best pillars and lands, format 1', async () => {
  installSamples('bridge-progress');
  const game = await offlineGame(info);
  game.press('g');
  game.wait(0);
  expect(game.text()).toMatch(/Rank 4 [^]*5 drops in the canyon.* 3\/5/);
  expect(game.text().match(/not yet/g)).toHaveLength(2);
  game.host.play({ mode: 'classic', seed: 'a' });
  game.wait(0);
  expect(game.text()).toContain('your flag in 3');
});
