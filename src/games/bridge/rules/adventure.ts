import * as v from 'valibot';
import type { Rules, Setup } from '../../../arcade/rules/rules.js';
import { CROSSINGS_A_LAND, gapAfter, LANDS } from './lands.js';
import { hasMissed, isOverGap, positionsOf } from './motion.js';
import { packing } from './packing.js';
import { act, AdventureActionSchema, type AdventureAction, type BridgeEvent } from './play.js';
import { practisedIn } from './practice.js';
import { rules } from './rules.js';
import { newGame, type BridgeState } from './state.js';

export const SECOND_CHANCE_PRICE = 15;

function start({ mode, seed, bank, twist }: Setup): BridgeState {
  const state = newGame('classic', seed);
  const only = v.parse(v.optional(v.picklist(LANDS)), twist);
  const practised = v.parse(v.optional(v.picklist(LANDS)), practisedIn(mode));
  const skipped = practised ? LANDS.indexOf(practised) * CROSSINGS_A_LAND : 0;
  const [next, gap] = gapAfter(state.here, state.random, { crossings: skipped, now: 0, only });
  // A daily game is the same for everyone, whatever their jar holds, and practice starts again for free.
  const chance = only || practised ? 'none' : 'open';
  const honey = bank?.honey ?? 0;
  return {
    ...state,
    next,
    adventure: { gap, only, skipped, honey, gathered: 0, carried: 0, isUnder: false, flippedAt: 0, chance },
  };
}

function mayRetry({ adventure }: BridgeState): boolean {
  return adventure?.chance === 'open' && adventure.honey >= SECOND_CHANCE_PRICE;
}

/** The hero has fallen, and the round waits to hear whether he gets his second chance. */
export const offersSecondChance = (state: BridgeState): boolean => state.over && mayRetry(state);

export const canFlip = (state: BridgeState): boolean =>
  state.adventure !== undefined && state.phase === 'walking' && !hasMissed(state) && isOverGap(state);

function actInAdventure(state: BridgeState, action: AdventureAction): BridgeEvent[] | undefined {
  const adventure = state.adventure!;
  if (typeof action === 'object') {
    adventure.honey = action.honey;
    act(state, 'suspend');
    return [];
  }
  if (action === 'under' || action === 'up') {
    if (!canFlip(state) || adventure.isUnder === (action === 'under')) return undefined;
    adventure.flippedAt = positionsOf(state).heroX;
    adventure.isUnder = action === 'under';
    return [{ kind: 'flipped' }];
  }
  if (action !== 'retry' && action !== 'finish') return state.over ? undefined : act(state, action);
  if (!offersSecondChance(state)) return undefined;
  adventure.chance = action === 'retry' ? 'used' : 'none';
  if (action === 'finish') return [];
  Object.assign(adventure, {
    honey: adventure.honey - SECOND_CHANCE_PRICE,
    isUnder: false,
    flippedAt: 0,
    bumped: undefined,
  });
  Object.assign(state, { phase: 'waiting', since: state.now, over: false, stick: 0, held: false });
  return [{ kind: 'revived' }];
}

export const adventureRules: Rules<BridgeState, AdventureAction, BridgeEvent> = {
  ...rules,
  actionSchema: AdventureActionSchema,
  start,
  act: actInAdventure,
  outcome(state) {
    const outcome = mayRetry(state) ? undefined : rules.outcome(state);
    return outcome && state.adventure?.chance === 'used' ? { ...outcome, assisted: true } : outcome;
  },
  continuing: ({ honey = 0 }) => ({ honey }),
  bankOf: ({ adventure }) => ({ honey: adventure!.honey }),
  packing,
};
