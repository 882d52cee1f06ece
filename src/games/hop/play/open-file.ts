import { basename, dirname, resolve } from 'node:path';
import type { GameContext } from '../../../arcade/game.js';
import { UsageFailure } from '../../../core/failure.js';
import type { Storage } from '../../../storage/storage.js';
import { loadLevel, readLevelFile } from '../level-file.js';
import { levelsFolder } from '../own-levels.js';
import { hopRules } from '../rules/rules.js';
import { playTrial, type TrialOptions } from './trial.js';
import { watchLevelFile } from './watch.js';

/** `teabreak hop FILE`. */
export function readFile(
  file: string,
  trial: TrialOptions & { watch?: boolean },
  storage: Storage,
): (context: GameContext) => void {
  const { watch, demo, at } = trial;
  const level = watch ? readLevelFile(file).level : loadLevel(file);
  const columns = level ? level.width / level.scale : Infinity;
  if (at !== undefined && at > columns)
    throw new UsageFailure(`--at ${at} is past the end: ${file} has ${columns} columns.`);
  if (watch || !level) return (context) => watchLevelFile(context, file, trial);
  if (demo || at !== undefined) return (context) => playTrial(context, level, trial);
  const path = resolve(file);
  const mode = dirname(path) === levelsFolder(storage) && /\.txt$/i.test(path) ? basename(path) : path;
  return (context) => context.play({ mode, seed: '' }, { rules: hopRules(level) });
}
