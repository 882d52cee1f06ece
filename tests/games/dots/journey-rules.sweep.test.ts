import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { nextInt, pick, seedRandom } from '../../../src/core/random.js';
import { JOURNEY, OPENING, SHIPPED } from '../../../src/games/dots/journey.js';
import { shippedLevel } from '../../../src/games/dots/levels.js';
import { cellsOfColour, FIRE, GAP, hasMove, UNSEEN, WEIGHT } from '../../../src/games/dots/rules/board.js';
import { isLegal } from '../../../src/games/dots/rules/chain.js';
import { enclosedBy, isWon } from '../../../src/games/dots/rules/journey/position.js';
import { starsFor } from '../../../src/games/dots/rules/journey/level.js';
import { movesToWin, resultsOf, winsIn } from '../../../src/games/dots/rules/journey/measure.js';
import { beginner, greedy, searcher } from '../../../src/games/dots/rules/journey/strategies.js';
import { newLevelGame } from '../../../src/games/dots/rules/journey/attempt.js';
import { readLevel } from '../../../src/games/dots/rules/journey/read.js';
import { listMoves } from '../../../src/games/dots/rules/moves.js';
import { act } from '../../../src/games/dots/rules/play.js';
import { levelRules } from '../../../src/games/dots/rules/rules.js';
import { play } from './players.js';
import { runs } from '../../support/soak.js';

const textOf = (rows, ...headers) =>
  [...['game: dots', 'moves: 9', ...headers].map((header) => `; ${header}`), ...rows].join('\n');
const questOn = (rows, goal = '99 red', bank = 0) =>
  newLevelGame(readLevel(textOf(rows, `goal: ${goal}`)).level, 'drawn', bank);

describe('in a level', () => {
  test('dots fall past gaps, which cannot be touched', () => {
    const state = questOn(['gyby', '#byb', 'rrby', 'ybyb']);
    expect(act(state, { kind: 'touch', cell: 4 })).toBeUndefined();
    play(state, [8, 9]);
    expect([4, 8, 9].map((cell) => state.board.dots[cell])).toEqual([GAP, 2, 3]);
    expect(state.attempt.left.red).toBe(97);
  });

  test('a weight drops out at the lowest cell of its column, and the next comes in', () => {
    const state = questOn(['wyby', 'rbyb', 'ryby', '#byb'], '2 weights');
    expect(play(state, [4, 8]).map(({ kind }) => kind)).toContain('landed');
    expect([state.attempt.left.weights, cellsOfColour(state.board, WEIGHT)]).toEqual([1, [0]]);
  });

  test('ice stays in its place, and loses a layer when its dot is cleared', () => {
    const state = questOn(['y b1 y b', 'r1 r2 b y', 'y b y b']);
    play(state, [4, 5]);
    expect([state.attempt.ice.slice(0, 6), state.attempt.left.ice]).toEqual([[0, 1, 0, 0, 0, 1], 2]);
  });

  test('fire goes out beside a chain, and spreads only when none does', () => {
    const rows = ['ybgg', 'rryb', 'fybf'];
    const [near, far] = [questOn(rows), questOn(rows)];
    play(near, [4, 5]);
    play(far, [2, 3]);
    expect([near, far].map(({ board }) => cellsOfColour(board, FIRE).length)).toEqual([1, 3]);
    expect([near, far].map(({ attempt }) => attempt.left.fire)).toEqual([1, 3]);
  });

  test('a power-up is no move, so fire waits', () => {
    const state = questOn(['ybgg', 'rryb', 'fybf'], '9 red', 25);
    expect(act(state, { kind: 'buy', powerUp: 'dot', cell: 8 })).toBeUndefined();
    act(state, { kind: 'buy', powerUp: 'dot', cell: 1 });
    expect([state.score, state.attempt.left.fire]).toEqual([1, 2]);
  });

  test('a dot inside a loop blasts its row and column, and spares weights', () => {
    const state = questOn(['rrrbgy', 'rgrwyf', 'rrrygb', 'bybgby'], '2 blasts');
    const { cells } = play(state, [0, 1, 2, 8, 14, 13, 12, 6, 0]).find(({ kind }) => kind === 'cleared');
    expect(cells.toSorted((a, b) => a - b)).toEqual([0, 1, 2, 6, 7, 8, 10, 11, 12, 13, 14, 19]);
    expect(state.attempt.left).toMatchObject({ blasts: 1, fire: 0, weights: 1 });
  });

  test('a loop encloses the dots inside it, whatever its tail and its shape', () => {
    const board = { columns: 5, rows: 4, dots: Array(20).fill(0) };
    expect(enclosedBy(board, [4, 3, 2, 1, 0, 5, 10, 15, 16, 17, 12, 13, 8, 3])).toEqual([6, 7, 11]);
    expect(enclosedBy(board, [0, 1, 2, 3, 8, 7, 6, 5, 0])).toEqual([]);
  });

  test('the last move can win, spare moves are points, and a loss has no score', () => {
    const { level } = readLevel(textOf(['rrby', 'ggyb', 'ybyb'], 'goal: 2 red', 'stars: 3 1'));
    const outcome = (moves, chain, options = {}) => {
      const rules = levelRules({ ...level, moves }, options);
      const state = rules.start({ mode: 'any', seed: 'a' });
      play(state, chain);
      return rules.outcome(state);
    };
    expect([outcome(1, [0, 1]).score, outcome(4, [0, 1]).score]).toEqual([102, 162]);
    expect([outcome(1, [4, 5]), outcome(1, [4, 5], { scoresLoss: true }).score]).toEqual([{}, 2]);
    expect([1, 2, 3, 4].map((moves) => starsFor(level, moves))).toEqual([3, 2, 2, 1]);
  });
});

/** Levels of every shape that the reader lets through. */
const anyLevel = fc
  .record({
    seed: fc.string(),
    marks: fc.constantFrom('....#wf', '..##f', '...ff#', '......w'),
    colours: fc.constantFrom('red yellow green', 'red yellow green blue purple'),
    goal: fc.constantFrom('12 red', '2 loops', '6 weights', '30 fire'),
  })
  .map(({ seed, marks, colours, goal }) => {
    const random = seedRandom(seed);
    const [columns, rows] = [nextInt(random, 3, 8), nextInt(random, 3, 6)];
    const cell = () => pick(random, [...marks]).replace('.', pick(random, ['.', '.', '.', '.2']));
    const lines = Array.from({ length: rows }, () => Array.from({ length: columns }, cell).join(' '));
    return readLevel(textOf(lines, `colours: ${colours}`, `goal: ${goal}`)).level;
  })
  .filter((level) => level !== null);

test('whatever is played, every board has a move, keeps its shape, and holds what its goals need', () => {
  const level = fc.oneof(anyLevel, fc.constantFrom(...SHIPPED).map(shippedLevel));
  fc.assert(
    fc.property(level, fc.string(), (level, seed) => {
      const state = newLevelGame({ ...level, moves: 40 }, seed);
      const random = seedRandom(`${seed} player`);
      while (!state.over) {
        const { board, attempt } = state;
        const count = (piece) => cellsOfColour(board, piece).length;
        expect([hasMove(board), count(UNSEEN)]).toEqual([true, 0]);
        expect(cellsOfColour(board, GAP)).toEqual(cellsOfColour(level.board, GAP));
        expect(attempt.ice.filter(Boolean)).toHaveLength(attempt.left.ice);
        expect(count(WEIGHT) <= attempt.left.weights && count(FIRE) <= attempt.left.fire).toBe(true);
        play(state, pick(random, listMoves(board, true)));
      }
    }),
    { numRuns: runs(150) },
  );
});

test('every goal of a shipped level can be met on any seed, given the moves', () => {
  fc.assert(
    fc.property(fc.constantFrom(...SHIPPED), fc.string(), (id, seed) => {
      expect(movesToWin({ ...shippedLevel(id), moves: 2000 }, greedy, seed)).toBeLessThan(Infinity);
    }),
    { numRuns: runs(60) },
  );
});

test.each(SHIPPED)('the lessons of %s can be followed on any seed', (id) => {
  const level = shippedLevel(id);
  fc.assert(
    fc.property(fc.string(), (seed) => {
      const state = newLevelGame(level, seed);
      for (const { chain } of level.guidedMoves) {
        expect(isLegal(state.board, chain, true)).toBe(true);
        play(state, chain);
      }
      expect(isWon(state.attempt)).toBe(false);
    }),
    { numRuns: runs(10) },
  );
});

test.each(OPENING)('a player who makes no loops wins %s nearly always', (id) => {
  expect(winsIn(resultsOf(shippedLevel(id), beginner, 40, 101))).toBeGreaterThanOrEqual(38);
});

test('a player who makes no loops can earn three stars in the first level', () => {
  const level = shippedLevel(JOURNEY[0]);
  const stars = resultsOf(level, beginner, 40, 101).map((moves) => starsFor(level, moves));
  expect(stars.filter((count) => count === 3).length).toBeGreaterThan(12);
});

test('a greedy player wins the first level, and only the search wins the last', () => {
  const wins = (id, player) => winsIn(resultsOf(shippedLevel(id), player, 10));
  expect(wins(JOURNEY[0], greedy)).toBe(10);
  expect(wins(JOURNEY.at(-1), greedy)).toBeLessThan(3);
  expect(wins(JOURNEY.at(-1), searcher)).toBeGreaterThan(6);
});
