import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { GameTable } from '../../src/arcade/game-table.js';
import { TitleScene } from '../../src/arcade/title-scene.js';
import { home } from './command.js';
import { offlineSeat } from './offline-seat.js';

/** An offline seat at a game. */
export async function offlineGame(info, options = {}) {
  const seat = offlineSeat(options);
  const { stage } = seat;
  const { game } = await info.loadGame();
  let round;
  const resume = (...args) => (round = game.resume(...args));
  const table = new GameTable(stage, info, { ...game, resume });
  // Something must be left on the stage when a round is closed.
  stage.push(new TitleScene(table, {}));
  return {
    ...seat,
    /** Puts a state on the stage as if it had been saved, and returns the round. */
    resume(state, seed = 'test') {
      const setup = { mode: state.mode, seed };
      table.play(setup, { create: () => resume(state, game.rulesVersion, setup, table) });
      seat.wait(0);
      return round;
    },
    /** Leaves the round, which saves it to its file, and continues from that file. */
    reopen() {
      stage.popTo(1);
      if (!table.resume()) throw new Error('Nothing was saved.');
      seat.wait(0);
      return round;
    },
  };
}

/** Continues a game from the format 1 samples of these stored files. */
export async function continueFromSamples(info, ...names) {
  for (const name of names)
    copyFileSync(new URL(`../formats/samples/${name}-1.json`, import.meta.url), join(home(), `${name}.json`));
  const game = await offlineGame(info);
  game.reopen();
  return game;
}
