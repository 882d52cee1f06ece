import { dateOfSeed, twistOf } from '../../arcade/daily.js';
import type { GameContext } from '../../arcade/game.js';
import type { Setup } from '../../arcade/rules/rules.js';
import { DAILY_TABLE } from '../../arcade/stores/scores.js';
import { GENERATED, generatedText } from './levels.js';
import { courseOf, isTimeTrial, trialMode } from './trial-modes.js';
import { TWISTS } from './twists.js';

/** The setup of a time trial through the level that a round was played on. It is never a daily game. */
export function trialSetup(setup: Setup): Setup {
  const course = setup.twist === undefined ? setup.mode : DAILY_TABLE;
  return { mode: trialMode(course), seed: setup.seed, level: generatedText(setup) };
}

/** The other way round: the setup that names a time trial's level. Any other setup names its own. */
export function levelSetup(setup: Setup): Setup {
  if (!isTimeTrial(setup.mode)) return setup;
  const mode = courseOf(setup.mode);
  const date = mode === DAILY_TABLE ? dateOfSeed(setup.seed) : undefined;
  return date
    ? { ...setup, mode: GENERATED, twist: twistOf({ twists: TWISTS }, date)?.id }
    : { ...setup, mode };
}

/** `course` is a level's mode, or a run's. */
export function playTimeTrial(context: GameContext, course: string): void {
  context.play({ mode: trialMode(course), seed: '' });
}
