import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { openGame } from '../../src/arcade/open-game.js';
import { GameData } from '../../src/arcade/stores/game-data.js';
import { CATALOGUE } from '../../src/cli/catalogue.js';
import { home } from './command.js';
import { offlineSeat } from './offline-seat.js';
import { testStorage } from './storage.js';

const IDLE_TIMER = { status: () => ({ state: 'idle', phase: null, remainingMs: 0 }), sync() {} };

/** An offline seat at a game's title screen. `open` is what the command line would ask for. */
export function seatAt(info, createGame, { open = {}, timer = IDLE_TIMER, ...window } = {}) {
  const seat = offlineSeat(window);
  const gameData = new GameData(testStorage());
  const host = openGame(seat.stage, info, createGame, gameData, timer, CATALOGUE, open);
  return {
    ...seat,
    host,
    gameData,
    /** Plays a round from this state, and returns the round. */
    startFrom(state, seed = 'test') {
      host.play({ mode: state.mode, seed, snapshot: { time: 0, state } });
      seat.wait(0);
      return host.round!;
    },
    /** Leaves the round, which saves it to its file, and continues from that file. */
    reopen() {
      host.leaveRound();
      if (!host.resume(new GameData(testStorage()).saves(info.id).latest()!))
        throw new Error('It was not continued.');
      seat.wait(0);
      return host.round!;
    },
  };
}

export async function offlineGame(info, options = {}) {
  return seatAt(info, (await info.loadGame()).createGame, options);
}

/** `scores` is the sample of format 1, and `save-dots-2` that of format 2. */
export function installSamples(...names) {
  for (const [, name, version = '-1'] of names.map((name) => /^(.*?)(-\d+)?$/.exec(name)!))
    copyFileSync(
      new URL(`../formats/samples/${name}${version}.json`, import.meta.url),
      join(home(), `${name}.json`),
    );
}

/** Continues a game from the samples of these stored files. */
export async function continueFromSamples(info, ...names) {
  installSamples(...names);
  const game = await offlineGame(info);
  game.press('c');
  return game;
}
