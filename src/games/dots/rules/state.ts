import * as v from 'valibot';
import { Count, Time } from '../../../arcade/rules/bounds.js';
import { seedRandom, type Random } from '../../../core/random.js';
import { COLOUR_COUNT, dealBoard, hasMove, type Board } from './board.js';
import { isLegal } from './chain.js';
import type { Level, GoalCounts } from './journey/level.js';

interface ModeRules {
  columns: number;
  rows: number;
  /** What runs out: moves, milliseconds or nothing. */
  limit: 'moves' | 'time' | 'none';
  allowance: number;
  loops: boolean;
  powerUps: boolean;
  /** For a mode that deals fewer than all. */
  colours?: number;
}

export const modeSchema = v.picklist(['moves', 'plain', 'timed', 'endless']);
type Mode = v.InferOutput<typeof modeSchema>;

/** The modes that have no level. */
export const isClassic = (mode: string): boolean => v.is(modeSchema, mode);

export const MODES: Record<Mode | 'journey' | 'versus', ModeRules> = {
  moves: { columns: 8, rows: 6, limit: 'moves', allowance: 20, loops: true, powerUps: true },
  plain: { columns: 8, rows: 6, limit: 'moves', allowance: 20, loops: false, powerUps: false },
  timed: { columns: 6, rows: 6, limit: 'time', allowance: 60_000, loops: true, powerUps: true },
  endless: { columns: 8, rows: 6, limit: 'none', allowance: 0, loops: true, powerUps: true },
  // With five colours, two players who spoil each other's loops often close none.
  versus: { columns: 8, rows: 6, limit: 'moves', allowance: 20, loops: true, powerUps: false, colours: 4 },
  // Each level has a board and an allowance of its own.
  journey: { columns: 0, rows: 0, limit: 'moves', allowance: 0, loops: true, powerUps: true },
};

const fields = v.object({
  mode: modeSchema,
  board: v.object({
    columns: Count,
    rows: Count,
    dots: v.array(v.pipe(Count, v.maxValue(COLOUR_COUNT - 1))),
  }),
  random: v.object({ state: Count }),
  chain: v.pipe(v.array(Count), v.maxLength(64)),
  score: Count,
  movesMade: Count,
  /** The moves or milliseconds that the whole game has, with any that were bought. */
  allowance: Count,
  /** The play clock in milliseconds, and what it read at the first touch, when a timed game begins. */
  now: Time,
  startedAt: v.nullable(Time),
  bank: Count,
  usedHint: v.boolean(),
  usedPowerUp: v.boolean(),
  over: v.boolean(),
});

/** The level that is being played, and how much of it is left to do. */
export interface LevelAttempt {
  level: Level;
  /** The layers of ice that are left on each cell. */
  ice: number[];
  left: GoalCounts;
  /** Out of moves, it waits for more to be bought. Rounds that were recorded before this rule end at once. */
  offersMore?: boolean;
}

export interface DotsState extends Omit<v.InferOutput<typeof fields>, 'mode'> {
  mode: keyof typeof MODES;
  attempt?: LevelAttempt;
}

export const dotsSchema = v.pipe(
  fields,
  v.check(({ mode, board, chain }) => {
    const { columns, rows, loops } = MODES[mode];
    const full = board.columns === columns && board.rows === rows && board.dots.length === columns * rows;
    return full && hasMove(board) && isLegal(board, chain, loops);
  }, 'the board or its chain is impossible'),
);

export function newGame(mode: Mode | 'versus', seed: string, bank = 0): DotsState {
  const { columns, rows, allowance, colours } = MODES[mode];
  const random = seedRandom(seed);
  return stateWith(mode, dealBoard(random, columns, rows, colours), random, allowance, bank);
}

export function stateWith(
  mode: DotsState['mode'],
  board: Board,
  random: Random,
  allowance: number,
  bank: number,
): DotsState {
  return {
    mode,
    board,
    random,
    chain: [],
    score: 0,
    movesMade: 0,
    allowance,
    now: 0,
    startedAt: null,
    bank,
    usedHint: false,
    usedPowerUp: false,
    over: false,
  };
}

export const hadHelp = ({ usedHint, usedPowerUp }: DotsState): boolean => usedHint || usedPowerUp;

export function movesLeft(state: DotsState): number {
  return MODES[state.mode].limit === 'moves' ? state.allowance - state.movesMade : Infinity;
}

export function millisecondsLeft(state: DotsState): number {
  if (MODES[state.mode].limit !== 'time') return Infinity;
  return Math.max(0, state.allowance - (state.now - (state.startedAt ?? state.now)));
}
