// Records scores until it is killed or has written COUNT, and prints each one once it is saved.
import { writeSync } from 'node:fs';
import { GameData } from '../../src/arcade/stores/game-data.js';
import { withLock } from '../../src/storage/lock.js';
import { testStorage } from '../support/storage.js';

const [name, count, userId] = process.argv.slice(2);
const storage = testStorage();
const { scores } = new GameData(storage);
let hasFailed = false;
storage.notices.showWith((message) => {
  hasFailed = true;
  writeSync(2, `${message}\n`);
});
if (userId) process.setuid!(Number(userId));

for (let turn = 0; turn < Number(count) && !hasFailed; turn++) {
  const player = `${name}-${turn}`;
  const entry = {
    game: 'letters',
    mode: 'capitals',
    score: turn,
    player,
    at: new Date().toISOString(),
    seed: '',
    assisted: false,
  };
  scores.add({ id: 'letters', scoring: 'seconds' }, entry);
  if (!hasFailed) writeSync(1, `${player}\n`);
}
if (process.env.DIE_HOLDING) withLock(process.env.DIE_HOLDING, () => process.kill(process.pid, 'SIGKILL'));
