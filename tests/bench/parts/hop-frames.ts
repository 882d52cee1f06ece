import { readFileSync } from 'node:fs';
import { loadCampaignLevel } from '../../../src/games/hop/campaign.js';
import { createGame } from '../../../src/games/hop/game.js';
import { info } from '../../../src/games/hop/info.js';
import type { Level } from '../../../src/games/hop/rules/level.js';
import { hopRules } from '../../../src/games/hop/rules/rules.js';
import { seatAt } from '../../support/offline-game.js';

type Window = Parameters<typeof seatAt>[2];

export function winningRoute(id: string) {
  const { route, ticks } = JSON.parse(
    readFileSync(new URL(`../../games/hop/routes/${id}.json`, import.meta.url), 'utf8'),
  );
  return { log: route, time: ticks };
}

/** Plays a route on an offline stage. `frame()` is one whole frame; `skipUntil` runs on without drawing. */
export function playRoute(level: Level, script, window: Window) {
  const { host, display, wait, skip } = seatAt(info, createGame, window);
  host.play({ mode: '', seed: '' }, { rules: hopRules(level), script });
  const { view, match } = host.round!;
  wait(0);
  return {
    display,
    run: view,
    isOver: () => match.isOver,
    frame: () => wait(1000 / 60),
    skipUntil(isThere: () => unknown) {
      while (!isThere() && !match.isOver) skip(1000 / 60);
    },
  };
}

/**
 * The same frames of real play every time: ten seconds of the first level, or of the last boss.
 * Each `next()` does the rules, painting and presenting of one frame. What it yields is reused by the next.
 */
export function hopFrames(scene: 'scrolling' | 'boss', window: Window, count = 600) {
  const id = scene === 'boss' ? '3-4' : '1-1';
  const { display, run, frame, skipUntil } = playRoute(loadCampaignLevel(id), winningRoute(id), window);
  skipUntil(() => (scene === 'boss' ? run.world.boss?.turn : run.world.hero.x > 20));
  return (function* () {
    for (let i = 0; i < count; i++) {
      frame();
      yield { cells: display.cells!, bytes: display.bytes };
    }
  })();
}
