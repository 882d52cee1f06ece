import type { Game, GameContext } from '../../arcade/game.js';
import { LettersControls } from './controls.js';
import { LettersView } from './letters-view.js';
import { type LettersState, rules, type LettersEvent } from './rules/round.js';
import { drawCover } from './view/cover.js';

export const sharedRules = (): typeof rules => rules;

export const createGame = ({ screen }: GameContext): Game<LettersState, number, LettersEvent> => ({
  rules: () => rules,
  present(round) {
    const controls = new LettersControls(round, screen);
    return { controls, view: new LettersView(round, screen, controls) };
  },
  howToPlay: () => [
    'The letters have fallen out of the coconut tree! Find them in order, from A to Z, and each will climb back up.',
    '',
    'Click a letter, or move with the arrows and press Enter. In Typing, press its key. After three misses, the right one shines.',
    '',
    'In Topsy-turvy, a dark line shows which side of a letter is its bottom. Esc pauses the game and its clock.',
  ],
  drawCover,
});
