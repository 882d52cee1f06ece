import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { bytesOf, numbersOf } from '../../src/arcade/replay/packing.js';
import { readRound, roundCode } from '../../src/arcade/replay/round-code.js';
import { Match } from '../../src/arcade/rules/match.js';
import { readCode, writeCode } from '../../src/core/code.js';
import { Failure } from '../../src/core/failure.js';
import { nextFloat, seedRandom } from '../../src/core/random.js';
import { sharedRules as bridgeRules } from '../../src/games/bridge/game.js';
import { sharedRules as dotsRules } from '../../src/games/dots/game.js';
import { JOURNEY } from '../../src/games/dots/journey.js';
import { info as hop } from '../../src/games/hop/info.js';
import { GAMES } from '../../src/games/list.js';
import { home } from '../support/command.js';
import { offlineGame } from '../support/offline-game.js';
import { cases, runs } from '../support/soak.js';
import { fumble } from './fumble.js';
import { playBridge, playDots } from './rounds.js';

const LEVEL = `\n @      F\n${'#'.repeat(12)}\n`;
const MOST_EVENTS = 20_000;

const codeOf = (game, match, setup) =>
  roundCode(game, 'Robin', match.rules, match.recording(setup), { tag: 'k3x9' });
const forged = (header, numbers = [0]) =>
  writeCode('round', Buffer.concat([Buffer.from(`${JSON.stringify(header)}\n`), bytesOf(numbers)]));

/** Every listed mode, and every daily twist. */
const DEALS = GAMES.flatMap((info) =>
  [
    ...info.modes.filter(({ opensMap }) => opensMap !== 'always').map(({ id }) => ({ mode: id })),
    ...(info.twists ?? []).map(({ id, mode }) => ({ mode, twist: id })),
  ].map((deal) => ({ info, deal, name: `${info.title} ${Object.values(deal).join(' ')}` })),
);

test.each(cases(DEALS, 5))('any code replays to its score: $name', async ({ info, deal }) => {
  const property = fc.asyncProperty(fc.string({ minLength: 1 }), async (seed) => {
    const random = seedRandom(seed);
    const game = await offlineGame(info);
    game.host.play({ ...deal, seed });
    const { match, setup } = await vi.waitUntil(() => game.host.round, { timeout: 60_000, interval: 5 });
    game.wait(0);
    for (let event = 0; event < MOST_EVENTS && !match.isOver; event++) {
      fumble(game, random);
      game.skip(nextFloat(random) * 120);
    }
    game.stage.close();
    fc.pre(match.isDecided);
    const replay = await readRound(codeOf(info.id, match, setup), GAMES);
    expect(replay).toMatchObject({ info, player: 'Robin', outcome: match.rules.outcome(match.state) });
    expect(replay.recording.setup).toMatchObject({ ...deal, seed });
  });
  await fc.assert(property, { numRuns: 1, seed: 1, maxSkipsPerRun: 5, endOnFailure: true });
});

test.each([
  ['moves', 4000],
  ['plain', 4000],
  ['timed', 1200],
])('a round of Dots in %s keeps its board and score in about 300 characters', async (mode, thinkMs) => {
  const property = fc.asyncProperty(fc.integer({ min: 1000, max: 9999 }), async (number) => {
    const setup = { mode, seed: `mango-${number}`, bank: { dots: 345 } };
    const match = playDots(dotsRules(setup), setup, thinkMs);
    const code = codeOf('dots', match, setup);
    expect(code.length).toBeLessThan(350);
    expect((await readRound(code, GAMES)).outcome).toEqual({ score: match.state.score, assisted: false });
  });
  await fc.assert(property, { numRuns: runs(8), seed: 1 });
});

test('so does a round of Bridge with 25 crossings', async () => {
  const setup = { mode: 'classic', seed: 'mango-1234' };
  const match = playBridge(bridgeRules(setup), setup, 25);
  const code = codeOf('bridge', match, setup);
  expect([match.state.crossings, code.length < 350]).toEqual([25, true]);
  expect((await readRound(code, GAMES)).outcome.score).toBe(match.state.score);
});

test.each(['1-1', '4-3'])("a win in Hop's %s replays to its score", async (mode) => {
  const { route, ticks } = JSON.parse(
    readFileSync(new URL(`../games/hop/routes/${mode}.json`, import.meta.url), 'utf8'),
  );
  const setup = { mode, seed: '' };
  const rules = (await hop.loadGame()).sharedRules(setup);
  const match = new Match(rules, rules.start(setup), { log: route, time: ticks });
  match.advance(ticks);
  const { outcome } = await readRound(codeOf('hop', match, setup), GAMES);
  expect([outcome, outcome.score! > 0]).toEqual([rules.outcome(match.state), true]);
});

test("a level of Dots' journey replays to its outcome, in about 300 characters", async () => {
  for (const mode of [JOURNEY[0], JOURNEY[25], JOURNEY[47]]) {
    const setup = { mode, seed: 'mango-1234', bank: { dots: 345 } };
    const match = playDots(dotsRules(setup), setup);
    const code = codeOf('dots', match, setup);
    expect(code.length).toBeLessThan(350);
    expect((await readRound(code, GAMES)).outcome).toEqual(match.rules.outcome(match.state));
  }
});

test("a level of the player's own goes into the code, and its path does not", async () => {
  const path = join(home(), 'private', 'run.txt');
  mkdirSync(join(home(), 'private'));
  writeFileSync(path, LEVEL);
  const game = await offlineGame(hop);
  game.host.play({ mode: path, seed: '' });
  game.wait(0);
  game.press('right');
  for (let frame = 0; frame < 200; frame++) game.skip(50);
  writeFileSync(path, 'gone');
  const [{ replay, score }] = game.gameData.scores.of(hop);
  expect(String(readCode('round', replay!))).not.toContain('private');
  expect((await readRound(replay!, GAMES)).outcome.score).toBe(score);
});

describe("a stranger's code", () => {
  const letters = (changes = {}, numbers = [...Array(26).keys(), ...Array(27).fill(1000)]) =>
    forged(
      Object.assign(['letters', 'Al', 'capitals', 's', [1], {}, [...Array(26).keys()]], changes),
      numbers,
    );

  test('has the score that its log earns', async () =>
    expect((await readRound(letters({ 5: { score: 1 } }), GAMES)).outcome.score).toBe(26));

  test('cannot bring a state to start from', async () => {
    const code = letters({ 5: { snapshot: { time: 0, state: {} } } });
    expect((await readRound(code, GAMES)).recording.setup).toEqual({ mode: 'capitals', seed: 's' });
  });

  test('cannot name a file', async () => {
    const path = join(home(), 'level.txt');
    writeFileSync(path, LEVEL);
    for (const mode of [path, 'level.txt', '../levels/1-1'])
      for (const game of ['hop', 'dots'])
        await expect(readRound(forged([game, '', mode, '', [1], {}, []]), GAMES)).rejects.toThrow(
          /not one that this teabreak has|impossible|level/,
        );
  });

  test.each([
    ['dots', 'moves'],
    ['dots', 'level-1'],
    ['hop', '1-1'],
  ])("cannot pass its own level off as %s's %s", (game, mode) =>
    expect(readRound(forged([game, '', mode, '', [1], { level: LEVEL }, []]), GAMES)).rejects.toThrow(
      'not the one that it names',
    ),
  );

  test.each([
    ['newer rules', () => letters({ 4: [99] })],
    ['older rules', () => letters({ 4: [0] })],
    ['a game that this teabreak does not have', () => letters({ 0: 'chess' })],
    ['twist is from a newer', () => letters({ 5: { twist: 'unheard-of' } })],
    ['do not finish the round', () => letters({}, [0, 5, 5])],
    ['impossible', () => letters({ 6: ['A'] })],
    ['up to 20000 moves', () => letters({}, Array(40_003).fill(1))],
    ['1440 minutes', () => letters({}, [2 ** 40])],
    ['impossible', () => writeCode('round', Buffer.from('no header'))],
  ])('is refused with "%s"', (cause, code) => expect(readRound(code(), GAMES)).rejects.toThrow(cause));

  test('with any bytes changed gives a round or a refusal, and nothing else', async () => {
    const setup = { mode: 'moves', seed: 's' };
    const bytes = readCode('round', codeOf('dots', playDots(dotsRules(setup), setup), setup));
    const change = fc.tuple(fc.nat(bytes.length - 1), fc.nat(255));
    const property = fc.asyncProperty(fc.array(change, { minLength: 1, maxLength: 3 }), async (changes) => {
      const changed = Buffer.from(bytes);
      for (const [at, byte] of changes) changed[at] = byte;
      const result = await readRound(writeCode('round', changed), GAMES).catch((error) => error);
      expect(result instanceof Failure || result.outcome.score >= 0).toBe(true);
    });
    await fc.assert(property, { numRuns: runs(200) });
  });
});

test('numbers come back from their bytes', () =>
  fc.assert(
    fc.property(
      fc.array(fc.maxSafeNat()),
      (numbers) => void expect(numbersOf(bytesOf(numbers))).toEqual(numbers),
    ),
  ));
