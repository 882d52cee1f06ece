import type { GameContext } from '../../../arcade/game.js';
import { UsageFailure } from '../../../core/failure.js';
import type { Storage } from '../../../storage/storage.js';
import { loadLevel, readLevelFile } from '../level-file.js';
import { levelPath, modeOfFile } from '../own-levels.js';
import { hopRules } from '../rules/rules.js';
import { playTrial, type TrialOptions } from './trial.js';
import { watchLevelFile } from './watch.js';

/** `teabreak hop FILE`. */
export function readFile(
  given: string,
  trial: TrialOptions & { watch?: boolean },
  storage: Storage,
): (context: GameContext) => void {
  const file = levelPath(storage, given);
  const { watch, demo, at } = trial;
  const level = watch ? readLevelFile(file).level : loadLevel(file);
  const columns = level ? level.width / level.scale : Infinity;
  if (at !== undefined && at > columns)
    throw new UsageFailure(`--at ${at} is past the end: ${file} has ${columns} columns.`);
  if (watch || !level) return (context) => watchLevelFile(context, file, trial);
  if (demo || at !== undefined) return (context) => playTrial(context, level, trial);
  const mode = modeOfFile(storage, file);
  return (context) => context.play({ mode, seed: '' }, { rules: hopRules(level) });
}
