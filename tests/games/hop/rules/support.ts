import { readFileSync } from 'node:fs';
import { readLevel } from '../../../../src/games/hop/rules/levels/read.js';
import { checkLevel, type CheckOptions } from '../../../../src/games/hop/rules/routes/check.js';
import { finished } from '../../../../src/core/sliced.js';
import type { HopAction, HopEvent, Route } from '../../../../src/games/hop/rules/state.js';
import { step } from '../../../../src/games/hop/rules/step.js';
import { createWorld } from '../../../../src/games/hop/rules/world.js';

export function levelOf(...rows: string[]) {
  const { level, problems } = readLevel(rows.join('\n'));
  if (!level) throw new Error(JSON.stringify(problems));
  return level;
}

export const check = (rows: string[], options?: CheckOptions) =>
  finished(checkLevel(levelOf(...rows), options));

/** A game on a small map, one tick in, so that the hero has found the ground. */
export function play(...rows: string[]) {
  const level = levelOf(...rows);
  const world = createWorld(level);
  const events: HopEvent[] = [];
  const game = {
    level,
    world,
    events,
    get hero() {
      return world.hero;
    },
    press(...actions: HopAction[]) {
      events.push(...step(level, world, actions));
      return game;
    },
    wait(ticks: number) {
      for (let i = 0; i < ticks; i++) game.press();
      return game;
    },
    until(condition: () => unknown) {
      for (let i = 0; !condition(); i++) {
        if (i > 5000) throw new Error(`Never happened: ${condition}`);
        game.press();
      }
      return game;
    },
    count: (type: HopEvent['type']) => events.filter((event) => event.type === type).length,
    untilEvent(type: HopEvent['type']) {
      const before = game.count(type);
      return game.until(() => game.count(type) > before);
    },
    /** How far above its present place the hero gets before falling. */
    rise() {
      const from = world.hero.y;
      let top = from;
      game.until(() => ((top = Math.min(top, world.hero.y)), world.hero.vy > 0));
      return from - top;
    },
  };
  return game.press();
}

/** One row of things on a long floor. */
export const onFloor = (row: string) => play(`${row.padEnd(68)}F`, '#'.repeat(70));

/** The route that `npm run routes` found through a shipped level. */
export const storedRoute = (id: string): { route: Route; ticks: number } =>
  JSON.parse(readFileSync(new URL(`../routes/${id}.json`, import.meta.url), 'utf8'));
