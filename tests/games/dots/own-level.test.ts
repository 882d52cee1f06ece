import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { info } from '../../../src/games/dots/info.js';
import { actionsFor } from '../../../src/games/dots/rules/play.js';
import { searcher } from '../../../src/games/dots/rules/journey/strategies.js';
import { home, teabreak } from '../../support/command.js';
import { offlineGame } from '../../support/offline-game.js';
import { playOut } from './players.js';

function writePond(goal: string) {
  const file = join(home(), 'a-file.txt');
  writeFileSync(
    file,
    `; game: dots\n; name: Pond\n; moves: 40\n; goal: ${goal}\nr r . .\n. . . .\n. . . .\n`,
  );
  return file;
}

test('scores of a level that was rewritten are kept apart, under its name', async () => {
  const game = await offlineGame(info);
  game.host.play({ mode: writePond('2 red'), seed: 'a' });
  playOut(game, searcher);
  expect((await teabreak(['scores'])).stdout).toContain('Dots: Pond\n');
  writePond('12 red');
  expect((await teabreak(['scores'])).stdout).toContain('Dots: Pond, before it changed\n');
});

test("the title continues a level of one's own by its name", async () => {
  const game = await offlineGame(info);
  game.host.play({ mode: writePond('12 red'), seed: 'a' });
  for (const action of actionsFor([0, 1])) game.host.round!.act(action);
  game.host.leaveRound();
  game.wait(0);
  expect(game.text()).toContain('Continue Pond');
});
