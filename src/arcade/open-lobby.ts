import type { Stage } from '../ui/stage.js';
import type { GameInfo } from './game.js';
import type { Lobby, OpenOptions } from './lobby.js';
import { GameScene } from './scenes/game-scene.js';
import { TitleScene } from './scenes/title-scene.js';
import type { Records } from './stores/records.js';

/** Puts a game's title screen on the stage. When it is left, the stage is as it was. */
export function openLobby(stage: Stage, info: GameInfo, records: Records, options: OpenOptions): Lobby {
  records.followSetting();
  const showTitle = (): void => stage.push(new TitleScene(lobby));
  const root = new GameScene(stage, () => records.saves(info.id).latest() !== undefined, showTitle);
  const lobby: Lobby = { root, info, records, options };
  stage.push(root);
  if (!options.instead) showTitle();
  return lobby;
}
