import type { GameInfo } from '../arcade/game.js';
import type { OpenOptions } from '../arcade/lobby.js';
import type { GameData } from '../arcade/stores/game-data.js';
import { GAMES } from '../games/list.js';
import type { BreakGames } from '../study/break-games.js';
import type { Stage } from '../ui/stage.js';
import type { Context } from './context.js';

/** Loads a game and puts it above the current scene, unless that scene has gone in the meantime. */
export async function openInPlace(
  context: Context,
  stage: Stage,
  gameData: GameData,
  info: GameInfo,
  options: OpenOptions,
): Promise<void> {
  const { top } = stage;
  const [{ loadPicture, openLobby }, { loadGame }] = await Promise.all([
    import('../arcade/open-lobby.js'),
    import('./load-game.js'),
  ]);
  const open = await loadGame(context, info);
  if (stage.top !== top) return;
  const lobby = openLobby(stage, info, gameData, options);
  open(lobby);
  await loadPicture(lobby);
}

/** The games as the study screen sees them. */
export function breakGames(context: Context, stage: Stage, gameData: GameData): BreakGames {
  return {
    list: GAMES,
    lastPlayed: () => GAMES.find(({ id }) => id === gameData.played.lastGame())?.id,
    open: (id) =>
      openInPlace(
        context,
        stage,
        gameData,
        GAMES.find((game) => game.id === id)!,
        { resume: true },
      ),
  };
}
