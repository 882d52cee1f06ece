import type { Stage } from '../ui/stage.js';
import { BreakWatch } from './break-watch.js';
import type { Game, GameInfo, Table } from './game.js';
import { GameTable } from './game-table.js';
import { readSave } from './saves.js';
import type { StudyTimer } from './study-timer.js';
import { TitleScene, type TitleOptions } from './title-scene.js';

export interface OpenOptions extends TitleOptions {
  seed?: string;
  /** For a break: goes straight to the saved round, if there is one. */
  resume?: boolean;
  /** Pushes the first scene in place of the title screen, as for a level file. */
  instead?(table: Table): void;
}

/** Puts a game on the stage. When it is left, the stage is as it was. */
export function openGame(
  stage: Stage,
  info: GameInfo,
  game: Game,
  timer: StudyTimer,
  options: OpenOptions = {},
): void {
  const { depth } = stage;
  const table = new GameTable(stage, info, game, options.seed);
  if (options.instead) options.instead(table);
  else {
    stage.push(new TitleScene(table, options));
    if (options.resume && table.resume()) stage.interrupt();
  }
  const watch = new BreakWatch(stage, timer, {
    hasSave: () => readSave(info.id) !== undefined,
    leave: () => stage.popTo(depth),
  });
  stage.onReturnTo(depth, () => {
    watch.stop();
    stage.sound.playMusic([]);
  });
  watch.offerToPause();
}
