import type { Stage } from '../ui/stage.js';
import { GameHost, type Catalogue, type OpenOptions } from './game-host.js';
import type { GameInfo, GameModule, Opening } from './game.js';
import { GameRootScene } from './scenes/game-root-scene.js';
import { PictureTitleScene } from './scenes/picture-title-scene.js';
import { TitleScene } from './scenes/title-scene.js';
import type { GameData } from './stores/game-data.js';
import type { StudyTimer } from './study-timer.js';

/** Puts a game on the stage, at its title screen unless the options say otherwise. */
export function openGame(
  stage: Stage,
  info: GameInfo,
  createGame: GameModule['createGame'],
  gameData: GameData,
  timer: StudyTimer,
  catalogue: Catalogue,
  options: OpenOptions,
): GameHost {
  gameData.followSetting();
  stage.preferences.follow(gameData);
  const hasSave = (): boolean => host.saves.latest() !== undefined;
  const showTitle = (opening?: Opening): void => {
    const mode = info.modes.find(({ id }) => id === options.mode);
    const isScored = mode ? !mode.isUnscored : options.daily || options.seed !== undefined;
    stage.push(
      host.game.pictureMenu && !isScored ? new PictureTitleScene(host, opening) : new TitleScene(host),
    );
  };
  const root = new GameRootScene(stage, hasSave, showTitle);
  const host: GameHost = new GameHost(root, info, createGame, gameData, catalogue, options);
  stage.push(root);
  if (options.insteadOfTitle) options.insteadOfTitle(host);
  else {
    // Someone who asked for a certain game wants to play it, and gets no opening.
    const isAsked = options.daily || options.mode || options.versus || options.seed !== undefined;
    const opening = isAsked || host.lastMode() !== undefined ? undefined : host.game.pictureMenu?.opening();
    showTitle(opening);
    if (options.versus) host.openVersus(gameData.players.admit(options.versus));
    const save = options.resume ? host.saves.latest() : undefined;
    if (save && host.resume(save)) stage.interrupt();
  }
  root.follow(timer);
  return host;
}
