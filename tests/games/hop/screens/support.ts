import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { GameTable } from '../../../../src/arcade/game-table.js';
import { game } from '../../../../src/games/hop/game.js';
import { info } from '../../../../src/games/hop/info.js';
import { LevelRound } from '../../../../src/games/hop/play/level-round.js';
import { readLevel } from '../../../../src/games/hop/rules/levels/read.js';
import { createWorld } from '../../../../src/games/hop/rules/world.js';
import { characterOf } from '../../../../src/terminal/cells.js';
import { type KeyEvent, keyEvent } from '../../../../src/terminal/events.js';
import { home } from '../../../support/command.js';
import { offlineStage } from '../../../support/stage.js';

type Window = Parameters<typeof offlineStage>[0];

/** A row of things on level ground. */
export const flat = (row: string) => `${row}\n${'#'.repeat(row.length + 2)}\n`;

export function writeLevel(name: string, text: string) {
  const path = join(home(), name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  return path;
}

/** Hop on an offline stage, with a clock that moves only when told to. */
export function sitDown(window?: Window) {
  const { stage, display, heard } = offlineStage(window);
  let now = 0;
  const wait = (ticks: number) => {
    for (let tick = 0; tick < ticks; tick++) stage.top?.update?.((now += 1000 / 60));
    stage.frame(now);
  };
  return {
    stage,
    display,
    heard,
    wait,
    table: new GameTable(stage, info, game),
    press(key: string, details?: Partial<KeyEvent>) {
      stage.handle(keyEvent(key, details), now);
      stage.frame(now);
    },
    text() {
      const { cols, rows, glyph } = display.cells!;
      const line = (row: number) =>
        [...glyph.subarray(row * cols, (row + 1) * cols)].map(characterOf).join('');
      return Array.from({ length: rows }, (_, row) => line(row)).join('\n');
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
