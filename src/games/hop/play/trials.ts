import type { Round } from '../../../arcade/game.js';
import type { Stage } from '../../../ui/stage.js';
import type { Level, Point } from '../rules/level.js';
import { safePlace } from '../rules/levels/places.js';
import { checkLevel } from '../rules/routes/check.js';
import { createWorld } from '../rules/world.js';
import { LevelRound } from './level-round.js';
import { SearchingRound } from './searching-round.js';

/** How a level maker wants to try a level. `column` counts the file's cells from 1. */
export interface Trial {
  demo?: boolean;
  column?: number;
}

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

export function trialRound(
  level: Level,
  stage: Stage,
  trial: Trial,
  at = placeAt(level, trial.column),
): Round {
  if (!trial.demo)
    return new LevelRound(level, createWorld(level, { at }), stage, {
      title: level.name,
      finish: (_run, usual) => ({ ...usual, footnote: level.name }),
    });
  return new SearchingRound('Looking for a route…', checkLevel(level, { at }), (check) => {
    const column = Math.floor(check.end.x / level.scale) + 1;
    return new LevelRound(level, createWorld(level, { at, bare: true }), stage, {
      title: `Demo: ${level.name}`,
      script: check,
      finish: () => ({
        title: VERDICTS[check.verdict],
        lines: [`The route ends at column ${column}.`],
        footnote: level.name,
      }),
    });
  });
}
