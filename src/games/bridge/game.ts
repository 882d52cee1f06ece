import type { Game, GameContext } from '../../arcade/game.js';
import type { Rules, Setup } from '../../arcade/rules/rules.js';
import { BridgeView } from './bridge-view.js';
import { BridgeControls } from './controls.js';
import { HeroesScene } from './heroes-scene.js';
import { HeroShop } from './hero-shop.js';
import { adventureRules, SECOND_CHANCE_PRICE } from './rules/adventure.js';
import type { AdventureAction, BridgeEvent } from './rules/play.js';
import { rules } from './rules/rules.js';
import type { BridgeState } from './rules/state.js';
import { bridgeVersus } from './versus/versus.js';
import { drawCover } from './view/cover.js';

export function sharedRules({ mode }: Setup): Rules<BridgeState, AdventureAction, BridgeEvent> {
  return mode === 'adventure' ? adventureRules : rules;
}

export function createGame(context: GameContext): Game<BridgeState, AdventureAction, BridgeEvent> {
  const { screen } = context;
  const shop = new HeroShop(context);
  return {
    rules: sharedRules,
    present: (round) => ({
      view: new BridgeView(round, screen, shop.chosen),
      controls: new BridgeControls(round, screen),
    }),
    drawCover,
    versus: bridgeVersus(screen),
    pages: { Heroes: () => context.open((stage) => new HeroesScene(stage, shop)) },
    howToPlay: () => [
      'Hold to grow a stick, and let go to drop it. If its tip lands on the next pillar, you cross and score 1.',
      '',
      'The mark in the middle of a pillar is a perfect. It scores 2, and one more for each perfect in a row before it.',
      '',
      `In the Adventure, tap as you cross to flip under the stick for honey, and again to come up before the pillar. Honey buys heroes, and for ${SECOND_CHANCE_PRICE}, one second chance a run.`,
    ],
  };
}
