import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { GameData } from '../../../../src/arcade/stores/game-data.js';
import { KeyBindings } from '../../../../src/games/hop/controls/bindings.js';
import { createGame } from '../../../../src/games/hop/game.js';
import { info } from '../../../../src/games/hop/info.js';
import { Progress } from '../../../../src/games/hop/progress.js';
import { readLevel } from '../../../../src/games/hop/rules/levels/read.js';
import { hopRules } from '../../../../src/games/hop/rules/rules.js';
import type { KeyEvent } from '../../../../src/terminal/events.js';
import { home } from '../../../support/command.js';
import { seatAt } from '../../../support/offline-game.js';
import { testStorage } from '../../../support/storage.js';

type Window = Parameters<typeof seatAt>[2];

const files = { store: (format) => new GameData(testStorage()).open(format) };
export const storedProgress = () => new Progress(files);
export const storedKeys = () => new KeyBindings(files);

/** A row of things on level ground. */
export const flat = (row: string) => `${row}\n${'#'.repeat(row.length + 2)}\n`;

export function writeLevel(name: string, text: string) {
  const path = join(home(), name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  return path;
}

/** An offline seat at Hop, which counts time in ticks and draws after each key. */
export function sitDown(window?: Window) {
  const seat = seatAt(info, createGame, window);
  return {
    ...seat,
    playLevel: (mode: string) => seat.host.play({ mode, seed: '' }),
    wait(ticks: number) {
      for (let tick = 0; tick < ticks; tick++) seat.skip(1000 / 60);
      seat.wait(0);
    },
    press(key: string, details?: Partial<KeyEvent>) {
      seat.send(key, details);
      seat.wait(0);
    },
  };
}

/** Starts a level, and lets the hero settle. */
export function playText(text: string, window?: Window) {
  const seat = sitDown(window);
  const level = readLevel(text).level!;
  seat.host.play({ mode: 'test', seed: '' }, { unrecorded: true, rules: hopRules(level) });
  const run = seat.host.round!.view;
  seat.wait(0);
  seat.wait(3);
  return { ...seat, run, world: run.world, hero: run.world.hero };
}
