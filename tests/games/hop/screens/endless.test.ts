import { expect, test } from 'vitest';
import { GameData } from '../../../../src/arcade/stores/game-data.js';
import { teabreakJson } from '../../../support/command.js';
import { launch } from '../../../support/launch.js';
import { testStorage } from '../../../support/storage.js';
import { startRun } from '../rules/endless-support.js';

test('an endless run goes on from a flag, outlasts a break, and leaves a score and a code', async () => {
  const { match, setup, run, reachFlag } = startRun('mint');
  reachFlag();
  new GameData(testStorage()).saves('hop').write({ ...match.recording(setup), hasBegun: true });
  const score = run.world.score;

  const before = launch(['hop', '--mute']);
  await before.waitFor('Campaign');
  await before.clickOn('Continue Endless');
  await before.waitFor('Stretch 2');
  before.press('q', 'y');
  await before.waitFor('Continue Endless');
  before.press('q');
  await before.exited;

  const after = launch(['hop', '--mode', 'endless', '--mute']);
  await after.clickOn('Continue Endless');
  await after.waitFor('Stretch 2');
  expect(after.text()).toContain(`score ${score}`);
  after.press('escape');
  await after.clickOn('End the run');
  await after.waitFor('You reached stretch 2');
  const [entry] = await teabreakJson('scores');
  expect(entry).toMatchObject({ game: 'hop', mode: 'endless', seed: 'mint', score });
  expect(await teabreakJson('replay', entry.replay, '--check')).toMatchObject({ mode: 'endless', score });
});
