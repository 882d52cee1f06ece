import { basename, dirname, resolve } from 'node:path';
import type { GameInfo, Table } from '../../arcade/game.js';
import { loadLevel, readLevelFile } from '../../games/hop/level-file.js';
import { levelsFolder } from '../../games/hop/own-levels.js';
import { playLevel } from '../../games/hop/play/rounds.js';
import { trialRound } from '../../games/hop/play/trials.js';
import { WatchingRound } from '../../games/hop/play/watching-round.js';
import { UsageFailure } from '../../core/failure.js';
import { type GameOptions, runGame } from './game.js';

interface HopOptions extends GameOptions {
  watch?: boolean;
  demo?: boolean;
  at?: number;
}

/** Reads the file before the screen is taken over, so that its mistakes are printed like any others. */
function opener(file: string, { watch, demo, at }: HopOptions): (table: Table) => void {
  const path = resolve(file);
  const setup = {
    mode: dirname(path) === levelsFolder() && /\.txt$/i.test(path) ? basename(path) : path,
    seed: '',
  };
  const trial = { demo, column: at };
  const level = watch ? readLevelFile(file).level : loadLevel(file);
  const columns = level ? level.width / level.scale : Infinity;
  if (at !== undefined && at > columns)
    throw new UsageFailure(`--at ${at} is past the end: ${file} has ${columns} columns.`);
  if (watch || !level)
    return (table) =>
      table.play(setup, { unrecorded: true, create: () => new WatchingRound(file, table.stage, trial) });
  if (demo || at !== undefined)
    return (table) =>
      table.play(setup, { unrecorded: true, create: () => trialRound(level, table.stage, trial) });
  return (table) => playLevel(table, setup.mode, { level });
}

export async function runHop(info: GameInfo, file: string | undefined, options: HopOptions): Promise<void> {
  const given = (...names: (keyof HopOptions)[]): string | undefined =>
    names.find((name) => options[name] !== undefined);
  const stray = file === undefined ? given('watch', 'demo', 'at') : given('daily', 'seed');
  if (stray)
    throw new UsageFailure(
      `--${stray} ${file === undefined ? 'needs' : 'cannot be used with'} a level file.`,
    );
  await runGame(info, file === undefined ? options : { ...options, instead: opener(file, options) });
}
