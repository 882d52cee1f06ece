import type { Stage } from '../ui/stage.js';
import { GameHost } from './game-host.js';
import type { Game, GameContext, GameInfo } from './game.js';
import { GameScene } from './scenes/game-scene.js';
import { TitleScene, type TitleOptions } from './scenes/title-scene.js';
import type { Records } from './stores/records.js';
import type { StudyTimer } from './study-timer.js';

export interface OpenOptions extends TitleOptions {
  seed?: string;
  /** For a break: goes straight to the latest save, if there is one. */
  resume?: boolean;
  /** Plays something in place of the title screen, as for a level file. */
  instead?(host: GameHost): void;
}

/** Puts a game on the stage. When it is left, the stage is as it was. */
export function openGame(
  stage: Stage,
  info: GameInfo,
  createGame: (context: GameContext) => Game,
  { records, timer }: { records: Records; timer: StudyTimer },
  options: OpenOptions = {},
): GameHost {
  records.followSetting();
  const showTitle = (): void => stage.push(new TitleScene(host, options));
  const root = new GameScene(stage, timer, () => host.saves.latest() !== undefined, showTitle);
  const host: GameHost = new GameHost(root, info, createGame, records, options.seed);
  stage.push(root);
  if (options.instead) options.instead(host);
  else showTitle();
  const save = options.resume && !options.instead ? host.saves.latest() : undefined;
  if (save && host.resume(save)) stage.interrupt();
  root.offerToPause();
  return host;
}
