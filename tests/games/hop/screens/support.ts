import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { GameTable } from '../../../../src/arcade/game-table.js';
import { game } from '../../../../src/games/hop/game.js';
import { info } from '../../../../src/games/hop/info.js';
import { LevelRound } from '../../../../src/games/hop/play/level-round.js';
import { readLevel } from '../../../../src/games/hop/rules/levels/read.js';
import { createWorld } from '../../../../src/games/hop/rules/world.js';
import type { KeyEvent } from '../../../../src/terminal/events.js';
import { home } from '../../../support/command.js';
import { offlineSeat } from '../../../support/offline-seat.js';

type Window = Parameters<typeof offlineSeat>[0];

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
  const seat = offlineSeat(window);
  return {
    ...seat,
    table: new GameTable(seat.stage, info, game),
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
  const round = new LevelRound(level, createWorld(level), seat.stage, { title: 'Test' });
  seat.table.play({ mode: 'test', seed: '' }, { unrecorded: true, create: () => round });
  seat.wait(0);
  seat.wait(3);
  return { ...seat, run: round.run, world: round.run.world, hero: round.run.world.hero };
}
