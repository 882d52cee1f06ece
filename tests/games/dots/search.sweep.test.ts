import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clearedBy, isLegal, isLoop } from '../../../src/games/dots/rules/chain.js';
import { actionsFor } from '../../../src/games/dots/rules/play.js';
import { playPar, strongMove } from '../../../src/games/dots/rules/search.js';
import { newGame } from '../../../src/games/dots/rules/state.js';
import { finish, gameWith, longestChain, play, scoreOf } from './players.js';
import { runs } from '../../support/soak.js';

test('the hint takes a loop over a longer chain', () => {
  const { board } = gameWith(['333333', '', '00.0.0.0', '00', '...0.0.0']);
  expect(isLoop(finish(strongMove(board, true, 10)))).toBe(true);
});

test('the hint gives up points now to make a loop, except on the last move', () => {
  const { board } = gameWith(['.....444', '00', '33.0.0.0', '00', '...0.0.0']);
  expect(finish(strongMove(board, true, 2)).toSorted()).toEqual([16, 17]);
  expect(finish(strongMove(board, true, 1))).toHaveLength(3);
});

test('the hint is a legal move, even on a board of one or two colours', () => {
  const dots = fc.nat(4).chain((most) => fc.array(fc.nat(most), { minLength: 48, maxLength: 48 }));
  fc.assert(
    fc.property(dots, fc.boolean(), (dots, loops) => {
      const board = { columns: 8, rows: 6, dots };
      const move = finish(strongMove(board, loops, 2));
      expect(isLegal(board, move, loops)).toBe(true);
      expect(clearedBy(board, move).length).toBeGreaterThan(1);
    }),
    { numRuns: runs(20) },
  );
});

test('par can be replayed, and each move is the hint for the board that a player would see', () => {
  const par = finish(playPar('replay'));
  const state = newGame('moves', 'replay');
  const actions = [];
  while (!state.over) {
    const move = finish(strongMove(structuredClone(state.board), true, 20 - state.movesMade));
    actions.push(...actionsFor(move));
    play(state, move);
  }
  expect(par.log.map(([, action]) => action)).toEqual(actions);
  expect([state.over, state.score]).toEqual([true, par.score]);
});

test('par beats always taking the longest chain by 80%', () => {
  const seeds = Array.from({ length: 15 }, (_, index) => `test-${index}`);
  const total = (score) => seeds.reduce((sum, seed) => sum + score(seed), 0);
  expect(total((seed) => finish(playPar(seed)).score)).toBeGreaterThan(
    1.8 * total((seed) => scoreOf(longestChain, seed)),
  );
});
