import type { GameInfo } from '../arcade/game.js';
import type { OpenOptions } from '../arcade/open-game.js';
import type { Records } from '../arcade/stores/records.js';
import { GAMES } from '../games/list.js';
import type { BreakGames } from '../study/break-games.js';
import type { Stage } from '../ui/stage.js';
import { openStudyData } from './study-data.js';

/** Loads a game and puts it above the current scene, unless that scene has gone in the meantime. */
export async function openInPlace(
  stage: Stage,
  records: Records,
  info: GameInfo,
  options: OpenOptions,
): Promise<void> {
  const { top } = stage;
  const [{ createGame }, { openGame }, { gameTimer }] = await Promise.all([
    info.loadGame(),
    import('../arcade/open-game.js'),
    import('../study/timer/game-timer.js'),
  ]);
  if (stage.top === top)
    openGame(
      stage,
      info,
      createGame,
      { records, timer: gameTimer(openStudyData(stage.preferences.file).timer) },
      options,
    );
}

/** The games as the study screen sees them. */
export function breakGames(stage: Stage, records: Records): BreakGames {
  return {
    list: GAMES,
    lastPlayed: () => GAMES.find(({ id }) => id === records.played.lastGame())?.id,
    open: (id) =>
      openInPlace(
        stage,
        records,
        GAMES.find((game) => game.id === id)!,
        { resume: true },
      ),
  };
}
