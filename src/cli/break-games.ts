import type { OpenOptions } from '../arcade/game-host.js';
import type { GameInfo } from '../arcade/game.js';
import type { GameData } from '../arcade/stores/game-data.js';
import { GAMES } from '../games/list.js';
import type { BreakGames } from '../study/break-games.js';
import { gameTimer } from '../study/timer/game-timer.js';
import type { Stage } from '../ui/stage.js';
import { CATALOGUE } from './catalogue.js';
import type { Context } from './context.js';
import { openTimerData } from './timer-data.js';

/** Loads a game and puts it above the current scene, unless that scene has gone in the meantime. */
export async function loadAndOpenGame(
  context: Context,
  stage: Stage,
  gameData: GameData,
  info: GameInfo,
  options: OpenOptions,
): Promise<void> {
  const { top } = stage;
  const [{ openGame }, { createGame }] = await Promise.all([
    import('../arcade/open-game.js'),
    info.loadGame(),
  ]);
  if (stage.top !== top) return;
  openGame(stage, info, createGame, gameData, gameTimer(openTimerData(context).timer), CATALOGUE, options);
}

/** The games as the study screen sees them. */
export function breakGames(context: Context, stage: Stage, gameData: GameData): BreakGames {
  const infoOf = (id?: string): GameInfo | undefined => GAMES.find((game) => game.id === id);
  return {
    list: GAMES,
    played: () => [...gameData.played.games(), gameData.played.lastGame() ?? ''],
    lastPlayed: () => infoOf(gameData.played.lastGame())?.id,
    open: (id) => loadAndOpenGame(context, stage, gameData, infoOf(id)!, { resume: true }),
  };
}
