import { readFileSync } from 'node:fs';
import { GameTable } from '../../../src/arcade/game-table.js';
import { loadCampaignLevel } from '../../../src/games/hop/campaign.js';
import { game } from '../../../src/games/hop/game.js';
import { info } from '../../../src/games/hop/info.js';
import { LevelRound } from '../../../src/games/hop/play/level-round.js';
import type { Script } from '../../../src/games/hop/play/run.js';
import type { Level } from '../../../src/games/hop/rules/level.js';
import { createWorld } from '../../../src/games/hop/rules/world.js';
import { offlineStage } from '../../support/stage.js';

type Window = Parameters<typeof offlineStage>[0];

export function winningRoute(id: string): Script {
  return JSON.parse(readFileSync(new URL(`../../games/hop/routes/${id}.json`, import.meta.url), 'utf8'));
}

/** Plays a route on an offline stage. `frame()` is one whole frame; `skipUntil` runs on without drawing. */
export function playRoute(level: Level, script: Script, window: Window) {
  const { stage, display } = offlineStage(window);
  const round = new LevelRound(level, createWorld(level), stage, { title: level.name, script });
  new GameTable(stage, info, game).play({ mode: '', seed: '' }, { unrecorded: true, create: () => round });
  const { run } = round;
  let ticks = 0;
  const nextTime = () => (++ticks * 1000) / 60;
  stage.frame(0);
  return {
    display,
    run,
    frame: () => stage.frame(nextTime()),
    skipUntil(isThere: () => unknown) {
      while (!isThere() && !run.isOver) stage.top!.update!(nextTime());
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
