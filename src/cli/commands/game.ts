import type { GameInfo } from '../../arcade/game.js';
import { openGame, type OpenOptions } from '../../arcade/open-game.js';
import { sharedTimer } from '../../study/timer/shared-timer.js';
import { runStage } from '../../ui/run-stage.js';
import type { ScreenOptions } from '../define.js';

export interface GameOptions extends ScreenOptions, OpenOptions {
  break?: boolean;
}

export async function runGame(info: GameInfo, options: GameOptions): Promise<void> {
  const { game } = await info.loadGame();
  runStage(options, (stage) =>
    openGame(stage, info, game, sharedTimer, { ...options, resume: options.break }),
  );
}
