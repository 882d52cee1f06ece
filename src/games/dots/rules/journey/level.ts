import type { Board } from '../board.js';
import type { Chain } from '../chain.js';

/** In the order of their numbers on a board. */
export const COLOUR_NAMES = ['red', 'yellow', 'green', 'blue', 'purple'] as const;
export const GOALS = [...COLOUR_NAMES, 'loops', 'blasts', 'weights', 'ice', 'fire'] as const;
export type Goal = (typeof GOALS)[number];

/** How many of each thing are wanted. */
export type Wanted = Record<Goal, number>;

export const nothingWanted = (): Wanted => Object.fromEntries(GOALS.map((goal) => [goal, 0])) as Wanted;

/** A move that the level points out, with a line that says why. */
export interface Lesson {
  chain: Chain;
  text: string;
}

export interface Level {
  name: string;
  /** A dot that is to be dealt is `UNSEEN`. */
  board: Board;
  /** The layers of ice on each cell. */
  ice: number[];
  /** Those that are dealt. */
  colours: number[];
  goals: Wanted;
  moves: number;
  /** The most moves that earn two stars, and three. */
  stars: [two: number, three: number];
  /** For the first moves, in turn. */
  lessons: Lesson[];
  tip: string;
}

export const MOST_STARS = 3;

export const goalsOf = ({ goals }: Pick<Level, 'goals'>): Goal[] => GOALS.filter((goal) => goals[goal] > 0);

/** For a win in this many moves. */
export const starsFor = ({ stars }: Level, moves: number): number =>
  1 + stars.filter((most) => moves <= most).length;
