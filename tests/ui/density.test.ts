import { expect, test, vi } from 'vitest';
import { GAMES } from '../../src/games/list.js';
import { Canvas } from '../../src/graphics/canvas.js';
import { openApp } from '../support/app.js';
import { expectSameLayout } from '../support/density.js';
import { offlineGame } from '../support/offline-game.js';

/** Presses each key, waits for its words, and compares that screen in blocks and at 8×16 pixels to a cell. */
async function tour(seat, steps: string[][], mostDifference?: number) {
  const { stage } = seat;
  for (const [keys, words] of steps) {
    seat.press(...keys.split(' ').filter(Boolean));
    await vi.dynamicImportSettled();
    // Words may follow an animation, so the clock moves on by up to eight seconds.
    let frames = 0;
    do seat.wait(400);
    while (!seat.text().includes(words) && ++frames < 20);
    expect(seat.text()).toContain(words);
    expectSameLayout(
      (cellPixels) => {
        const canvas = new Canvas(stage.view.cols, stage.view.rows, cellPixels);
        for (const layer of new Set([stage.top, stage.layer])) layer.paintOn(canvas);
        return canvas;
      },
      undefined,
      mostDifference,
    );
  }
  stage.close();
}

const TITLE = [
  ['f5', 'Daily game'],
  ['?', 'How to play'],
  ['escape s', 'No scores yet'],
  ['escape n', 'New player'],
  ['escape a', 'on the day'],
  ['escape', 'Daily game'],
];
const PAUSE = ['escape', 'Paused'];
const TOURS = {
  letters: [['enter', 'Letters found'], PAUSE],
  dots: [['enter', 'MOVES LEFT'], PAUSE],
  bridge: [['h', 'in your jar'], ['escape enter', 'best 0'], PAUSE, ['escape space enter', 'Play again']],
  // A level is left out, since pixels show more of it.
  hop: [
    ['k', 'press a key to try'],
    ['escape enter', 'World 1'],
  ],
};

test.each(GAMES)("$title's screens have the same layout at 8×16 pixels to a cell", async (info) => {
  const game = await offlineGame(info, { open: { mode: info.modes[0].id } });
  // Hop has other art in pixels, in the same places.
  await tour(game, [...TITLE, ...TOURS[info.id]], info.id === 'hop' ? 26 : undefined);
});

test("so have the menu, the settings and a player's page", async () => {
  await tour(await openApp(['pick-game']), [
    ['', 's settings'],
    ['s', 'Focus minutes'],
    ['escape p', 'Heroes'],
  ]);
});
