import type { Board } from '../board.js';
import type { Chain } from '../chain.js';

/** In the order of their numbers on a board. */
export const COLOUR_NAMES = ['red', 'yellow', 'green', 'blue', 'purple'] as const;
export const GOALS = [...COLOUR_NAMES, 'loops', 'blasts', 'weights', 'ice', 'fire'] as const;
export type Goal = (typeof GOALS)[number];

/** How many of each thing are wanted. */
export type GoalCounts = Record<Goal, number>;

export const noGoals = (): GoalCounts => Object.fromEntries(GOALS.map((goal) => [goal, 0])) as GoalCounts;

/** Quicker than a spread, which counts in the search. */
export function copyOf(counts: GoalCounts): GoalCounts {
  const { red, yellow, green, blue, purple, loops, blasts, weights, ice, fire } = counts;
  return { red, yellow, green, blue, purple, loops, blasts, weights, ice, fire };
}

/** How many dots are wanted, of all colours. */
export const coloursIn = ({ red, yellow, green, blue, purple }: GoalCounts): number =>
  red + yellow + green + blue + purple;

/** A move that the level points out, with a line that says why. */
export interface GuidedMove {
  chain: Chain;
  text: string;
}

export interface Level {
  name: string;
  /** A dot that is to be dealt is `UNSEEN`. */
  board: Board;
  /** The layers of ice on each cell. */
  ice: number[];
  /** The colours that are dealt. */
  colours: number[];
  goals: GoalCounts;
  moves: number;
  /** The most moves that earn two stars, and three. */
  stars: [two: number, three: number];
  /** The moves that are pointed out at the start, one for each turn. */
  guidedMoves: GuidedMove[];
  tip: string;
}

export const MOST_STARS = 3;
/** No more fit the smallest window. */
export const MOST_GOALS = 4;

export const goalsOf = ({ goals }: Pick<Level, 'goals'>): Goal[] => GOALS.filter((goal) => goals[goal] > 0);

/** The stars for a win in this many moves. */
export const starsFor = ({ stars }: Level, moves: number): number =>
  1 + stars.filter((most) => moves <= most).length;
