import type { Game, GameContext } from '../../arcade/game.js';
import { DotsControls, watchingControls } from './controls.js';
import { DotsView } from './dots-view.js';
import { type DotsAction, type DotsEvent, PRICES } from './rules/play.js';
import { rules } from './rules/rules.js';
import type { DotsState } from './rules/state.js';
import { drawCover } from './view/cover.js';

export const sharedRules = (): typeof rules => rules;

export const createGame = (context: GameContext): Game<DotsState, DotsAction, DotsEvent> => ({
  rules: () => rules,
  present(round) {
    if (round.isWatched) return { controls: watchingControls(round), view: new DotsView(round, context) };
    const controls = new DotsControls(round, context.screen);
    return { controls, view: new DotsView(round, context, controls.hand) };
  },
  drawCover,
  howToPlay: () => [
    'Drag across or down through dots of one colour, and let go to clear them. Close a loop to clear every dot of that colour.',
    '',
    `Cleared dots are banked between games. 1 removes a dot (${PRICES.dot}), 2 removes a colour (${PRICES.colour}) and 3 adds five moves or seconds (${PRICES.more}). Hints and power-ups mark your score with *.`,
  ],
});
