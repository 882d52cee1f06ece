import { expect, test } from 'vitest';
import { Match, replayed } from '../../../../src/arcade/rules/match.js';
import { CAMPAIGN, loadCampaignLevel } from '../../../../src/games/hop/campaign.js';
import { timeTrialRules } from '../../../../src/games/hop/rules/time-trial.js';
import { legsOf, runOf } from '../../../../src/games/hop/runs.js';
import { levelOf, storedRoute } from './support.js';

const SETUP = { mode: 'time/test', seed: '' };
const WALK = levelOf('@    C    F', '#'.repeat(12));
const PIT = levelOf('@         F', '###      ###');

function start(...levels) {
  const rules = timeTrialRules(levels.map((level) => ({ level })));
  return new Match(rules, rules.start(SETUP));
}

test('an ordinary run of any campaign level is a time trial of as many ticks', () => {
  for (const id of CAMPAIGN) {
    const { route, ticks } = storedRoute(id);
    const rules = timeTrialRules([{ level: loadCampaignLevel(id) }]);
    const { state } = replayed(rules, { rulesVersion: 1, setup: SETUP, log: route, time: ticks });
    expect([id, state.world.status, ticks - state.clock < 12]).toEqual([id, 'won', true]);
  }
});

test('a run has a split at each lantern and flag, and its clock stops between levels', () => {
  const [one, two] = [start(WALK), start(WALK, WALK)];
  for (const match of [one, two]) {
    match.act('right');
    match.advance(1000);
  }
  const [lantern, flag] = one.state.splits.map(({ clock }) => clock);
  expect(two.state.splits.map(({ clock }) => clock)).toEqual([lantern, flag, flag + lantern, 2 * flag]);
  expect(two.state.tick).toBeGreaterThan(2 * flag);
  expect(two.rules.outcome(two.state)?.score).toBe(Math.floor((2 * flag) / 6) / 10);
});

test('running out of lives ends a trial of one level with no time, and in a run begins that level again', () => {
  const [one, two] = [start(PIT), start(PIT, WALK)];
  for (const match of [one, two])
    for (let life = 0; life < 3; life++) {
      match.act('right');
      match.advance(match.time + 150);
    }
  expect(one.rules.outcome(one.state)).toEqual({ score: undefined, assisted: false });
  expect(two.state).toMatchObject({ leg: 0, clock: 450, world: { status: 'playing', lives: 3 } });
});

test('going back to the checkpoint cannot take back a flag', () => {
  const match = start(WALK, PIT);
  match.act('right');
  while (match.state.world.status !== 'won') match.advance(match.time + 1);
  match.act('toCheckpoint');
  expect(match.state.world.status).toBe('won');
});

test('the run of the bosses meets each within three seconds, and no run has a secret exit', () => {
  for (const leg of legsOf(runOf('bosses')!)) {
    const rules = timeTrialRules([leg]);
    const { world } = replayed(rules, {
      rulesVersion: 1,
      setup: SETUP,
      log: [[0, 'right']],
      time: 180,
    }).state;
    expect(world.boss ?? world.chaser, leg.level.name).not.toBeNull();
  }
  expect(legsOf(runOf('world-1')!).map(({ level }) => level.secret)).toEqual([null, null, null, null]);
});
