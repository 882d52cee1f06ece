import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Match } from '../../../src/arcade/rules/match.js';
import { sharedRules } from '../../../src/games/bridge/game.js';
import {
  afterCrossing,
  doneCount,
  FIRST_MISSIONS,
  missionAt,
} from '../../../src/games/bridge/rules/missions.js';
import { pillarAt } from '../../../src/games/bridge/rules/pillars.js';
import { rankAt, rankOf } from '../../../src/games/bridge/rules/ranks.js';
import { crossForHoney, layStick, settle } from './players.js';

/** Twelve kinds: two laps, and then three tiers by five lands. */
const DISTINCT = 12 * (2 + 15);
const RUN = 35;
const MOST_RUNS = 8;

/** Plays one run through the five lands by the real rules, and returns its crossings. */
function run(mode, seed, aimsAtEdge = false) {
  const setup = { mode, seed };
  const match = new Match(sharedRules(setup), sharedRules(setup).start(setup));
  const crossings = [];
  match.listener = (events) => crossings.push(...events.flatMap((event) => event.crossing ?? []));
  for (let count = 0; count < RUN && !match.isOver; count++) {
    const offBy = aimsAtEdge ? pillarAt(match.state.next, 1e9).width / 2 - 3 : 0;
    if (mode === 'adventure') crossForHoney(match, 150, offBy);
    else {
      layStick(match, offBy);
      settle(match);
    }
  }
  return crossings;
}

test('every mission can be met within eight runs, in each mode that it names', () => {
  fc.assert(
    fc.property(fc.string(), (seed) => {
      const runs = {};
      for (let number = 0; number < DISTINCT; number++) {
        const { text, goal, modes, after } = missionAt(number);
        const aimsAtEdge = text.includes('close call');
        for (const mode of modes) {
          const crossings = (runs[mode + aimsAtEdge] ??= Array.from({ length: MOST_RUNS }, (_, index) =>
            run(mode, seed + index, aimsAtEdge),
          ).flat());
          expect(crossings.reduce(after, 0), `${text} in ${mode}`).toBeGreaterThanOrEqual(goal);
        }
      }
    }),
    { numRuns: 8 },
  );
});

test('later missions repeat those, and all fit beside the score', () => {
  const texts = new Set(Array.from({ length: DISTINCT }, (_, number) => missionAt(number).text));
  fc.assert(fc.property(fc.nat(), (number) => texts.has(missionAt(number).text)));
  expect([...texts]).toEqual(expect.arrayContaining(['4 perfects in a row', '5 drops in the canyon']));
  expect(Math.max(...[...texts].map(({ length }) => length))).toBeLessThanOrEqual(25);
});

test('a mission counts only what it names', () => {
  const progress = (text, crossings) =>
    crossings.reduce(
      Array.from({ length: DISTINCT }, (_, number) => missionAt(number)).find(
        (mission) => mission.text === text,
      )!.after,
      0,
    );
  const [classic, edgy] = [run('classic', 'a'), run('classic', 'a', true)];
  expect(progress('2 close calls', classic)).toBe(0);
  expect(progress('Land 1 perfect', edgy)).toBe(0);
  expect(progress('2 drifting pillars', classic)).toBe(0);
  expect(progress('7 gaps in one run', [...classic.slice(0, 4), ...classic.slice(0, 4)])).toBe(4);
  expect(progress('7 gaps in the canyon', run('adventure', 'a'))).toBe(7);
  expect(progress('5 drops in the canyon', run('adventure', 'a').slice(0, 14))).toBe(0);
});

test('there are always three missions, and each that is met is counted once', () => {
  let [open, met] = [FIRST_MISSIONS, 0];
  for (const crossing of [...run('adventure', 'a'), ...run('rising', 'b', true)]) {
    const after = afterCrossing(open, crossing);
    [open, met] = [after.open, met + after.met.length];
    expect([new Set(open.map(({ number }) => number)).size, doneCount(open)]).toEqual([3, met]);
  }
  expect(met).toBeGreaterThan(8);
});

test('ranks follow from missions, without end', () => {
  expect([0, 2, 3, 75, 95].map((done) => rankOf(done).name)).toEqual([
    'Stick Finder',
    'Stick Finder',
    'Ditch Hopper',
    'Bridge Legend',
    'Bridge Legend 2',
  ]);
  fc.assert(
    fc.property(
      fc.nat(500),
      (done) => rankOf(done).missions <= done && done < rankAt(rankOf(done).level + 1).missions,
    ),
  );
});
