import * as v from 'valibot';
import type { Rules } from '../../../arcade/rules/rules.js';
import { hasMissed } from './motion.js';
import { act, ActionSchema, advance, type BridgeAction, type BridgeEvent } from './play.js';
import { bridgeSchema, type BridgeState, modeSchema, newGame } from './state.js';

export const rules: Rules<BridgeState, BridgeAction, BridgeEvent> = {
  version: 1,
  actionSchema: ActionSchema,
  start: ({ mode, seed, snapshot }) =>
    snapshot ? v.parse(bridgeSchema, snapshot.state) : newGame(v.parse(modeSchema, mode), seed),
  timeOf: ({ now }) => now,
  act,
  advance,
  outcome: (state) =>
    hasMissed(state) ? { score: state.score, ...(state.isGuided && { assisted: true }) } : undefined,
  hasBegun: ({ crossings }) => crossings > 0,
  tally: ({ score }) => score,
  reachOf: ({ crossings }) => crossings,
  continuing: () => 'suspend',
};
