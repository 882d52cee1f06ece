import { describe, expect, test } from 'vitest';
import { GameData } from '../../../src/arcade/stores/game-data.js';
import { info } from '../../../src/games/dots/info.js';
import { newGame } from '../../../src/games/dots/rules/state.js';
import { DOT_COLOURS, PAPER, TRAY } from '../../../src/games/dots/view/palette.js';
import { paletteMapper } from '../../../src/terminal/palette.js';
import { offlineGame } from '../../support/offline-game.js';
import { testStorage } from '../../support/storage.js';
import { gameWith, pointAt, searchDone } from './players.js';

async function open(state, options = {}) {
  const game = await offlineGame(info, options);
  const round = game.startFrom({ ...state, bank: game.gameData.bank('dots').read().dots ?? 0 });
  const at = (cell) => pointAt(game.display, state.board, cell, options.ascii);
  const hold = (first, ...rest) => {
    game.mouse('press', at(first));
    for (const cell of rest) game.mouse('drag', at(cell));
  };
  const drag = (...cells) => {
    hold(...cells);
    game.mouse('release', at(cells.at(-1)));
  };
  game.wait(3000);
  return {
    ...game,
    round,
    state: round.state,
    at,
    hold,
    drag,
    text: async () => (await game.screen()).text(),
  };
}

const LOOP = ['00.0', '00', '.....0.33'];

describe('the mouse', () => {
  test('takes the dots that a fast drag skips, and may let go outside the window', async () => {
    const game = await open(gameWith(['0000']));
    game.hold(0);
    game.mouse('drag', { col: 200, row: game.at(0).row });
    game.mouse('release', { col: 200, row: -5 });
    expect(game.state.score).toBe(4);
    expect(game.heard.slice(0, 5)).toEqual(['note-1', 'note-2', 'note-3', 'note-4', 'dots-clear']);
  });

  test('takes the last dot off on the way back', async () => {
    const game = await open(gameWith(['000']));
    game.drag(0, 1, 2, 1);
    expect(game.state.score).toBe(2);
  });

  test('can draw a new chain while dots are falling', async () => {
    const game = await open(gameWith(['33', '00', '....44']));
    game.drag(8, 9);
    game.wait(20);
    game.drag(8, 9);
    expect(game.state.movesMade).toBe(2);
  });

  test('pulls a line from the last dot to the pointer', async () => {
    const game = await open(gameWith(['0.33']), { cols: 160, rows: 48 });
    const from = game.at(0);
    const between = [from.col + 6, from.row + 3];
    const isRed = async () => {
      const { fg, bg } = (await game.screen()).cell(...between);
      return [fg, bg].some((colour) => colour >> 16 > 200 && (colour & 255) < 130);
    };
    game.hold(0);
    game.wait(1000);
    expect(await isRed()).toBe(false);
    game.mouse('drag', { col: from.col + 8, row: from.row + 4 });
    expect(await isRed()).toBe(true);
  });
});

test('a loop plays a chord, and shows what it will clear before the release', async () => {
  const game = await open(gameWith(LOOP));
  const colourOf = async (cell) => (await game.screen()).cell(game.at(cell).col, game.at(cell).row).bg;
  game.hold(0, 1, 9, 8, 0);
  expect(game.heard.at(-1)).toBe('chord');
  expect(await game.text()).toContain('All 6 of these');
  expect(await colourOf(21)).toBe(DOT_COLOURS[0]);
  expect(DOT_COLOURS).not.toContain(await colourOf(22));
});

test('Esc drops a chain, and only then pauses', async () => {
  const game = await open(gameWith(['000']));
  game.press('space', 'right', 'down', 'right');
  expect(game.state.chain).toEqual([0, 1, 2]);
  game.press('escape');
  expect([game.state.chain, await game.text()]).toEqual([[], expect.not.stringContaining('Paused')]);
  game.press('escape');
  expect(await game.text()).toContain('Paused');
});

test('a chain outlives a pause, and a press on its end takes it up again', async () => {
  const game = await open(gameWith(['000']));
  game.hold(0, 1);
  game.press('p', 'p');
  game.drag(1, 2);
  expect(game.state.score).toBe(3);
});

test('a board that has only been looked at is saved too', async () => {
  const game = await open(newGame('moves', 'untouched'));
  expect(game.reopen().state.board).toEqual(game.state.board);
});

describe('the bank', () => {
  test('carries dots from game to game, and adds up two games at once', async () => {
    const games = [await open(gameWith(['000'])), await open(gameWith(['0000']))];
    games.forEach((game, index) => game.drag(0, 2 + index));
    for (const game of games) game.press('q');
    expect((await open(newGame('moves', 'next'))).state.bank).toBe(7);
  });

  test('a save cannot bring back dots that another round has spent', async () => {
    new GameData(testStorage()).bank('dots').update(() => ({ dots: 100 }));
    const game = await offlineGame(info, { open: { mode: 'moves' } });
    game.press('enter', '1', 'space', 'q');
    game.host.play({ mode: 'timed', seed: 'a' });
    game.press('1', 'space', 'q', 'c');
    expect([game.host.round.state.mode, game.host.round.state.bank]).toEqual(['moves', 52]);
    game.press('q');
    expect(new GameData(testStorage()).bank('dots').read()).toEqual({ dots: 52 });
  });

  test('buys power-ups by key or click, which mark the score', async () => {
    new GameData(testStorage()).bank('dots').update(() => ({ dots: 280 }));
    const game = await open(gameWith(LOOP));
    game.mouse('press', (await game.screen()).find('pop colour'));
    game.mouse('press', game.at(3));
    game.press('3', '1', 'space');
    expect([game.state.score, game.state.bank]).toEqual([7, 12]);
    expect(await game.text()).toMatch(/SCORE \*[^]*25\/25/);
    game.press('1');
    expect(await game.text()).toContain('Clear 13 more');
  });
});

test('a hint shows a move until the board changes, and marks the score', async () => {
  const game = await open(gameWith(LOOP));
  game.press('h');
  await searchDone();
  expect(await game.text()).toContain('Hint:');
  game.drag(0, 1);
  expect(await game.text()).not.toContain('Hint:');
  expect(await game.text()).toContain('SCORE *');
});

test('Timed asks for a frame a second and ends by itself, and Endless ends on f', async () => {
  const timed = await open(gameWith(['00'], 'timed'));
  expect(timed.round.nextFrameIn()).toBeUndefined();
  timed.drag(0, 1);
  timed.wait(5250);
  expect(timed.round.nextFrameIn()).toBe(750);
  timed.wait(54_750);
  expect(await timed.text()).toContain('Time is up');

  const endless = await open(gameWith(['00'], 'endless'));
  endless.press('f');
  expect(await endless.text()).toContain('Finished');
});

test('no frames are asked for once the dots have landed', async () => {
  const game = await open(gameWith(LOOP));
  game.drag(0, 1, 9, 8, 0);
  expect(game.round.nextFrameIn()).toBe(0);
  game.wait(2000);
  expect(game.round.nextFrameIn()).toBeUndefined();
});

test('a second move neither moves nor holds up the dots that are still falling', async () => {
  const [alone, hurried] = [
    await open(gameWith(['3', '0', '0...44'])),
    await open(gameWith(['3', '0', '0...44'])),
  ];
  for (const game of [alone, hurried]) {
    game.drag(8, 16);
    game.wait(150);
  }
  hurried.drag(20, 21);
  const rowsAfter = (ms) =>
    [alone, hurried].map((game) => (game.wait(ms), game.round.view.animation.placeOf(16)[1]));
  const [falling, bouncing, landed] = [rowsAfter(60), rowsAfter(170), rowsAfter(200)];
  expect([falling[1], bouncing[1]]).toEqual([falling[0], bouncing[0]]);
  expect(falling[0]).toBeLessThan(1);
  expect(bouncing[0]).toBeCloseTo(1.8, 1);
  expect(landed).toEqual([2, 2]);
});

test('reduced motion has no sparks', async () => {
  const sparks = async (reducedMotion) => {
    const game = await open(gameWith(LOOP), { ascii: true });
    game.stage.preferences.change({ reducedMotion });
    game.drag(0, 1);
    game.wait(150);
    return (await game.text()).includes('*');
  };
  expect([await sparks(false), await sparks(true)]).toEqual([true, false]);
});

test.each([
  [72, 20, false],
  [80, 24, false],
  [160, 48, false],
  [80, 24, true],
  [160, 48, true],
])('at %d×%d (ascii: %s) the five colours can be told apart by shape alone', async (cols, rows, ascii) => {
  const game = await open(gameWith(['012344']), { cols, rows, ascii });
  game.stage.preferences.change({ colourBlind: !ascii });
  const screen = await game.screen();
  const shapes = [0, 1, 2, 3, 4, 5].map((cell) => {
    const { col, row } = game.at(cell);
    const [across, down] = cols > 100 ? [4, 2] : [3, 1];
    const cells = screen
      .grid()
      .slice(row - down, row + down)
      .flatMap((line) => line.slice(col - across, col + across));
    return cells.map(({ text, bg }) => text + Number(bg === DOT_COLOURS[Math.min(cell, 4)])).join('');
  });
  expect(new Set(shapes).size).toBe(5);
});

test('the five colours and the board stay apart in 16 colours', () => {
  for (const paper of [PAPER, TRAY])
    expect(new Set([...DOT_COLOURS, paper].map(paletteMapper(1))).size).toBe(6);
});
