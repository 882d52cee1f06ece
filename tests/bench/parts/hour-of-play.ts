// Plays the campaign round and round on one stage, and prints its memory after five minutes and an hour.
import { GameTable } from '../../../src/arcade/game-table.js';
import { CAMPAIGN, loadCampaignLevel } from '../../../src/games/hop/campaign.js';
import { game } from '../../../src/games/hop/game.js';
import { info } from '../../../src/games/hop/info.js';
import { LevelRound } from '../../../src/games/hop/play/level-round.js';
import { createWorld } from '../../../src/games/hop/rules/world.js';
import { offlineStage } from '../../support/stage.js';
import { winningRoute } from './hop-frames.js';

const { stage, heard } = offlineStage();
const table = new GameTable(stage, info, game);
let [frame, played] = [0, 0];
let round: LevelRound | undefined;

function memoryAt(minutes: number) {
  for (; frame < minutes * 3600; frame++) {
    if (!round || round.outcome()) {
      const id = CAMPAIGN[played++ % CAMPAIGN.length];
      const level = loadCampaignLevel(id);
      const next = (round = new LevelRound(level, createWorld(level), stage, {
        title: level.name,
        script: winningRoute(id),
      }));
      table.play({ mode: id, seed: '' }, { unrecorded: true, create: () => next });
    }
    stage.frame((frame * 1000) / 60);
    heard.length = 0;
  }
  return process.memoryUsage().rss / 1e6;
}

console.log(JSON.stringify([memoryAt(5), memoryAt(60), played]));
