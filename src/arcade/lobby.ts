import type { GameHost } from './game-host.js';
import type { Game, GameInfo, Opening } from './game.js';
import type { GameScene } from './scenes/game-scene.js';
import type { GameData } from './stores/game-data.js';

export interface OpenOptions {
  mode?: string;
  /** Start plays today's daily game. */
  daily?: boolean;
  /** Every new round is then the same game. */
  seed?: string;
  /** For a break: goes straight to the latest save, if there is one. */
  resume?: boolean;
  /** Plays something in place of the title screen, as for a level file. */
  instead?(host: GameHost): void;
}

/** What a title screen has of its game. It needs none of the game's code, which `openGame` brings later. */
export interface Lobby {
  readonly root: GameScene;
  readonly info: GameInfo;
  readonly gameData: GameData;
  readonly options: OpenOptions;
  host?: GameHost;
  drawCover?: Game['drawCover'];
  opening?: Opening;
}
