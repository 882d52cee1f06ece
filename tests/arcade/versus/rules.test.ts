import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { otherSeat, SEATS, type Seat } from '../../../src/arcade/rules/contest.js';
import { replayed } from '../../../src/arcade/rules/match.js';
import { nextFloat, nextInt, pick, seedRandom, type Random } from '../../../src/core/random.js';
import { pillarAt, rightOf } from '../../../src/games/bridge/rules/pillars.js';
import * as bridge from '../../../src/games/bridge/versus/rules/duel.js';
import { isLoop } from '../../../src/games/dots/rules/chain.js';
import { listMoves } from '../../../src/games/dots/rules/moves.js';
import { actionsFor } from '../../../src/games/dots/rules/play.js';
import * as dots from '../../../src/games/dots/versus/rules/duel.js';
import { loadCampaignLevel } from '../../../src/games/hop/campaign.js';
import * as hop from '../../../src/games/hop/versus/rules/race.js';
import { target } from '../../../src/games/letters/rules/round.js';
import * as letters from '../../../src/games/letters/versus/rules/race.js';
import { gameWith, longestChain } from '../../games/dots/players.js';
import { ENGLISH } from '../../games/letters/support.js';
import { contestOf, contestSetup } from './support.js';

const seeds = (count: number) => Array.from({ length: count }, (_, index) => `seed-${index}`);
const outcomeOf = (match) => match.rules.outcome(match.state);
const wait = (match, ticks: number) => match.advance(match.time + Math.round(ticks));
const normal = (random: Random) =>
  Math.sqrt(-2 * Math.log(1 - nextFloat(random))) * Math.cos(2 * Math.PI * nextFloat(random));

describe('Dots', () => {
  const move = (match, chain) => actionsFor(chain).forEach((action) => match.act(action));

  test.each(SEATS)(
    'each has ten moves, two at a turn, and scores their own dots; seat %i begins',
    (first) => {
      const match = contestOf(dots.duelRules, 'turns', {}, first);
      const [cleared, movers] = [[0, 0], [] as Seat[]];
      while (!match.isDecided) {
        const chain = longestChain(match.state.board, false);
        movers.push(dots.mover(match.state));
        cleared[movers.at(-1)!] += chain.length;
        move(match, chain);
      }
      expect(movers.map((seat) => (seat === first ? 'A' : 'B')).join('')).toBe('ABBAABBAABBAABBAABBA');
      expect(match.state.scores).toEqual(cleared);
      expect(outcomeOf(match).winner).toBe(cleared[0] > cleared[1] ? 0 : 1);
    },
  );

  test('no deal hands the first player a loop', () => {
    const boards = seeds(40).map((seed) => contestOf(dots.duelRules, seed).state.board);
    expect(boards.filter((board) => listMoves(board, true).some(isLoop))).toEqual([]);
  });

  test("a loop that is left is the other's, and a move can spoil it", () => {
    const [left, spoilt] = [
      [6, 7],
      [16, 17],
    ].map((chain) => {
      const match = contestOf(dots.duelRules, 'spoil');
      match.state.board = gameWith(['......33', '00', '00']).board;
      move(match, chain);
      move(match, [8, 9, 17, 16, 8]);
      return match.state.loops;
    });
    expect([left, spoilt]).toEqual([
      [0, 1],
      [0, 0],
    ]);
  });

  test('a lone dot is no move, and there are no hints, power-ups or early ends', () => {
    const match = contestOf(dots.duelRules, 'plain');
    move(match, [0]);
    for (const action of [{ kind: 'bank', dots: 999 }, { kind: 'hint' }, { kind: 'finish' }])
      match.act(action);
    expect(match.state).toMatchObject({ movesMade: 0, bank: 0, usedHint: false, over: false });
  });
});

describe('Bridge', () => {
  /** Plays one pillar, with each tip this many units from the mark's middle. Undefined never drops. */
  function cross(match, offBy: (number | undefined)[]) {
    const { state } = match;
    if (state.phase === 'ready') SEATS.forEach((seat) => match.act(seat));
    while (state.phase !== 'crossing') wait(match, 10);
    while (state.phase === 'crossing') {
      wait(match, 5);
      for (const seat of SEATS) {
        const { here, next, stick } = state.sides[seat];
        const { left, width } = pillarAt(next, match.time + 360);
        if (rightOf(here) + stick >= left + width / 2 + (offBy[seat] ?? Infinity)) match.act(seat);
      }
    }
    if (state.phase === 'result') wait(match, 3000);
  }

  test.each([
    ['whoever stands when the other falls', [[0, undefined]], { winner: 0, by: 'fall' }],
    ['the nearer miss, if both fall', [[50, 35]], { winner: 1, by: 'nearer' }],
    ['more points, after five pillars', Array(5).fill([7, 0]), { winner: 1, by: 'points' }],
    ['the last stick, with the same points', [...Array(4).fill([0, 0]), [0, 3]], { winner: 0, by: 'nearer' }],
    ['nobody, if nothing parts them', [[undefined, undefined]], { winner: undefined, by: 'nearer' }],
  ])('a bout goes to %s', (_, pillars, result) => {
    const match = contestOf(bridge.duelRules, 'bout');
    for (const offBy of pillars) cross(match, offBy);
    expect(match.state.results).toEqual([result]);
  });

  test('three bouts win, each on new pillars that are the same for both', () => {
    const match = contestOf(bridge.duelRules, 'five');
    const firsts = [1, 0, 1, 0, 1].map((winner) => {
      const [own, rival] = match.state.sides.map(({ next }) => JSON.stringify(next));
      expect([own, match.isDecided]).toEqual([rival, false]);
      cross(
        match,
        SEATS.map((seat) => (seat === winner ? 0 : undefined)),
      );
      return own;
    });
    expect([outcomeOf(match), new Set(firsts).size]).toEqual([{ winner: 1 }, 5]);
  });

  test('the first pillar of a bout is wide', () => {
    const widths = seeds(30).map((seed) => contestOf(bridge.duelRules, seed).state.sides[1].next.width);
    expect(Math.min(...widths)).toBeGreaterThan(50);
  });

  test('a bout waits for both, and a key before the stick has grown does nothing', () => {
    const match = contestOf(bridge.duelRules, 'wait');
    match.act(0);
    wait(match, 60_000);
    expect(match.state.phase).toBe('ready');
    match.act(1);
    for (let ms = 0; ms < bridge.STEADY_MS + 100; ms += 50) {
      wait(match, 50);
      match.act(0);
    }
    expect(match.state.sides[0].phase).toBe('stretching');
  });

  test.each(seeds(6))(
    'a duel that was played frame by frame replays the same, in either seat: %s',
    (seed) => {
      const [match, random] = [contestOf(bridge.duelRules, seed), seedRandom(seed)];
      while (!match.isDecided) {
        wait(match, nextInt(random, 1, 40));
        if (nextFloat(random) < 0.04) match.act(pick(random, SEATS));
      }
      const recording = match.recording(contestSetup(seed));
      expect(replayed(match.rules, recording).state).toEqual(match.state);
      const swapped = recording.log.map(([at, seat]): [number, Seat] => [at, otherSeat(seat as Seat)]);
      const { state } = replayed(bridge.duelRules, { ...recording, log: swapped });
      expect(bridge.winsOf(state).reverse()).toEqual(bridge.winsOf(match.state));
    },
  );
});

describe('Hop', () => {
  const rules = hop.raceRules(loadCampaignLevel('1-1'));
  const { route, ticks } = JSON.parse(readFileSync('tests/games/hop/routes/1-1.json', 'utf8'));

  /** Runs these seats by the level's route until `until`, and begins each turn as soon as it can. */
  function race(match, runners: Seat[], until = () => match.isDecided) {
    while (!until()) {
      match.act('go');
      for (const seat of hop.runningSeats(match.state).filter((each) => runners.includes(each)))
        for (const [at, action] of route) if (at === match.state.runs[seat].time) match.act([seat, action]);
      wait(match, 1);
    }
    return match;
  }

  test.each(['split', 'turns'])(
    '%s: the runner who finishes wins, and the other has ten seconds more',
    (form) => {
      const match = race(contestOf(rules, '', { form }, 1), [1]);
      expect(outcomeOf(match)).toEqual({ winner: 1 });
      expect(match.state.runs.map(({ time }) => time)).toEqual([ticks + 600, ticks]);
    },
  );

  test('the same run twice is a tie, and the ghost keeps pace with it', () => {
    const match = contestOf(rules, '', { form: 'turns' });
    race(match, SEATS, () => match.state.runs[1].time === 1000);
    expect(match.state.ghost.state.world).toEqual(match.state.runs[1].state.world);
    expect(outcomeOf(race(match, SEATS))).toEqual({ winner: undefined });
  });

  test('a split race that goes on by turns loses nothing, and replays the same', () => {
    const match = contestOf(rules, '', { form: 'split' });
    race(match, SEATS, () => match.time === 700).act('turns');
    race(match, SEATS);
    const again = replayed(rules, match.recording(contestSetup('', { form: 'split' })));
    for (const { state } of [match, again])
      expect(SEATS.map((seat) => hop.finishOf(state, seat))).toEqual([ticks, ticks]);
  });

  test('falls never put a runner out, and with no finish the one who came nearer wins', () => {
    const match = contestOf(rules, '', { form: 'split' });
    let falls = 0;
    match.state.runs[1].listener = (events) => (falls += events.filter(({ type }) => type === 'fall').length);
    while (!match.isDecided) {
      match.act([1, 'right']);
      if (match.time % 45 === 0 && match.state.runs[1].state.world.hero.vx === 0) match.act([1, 'jump']);
      wait(match, 15);
    }
    expect(falls).toBeGreaterThan(3);
    expect([outcomeOf(match), match.time]).toEqual([{ winner: 1 }, hop.MOST_TICKS]);
  });
});

describe('Letters', () => {
  const rules = letters.raceRules(ENGLISH);
  const wanted = ({ state }, seat: Seat) => target(state.heaps[seat].state)!.index;

  /** Each player needs about so many seconds for a letter. A player who must wait has mostly found it by then. */
  function race(seed: string, choices, seconds: number[], alphabetRules = rules) {
    const [match, random] = [contestOf(alphabetRules, seed, choices), seedRandom(seed)];
    const { state } = match;
    while (!match.isDecided) {
      match.act('go');
      const times = SEATS.map((seat) => {
        const needed = 1000 * seconds[seat] * Math.exp(0.45 * normal(random));
        return Math.max(needed, state.freeAt[seat] - state.now + (seat === state.mouse ? 150 : needed / 2));
      });
      const seat = letters.seekerOf(state) ?? (times[0] < times[1] ? 0 : 1);
      wait(match, times[seat]);
      match.act([seat, wanted(match, seat)]);
      wait(match, letters.FOUND_MS);
    }
    return match;
  }
  const mean = (numbers: number[]) => numbers.reduce((sum, each) => sum + each) / numbers.length;
  function results(choices, seconds: number[]) {
    const scores = seeds(60).map((seed) => letters.scoresOf(race(seed, choices, seconds).state));
    return {
      won: mean(scores.map(([own, rival]) => Number(own > rival))),
      lost: mean(scores.map(([, rival]) => rival)),
    };
  }

  test.each(['0', '1', 'neither'])(
    'with the long head start a child mostly beats a parent, who still wins letters; mouse: %s',
    (mouse) => {
      for (const child of [7, 11]) {
        const { won, lost } = results({ mouse, headStart: '0' }, [child, 2.5]);
        expect(won).toBeGreaterThan(0.7);
        expect(lost).toBeGreaterThan(2);
      }
      expect(results({ mouse, headStart: 'neither' }, [11, 2.5]).won).toBeLessThan(0.1);
    },
  );

  test.each([
    ['0', [2, 2.2]],
    ['neither', [2, 2]],
  ])('between equals the race is about even; mouse: %s', (mouse, seconds) => {
    expect(Math.abs(results({ mouse, headStart: 'neither' }, seconds).won - 0.5)).toBeLessThan(0.2);
  });

  test('a head start, and a wrong pick, hold only their own player up', () => {
    const match = contestOf(rules, 'held', { mouse: '0', headStart: '0' });
    wait(match, match.state.freeAt[1] - 1);
    match.act([1, wanted(match, 1)]);
    match.act([0, (wanted(match, 0) + 1) % 26]);
    match.act([0, wanted(match, 0)]);
    expect(match.state.winners).toEqual([]);
    wait(match, 1);
    match.act([1, wanted(match, 1)]);
    expect(match.state.winners).toEqual([1]);
  });

  test('by turns both seek the same letter, in heaps that lie differently', () => {
    const match = contestOf(rules, 'turns', { mouse: 'neither', headStart: 'neither' }, 1);
    const [own, rival] = match.state.heaps.map(({ state }) => state.heap.map(({ index }) => index));
    expect(own).not.toEqual(rival);
    expect(wanted(match, 0)).toBe(wanted(match, 1));
    for (const [seat, ms] of [
      [1, 3000],
      [0, 2000],
    ] as [Seat, number][]) {
      wait(match, 9000);
      match.act('go');
      wait(match, ms);
      match.act([otherSeat(seat), wanted(match, otherSeat(seat))]);
      match.act([seat, wanted(match, seat)]);
    }
    expect(match.state.winners).toEqual([0]);
  });

  test.each([3, 6])('an alphabet of %i letters does not run out', (count) => {
    const short = letters.raceRules({ ...ENGLISH, letters: ENGLISH.letters.slice(0, count) });
    for (const seed of seeds(10))
      expect(race(seed, { mouse: '0', headStart: 'neither' }, [2, 2], short).isDecided).toBe(true);
  });
});
