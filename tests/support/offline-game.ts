import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { GameTable } from '../../src/arcade/game-table.js';
import { TitleScene } from '../../src/arcade/title-scene.js';
import { keyEvent } from '../../src/terminal/events.js';
import { home } from './command.js';
import { Emulator } from './emulator.js';
import { offlineStage } from './stage.js';

/** A game on a stage in this process, on a clock that moves only when it is told to. */
export async function offlineGame(info, options = {}) {
  const { stage, display, heard } = offlineStage(options);
  const { game } = await info.loadGame();
  let round;
  const resume = (...args) => (round = game.resume(...args));
  const table = new GameTable(stage, info, { ...game, resume });
  let now = 0;
  // Something must be left on the stage when a round is closed.
  stage.push(new TitleScene(table, {}));
  return {
    stage,
    display,
    heard,
    /** Puts a state on the stage as if it had been saved, and returns the round. */
    resume(state, seed = 'test') {
      const setup = { mode: state.mode, seed };
      table.play(setup, { create: () => resume(state, game.rulesVersion, setup, table) });
      stage.frame(now);
      return round;
    },
    /** Leaves the round, which saves it to its file, and continues from that file. */
    reopen() {
      stage.popTo(1);
      if (!table.resume()) throw new Error('Nothing was saved.');
      stage.frame(now);
      return round;
    },
    wait(ms) {
      stage.frame((now += ms));
    },
    press(...keys) {
      for (const key of keys) stage.handle(keyEvent(key), now);
    },
    key(key, action) {
      stage.handle(keyEvent(key, { action }), now);
    },
    mouse(action, { col, row }) {
      stage.handle({ type: 'mouse', action, col, row }, now);
    },
    async screen() {
      const screen = new Emulator(display.cols, display.rows);
      display.forget();
      stage.frame(now);
      await screen.feed(display.bytes);
      return screen;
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
