import { pick, shuffled, type Random } from '../../../../core/random.js';
import {
  cellsOfColour,
  COLOUR_COUNT,
  columnOf,
  FIRE,
  GAP,
  neighbours,
  rowOf,
  UNSEEN,
  WEIGHT,
  type Board,
} from '../board.js';
import { COLOUR_NAMES, MOST_GOALS, noGoals, type Goal, type Level } from '../journey/level.js';
import { openSquares } from '../journey/position.js';
import type { Grade } from './grades.js';
import { cellsInSquares, type Outline } from './outlines.js';

export const OBSTACLES = ['weights', 'ice', 'fire'] as const;
/** What a level is about. It gives the level its name and its tip. */
export type Feature = (typeof OBSTACLES)[number] | 'loops' | 'blasts';

/** A goal that no short game meets. */
export const OUT_OF_REACH = 500;

const WORDS: Record<Feature, { adjectives: readonly string[]; tip: string }> = {
  weights: {
    adjectives: ['Heavy', 'Iron', 'Leaden', 'Sunken', 'Stone', 'Laden'],
    tip: 'Clear what lies under a weight',
  },
  ice: {
    adjectives: ['Frozen', 'Icy', 'Winter', 'Glassy', 'Frosted', 'Polar'],
    tip: 'Clear a dot in the ice to crack it',
  },
  fire: {
    adjectives: ['Burning', 'Ember', 'Smoky', 'Blazing', 'Fiery', 'Ashen'],
    tip: 'Clear dots beside the flames to put them out',
  },
  loops: {
    adjectives: ['Winding', 'Woven', 'Curly', 'Knotted', 'Ivy', 'Dizzy'],
    tip: 'Find three of a square, and drop the fourth in',
  },
  blasts: {
    adjectives: ['Rocket', 'Thunder', 'Dazzling', 'Festive', 'Roaring', 'Comet'],
    tip: 'A dot inside a loop blasts its row and column',
  },
};

/** The left halves of patterns of ice. The digits are layers, of which an easy level has fewer. */
// prettier-ignore
const ICE_PATTERNS = [
  '.... ...1 ..12 ..12 ...1 ....', '.... .... 1123 1123 .... ....', '.... .12. .23. .23. .12. ....',
  '.... .... .... .... .112 1223', '.... 1... 21.. .21. ..32 ...3', '...3 ..32 .21. 21.. .... ....',
  '.... .122 .2.. .2.. .122 ....', '.... 21.. 32.. 32.. 21.. ....', '...1 ...2 .123 .123 ...2 ...1',
  '.... .1.2 ..2. .2.3 ..2. ....', '.... .21. ..23 ..23 .21. ....', '.... ..23 ..23 .... 12.. 12..',
  '.... .12. .22. .... .1.. ..23', '.... .... ...3 ..22 .121 .111',
].map((pattern) => pattern.split(' '));
const LEAST_ICE_CELLS = 8;
/** Loops come in waves with three colours, so such a level needs larger goals to last. */
const MOVES_FOR_THREE_COLOURS = 4;
const USUAL_SQUARES = 23;
const LEAST_LOOPS = 3;
/** By the number of colours. */
const LOOP_RATES: Record<number, number> = { 3: 1.6, 4: 1, 5: 0.2 };

/** How far a cell's column is from the nearer side. */
const fromSide = (board: Board, cell: number): number =>
  Math.min(columnOf(board, cell), board.columns - 1 - columnOf(board, cell));

/** Puts a piece on some of the places, each with its mirror image, until there are two or more. */
function placeMirrored(board: Board, piece: number, places: number[], pairs: number, random: Random): void {
  const left = places.filter((cell) => columnOf(board, cell) === fromSide(board, cell));
  for (const cell of shuffled(random, left)) {
    if (cellsOfColour(board, piece).length >= Math.max(2, 2 * pairs - 1)) return;
    board.dots[cell] = board.dots[cell + board.columns - 1 - 2 * columnOf(board, cell)] = piece;
  }
}

/** The top cells of the tall columns. At a side a weight has too few chains under it, and waits for luck. */
function placesForWeights(board: Board): number[] {
  const open = [...board.dots.keys()].filter((cell) => board.dots[cell] !== GAP);
  return Array.from({ length: board.columns }, (_, column) =>
    open.filter((cell) => columnOf(board, cell) === column),
  )
    .filter((cells) => cells.length >= 4 && fromSide(board, cells[0]) > 0)
    .map(([top]) => top);
}

/** A flame in a corner can be put out from too few cells. */
const placesForFire = (board: Board): number[] =>
  cellsOfColour(board, UNSEEN).filter(
    (cell) => neighbours(board, cell).filter((next) => board.dots[next] === UNSEEN).length >= 3,
  );

/** Ice lies only where a loop can reach, since the last loose cell would be a long wait for luck. */
function iceOn(board: Board, mostLayers: number, random: Random): number[] {
  const inSquares = cellsInSquares(board);
  const laid = ICE_PATTERNS.map((pattern) =>
    board.dots.map((_, cell) => {
      const layers = Number(pattern[rowOf(board, cell)][fromSide(board, cell)]);
      return layers && inSquares.has(cell) ? Math.min(layers, mostLayers) : 0;
    }),
  );
  return pick(
    random,
    laid.filter((ice) => ice.filter(Boolean).length >= LEAST_ICE_CELLS),
  );
}

/** Loops come more often with more room, and far more often with fewer colours. */
function loopsFor(board: Board, { loops }: Grade, colours: number): number {
  const room = openSquares(board, 2).length / USUAL_SQUARES;
  return Math.max(LEAST_LOOPS, Math.round(loops * room * LOOP_RATES[colours]));
}

/**
 * Furnishes an outline, and chooses its goals. Those that are `OUT_OF_REACH` are for the search to size, and so
 * are the limit and the stars.
 */
export function draftLevel(outline: Outline, grade: Grade, feature: Feature, random: Random): Level {
  const board = { ...outline.board, dots: outline.board.dots.slice() };
  // A ring of eight hardly ever comes with more than three colours.
  const dealt = feature === 'blasts' ? 3 : pick(random, grade.colours);
  const colours = shuffled(random, [...Array(COLOUR_COUNT).keys()]).slice(0, dealt);
  const obstacles = shuffled(random, OBSTACLES)
    .sort((a, b) => Number(b === feature) - Number(a === feature))
    .slice(0, grade.obstacles - Number(dealt === COLOUR_COUNT));
  const pairs = (): number => (dealt < COLOUR_COUNT ? pick(random, [1, 2]) : 1);
  if (obstacles.includes('weights')) placeMirrored(board, WEIGHT, placesForWeights(board), pairs(), random);
  if (obstacles.includes('fire')) placeMirrored(board, FIRE, placesForFire(board), pairs(), random);
  const ice = obstacles.includes('ice') ? iceOn(board, grade.iceLayers, random) : board.dots.map(() => 0);

  const asked = new Set<Goal>([feature, ...obstacles]);
  if (grade.loops > 0) asked.add('loops');
  for (const colour of colours.slice(0, grade.colourGoals)) asked.add(COLOUR_NAMES[colour]);
  const goals = noGoals();
  for (const goal of [...asked].slice(0, MOST_GOALS)) goals[goal] = OUT_OF_REACH;
  goals.ice = ice.filter(Boolean).length;
  goals.loops &&= loopsFor(board, grade, dealt);

  const { adjectives, tip } = WORDS[feature];
  const name = `${pick(random, adjectives)} ${outline.noun}`;
  const moves = grade.length + (dealt === 3 ? MOVES_FOR_THREE_COLOURS : 0);
  return {
    name,
    tip,
    board,
    ice,
    colours: colours.sort(),
    goals,
    moves,
    stars: [moves, moves],
    guidedMoves: [],
  };
}
