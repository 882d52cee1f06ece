// Plays the campaign round and round on one stage, and prints its memory after five minutes and an hour.
import { CAMPAIGN } from '../../../src/games/hop/campaign.js';
import { createGame } from '../../../src/games/hop/game.js';
import { info } from '../../../src/games/hop/info.js';
import { seatAt } from '../../support/offline-game.js';
import { winningRoute } from './hop-frames.js';

const { host, wait, heard } = seatAt(info, createGame);
let [frame, played] = [0, 0];

function memoryAt(minutes: number) {
  for (; frame < minutes * 3600; frame++) {
    if (!host.round || host.round.view.ending()) {
      const id = CAMPAIGN[played++ % CAMPAIGN.length];
      host.play({ mode: id, seed: '' }, { script: winningRoute(id) });
    }
    wait(1000 / 60);
    heard.length = 0;
  }
  return process.memoryUsage().rss / 1e6;
}

console.log(JSON.stringify([memoryAt(5), memoryAt(60), played]));
