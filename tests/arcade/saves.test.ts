import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { MOST_REPLAYED } from '../../src/arcade/rules/match.js';
import { info as bridge } from '../../src/games/bridge/info.js';
import { info as dots } from '../../src/games/dots/info.js';
import { info as hop } from '../../src/games/hop/info.js';
import { info as letters } from '../../src/games/letters/info.js';
import { target } from '../../src/games/letters/rules/round.js';
import { flat, writeLevel } from '../games/hop/screens/support.js';
import { home } from '../support/command.js';
import { continueFromSamples, installSamples, offlineGame } from '../support/offline-game.js';

const textOf = (game) => (game.wait(0), game.text());

test.each([letters, dots, bridge])(
  'a round of $title that is only looked at keeps the save',
  async (info) => {
    const game = await continueFromSamples(info, `save-${info.id}`);
    game.host.leaveRound();
    const begun = game.host.saves.latest();
    game.host.play({ mode: begun.setup.mode, seed: 'another' });
    game.host.leaveRound();
    expect(game.host.saves.latest()).toEqual(begun);
  },
);

test('a run outlasts the daily game and other modes, and Continue says which it is', async () => {
  const game = await continueFromSamples(bridge, 'save-bridge');
  game.press('q', 'd', 'q');
  game.host.play({ mode: 'classic', seed: 'a' });
  game.press('q');
  expect(textOf(game)).toContain('Continue Classic');
  game.press('right');
  expect(textOf(game)).toMatch(/▸.*Continue Rising/);
  game.press('enter');
  expect(game.host.round.state.score).toBe(14);
});

test("--daily and --seed offer no other game's save, and the daily game is taken up again", async () => {
  installSamples('save-letters');
  expect(textOf(await offlineGame(letters, { open: { seed: 'other' } }))).not.toContain('Continue');
  const game = await offlineGame(letters, { open: { daily: true } });
  expect(textOf(game)).not.toContain('Continue');
  game.press('enter');
  game.host.round.act(target(game.host.round.state)!.index);
  game.host.leaveRound();
  expect(textOf(game)).toContain('Continue daily');

  const later = await offlineGame(letters);
  later.press('d');
  expect(later.host.round.state.foundAt).toHaveLength(1);
});

test('after picking a mode with no save and reading the help, Enter starts that mode', async () => {
  installSamples('save-bridge');
  const game = await offlineGame(bridge);
  game.press('right', 'right', '?', 'escape');
  expect(textOf(game)).toMatch(/Continue Rising[^]*▸ +Start/);
});

test('a result is stored when the stick lands amiss, and only once', async () => {
  const game = await offlineGame(bridge);
  game.press('enter', 'space', 'enter');
  game.wait(360);
  expect(game.text()).not.toContain('Too short');
  expect(game.gameData.scores.of(bridge)).toHaveLength(1);
  game.wait(5000);
  game.stage.close();
  expect([game.gameData.scores.of(bridge).length, game.host.saves.latest()]).toEqual([1, undefined]);
});

describe('a save that cannot be', () => {
  const sample = (id) =>
    JSON.parse(readFileSync(new URL(`../formats/samples/save-${id}-1.json`, import.meta.url), 'utf8'));

  async function continueFrom(info, file) {
    writeLevel('levels/walk.txt', flat('@ c * W C     F'));
    writeFileSync(join(home(), `save-${info.id}.json`), JSON.stringify(file));
    const game = await offlineGame(info);
    game.press('c');
    return game;
  }

  const numbersIn = (value, path = []) =>
    typeof value === 'number'
      ? [path]
      : Object.entries(value instanceof Object ? value : {})
          .slice(0, Array.isArray(value) ? 1 : undefined)
          .flatMap(([key, inner]) => numbersIn(inner, [...path, key]));

  test.each([letters, dots, bridge, hop])(
    'is refused or played, whichever number of $title is wild',
    async (info) => {
      let refused = 0;
      for (const path of numbersIn(sample(info.id).round.state)) {
        for (const wild of [-1e10, 4e9, 1e300]) {
          const file = sample(info.id);
          path.slice(0, -1).reduce((inner, key) => inner[key], file.round.state)[path.at(-1)] = wild;
          const game = await continueFrom(info, file);
          game.wait(100);
          if (game.host.round) continue;
          expect(game.text()).toContain('cannot be continued');
          refused++;
        }
      }
      expect(refused).toBeGreaterThan(15);
    },
  );

  test.each([
    [{ log: [[0, 'fly']] }, 'impossible'],
    [
      {
        log: [
          [5, 'jump'],
          [4, 'jump'],
        ],
      },
      'out of order',
    ],
    [{ log: [[11, 'jump']] }, 'out of order'],
    [{ time: MOST_REPLAYED + 1 }, 'too long'],
    [{ rulesVersion: 0 }, 'have changed'],
    [{ fingerprint: 1 }, 'have changed'],
    [{ setup: { mode: 'generated', seed: 'a', level: '@' } }, 'no room'],
    [{ setup: { mode: 'gone.txt', seed: '' } }, 'Cannot read'],
  ])('is refused with its cause, and kept: %j', async (change, cause) => {
    const save = {
      rulesVersion: 1,
      setup: { mode: '1-1', seed: '' },
      log: [],
      time: 10,
      hasBegun: true,
      ...change,
    };
    const game = await continueFrom(hop, { version: 2, rounds: [save] });
    expect(textOf(game).replace(/ *\n */g, ' ')).toMatch(
      new RegExp(`cannot be continued[^]*${cause.split(' ').at(-1)}`),
    );
    expect(game.host.saves.latest()).toEqual(save);
  });
});
