import type { Stage } from '../ui/stage.js';
import type { GameInfo } from './game.js';
import type { Lobby, OpenOptions } from './lobby.js';
import { GameScene } from './scenes/game-scene.js';
import { TitleScene } from './scenes/title-scene.js';
import type { GameData } from './stores/game-data.js';

/** Puts a game's title screen on the stage. When it is left, the stage is as it was. */
export function openLobby(stage: Stage, info: GameInfo, gameData: GameData, options: OpenOptions): Lobby {
  gameData.followSetting();
  const showTitle = (): void => stage.push(new TitleScene(lobby));
  const root = new GameScene(stage, () => gameData.saves(info.id).latest() !== undefined, showTitle);
  const lobby: Lobby = { root, info, gameData, options };
  stage.push(root);
  if (!options.instead) showTitle();
  return lobby;
}

/** Loads what is shown beside the title's menu. Someone who asked for a certain game gets no opening. */
export async function loadPicture(lobby: Lobby): Promise<void> {
  const { root, info, gameData, options } = lobby;
  const isAsked = options.daily || options.mode || options.instead || options.seed !== undefined;
  if (!isAsked && gameData.played.lastMode(info.id) === undefined)
    lobby.opening = await info.loadOpening?.(root.stage);
  lobby.drawCover ??= (await info.loadCover?.())?.drawCover;
  root.stage.refresh();
}
