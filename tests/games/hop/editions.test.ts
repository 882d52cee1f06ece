import { describe, expect, test } from 'vitest';
import { readRound, roundCode } from '../../../src/arcade/replay/round-code.js';
import { editionOf, loadCampaignLevel } from '../../../src/games/hop/campaign.js';
import { info } from '../../../src/games/hop/info.js';
import { hopRules, replay } from '../../../src/games/hop/rules/rules.js';
import { createWorld } from '../../../src/games/hop/rules/world.js';
import { storedRoute } from './rules/support.js';
import { sitDown, storedProgress } from './screens/support.js';

/** The fingerprints in users' saves, ghosts and codes. A release adds to these, and never takes one away. */
const RELEASED = {
  '1-1': 380159001,
  '1-2': 2793154075,
  '1-3': 625722375,
  '1-4': 2459155129,
  '1-B': 4190408339,
  '2-1': 1541227487,
  '2-2': 3744741464,
  '2-3': 2308593429,
  '2-4': 2058385927,
  '2-B': 497995916,
  '3-1': 350485819,
  '3-2': 1429668561,
  '3-3': 866042783,
  '3-4': 3997835802,
  '3-B': 3665522681,
  '4-1': 779156418,
  '4-2': 85132877,
  '4-3': 96440326,
  '4-4': 669159870,
};

test('every released level can still be loaded as it was', () => {
  for (const [id, fingerprint] of Object.entries(RELEASED))
    expect(editionOf(id, fingerprint).fingerprint, `copy the released ${id} to levels/earlier`).toBe(
      fingerprint,
    );
});

describe('a run over the floor that the finale of 3-B once had', () => {
  const { route, ticks } = storedRoute('earlier/3-B.1');
  const fingerprint = RELEASED['3-B'];
  const earlier = editionOf('3-B', fingerprint);
  const run = { rulesVersion: 1, fingerprint, setup: { mode: '3-B', seed: '' }, log: route, time: ticks };

  test('does not finish the level of today', () => {
    const level = loadCampaignLevel('3-B');
    expect(replay(level, createWorld(level), route, ticks).status).toBe('playing');
  });

  test('still replays from its code', async () => {
    const { outcome } = await readRound(roundCode('hop', 'Robin', hopRules(earlier), run), [info]);
    expect(outcome.score).toBe(replay(earlier, createWorld(earlier), route, ticks).score);
  });

  test('is continued from its save, also on the map', () => {
    const { host, gameData, press, wait, text } = sitDown();
    gameData
      .saves('hop')
      .write({ ...run, log: route.filter(([at]) => at < 1500), time: 1500, hasBegun: true });
    gameData.played.note('hop', '3-B');
    storedProgress().addFinish('3-2', { score: 1, stars: [], secret: true });
    storedProgress().addFinish('3-B', { score: 1, stars: [] });
    storedProgress().addFinish('3-3', { score: 1, stars: [] });
    host.game.begin!();
    wait(0);
    expect(text()).toContain('continue from the checkpoint');
    press('enter');
    expect([host.round!.state.level.fingerprint, host.round!.time]).toEqual([fingerprint, 1500]);
  });

  test('is still the ghost of a time trial, and reaches its flag', () => {
    storedProgress().addRun(earlier, run);
    const { host, playLevel, press, wait } = sitDown();
    playLevel('time/3-B');
    press('x');
    wait(ticks);
    expect(host.round!.state.level.fingerprint).not.toBe(fingerprint);
    expect(host.round!.view.ghost).toMatchObject({ status: 'won' });
  });
});
