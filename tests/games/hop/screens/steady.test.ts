import { expect, test } from 'vitest';
import { loadCampaignLevel } from '../../../../src/games/hop/campaign.js';
import { createGame } from '../../../../src/games/hop/game.js';
import { info } from '../../../../src/games/hop/info.js';
import { hopRules } from '../../../../src/games/hop/rules/rules.js';
import { drawWorld } from '../../../../src/games/hop/view/world.js';
import { Canvas } from '../../../../src/graphics/canvas.js';
import { densities } from '../../../../src/terminal/graphics/resolution-scaler.js';
import { seatAt } from '../../../support/offline-game.js';

const FRAME_MS = 1000 / 60;
const CELL = { width: 10, height: 20 };

function seat() {
  const game = seatAt(info, createGame);
  game.host.play({ mode: '', seed: '' }, { rules: hopRules(loadCampaignLevel('1-1')) });
  game.wait(0);
  /** How many columns and rows of the level the canvas spans at a resolution. */
  const shownAt = (cellPixels?) => {
    game.display.resolution.cellPixels = cellPixels;
    game.wait(FRAME_MS);
    const { view } = game.host.round!;
    const canvas = new Canvas(game.stage.view.cols, game.stage.view.rows, cellPixels);
    const { left, right, top, bottom } = drawWorld(
      canvas,
      view.box(),
      view,
      undefined,
      view.shown.size,
    ).visible;
    return [right - left, bottom - top].map((cells) => cells.toFixed(2)).join('×');
  };
  return { ...game, shownAt };
}

test.each([
  ['pixels', CELL, '33.33×19.17'],
  ['blocks', undefined, '26.67×15.33'],
])('a run that began in %s shows as much of the level at every resolution', (_, cell, size) => {
  const { shownAt, press, wait } = seat();
  expect(shownAt(cell)).toBe(size);
  press('right');
  wait(100);
  for (const other of [...densities(CELL, 80 * 24), undefined]) expect(shownAt(other)).toBe(size);
});

test('a resize in mid-run chooses the view again', () => {
  const { shownAt, press, wait, display } = seat();
  press('right');
  wait(100);
  Object.assign(display, { cols: 200, rows: 50 });
  expect(shownAt()).toBe('40.00×19.60');
});

test.each([0, 0.25, 0.47, 0.5, 0.53, 0.79, 0.8])(
  'every frame takes one step when frames fall %f of a step after the steps, and a timer is up to 1 ms late',
  (phase) => {
    const { clock, skip, host } = seat();
    const start = clock.ms + phase * FRAME_MS;
    skip(phase * FRAME_MS);
    const steps = Array.from({ length: 600 }, (_, frame) => {
      const before = host.round!.time;
      skip(start + (frame + 1) * FRAME_MS + ((frame * 7) % 11) / 10 - clock.ms);
      return host.round!.time - before;
    });
    expect(steps.filter((count) => count !== 1)).toEqual([]);
  },
);
