import { mkdirSync, writeFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { dirname, join } from 'node:path';
import type { Match } from '../../../../src/arcade/rules/match.js';
import { GameData } from '../../../../src/arcade/stores/game-data.js';
import { KeyBindings } from '../../../../src/games/hop/controls/bindings.js';
import { createGame } from '../../../../src/games/hop/game.js';
import { info } from '../../../../src/games/hop/info.js';
import { HopProgress } from '../../../../src/games/hop/progress.js';
import { readLevel } from '../../../../src/games/hop/rules/levels/read.js';
import { hopRules, type HopState } from '../../../../src/games/hop/rules/rules.js';
import type { Route } from '../../../../src/games/hop/rules/state.js';
import type { KeyEvent } from '../../../../src/terminal/events.js';
import { openApp } from '../../../support/app.js';
import { home } from '../../../support/command.js';
import { seatAt } from '../../../support/offline-game.js';
import { testStorage } from '../../../support/storage.js';

type Window = Parameters<typeof seatAt>[2];

const files = { store: (format) => new GameData(testStorage()).open(format) };
export const storedProgress = () => new HopProgress(files);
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

/** Lets a search that runs between frames finish. A test's clock stands still, so its first slice never ends early. */
export const searched = () => setImmediate();

/** Runs a command line that opens a screen of Hop. `pass` lets time go by, and draws only at its end. */
export async function openHop(args: string[], options?: Parameters<typeof openApp>[1]) {
  const app = await openApp([...args, '--mute'], options);
  return {
    ...app,
    pass(ms: number) {
      for (let left = ms; left > 0; left -= 20) app.skip(20);
      app.wait(0);
    },
    /** Presses each key on a fresh frame. A single character is typed. */
    keys(...keys: string[]) {
      for (const key of keys) {
        if (key.length === 1) app.type(key);
        else app.press(key);
        app.wait(0);
      }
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

/** Plays a stored route from now on, with no frames, until it ends or its level is won. */
export function followRoute(match: Match<HopState>, { route, ticks }: { route: Route; ticks: number }) {
  const [start, presses] = [match.time, new Map(route)];
  for (let tick = 0; tick < ticks && match.state.world.status !== 'won'; tick++) {
    if (presses.has(tick)) match.act(presses.get(tick));
    match.advance(start + tick + 1);
  }
}
