import type { Game, GameContext } from '../../arcade/game.js';
import { BridgeView } from './bridge-view.js';
import { bridgeControls } from './controls.js';
import type { BridgeAction, BridgeEvent } from './rules/play.js';
import { rules } from './rules/rules.js';
import type { BridgeState } from './rules/state.js';
import { drawCover } from './view/cover.js';

export const sharedRules = (): typeof rules => rules;

export const createGame = ({ screen }: GameContext): Game<BridgeState, BridgeAction, BridgeEvent> => ({
  rules: () => rules,
  present: (round) => ({
    view: new BridgeView(round, screen.sound),
    controls: bridgeControls(round, screen),
  }),
  drawCover,
  howToPlay: () => [
    'Hold the mouse button to grow a stick, and let go to drop it. If its tip lands on the next pillar, you cross and score 1.',
    '',
    screen.reportsReleases
      ? 'With keys: hold Space, and let go.'
      : 'With keys: Space starts the stick and Enter drops it.',
    '',
    'The mark in the middle of a pillar is a perfect. It scores 2, and one more for each perfect in a row before it.',
  ],
});
