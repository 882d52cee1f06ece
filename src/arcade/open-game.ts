import { GameHost } from './game-host.js';
import type { GameModule } from './game.js';
import type { Lobby } from './lobby.js';
import type { StudyTimer } from './study-timer.js';

/** Makes the lobby's game ready to play. When it is left, the stage is as it was. */
export function openGame(lobby: Lobby, createGame: GameModule['createGame'], timer: StudyTimer): GameHost {
  const { stage, root, options } = lobby;
  const host = new GameHost(lobby, createGame);
  lobby.host = host;
  lobby.drawCover = host.game.drawCover;
  if (options.daily || options.mode || options.seed !== undefined) host.game.opening?.skip();
  options.instead?.(host);
  const save = options.resume && !options.instead ? lobby.saves.latest() : undefined;
  if (save && host.resume(save)) stage.interrupt();
  root.follow(timer);
  return host;
}
