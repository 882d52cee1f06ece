import { localDate } from '../core/local-date.js';
import type { Stage } from '../ui/stage.js';
import type { GameHost } from './game-host.js';
import type { Game, GameInfo } from './game.js';
import { GameScene } from './scenes/game-scene.js';
import { TitleScene, type TitleOptions } from './scenes/title-scene.js';
import type { Records } from './stores/records.js';
import type { Saves } from './stores/saves.js';

export interface OpenOptions extends TitleOptions {
  /** Every new round is then the same game. */
  seed?: string;
  /** For a break: goes straight to the latest save, if there is one. */
  resume?: boolean;
  /** Plays something in place of the title screen, as for a level file. */
  instead?(host: GameHost): void;
}

/** Puts a game's title screen on the stage. It needs none of the game's code, which `openGame` brings. */
export class Lobby {
  readonly root: GameScene;
  host?: GameHost;
  drawCover?: Game['drawCover'];

  constructor(
    readonly stage: Stage,
    readonly info: GameInfo,
    readonly records: Records,
    readonly options: OpenOptions = {},
  ) {
    records.followSetting();
    const showTitle = (): void => stage.push(new TitleScene(this));
    this.root = new GameScene(stage, () => this.saves.latest() !== undefined, showTitle);
    stage.push(this.root);
    if (!options.instead) showTitle();
  }

  get saves(): Saves {
    return this.records.saves(this.info.id);
  }

  get today(): string {
    return localDate(this.stage.clock.now());
  }
}
