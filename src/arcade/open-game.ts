import { GameHost } from './game-host.js';
import type { GameModule } from './game.js';
import type { Lobby } from './lobby.js';
import type { StudyTimer } from './study-timer.js';

/** Makes the lobby's game ready to play. */
export function openGame(lobby: Lobby, createGame: GameModule['createGame'], timer: StudyTimer): GameHost {
  const { root, info, gameData, options } = lobby;
  const host = new GameHost(root, info, createGame, gameData, options.seed);
  lobby.host = host;
  lobby.drawCover = host.game.drawCover;
  options.instead?.(host);
  const save = options.resume && !options.instead ? host.saves.latest() : undefined;
  if (save && host.resume(save)) root.stage.interrupt();
  root.follow(timer);
  return host;
}
