import type { GameHost } from '../arcade/game-host.js';
import type { GameInfo } from '../arcade/game.js';
import type { Lobby } from '../arcade/lobby.js';
import { openGame } from '../arcade/open-game.js';
import { gameTimer } from '../study/timer/game-timer.js';
import type { Context } from './context.js';
import { openTimerData } from './timer-data.js';

/** Gives the function that opens the game in its lobby, with the study timer in its corner. */
export async function loadGame(context: Context, info: GameInfo): Promise<(lobby: Lobby) => GameHost> {
  const { createGame } = await info.loadGame();
  return (lobby) => openGame(lobby, createGame, gameTimer(openTimerData(context).timer));
}
