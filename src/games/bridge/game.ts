import * as v from 'valibot';
import type { Game } from '../../arcade/game.js';
import { BridgeRound } from './round.js';
import { bridgeSchema, newGame } from './rules/state.js';
import { drawCover } from './view/cover.js';

const RULES_VERSION = 1;

export const game: Game = {
  rulesVersion: RULES_VERSION,
  drawCover,
  howToPlay: ({ stage }) => [
    'Hold the mouse button to grow a stick, and let go to drop it. If its tip lands on the next pillar, you cross and score 1.',
    '',
    stage.reportsReleases
      ? 'With keys: hold Space, and let go.'
      : 'With keys: Space starts the stick and Enter drops it.',
    '',
    'The mark in the middle of a pillar is a perfect. It scores 2, and one more for each perfect in a row before it.',
  ],
  start: ({ mode, seed }, table) =>
    new BridgeRound(newGame(v.parse(bridgeSchema.entries.mode, mode), seed), table),
  resume(saved, rulesVersion, _setup, table) {
    const result = v.safeParse(bridgeSchema, saved);
    return result.success && rulesVersion === RULES_VERSION
      ? new BridgeRound(result.output, table)
      : undefined;
  },
};
