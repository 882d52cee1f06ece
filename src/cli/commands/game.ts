import type { GameInfo } from '../../arcade/game.js';
import { openGame, type OpenOptions } from '../../arcade/open-game.js';
import { Records } from '../../arcade/stores/records.js';
import { UsageFailure } from '../../core/failure.js';
import { gameTimer } from '../../study/timer/game-timer.js';
import { runStage } from '../../ui/run-stage.js';
import type { ScreenOptions } from '../define.js';
import { openStudyData } from '../study-data.js';

type GameOptions = ScreenOptions & OpenOptions & { break?: boolean };

function refuseStrayFlags(info: GameInfo, file: string | undefined, options: GameOptions): void {
  const needingFile = info.file?.options.map(({ flags }) => /\w+/.exec(flags)![0]) ?? [];
  const stray = (file === undefined ? needingFile : ['daily', 'seed']).find((name) => name in options);
  if (stray)
    throw new UsageFailure(
      `--${stray} ${file === undefined ? 'needs' : 'cannot be used with'} a level file.`,
    );
}

export async function runGame(info: GameInfo, file: string | undefined, options: GameOptions): Promise<void> {
  refuseStrayFlags(info, file, options);
  const { settings, timer } = openStudyData();
  const instead =
    file === undefined ? undefined : (await info.file!.load()).readFile(file, options, settings.read());
  const { createGame } = await info.loadGame();
  const data = { records: new Records(), timer: gameTimer(timer) };
  runStage(options, settings, (stage) =>
    openGame(stage, info, createGame, data, { ...options, instead, resume: options.break }),
  );
}
