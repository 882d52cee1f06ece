import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nextFloat, pick, seedRandom } from '../../../src/core/random.js';
import { letterOf } from '../../../src/games/letters/rules/alphabet.js';
import { soundsAlike } from '../../../src/games/letters/rules/choices.js';
import {
  isKnown,
  isMastered,
  learned,
  noKnowledge,
  openPairs,
  stickersOf,
} from '../../../src/games/letters/rules/knowledge.js';
import { lessonRules, REWARD_MS, SHINE_MS } from '../../../src/games/letters/rules/lesson.js';
import { symbolsOf } from '../../../src/games/letters/rules/planner.js';
import { isWordStep, lessonText } from '../../../src/games/letters/rules/questions.js';
import { DIGITS, pairOf } from '../../../src/games/letters/rules/symbols.js';
import { actingAt } from '../../support/rules.js';
import { FIRST_DAY, knowsAll, pupil } from './pupil.js';
import { ENGLISH } from './support.js';

const SUBJECTS = { letters: symbolsOf(ENGLISH, 'letters'), digits: symbolsOf(ENGLISH, 'digits') };
const rules = lessonRules(ENGLISH);
const choose = actingAt(rules);
const startOf = (level: string, mode = 'learn') => rules.start({ mode, seed: '', level });
const child = (seed: string, canSpeak: boolean, subject: keyof typeof SUBJECTS = 'letters') =>
  pupil(ENGLISH, { seed, canSpeak, subject });
const wrongOne = ({ wanted, choices }) => choices.find((choice) => choice !== wanted);
const pairsIn = (cards: string[]) =>
  cards.flatMap((one, at) => cards.slice(at + 1).map((other) => [one, other]));

test('the subjects hold every letter and digit once', () => {
  expect(Object.values(SUBJECTS).map((order) => [...order].sort().join(''))).toEqual([
    ENGLISH.capitals,
    DIGITS,
  ]);
});

test('one who knows everything is through in ten rounds of under 100 seconds, with no sticker at a first meeting', () => {
  fc.assert(
    fc.property(fc.string(), fc.boolean(), (seed, canSpeak) => {
      for (const [subject, most] of [
        ['letters', 10],
        ['digits', 4],
      ] as const) {
        const learner = child(seed, canSpeak, subject);
        for (let round = 0; round < most; round++) {
          const met = Object.keys(learner.knowledge.symbols);
          expect(learner.play(knowsAll).now).toBeLessThan(100_000);
          expect(met).toEqual(expect.arrayContaining(stickersOf(learner.knowledge)));
        }
        expect(stickersOf(learner.knowledge)).toHaveLength(SUBJECTS[subject].length);
      }
    }),
    { numRuns: 20 },
  );
});

test('one who confuses b and d meets them more often than any other, until they are right', () => {
  const confuses = ({ wanted, choices }) => {
    const other = { b: 'd', d: 'b' }[wanted as string];
    return other && choices.includes(other) ? other : wanted;
  };
  const timesAsked = (learner, firstPick, rounds: number) => {
    const asked = Array.from({ length: rounds }, () => learner.play(firstPick).questions).flat();
    return (symbol: string) => asked.filter(({ wanted }) => wanted.toUpperCase() === symbol).length;
  };
  fc.assert(
    fc.property(fc.string(), fc.boolean(), (seed, canSpeak) => {
      const learner = child(seed, canSpeak);
      timesAsked(learner, confuses, 12);
      const muddled = timesAsked(learner, confuses, 6);
      const mostOfAnother = Math.max(...[...ENGLISH.capitals.replace(/[BD]/g, '')].map(muddled));
      expect(Math.min(muddled('B'), muddled('D'))).toBeGreaterThan(2 * mostOfAnother);
      expect(openPairs(ENGLISH, learner.knowledge)[0].pair).toBe('bd');

      timesAsked(learner, knowsAll, 4);
      expect(openPairs(ENGLISH, learner.knowledge).map(({ pair }) => pair)).not.toContain('bd');
      expect(timesAsked(learner, knowsAll, 6)('B')).toBeLessThanOrEqual(3);
    }),
    { numRuns: 20 },
  );
});

test('a beginner meets each step in turn, look-alikes on no two cards until both are known, and gets through', () => {
  fc.assert(
    fc.property(fc.string(), fc.boolean(), (seed, canSpeak) => {
      const [learner, random] = [child(seed, canSpeak), seedRandom(seed)];
      const [seen, steps] = [{}, new Set()];
      // Each meeting with a letter makes a guess less likely.
      const guesses = ({ wanted, choices }) => {
        const meetings = (seen[wanted.toUpperCase()] = (seen[wanted.toUpperCase()] ?? 0) + 1);
        return nextFloat(random) < meetings / 5 ? wanted : pick(random, [...choices]);
      };
      while (!learner.isThrough && learner.knowledge.rounds < 50) {
        const before = learner.knowledge;
        const { questions } = learner.play(guesses);
        for (const { step, choices } of questions) {
          steps.add(step);
          for (const [one, other] of pairsIn(choices)) {
            if (ENGLISH.lookAlikes.includes(pairOf(one, other)))
              expect([isKnown(before, one), isKnown(before, other)]).toEqual([true, true]);
            if (step === 'sound' || step === 'picture') expect(soundsAlike(ENGLISH, one, other)).toBe(false);
          }
        }
        const alone = questions.filter(({ step }) => step !== 'twins' && !isWordStep(step));
        expect(new Set(alone.map(({ wanted }) => wanted.toUpperCase())).size).toBeLessThanOrEqual(7);
      }
      expect(learner.isThrough).toBe(true);
      expect(['shape', 'case', 'name', 'sound', 'picture'].map((step) => steps.has(step))).toEqual([
        true,
        true,
        canSpeak,
        canSpeak,
        true,
      ]);
    }),
    { numRuns: 15 },
  );
});

test('a missed letter comes back in the same round and in the next, before those that were found', () => {
  const learner = child('a', true);
  const missesO = ({ wanted, choices, isRetry }) =>
    wanted === 'O' && !isRetry ? wrongOne({ wanted, choices }) : wanted;
  expect(learner.play(missesO).questions.filter(({ wanted }) => wanted === 'O')).toHaveLength(2);
  const next = learner.play(knowsAll).questions.map(({ wanted }) => wanted);
  expect([next.includes('O'), next.includes('T')]).toEqual([true, false]);
});

test('a child who never gets one right is given no more than nine letters, and every round ends', () => {
  const learner = child('a', true);
  for (let round = 0; round < 12; round++) learner.play(wrongOne);
  expect(Object.keys(learner.knowledge.symbols).length).toBeLessThanOrEqual(9);
  expect(stickersOf(learner.knowledge)).toEqual([]);
});

test('a letter that was found by its shine is not counted as known, and a sticker outlasts a miss', () => {
  const answered = (...picks: [number, number][]) => {
    const state = startOf('pAAB');
    for (const [index, at] of picks) choose(state, index, at);
    return state.answers;
  };
  expect(isKnown(learned(ENGLISH, noKnowledge(), answered([0, SHINE_MS]), FIRST_DAY), 'A')).toBe(false);
  const slipped = learned(
    ENGLISH,
    learned(ENGLISH, noKnowledge(), answered([0, 1]), FIRST_DAY),
    answered([1, 1], [0, 2]),
    FIRST_DAY,
  );
  expect([isKnown(slipped, 'A'), stickersOf(slipped)]).toEqual([false, ['A']]);
});

test('a known letter is mastered by coming back the next day and three days later, and a miss starts that again', () => {
  const on = (knowledge, day: string, ...picks: number[]) => {
    const state = startOf('oaab pAAB');
    choose(state, 0, 1);
    picks.forEach((index) => choose(state, index, 5000));
    return learned(ENGLISH, knowledge, state.answers, `2027-01-${day}`);
  };
  const returnsBy = (days: string[]) => {
    let knowledge = noKnowledge();
    return days.map((day) => (knowledge = on(knowledge, day, 0)).symbols.A.returns);
  };
  expect(returnsBy(['01', '01', '01', '02', '02', '04', '05', '20'])).toEqual([0, 0, 0, 1, 1, 1, 2, 2]);
  const mastered = ['01', '02', '05'].reduce((knowledge, day) => on(knowledge, day, 0), noKnowledge());
  const relearned = on(on(mastered, '06', 1, 0), '06', 0);
  expect(
    [mastered, relearned].map((knowledge) => [isKnown(knowledge, 'A'), isMastered(knowledge, 'A')]),
  ).toEqual([
    [true, true],
    [true, false],
  ]);
});

test('letters that were learned with no voice stay known, and get their sounds when there is one', () => {
  const learner = child('a', false);
  while (!learner.isThrough) learner.play(knowsAll);
  learner.canSpeak = true;
  for (let round = 0; round < 9; round++) learner.play(knowsAll);
  expect(learner.isThrough).toBe(true);
  expect(Object.values(learner.knowledge.symbols).filter(({ knowsSound }) => knowsSound)).toHaveLength(26);
});

test("the last step shows another picture than the letter's own, where it has one", () => {
  const learner = child('a', true);
  const asked = Array.from({ length: 12 }, () => learner.play(knowsAll).questions).flat();
  const others = asked.filter(
    ({ step, wanted }) => step === 'picture' && letterOf(ENGLISH, wanted)!.examples.length > 1,
  );
  for (const { wanted, picture } of others)
    expect(
      letterOf(ENGLISH, wanted)!
        .examples.slice(1)
        .map((each) => each.picture),
    ).toContain(picture);
  expect(others.length).toBeGreaterThan(0);
});

test("this week's letters come in every round, and no other new one does", () => {
  const learner = child('a', true);
  learner.play(knowsAll);
  learner.chosen = 'KX';
  for (let round = 0; round < 6; round++) {
    const asked = learner.play(knowsAll).questions.map(({ wanted }) => wanted.toUpperCase());
    expect(asked).toEqual(expect.arrayContaining(['K', 'X']));
  }
  expect(Object.keys(learner.knowledge.symbols).sort().join('')).toBe('AKMOSTX');
  const beginner = Object.assign(child('a', true), { chosen: 'Z' });
  expect(
    beginner
      .play(knowsAll)
      .questions.map(({ wanted }) => wanted)
      .join(''),
  ).toBe('ZZZzzz');
});

test('a word is built in order, from each letter once, and one slip is forgiven', () => {
  const built = (...picks: number[]) => {
    const state = startOf('b:nest:t,s,o,e,n,m');
    return {
      events: picks.flatMap((index) => choose(state, index, 0)).join(),
      isKnown: state.answers[0].isKnown,
    };
  };
  expect(built(4, 4, 1, 3, 1, 0)).toEqual({ events: 'right,wrong,right,right,won', isKnown: true });
  expect(built(2, 4, 5, 3, 1, 0).isKnown).toBe(false);
});

test('a lesson is read back from its text', () => {
  const text = 'cbdbp pIIAB:ice_cream oaab wAA h:cat:pig,cat b:cat:t,m,c,a r:cat:cat,sun';
  const { questions } = startOf(text);
  expect([lessonText(questions), questions[1].picture]).toEqual([text, 'ice cream']);
});

test('no pick counts while a picture has the screen', () => {
  const state = startOf('sAAB sBAB');
  expect([choose(state, 0, 0), choose(state, 0, REWARD_MS - 1), choose(state, 1, REWARD_MS)]).toEqual([
    ['right'],
    [],
    ['won'],
  ]);
});

test.each([
  undefined,
  '',
  'sABC',
  'sAAA',
  'xAAB',
  's日日A',
  'sAA',
  'wAAB',
  'wØØ',
  'h:cat:cat,cat',
  'h:cat:cat,zzz',
  'r:cat:pig,sun',
  'b:cat:c,a',
  'b:cat:c,a,t,t',
  'b:cat:c,a,t,pig',
  'sAAB '.repeat(17).trim(),
])('the lesson %j is refused', (level) => {
  expect(() => startOf(level!)).toThrow();
});

test('a pair is not practised once the alphabet has lost one of its letters', () => {
  const knowledge = { ...noKnowledge(), mixUps: { AZ: { times: 3, owed: 4 } } };
  const shorter = { ...ENGLISH, letters: ENGLISH.letters.slice(0, 12) };
  const hasPair = (alphabet) => openPairs(alphabet, knowledge).some(({ pair }) => pair === 'AZ');
  expect([ENGLISH, shorter].map(hasPair)).toEqual([true, false]);
});
