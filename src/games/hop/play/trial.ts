import type { GameContext, PlayOptions } from '../../../arcade/game.js';
import type { Level, Point } from '../rules/level.js';
import { safePlace } from '../rules/levels/places.js';
import { checkLevel } from '../rules/routes/check.js';
import { hopRules } from '../rules/rules.js';

/** How a level maker wants to try a level. */
export interface TrialOptions extends Pick<PlayOptions, 'overlay' | 'leavesAtOnce'> {
  demo?: boolean;
  /** The file's column to start at, counted from 1, or the very place. */
  at?: number;
  from?: Point;
}

const SETUP = { mode: 'trial', seed: '' };
const VERDICTS = {
  finishable: 'Finishable: the route reaches the flag',
  unfinishable: 'Unfinishable: the best route ends here',
  undecided: 'Undecided: the search got this far',
};

/** The first place to stand from that column on, or else the last before it. */
function placeAt(level: Level, column?: number): Point | undefined {
  if (column === undefined) return undefined;
  const cell = Math.min((column - 1) * level.scale, level.width - 1);
  return safePlace(level, cell) ?? safePlace(level, cell, -1);
}

export function playTrial(context: GameContext, level: Level, trial: TrialOptions): void {
  const { demo, overlay, leavesAtOnce, from: at = placeAt(level, trial.at) } = trial;
  const options = { rules: hopRules(level, { at, bare: demo }), unrecorded: true, overlay, leavesAtOnce };
  if (!demo) return context.play(SETUP, options);
  context.waitFor('Looking for a route…', checkLevel(level, { at }), ({ route, ticks, end, verdict }) => {
    const lines = [`The route ends at column ${Math.floor(end.x / level.scale) + 1}.`];
    context.play(SETUP, {
      ...options,
      script: { log: route, time: ticks },
      caption: `Demo: ${level.name}`,
      ending: { title: VERDICTS[verdict], lines, footnote: level.name },
    });
  });
}
