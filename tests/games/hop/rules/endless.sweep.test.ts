import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MOST_REPLAYED, replayed } from '../../../../src/arcade/rules/match.js';
import { finished } from '../../../../src/core/sliced.js';
import { endlessRules } from '../../../../src/games/hop/rules/endless/rules.js';
import { draftLevel, draftText, provenDraft } from '../../../../src/games/hop/rules/endless/stretch.js';
import { Tile, tileAt } from '../../../../src/games/hop/rules/level.js';
import { LEGEND } from '../../../../src/games/hop/rules/levels/legend.js';
import { readDraft } from '../../../../src/games/hop/rules/levels/read.js';
import { replay } from '../../../../src/games/hop/rules/rules.js';
import { finishBonus } from '../../../../src/games/hop/rules/step.js';
import { createWorld } from '../../../../src/games/hop/rules/world.js';
import { startRun } from './endless-support.js';
import { runs } from '../../../support/soak.js';

const upTo = (count: number) => Array.from({ length: count }, (_, i) => i + 1);

/** Finding traps takes most of the time of reading a level, and counting what it holds needs none. */
const withoutTraps = (seed: string, number: number) => readDraft(draftText(seed, number, 0), true).level!;

test('any stretch of any seed has a route to its flag, a lantern and no warning', () => {
  const property = fc.property(fc.string(), fc.integer({ min: 1, max: 60 }), (seed, number) => {
    const { draft, proof } = finished(provenDraft(seed, number));
    const level = draftLevel(seed, number, draft);
    expect(replay(level, createWorld(level, { bare: true }), proof.route, proof.ticks).status).toBe('won');
    expect([level.checkpoints.all.length > 0, level.warnings]).toEqual([true, []]);
  });
  fc.assert(property, { numRuns: runs(6), seed: 1 });
});

test('each round of the four worlds has more enemies and more columns of pit or spikes than the last', () => {
  const rounds = upTo(5).map((round) => {
    const levels = upTo(10).flatMap((seed) => upTo(4).map((n) => withoutTraps(`${seed}`, 4 * round - 4 + n)));
    const sum = (count) => levels.reduce((total, level) => total + count(level), 0);
    const pits = (level) =>
      upTo(level.width).filter((x) => tileAt(level, x, level.height - 1) === Tile.empty).length;
    return {
      enemies: sum((level) => level.enemies.all.length),
      dangers: sum((level) => pits(level) + level.tiles.filter((tile) => tile === Tile.spikes).length),
    };
  });
  for (const measure of ['enemies', 'dangers']) {
    const totals = rounds.map((round) => round[measure]);
    expect(totals).toEqual(totals.toSorted((a, b) => a - b));
    expect(totals.at(-1)).toBeGreaterThan(1.5 * totals[0]);
  }
});

test('runs use the whole legend, but for the secret exit and any enemy that is newer than the course', () => {
  const maps = upTo(4).flatMap((seed) => upTo(20).map((number) => draftText(`${seed}`, number, 0)));
  const used = new Set(maps.join('').replace(/^;.*/gm, ''));
  // A new enemy need not join, since that would change what every seed deals.
  const isNewer = (character: string) =>
    LEGEND[character].role === 'enemy' && !'pGhvalkVK'.includes(character);
  expect(Object.keys(LEGEND).filter((character) => !used.has(character) && !isNewer(character))).toEqual([
    '&',
  ]);
});

test('each move comes with a sign that names its key', () => {
  const taught = upTo(8).map((number) => {
    const { moves, signs } = draftLevel('mint', number, 0);
    return [moves.length, signs.all.find(({ text }) => text.startsWith('New'))?.text.match(/\{(\w+)/)?.[1]];
  });
  expect(taught.map((pair) => pair.join(' ').trim()).join()).toBe('0,0,1 dash,2 jump,3 drop,4 pound,4,4');
});

test('a seed draws the same course until COURSE_VERSION is raised', () => {
  const course = upTo(24).reduce((sum, number) => sum + withoutTraps('mint', number).fingerprint, 0);
  expect([endlessRules.fingerprint, course]).toMatchInlineSnapshot(`
    [
      1,
      51143464644,
    ]
  `);
});

test('a flag leads on with the lives, coins and score, and the log replays to the same run', () => {
  const { match, run, setup, reachFlag, goOn, wait } = startRun('mint');
  match.act(0);
  expect([run.stretch, match.log]).toEqual([1, []]);
  reachFlag();
  const { lives, coins, score } = run.world;
  expect([run.world.status, match.isDecided]).toEqual(['won', false]);
  expect(score).toBeGreaterThanOrEqual(finishBonus(run.world).time + 200 * lives + 100 + 10 * coins);
  match.act('holdRight');
  goOn();
  expect(run).toMatchObject({ stretch: 2, level: { world: 2 }, world: { lives, coins, score, tick: 0 } });
  expect(run.world.hero.run).toBe(1);
  wait(30);
  match.act('retire');
  expect(endlessRules.outcome(run)).toEqual({ score: run.world.score, assisted: false });
  expect(replayed(endlessRules, match.recording(setup)).state).toEqual(run);
});

test('going back to the checkpoint, as a continued run does, gives back no life', () => {
  const { match, run, wait } = startRun('mint');
  match.act('right');
  wait(90);
  run.world.lives = 1;
  const { score } = run.world;
  match.act(endlessRules.continuing!({}));
  expect(run.world).toMatchObject({ lives: 1, score, hero: { x: run.level.start.x, run: 0 } });
});

test('a run ends with its score when it grows too long to be continued', () => {
  const { match, run } = startRun('mint');
  run.tick = match.time = MOST_REPLAYED - 1;
  match.advance(MOST_REPLAYED + 5);
  expect([run.tick, endlessRules.outcome(run)?.score]).toEqual([MOST_REPLAYED, 0]);
});
