import type { Game, GameContext } from '../../arcade/game.js';
import type { Rules, Setup } from '../../arcade/rules/rules.js';
import { replayed } from '../../arcade/rules/match.js';
import { BridgeView } from './bridge-view.js';
import { Coach } from './coach.js';
import { BridgeControls } from './controls.js';
import { HeroesScene } from './heroes-scene.js';
import { HeroShop } from './hero-shop.js';
import { MissionsScene } from './missions-scene.js';
import { BridgeProgress } from './progress.js';
import { adventureRules, SECOND_CHANCE_PRICE } from './rules/adventure.js';
import type { AdventureAction, BridgeEvent } from './rules/play.js';
import { practiceMode, practisedIn } from './rules/practice.js';
import { rules } from './rules/rules.js';
import type { BridgeState } from './rules/state.js';
import { bridgeVersus } from './versus/versus.js';
import { RunGoals } from './run-goals.js';
import { drawCover } from './view/cover.js';

export function sharedRules({ mode }: Setup): Rules<BridgeState, AdventureAction, BridgeEvent> {
  return mode === 'adventure' || practisedIn(mode) ? adventureRules : rules;
}

/** Someone who played before best pillars and lands were stored has them in the codes of their best scores. */
async function recoverReach(context: GameContext, progress: BridgeProgress): Promise<void> {
  for (const recording of await context.keptRounds())
    progress.noteReach(recording.setup.mode, replayed(sharedRules(recording.setup), recording).state);
}

export function createGame(context: GameContext): Game<BridgeState, AdventureAction, BridgeEvent> {
  const { screen } = context;
  const shop = new HeroShop(context);
  const progress = new BridgeProgress(context);
  const practise = (land: string): void => context.play(context.newSetup(practiceMode(land)));
  if (Object.keys(progress.bestPillars).length === 0) void recoverReach(context, progress);
  return {
    rules: sharedRules,
    present(round) {
      const coach = new Coach(round.state, progress, round.isWatched);
      const goals = new RunGoals(round, progress, context);
      return {
        view: new BridgeView(round, screen, shop.chosen, coach, goals),
        controls: new BridgeControls(round, screen, coach, goals),
      };
    },
    drawCover,
    versus: bridgeVersus(screen),
    pages: {
      Missions: () => context.open((stage) => new MissionsScene(stage, progress, practise)),
      Heroes: () => context.open((stage) => new HeroesScene(stage, shop)),
    },
    howToPlay: () => [
      `${screen.reportsReleases ? 'Hold to grow a stick, and let go' : 'Press Space to grow a stick, and again'} to drop it. If its tip lands on the next pillar, you cross and score 1.`,
      '',
      'The mark in the middle of a pillar is a perfect. It scores 2, and one more for each perfect in a row before it.',
      '',
      `In the Adventure, tap as you cross to flip under the stick for honey, and again to come up before the pillar. Honey buys heroes, and for ${SECOND_CHANCE_PRICE}, one second chance a run.`,
    ],
  };
}
