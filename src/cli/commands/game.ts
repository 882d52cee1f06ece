import type { GameInfo } from '../../arcade/game.js';
import { openGame, type OpenOptions } from '../../arcade/open-game.js';
import { SettingsFile } from '../../storage/settings.js';
import { gameTimer } from '../../study/timer/game-timer.js';
import { runStage } from '../../ui/run-stage.js';
import type { ScreenOptions } from '../define.js';
import { openStudyData } from '../study-data.js';

export interface GameOptions extends ScreenOptions, OpenOptions {
  break?: boolean;
}

export async function runGame(info: GameInfo, options: GameOptions): Promise<void> {
  const { game } = await info.loadGame();
  const settings = new SettingsFile();
  runStage(options, settings, (stage) =>
    openGame(stage, info, game, gameTimer(openStudyData(settings).timer), {
      ...options,
      resume: options.break,
    }),
  );
}
