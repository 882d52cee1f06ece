import type { GameInfo } from '../../arcade/game.js';
import { openGame, type OpenOptions } from '../../arcade/open-game.js';
import { Records } from '../../arcade/stores/records.js';
import { UsageFailure } from '../../core/failure.js';
import type { Settings } from '../../storage/settings-table.js';
import { gameTimer } from '../../study/timer/game-timer.js';
import { runStage } from '../../ui/run-stage.js';
import type { ScreenOptions } from '../define.js';
import { openStudyData } from '../study-data.js';

type GameOptions = ScreenOptions & OpenOptions & { break?: boolean; player?: string };

function refuseStrayFlags(info: GameInfo, file: string | undefined, options: GameOptions): void {
  const needingFile = info.file?.options.map(({ flags }) => /\w+/.exec(flags)![0]) ?? [];
  const stray = (file === undefined ? needingFile : ['daily', 'seed']).find((name) => name in options);
  if (stray)
    throw new UsageFailure(
      `--${stray} ${file === undefined ? 'needs' : 'cannot be used with'} a level file.`,
    );
}

/** `insteadOfTitle` runs before the screen is taken over, so that its mistakes are printed like any others. */
export async function playGame(
  info: GameInfo,
  options: GameOptions,
  insteadOfTitle?: (settings: Settings) => OpenOptions['instead'],
): Promise<void> {
  const { settings, timer } = openStudyData();
  const instead = insteadOfTitle?.(settings.read());
  const { createGame } = await info.loadGame();
  const data = { records: new Records(settings, options.player), timer: gameTimer(timer) };
  runStage(options, settings, (stage) =>
    openGame(stage, info, createGame, data, { ...options, instead, resume: options.break }),
  );
}

export async function runGame(info: GameInfo, file: string | undefined, options: GameOptions): Promise<void> {
  refuseStrayFlags(info, file, options);
  if (file === undefined) return playGame(info, options);
  const { readFile } = await info.file!.load();
  return playGame(info, options, (settings) => readFile(file, options, settings));
}
