import * as v from 'valibot';
import type { Rules } from '../../../arcade/rules/rules.js';
import { packing } from './packing.js';
import { act, ActionSchema, advance, type DotsAction, type DotsEvent } from './play.js';
import { dotsSchema, type DotsState, modeSchema, newGame } from './state.js';

export const rules: Rules<DotsState, DotsAction, DotsEvent> = {
  version: 1,
  actionSchema: ActionSchema,
  start: ({ mode, seed, bank, assisted = false, snapshot }) =>
    snapshot
      ? v.parse(dotsSchema, snapshot.state)
      : { ...newGame(v.parse(modeSchema, mode), seed, bank?.dots), usedHint: assisted },
  timeOf: ({ now }) => now,
  act,
  advance,
  outcome: ({ over, score, usedHint, usedPowerUp }) =>
    over ? { score, assisted: usedHint || usedPowerUp } : undefined,
  hasBegun: ({ movesMade, usedPowerUp }) => movesMade > 0 || usedPowerUp,
  continuing: ({ dots = 0 }) => ({ kind: 'bank', dots }),
  packing,
  tally: ({ score }) => score,
  bankOf: ({ bank }) => ({ dots: bank }),
};
