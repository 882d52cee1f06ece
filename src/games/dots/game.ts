import type { Game, GameContext } from '../../arcade/game.js';
import { DotsControls, watchingControls } from './controls.js';
import { DotsView } from './dots-view.js';
import { JOURNEY } from './journey.js';
import { portable, rulesOf } from './levels.js';
import { JourneyMapScene } from './map/journey-map-scene.js';
import { JourneyProgress } from './progress.js';
import type { DotsEvent } from './rules/events.js';
import { isWon } from './rules/journey/position.js';
import { starsFor } from './rules/journey/level.js';
import { type DotsAction, PRICES } from './rules/play.js';
import type { DotsState } from './rules/state.js';
import { dotsVersus } from './versus/versus.js';
import { drawCover } from './view/cover.js';

export { sharedRules } from './levels.js';

const HOW_TO_PLAY = [
  'Drag across or down through dots of one colour, and let go to clear them. Or click them in turn, and the last one twice. Close a loop to clear every dot of that colour.',
  '',
  `Cleared dots are banked between games. 1 removes a dot (${PRICES.dot}), 2 removes a colour (${PRICES.colour}) and 3 adds five moves or seconds (${PRICES.more}). Hints and power-ups mark your score with *.`,
  '',
  'In a level: weights must reach the bottom. Ice cracks when its dot is cleared. Fire goes out beside a cleared dot, and spreads if none does. A dot inside a loop blasts its row and column.',
];

export function createGame(context: GameContext): Game<DotsState, DotsAction, DotsEvent> {
  const progress = new JourneyProgress(context);
  const begin = (): void => context.open((stage) => new JourneyMapScene(stage, context, progress));
  return {
    rules: rulesOf,
    portable,
    drawCover,
    versus: dotsVersus(context),
    begin,
    howToPlay: () => HOW_TO_PLAY,
    pages: { Journey: begin },
    present(round) {
      if (round.isWatched) return { controls: watchingControls(round), view: new DotsView(round, context) };
      const controls = new DotsControls(round, context.screen);
      return { controls, view: new DotsView(round, context, controls.hand) };
    },
    finished({ attempt, movesMade }, { setup }) {
      if (attempt && isWon(attempt) && JOURNEY.includes(setup.mode) && setup.level === undefined)
        progress.addWin(setup.mode, { stars: starsFor(attempt.level, movesMade), moves: movesMade });
    },
  };
}
