import * as v from 'valibot';
import type { Game } from '../../arcade/game.js';
import { DotsRound } from './round.js';
import { PRICES } from './rules/play.js';
import { dotsSchema, modeSchema, newGame } from './rules/state.js';
import { drawCover } from './view/cover.js';

const RULES_VERSION = 1;

export const game: Game = {
  rulesVersion: RULES_VERSION,
  drawCover,
  howToPlay: () => [
    'Drag across or down through dots of one colour, and let go to clear them. Close a loop to clear every dot of that colour.',
    '',
    'With keys: arrows move, Space starts and ends a chain, Esc drops it, and h shows a strong move.',
    '',
    `Cleared dots are banked between games. 1 removes a dot (${PRICES.dot}), 2 removes a colour (${PRICES.colour}) and 3 adds five moves or seconds (${PRICES.more}). Hints and power-ups mark your score with *.`,
  ],
  start: (setup, table) => new DotsRound(newGame(v.parse(modeSchema, setup.mode), setup.seed), setup, table),
  resume(saved, rulesVersion, setup, table) {
    const result = v.safeParse(dotsSchema, saved);
    return result.success && rulesVersion === RULES_VERSION
      ? new DotsRound(result.output, setup, table)
      : undefined;
  },
};
