import * as v from 'valibot';
import type { Game } from '../../arcade/game.js';
import { LettersRound } from './letters-round.js';
import { deal, RULES_VERSION, StateSchema } from './rules/round.js';
import { drawCover } from './view/cover.js';

export const game: Game = {
  rulesVersion: RULES_VERSION,
  howToPlay: () => [
    'The letters have fallen out of the coconut tree! Find them in order, from A to Z, and each will climb back up.',
    '',
    'Click a letter, or move with the arrows and press Enter. In Typing, press its key. After three misses, the right one shines.',
    '',
    'In Topsy-turvy, a dark line shows which side of a letter is its bottom. Esc pauses the game and its clock.',
  ],
  drawCover,
  start: ({ seed, mode }, { stage }) => new LettersRound(deal(seed, mode), mode === 'typing', stage),
  resume: (saved, _version, { mode }, { stage }) =>
    v.is(StateSchema, saved) ? new LettersRound(saved, mode === 'typing', stage) : undefined,
};
