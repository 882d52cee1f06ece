import * as v from 'valibot';
import { Count } from '../../../arcade/rules/bounds.js';
import { cellsOfColour, collapse, hasMove, isDot, randomColour, reshuffle } from './board.js';
import { clearedBy, isLoop, pulledTo, type Chain } from './chain.js';
import type { DotsEvent, PowerUp } from './events.js';
import { clearInLevel } from './journey/attempt.js';
import { millisecondsLeft, MODES, movesLeft, type DotsState } from './state.js';

/** In banked dots. Five more moves cost more than they can be expected to clear. */
export const PRICES: Record<PowerUp, number> = { more: 100, dot: 25, colour: 150 };
export const EXTRA = { moves: 5, time: 5000, none: 0 };

/** A `cell` is a place on the board. `bank` says what the bank holds when a saved round is continued. */
export const ActionSchema = v.union([
  v.object({ kind: v.picklist(['touch', 'pull']), cell: Count }),
  v.object({ kind: v.picklist(['release', 'drop', 'hint', 'finish']) }),
  v.object({ kind: v.literal('buy'), powerUp: v.literal('more') }),
  v.object({ kind: v.literal('buy'), powerUp: v.picklist(['dot', 'colour']), cell: Count }),
  v.object({ kind: v.literal('bank'), dots: Count }),
]);

export type DotsAction = v.InferOutput<typeof ActionSchema>;

export function powerUpsOnSale({ mode }: DotsState): PowerUp[] {
  if (!MODES[mode].powerUps) return [];
  return MODES[mode].limit === 'none' ? ['dot', 'colour'] : ['dot', 'colour', 'more'];
}

/** A level has run out of moves, and waits for `buy` or `finish`. */
export const isOfferingMore = (state: DotsState): boolean => !state.over && movesLeft(state) === 0;

function endIfOutOfMoves(state: DotsState): void {
  state.over ||= movesLeft(state) === 0 && !(state.attempt?.offersMore && state.bank >= PRICES.more);
}

/** Moves the clock on. A chain that is in hand when time runs out still counts. */
export function advance(state: DotsState, now: number): DotsEvent[] {
  if (state.over) return [];
  state.now = Math.max(state.now, now);
  if (millisecondsLeft(state) > 0) return [];
  state.now = (state.startedAt ?? 0) + state.allowance;
  state.over = true;
  return release(state);
}

export function act(state: DotsState, action: DotsAction): DotsEvent[] | undefined {
  const { board, chain } = state;
  if (state.over || ('cell' in action && !isDot(board.dots[action.cell]))) return undefined;
  if (isOfferingMore(state) && ('cell' in action || action.kind === 'hint')) return undefined;
  if (chain.length === 0 && ['pull', 'release', 'drop'].includes(action.kind)) return undefined;
  switch (action.kind) {
    case 'touch':
      state.startedAt ??= state.now;
      state.chain = [];
      return setChain(state, [action.cell]);
    case 'pull':
      return setChain(state, pulledTo(board, chain, action.cell, MODES[state.mode].loops));
    case 'release':
      return release(state);
    case 'hint':
      state.startedAt ??= state.now;
      state.usedHint = true;
      return [{ kind: 'hinted' }];
    case 'buy':
      return buy(state, action);
    case 'bank':
      state.bank = action.dots;
      endIfOutOfMoves(state);
      return [];
    case 'drop':
    case 'finish':
      state.chain = [];
      state.over = action.kind === 'finish';
      return [];
  }
}

/** The actions that draw a chain and release it. */
export function actionsFor([first, ...rest]: Chain): DotsAction[] {
  return [
    { kind: 'touch', cell: first },
    ...rest.map((cell): DotsAction => ({ kind: 'pull', cell })),
    { kind: 'release' },
  ];
}

function setChain(state: DotsState, chain: Chain): DotsEvent[] | undefined {
  if (chain === state.chain) return undefined;
  const added = chain.slice(state.chain.length);
  state.chain = chain;
  return [{ kind: 'chained', chain, added }];
}

function release(state: DotsState): DotsEvent[] {
  const { chain } = state;
  const cells = clearedBy(state.board, chain);
  state.chain = [];
  if (cells.length === 0) return [];
  state.movesMade++;
  const events = clear(state, cells, isLoop(chain), chain);
  endIfOutOfMoves(state);
  return events;
}

function buy(state: DotsState, action: Extract<DotsAction, { kind: 'buy' }>): DotsEvent[] | undefined {
  const { powerUp } = action;
  if (!powerUpsOnSale(state).includes(powerUp) || state.bank < PRICES[powerUp]) return undefined;
  state.bank -= PRICES[powerUp];
  state.usedPowerUp = true;
  const bought: DotsEvent = { kind: 'bought', powerUp };
  if (action.powerUp === 'more') {
    state.allowance += EXTRA[MODES[state.mode].limit];
    return [bought];
  }
  state.startedAt ??= state.now;
  state.chain = [];
  const wholeColour = powerUp === 'colour';
  const cells = wholeColour ? cellsOfColour(state.board, state.board.dots[action.cell]) : [action.cell];
  return [bought, ...clear(state, cells, wholeColour)];
}

function clear(state: DotsState, cells: Chain, wholeColour: boolean, chain: Chain = []): DotsEvent[] {
  if (state.attempt) return clearInLevel(state, state.attempt, cells, { chain, wholeColour });
  const colour = state.board.dots[cells[0]];
  const refill = (): number =>
    randomColour(state.random, wholeColour ? colour : undefined, MODES[state.mode].colours);
  const { board, drops } = collapse(state.board, cells, refill);
  state.board = board;
  state.score += cells.length;
  state.bank += cells.length;
  const cleared: DotsEvent = { kind: 'cleared', cells, colour, wholeColour, drops };
  if (hasMove(board)) return [cleared];
  const mixed = reshuffle(board, state.random);
  state.board = mixed.board;
  return [cleared, { kind: 'shuffled', origins: mixed.origins }];
}
