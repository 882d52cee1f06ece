import { expect, test } from 'vitest';
import { GameData } from '../../../../src/arcade/stores/game-data.js';
import { teabreakJson } from '../../../support/command.js';

import { testStorage } from '../../../support/storage.js';
import { startRun } from '../rules/endless-support.js';
import { openHop, searched } from './support.js';

test('an endless run goes on from a flag, outlasts a break, and leaves a score and a code', async () => {
  const { match, setup, run, reachFlag } = startRun('mint');
  reachFlag();
  new GameData(testStorage()).saves('hop').write({ ...match.recording(setup), hasBegun: true });
  const score = run.world.score;

  const before = await openHop(['hop']);
  expect(before.text()).toContain('Campaign');
  before.clickOn('Continue Endless');
  before.pass(20);
  await searched();
  before.pass(1500);
  expect(before.text()).toContain('Stretch 2');
  before.keys('q', 'y');
  expect(before.text()).toContain('Continue Endless');
  before.keys('q');
  expect(before.isClosed()).toBe(true);

  const after = await openHop(['hop', '--mode', 'endless']);
  after.clickOn('Continue Endless');
  expect(after.text()).toContain('Stretch 2');
  expect(after.text()).toContain(`score ${score}`);
  after.keys('escape');
  after.clickOn('End the run');
  after.pass(1500);
  expect(after.text()).toContain('You reached stretch 2');
  const [entry] = await teabreakJson('scores');
  expect(entry).toMatchObject({ game: 'hop', mode: 'endless', seed: 'mint', score });
  expect(await teabreakJson('replay', entry.replay, '--check')).toMatchObject({ mode: 'endless', score });
});
