import { GameData } from '../../arcade/stores/game-data.js';
import { openStudy } from '../../study/index.js';
import { durationArgument } from '../../study/timer/duration-argument.js';
import { breakGames } from '../break-games.js';
import type { Context } from '../context.js';
import type { PlayerOptions } from '../define.js';
import { openScreen } from '../screen.js';
import { openStudyData } from '../study-data.js';

export function study(context: Context, duration: string | undefined, options: PlayerOptions): void {
  const durationMs = duration === undefined ? undefined : durationArgument(duration);
  openScreen(context, options, (stage) => {
    const games = breakGames(context, stage, new GameData(context.storage, options.player));
    openStudy(stage, openStudyData(context), games, durationMs);
  });
}
