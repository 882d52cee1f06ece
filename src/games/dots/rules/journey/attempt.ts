import { pick, seedRandom, shuffled, type Random } from '../../../../core/random.js';
import {
  cellsOfColour,
  FIRE,
  GAP,
  hasMove,
  isDot,
  neighbours,
  rowOf,
  UNSEEN,
  WEIGHT,
  type Board,
} from '../board.js';
import type { Chain } from '../chain.js';
import type { DotsEvent } from '../events.js';
import { hadHelp, movesLeft, stateWith, type DotsState, type LevelAttempt } from '../state.js';
import { isFloor, isWon, clearCells, type LevelPosition } from './position.js';
import { starsFor, type Level } from './level.js';

const BONUS = { win: 100, spareMove: 20 };
const SHUFFLES = 20;
/** The pieces that drop in with new dots, until as many have come as the goal asks for. */
const SUPPLIED = [
  ['weights', WEIGHT],
  ['fire', FIRE],
] as const;

export type LevelState = DotsState & { attempt: LevelAttempt };

export const positionOf = (board: Board, { ice, left }: LevelAttempt): LevelPosition => ({
  board,
  ice,
  left,
});

/** The stars for a win in this many moves. With help it is one, since enough power-ups win with no move at all. */
export const starsEarned = (state: DotsState, level: Level, moves = state.movesMade): number =>
  hadHelp(state) ? 1 : starsFor(level, moves);

/** Fire takes no more of a board than this, so that there are always dots to join. */
export const mostFlames = ({ dots }: Board): number =>
  Math.floor(dots.filter((dot) => dot !== GAP).length / 2);

export function newLevelGame(level: Level, seed: string, bank = 0): LevelState {
  const random = seedRandom(seed);
  const dots = level.board.dots.map((piece) => (piece === UNSEEN ? pick(random, level.colours) : piece));
  const dealt = { ...level.board, dots };
  const board = hasMove(dealt) ? dealt : withMove(dealt, random).board;
  const attempt = { level, ice: level.ice, left: level.goals };
  return { ...stateWith('journey', board, random, level.moves, bank), attempt };
}

/** Clears dots in a level. Fire spreads only after a chain, and not after a power-up. */
export function clearInLevel(
  state: DotsState,
  attempt: LevelAttempt,
  cells: Chain,
  { chain, wholeColour }: { chain: Chain; wholeColour: boolean },
): DotsEvent[] {
  const { random } = state;
  const banned = wholeColour ? state.board.dots[cells[0]] : undefined;
  const colours = attempt.level.colours.filter((colour) => colour !== banned);
  const { position, events, points, flamesOut } = clearCells(
    positionOf(state.board, attempt),
    cells,
    chain,
    () => UNSEEN,
  );
  const { board } = position;
  const burnt = chain.length > 0 && flamesOut === 0 ? spreadFire(position, random) : undefined;
  if (burnt !== undefined) events.push({ kind: 'spread', cell: burnt });
  supply(position, attempt.level, random);
  board.dots = board.dots.map((piece) => (piece === UNSEEN ? pick(random, colours) : piece));

  Object.assign(attempt, { ice: position.ice, left: position.left });
  state.board = board;
  state.score += points;
  state.bank += points;
  if (isWon(position)) {
    state.over = true;
    state.score += BONUS.win + BONUS.spareMove * movesLeft(state);
  }
  if (hasMove(board)) return events;
  const mixed = withMove(board, random);
  state.board = mixed.board;
  return [...events, { kind: 'shuffled', origins: mixed.origins }];
}

function spreadFire({ board, left }: LevelPosition, random: Random): number | undefined {
  const flames = cellsOfColour(board, FIRE);
  const near = flames.flatMap((cell) => neighbours(board, cell)).filter((cell) => isDot(board.dots[cell]));
  if (near.length === 0 || flames.length >= mostFlames(board)) return undefined;
  const cell = pick(random, near);
  board.dots[cell] = FIRE;
  left.fire++;
  return cell;
}

/** Weights and flames come with the new dots, while the board has fewer than it began with. */
function supply({ board, left }: LevelPosition, level: Level, random: Random): void {
  for (const [goal, piece] of SUPPLIED) {
    const atOnce = Math.min(left[goal], cellsOfColour(level.board, piece).length);
    for (let count = cellsOfColour(board, piece).length; count < atOnce; count++) {
      const places = cellsOfColour(board, UNSEEN).filter((cell) => !isFloor(board, cell));
      const highest = places.filter((cell) => rowOf(board, cell) === rowOf(board, places[0]));
      if (highest.length > 0) board.dots[pick(random, highest)] = piece;
    }
  }
}

/** Mixes the dots, and leaves all else in place. Where that finds no move, two dots are made a pair. */
function withMove(board: Board, random: Random): { board: Board; origins: number[] } {
  const cells = [...board.dots.keys()];
  const places = cells.filter((cell) => isDot(board.dots[cell]));
  const origins = cells.slice();
  const mixed = (): Board => ({ ...board, dots: origins.map((cell) => board.dots[cell]) });
  for (let tries = 0; tries < SHUFFLES; tries++) {
    shuffled(random, places).forEach((from, index) => (origins[places[index]] = from));
    if (hasMove(mixed())) return { board: mixed(), origins };
  }
  const pairs = cells
    .flatMap((cell) => neighbours(board, cell).map((next) => [cell, next]))
    .filter((pair) => pair.every((cell) => board.dots[cell] !== GAP));
  const pair = pairs.find((both) => both.every((cell) => places.includes(cell))) ?? pairs[0];
  const spare = places.filter((cell) => !pair.includes(cell));
  for (const cell of pair.filter((cell) => !places.includes(cell))) {
    const other = spare.pop()!;
    [origins[cell], origins[other]] = [origins[other], origins[cell]];
  }
  const paired = mixed();
  paired.dots[pair[1]] = paired.dots[pair[0]];
  return { board: paired, origins };
}
