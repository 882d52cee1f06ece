import { setImmediate } from 'node:timers/promises';
import { finished } from '../../../src/core/sliced.js';
import { clearedBy, nextCells } from '../../../src/games/dots/rules/chain.js';
import { act, actionsFor, isOfferingMore } from '../../../src/games/dots/rules/play.js';
import { positionOf } from '../../../src/games/dots/rules/journey/attempt.js';
import { newGame } from '../../../src/games/dots/rules/state.js';
import { layOut, pixelAt } from '../../../src/games/dots/view/layout.js';

export { finished as finish };

/** Tries every chain on the board, and returns the one that `measure` likes best. */
function bestChain(board, loops, measure) {
  let best = [];
  let most = 0;
  const walk = (chain) => {
    if (measure(chain) > most) [best, most] = [chain, measure(chain)];
    for (const cell of nextCells(board, chain, loops)) walk([...chain, cell]);
  };
  board.dots.forEach((_, cell) => walk([cell]));
  return best;
}

/** Closing a loop counts as one more link, so this player closes loops that end its longest chain. */
export const longestChain = (board, loops = true) => bestChain(board, loops, (chain) => chain.length);

/** Takes whatever clears the most dots now, so it never misses a loop. */
export const biggestClear = (board) => bestChain(board, true, (chain) => clearedBy(board, chain).length);

export function play(state, chain) {
  return actionsFor(chain).flatMap((action) => act(state, action) ?? []);
}

export const moveOf = (strategy, { board, attempt }) => finished(strategy(positionOf(board, attempt)));

/** Plays the level on show until it ends or its moves run out, and lets the dots come to rest. */
export function playOut(game, strategy) {
  const { round } = game.host;
  game.wait(0);
  while (!round.state.over && !isOfferingMore(round.state)) {
    game.skip(4321);
    for (const action of actionsFor(moveOf(strategy, round.state))) round.act(action);
  }
  game.wait(3000);
  game.wait(1000);
  return round;
}

export function scoreOf(player, seed) {
  const state = newGame('moves', seed);
  while (!state.over) play(state, player(state.board));
  return state.score;
}

/** A game whose top left corner is drawn in digits. Elsewhere, and at each `.`, two colours alternate. */
export function gameWith(rows, mode = 'moves', seed = 'drawn') {
  const state = newGame(mode, seed);
  const { columns } = state.board;
  state.board.dots = state.board.dots.map((_, cell) => {
    const [column, row] = [cell % columns, Math.floor(cell / columns)];
    const drawn = rows[row]?.[column] ?? '.';
    return drawn === '.' ? 1 + ((row + column) % 2) : Number(drawn);
  });
  return state;
}

/** The cell of the screen that lies on a dot, in a window of this size. */
export function pointAt({ cols, rows }, board, cell, plain = false) {
  const layout = layOut({ cols, rows: rows - 1 }, board, plain);
  const [x, y] = pixelAt(layout, [cell % board.columns, Math.floor(cell / board.columns)]);
  return { col: Math.floor(x / 2), row: Math.floor(y / 4) };
}

/** On a clock that stands still, a search for a hint or for par ends within one turn of the event loop. */
export const searchDone = () => setImmediate();
