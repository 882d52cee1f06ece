import { expect, test } from 'vitest';
import { info } from '../../../src/games/dots/info.js';
import { BOARD_LOOKS } from '../../../src/games/dots/looks/board-looks.js';
import { DOT_LOOKS } from '../../../src/games/dots/looks/dot-looks.js';
import { chosenIn, shopsOf } from '../../../src/games/dots/looks/shops.js';
import { openApp } from '../../support/app.js';
import { offlineGame } from '../../support/offline-game.js';

async function withBank(dots, window = {}) {
  const game = await offlineGame(info, window);
  game.gameData.bank('dots').update(() => ({ dots }));
  return { game, shops: shopsOf(game.host) };
}

test('a look is paid for once, and is there in the next game', async () => {
  const { shops } = await withBank(900);
  const app = await openApp(['dots', '--ascii', '--mode', 'moves']);
  app.press('l');
  app.clickOn('Gems');
  expect(app.text()).toContain('Clear 100 more dots first');
  app.clickOn('Sweets');
  app.press('y', 'up', 'enter', 'down', 'enter', 'right', 'down', 'enter', 'y');
  expect(app.text()).toContain('100 dots banked');
  const { dots, board } = chosenIn(shops);
  expect([dots.name, board.name]).toEqual(['Sweets', 'Lawn']);
  app.press('escape');
  app.clickOn('Start');
  app.wait(3000);
  expect(app.text()).toMatch(/\[@@\][^]*"/);
});

test.each([{ ascii: true }, {}])('every look changes the picture of a level, with %o', async (window) => {
  const { game, shops } = await withBank(100_000, window);
  const picture = () => {
    game.gameData.bank('dots').update(() => ({ dots: 100_000 }));
    game.host.play({ mode: 'level-20', seed: 'a' });
    game.wait(0);
    game.wait(3000);
    const { glyph, fg, bg } = game.display.cells;
    return [glyph, fg, bg].join();
  };
  const pictures = [
    ...DOT_LOOKS.map((look) => (shops.dots.choose(look), picture())),
    ...BOARD_LOOKS.slice(1).map((look) => (shops.board.choose(look), picture())),
  ];
  expect(new Set(pictures).size).toBe(pictures.length);
});
