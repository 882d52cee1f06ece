import * as v from 'valibot';
import type { Rules } from '../../../arcade/rules/rules.js';
import { seedRandom } from '../../../core/random.js';
import { isWon } from './journey/position.js';
import type { Level } from './journey/level.js';
import { newLevelGame } from './journey/attempt.js';
import { packing } from './packing.js';
import type { DotsEvent } from './events.js';
import { act, ActionSchema, advance, type DotsAction } from './play.js';
import { dotsSchema, type DotsState, hadHelp, modeSchema, newGame } from './state.js';

export type DotsRules = Rules<DotsState, DotsAction, DotsEvent>;

export const rules: DotsRules = {
  version: 1,
  actionSchema: ActionSchema,
  start: ({ mode, seed, bank, assisted = false, snapshot }) =>
    snapshot
      ? v.parse(dotsSchema, snapshot.state)
      : { ...newGame(v.parse(modeSchema, mode), seed, bank?.dots), usedHint: assisted },
  timeOf: ({ now }) => now,
  act,
  advance,
  outcome: (state) => (state.over ? { score: state.score, assisted: hadHelp(state) } : undefined),
  hasBegun: ({ movesMade, usedPowerUp }) => movesMade > 0 || usedPowerUp,
  continuing: ({ dots = 0 }) => ({ kind: 'bank', dots }),
  packing,
  tally: ({ score }) => score,
  progressOf: ({ mode, movesMade, now, startedAt }) =>
    mode === 'timed' ? now - (startedAt ?? now) : movesMade,
  bankOf: ({ bank }) => ({ dots: bank }),
};

/** A lost level has no score, unless it is a daily game, whose one try must count. */
export function levelRules(level: Level, { scoresLoss = false } = {}): DotsRules {
  const { board, ice, colours, goals, moves } = level;
  return {
    ...rules,
    fingerprint: seedRandom(JSON.stringify([board, ice, colours, goals, moves])).state,
    start({ seed, bank, choices, assisted = false }) {
      const state = newLevelGame(level, seed, bank?.dots);
      state.attempt.offersMore = choices?.offersMore === true;
      return { ...state, usedHint: assisted };
    },
    outcome(state) {
      const outcome = rules.outcome(state);
      return !outcome || scoresLoss || isWon(state.attempt!) ? outcome : {};
    },
  };
}
