import { expect, test } from 'vitest';
import { info as bridge } from '../../src/games/bridge/info.js';
import { info as dots } from '../../src/games/dots/info.js';
import { DOT_COLOURS } from '../../src/games/dots/view/palette.js';
import { info as hop } from '../../src/games/hop/info.js';
import { info as letters } from '../../src/games/letters/info.js';
import { Presenter } from '../../src/terminal/presenter.js';
import { Emulator } from '../support/emulator.js';
import { offlineGame } from '../support/offline-game.js';

const BLOCKS = /[\u2580-\u259f]/g;

test.each([bridge, dots, hop, letters])(
  'where a font draws blocks, $id uses only the lower half',
  async (info) => {
    const game = await offlineGame(info);
    const used = (blocks: string) => {
      Object.assign(game.display.resolution, { blocks });
      game.wait(0);
      return [...new Set(game.text().match(BLOCKS))];
    };
    expect(used('own').length).toBeGreaterThan(1);
    expect(used('font')).toEqual(['▄']);
  },
);

test("where a font draws blocks, Dots' board is whole cells, and a press takes the dot that shows", async () => {
  const game = await offlineGame(dots);
  Object.assign(game.display.resolution, { blocks: 'font' });
  game.host.play({ mode: 'moves', seed: '1' });
  for (let frame = 0; frame < 10; frame++) game.wait(300);
  const board = game
    .text()
    .split('\n')
    .map((line) => line.slice(0, 52));
  expect(board.join('')).not.toMatch(BLOCKS);
  const { board: dotsBoard } = game.host.round!.state;
  const last = game.display.cells!.bg.findLastIndex(
    (colour, at) => at % 80 < 56 && DOT_COLOURS.includes(colour),
  );
  game.mouse('press', { col: last % 80, row: Math.floor(last / 80) });
  expect(game.host.round!.state.chain).toEqual([dotsBoard.dots.length - 1]);
});

test('where text is recoloured, no block continues the colours of a blank', async () => {
  const game = await offlineGame(dots);
  game.host.play({ mode: 'moves', seed: '1' });
  const exposedBlocks = async (blocks: 'own' | 'recoloured') => {
    const [presenter, screen] = [new Presenter(3), new Emulator(80, 24)];
    for (let frame = 0; frame < 10; frame++) {
      game.wait(50);
      await screen.feed(presenter.present(game.display.cells!, undefined, blocks));
    }
    return screen.grid().flatMap((row) =>
      row.slice(1).filter(({ text, fg, bg }, col) => {
        const before = row[col];
        return text.match(BLOCKS) && before.text === ' ' && before.fg === fg && before.bg === bg;
      }),
    );
  };
  expect(await exposedBlocks('recoloured')).toEqual([]);
  expect(await exposedBlocks('own')).not.toEqual([]);
});
