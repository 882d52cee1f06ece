import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Match, replayed } from '../../src/arcade/rules/match.js';
import { nextFloat, seedRandom } from '../../src/core/random.js';
import { GAMES } from '../../src/games/list.js';
import { offlineGame } from '../support/offline-game.js';
import { cases } from '../support/soak.js';
import { fumble } from './fumble.js';

const MOST_EVENTS = 2000;

const window = fc.record({
  cols: fc.integer({ min: 72, max: 150 }),
  rows: fc.integer({ min: 20, max: 44 }),
  ascii: fc.boolean(),
  releases: fc.boolean(),
});

/** Leaves and continues through the file, which must give what the round in memory would have been. */
function saveAndContinue(game) {
  const { match, setup } = game.host.round;
  const { rules } = match;
  game.host.leaveRound();
  game.gameData.saves(game.host.info.id).write({ ...match.recording(setup), hasBegun: true });
  const after = game.reopen();
  const before = rules.savePoint ? new Match(rules, rules.start(setup), match.recording(setup)) : match;
  before.advance(after.time);
  if (rules.continuing) before.act(rules.continuing(game.gameData.bank(game.host.info.id).read()));
  expect(after.state).toEqual(before.state);
}

test.each(GAMES)(
  '$title: a setup and its log give the same game at any frame rate and size, and across saves',
  async (info) => {
    let [outcomes, actions] = [0, 0];
    for (const { id: mode } of cases(
      info.modes.filter(({ opensMap }) => opensMap !== 'always'),
      2,
    )) {
      const property = fc.asyncProperty(
        fc.string(),
        window,
        window,
        fc.integer({ min: 5, max: 240 }),
        async (seed, first, second, frameMs) => {
          const random = seedRandom(seed);
          const player = await offlineGame(info, first);
          player.host.play({ mode, seed });
          await vi.waitUntil(() => player.host.round, { timeout: 60_000, interval: 5 });
          player.wait(0);
          for (let event = 0; event < MOST_EVENTS && !player.host.round.match.isOver; event++) {
            if (event % 400 === 3) saveAndContinue(player);
            fumble(player, random);
            player.skip(nextFloat(random) * 120);
          }
          const { match, setup, time } = player.host.round;
          const { rules, log, state } = match;
          const recording = JSON.parse(JSON.stringify({ ...match.recording(setup), log, time }));
          expect(replayed(rules, recording).state).toEqual(state);

          const watcher = await offlineGame(info, second);
          watcher.host.play(recording.setup, { script: recording, rules: { ...rules, bankOf: undefined } });
          watcher.wait(0);
          const watched = watcher.host.round.match;
          for (let frame = 1; !watched.isOver; frame++)
            (frame % 500 === 0 ? watcher.wait : watcher.skip)(frameMs);
          for (const each of [match, watched]) each.advance(Math.max(time, watched.time));
          expect([watched.state, rules.outcome(watched.state)]).toEqual([state, rules.outcome(state)]);
          for (const game of [player, watcher]) game.stage.close();
          outcomes += Number(match.isDecided);
          actions += log.length;
        },
      );
      await fc.assert(property, { numRuns: Math.ceil(6 / info.modes.length), endOnFailure: true });
    }
    expect(outcomes).toBeGreaterThan(0);
    expect(actions).toBeGreaterThan(20);
  },
);

test.each(GAMES)('$title opens each page that its title screen lists', async (info) => {
  const { host } = await offlineGame(info);
  expect(Object.keys(host.game.pages ?? {})).toEqual((info.pages ?? []).map(({ label }) => label));
});
