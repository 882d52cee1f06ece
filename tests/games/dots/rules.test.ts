import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { seedRandom } from '../../../src/core/random.js';
import { dealBoard, hasMove } from '../../../src/games/dots/rules/board.js';
import { advance, PRICES } from '../../../src/games/dots/rules/play.js';
import { dotsSchema, millisecondsLeft, movesLeft, newGame } from '../../../src/games/dots/rules/state.js';
import { rules } from '../../../src/games/dots/rules/rules.js';
import { actingAt } from '../../support/rules.js';
import { gameWith, longestChain, play } from './players.js';

const act = actingAt(rules);

const pull = (state, ...cells) => cells.flatMap((cell) => act(state, { kind: 'pull', cell }, 0));
const drag = (state, first, ...rest) => {
  act(state, { kind: 'touch', cell: first }, 0);
  pull(state, ...rest);
  return state.chain;
};
const release = (state) => act(state, { kind: 'release' }, 0);

describe('a chain', () => {
  test('joins one colour across and down, and scores a point a dot', () => {
    const state = gameWith(['000', '..0']);
    expect(drag(state, 0, 1, 2, 10)).toEqual([0, 1, 2, 10]);
    release(state);
    expect([state.score, state.bank, movesLeft(state)]).toEqual([4, 4, 19]);
  });

  test('refuses another colour, a diagonal, a jump and the far side of the board', () => {
    expect(drag(gameWith(['01']), 0, 1)).toEqual([0]);
    expect(drag(gameWith(['01', '10']), 0, 9)).toEqual([0]);
    expect(drag(gameWith(['010']), 0, 2)).toEqual([0]);
    expect(drag(gameWith(['.......0', '0']), 7, 8)).toEqual([7]);
  });

  test('takes the dots that a fast drag skipped, and gives them up on the way back', () => {
    const state = gameWith(['0000', '...0']);
    expect(drag(state, 0, 11)).toEqual([0, 1, 2, 3, 11]);
    pull(state, 3);
    expect(state.chain).toEqual([0, 1, 2, 3]);
    pull(state, 0);
    expect(state.chain).toEqual([0]);
  });

  test('of one dot, or one that is dropped, costs nothing', () => {
    const state = gameWith(['00']);
    drag(state, 0);
    expect(release(state)).toEqual([]);
    drag(state, 0, 1);
    act(state, { kind: 'drop' }, 0);
    expect(release(state)).toEqual([]);
    expect([state.score, movesLeft(state)]).toEqual([0, 20]);
  });

  test('lets the dots above it fall', () => {
    const state = gameWith(['3..44', '4', '0', '0']);
    const [cleared] = play(state, [16, 24]).filter((event) => event.kind === 'cleared');
    expect([state.board.dots[16], state.board.dots[24]]).toEqual([3, 4]);
    expect([0, 8, 16, 24, 32, 1].map((cell) => cleared.drops[cell])).toEqual([2, 2, 2, 2, 0, 0]);
  });
});

describe('a loop', () => {
  const rows = ['00.0', '000', '.....0'];

  test('clears its colour, and the refill holds none of it', () => {
    fc.assert(
      fc.property(fc.string(), (seed) => {
        const state = gameWith(rows, 'moves', seed);
        play(state, [0, 1, 9, 8, 0]);
        expect(state.score).toBe(7);
        expect(state.board.dots).not.toContain(0);
      }),
    );
  });

  test('stays closed while the pointer circles on, and opens when it moves back', () => {
    const state = gameWith(rows);
    expect(drag(state, 0, 1, 9, 8, 0, 1, 9, 10)).toEqual([0, 1, 9, 8, 0]);
    pull(state, 8);
    expect(state.chain).toEqual([0, 1, 9, 8]);
  });

  test('may have a tail', () => {
    const state = gameWith(rows);
    play(state, [10, 9, 1, 0, 8, 9]);
    expect(state.score).toBe(7);
  });

  test('cannot be closed in Plain', () => {
    const state = gameWith(rows, 'plain');
    play(state, [0, 1, 9, 8, 0]);
    expect(state.score).toBe(4);
  });
});

test('a board with no move is reshuffled for free', () => {
  let shuffles = 0;
  for (let seed = 0; seed < 20; seed++) {
    const state = gameWith(['00'], 'moves', `${seed}`);
    if (play(state, [0, 1]).some((event) => event.kind === 'shuffled')) shuffles++;
    expect([hasMove(state.board), movesLeft(state)]).toEqual([true, 19]);
  }
  expect(shuffles).toBeGreaterThan(0);
  for (let seed = 0; seed < 100; seed++) expect(hasMove(dealBoard(seedRandom(`${seed}`), 3, 2))).toBe(true);
});

describe('the end', () => {
  test('comes after 20 moves in Moves, and only when asked in Endless', () => {
    const [moves, endless] = [newGame('moves', 'a'), newGame('endless', 'a')];
    for (let move = 0; move < 25; move++)
      for (const state of [moves, endless]) play(state, longestChain(state.board));
    expect([moves.over, moves.movesMade, endless.over, endless.movesMade]).toEqual([true, 20, false, 25]);
    act(endless, { kind: 'finish' }, 0);
    expect(endless.over).toBe(true);
  });

  test('comes 60 s after the first touch in Timed, and counts the chain in hand', () => {
    const state = gameWith(['00'], 'timed');
    advance(state, 90_000);
    expect(millisecondsLeft(state)).toBe(60_000);
    act(state, { kind: 'touch', cell: 0 }, 100_000);
    act(state, { kind: 'pull', cell: 1 }, 159_999);
    expect(state.over).toBe(false);
    advance(state, 160_000);
    expect([state.over, state.score]).toEqual([true, 2]);
  });
});

describe('power-ups', () => {
  const rich = (mode) => ({ ...gameWith(['0.0.0', '33'], mode), bank: 200 });

  test('add five moves or five seconds', () => {
    const [moves, timed] = [rich('moves'), rich('timed')];
    for (const state of [moves, timed]) act(state, { kind: 'buy', powerUp: 'more' }, 0);
    expect([movesLeft(moves), millisecondsLeft(timed)]).toEqual([25, 65_000]);
    expect([moves.bank, moves.usedPowerUp]).toEqual([200 - PRICES.more, true]);
  });

  test.each([
    ['dot', 1],
    ['colour', 3],
  ])('remove a %s without using a move', (powerUp, score) => {
    const state = rich('moves');
    act(state, { kind: 'buy', powerUp, cell: 2 }, 0);
    expect([state.score, movesLeft(state), state.bank]).toEqual([score, 20, 200 - PRICES[powerUp] + score]);
  });

  test('are not sold in Plain, or on credit', () => {
    for (const state of [rich('plain'), { ...rich('moves'), bank: PRICES.dot - 1 }]) {
      const before = structuredClone(state);
      act(state, { kind: 'buy', powerUp: 'dot', cell: 0 }, 0);
      expect(state).toEqual(before);
    }
  });
});

describe('in any game', () => {
  const mode = fc.constantFrom('moves', 'plain', 'timed', 'endless');
  const cell = fc.integer({ min: -1, max: 49 });
  // Steps from the end of the chain make long chains and loops, which cells picked at random would not.
  const step = fc.oneof(
    { weight: 12, arbitrary: fc.record({ towards: fc.integer({ min: 0, max: 3 }) }) },
    { weight: 2, arbitrary: fc.record({ kind: fc.constantFrom('touch', 'pull'), cell }) },
    { weight: 2, arbitrary: fc.record({ kind: fc.constantFrom('release', 'release', 'drop', 'hint') }) },
    fc.record({ kind: fc.constant('buy'), powerUp: fc.constantFrom('more', 'dot', 'colour'), cell }),
  );
  const steps = fc.array(step, { minLength: 150, maxLength: 300 });
  const actionOf = ({ board, chain }, step) => {
    if (step.kind) return step;
    if (chain.length === 0) return { kind: 'touch', cell: longestChain(board)[0] };
    return { kind: 'pull', cell: chain.at(-1) + [1, -1, board.columns, -board.columns][step.towards] };
  };

  test('the board is full and has a move, and only legal chains score', () => {
    let scored = 0;
    fc.assert(
      fc.property(mode, fc.string(), steps, (mode, seed, steps) => {
        const state = newGame(mode, seed, 300);
        for (const step of steps) {
          const { board, chain, score } = structuredClone(state);
          act(state, actionOf(state, step), 0);
          expect(state.board.dots.join('')).toMatch(mode === 'timed' ? /^[0-4]{36}$/ : /^[0-4]{48}$/);
          expect(hasMove(state.board)).toBe(true);
          if (state.score === score || step.kind === 'buy') continue;
          scored++;
          const place = (cell) => [cell % board.columns, Math.floor(cell / board.columns)];
          chain.slice(1).forEach((cell, index) => {
            const [[x, y], [lastX, lastY]] = [place(cell), place(chain[index])];
            expect([Math.abs(x - lastX) + Math.abs(y - lastY), board.dots[cell]]).toEqual([
              1,
              board.dots[chain[0]],
            ]);
          });
          expect(new Set(chain.slice(0, -1)).size).toBe(chain.length - 1);
          const loop = mode !== 'plain' && chain.slice(0, -4).includes(chain.at(-1));
          const sameColour = board.dots.filter((colour) => colour === board.dots[chain[0]]).length;
          expect(state.score - score).toBe(loop ? sameColour : chain.length);
        }
      }),
      { numRuns: 40 },
    );
    expect(scored).toBeGreaterThan(100);
  });
});

test('a save with an impossible board or chain is refused', () => {
  const state = gameWith(['001']);
  expect(v.is(dotsSchema, { ...state, chain: [0, 1] })).toBe(true);
  expect(v.is(dotsSchema, { ...state, chain: [1, 2] })).toBe(false);
  expect(v.is(dotsSchema, { ...state, board: { ...state.board, dots: [0, 0] } })).toBe(false);
  expect(v.is(dotsSchema, gameWith([]))).toBe(false);
});
