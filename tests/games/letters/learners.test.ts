import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nextFloat, pick, seedRandom } from '../../../src/core/random.js';
import {
  isKnown,
  learned,
  noKnowledge,
  openPairs,
  stickersOf,
} from '../../../src/games/letters/rules/knowledge.js';
import {
  REWARD_MS,
  currentQuestion,
  lessonRules,
  lessonText,
  SHINE_MS,
} from '../../../src/games/letters/rules/lesson.js';
import { planLesson, symbolsOf } from '../../../src/games/letters/rules/planner.js';
import { DIGITS, pairOf } from '../../../src/games/letters/rules/symbols.js';
import { actingAt } from '../../support/rules.js';
import { ENGLISH } from './support.js';

const SUBJECTS = { letters: symbolsOf(ENGLISH, 'letters'), digits: symbolsOf(ENGLISH, 'digits') };
const choose = actingAt(lessonRules);
const startOf = (level: string, mode = 'learn') => lessonRules.start({ mode, seed: '', level });
const knowsAll = ({ wanted }) => wanted;

/** A child at the real rules. `firstPick` is their guess; after a wrong one they find the letter. */
function child(seed: string, canSpeak: boolean, subject: keyof typeof SUBJECTS = 'letters') {
  return {
    knowledge: noKnowledge(),
    get isThrough() {
      return [...SUBJECTS[subject]].every((symbol) => isKnown(this.knowledge, symbol));
    },
    play(firstPick) {
      const plan = planLesson(ENGLISH, this.knowledge, subject, canSpeak, `${seed} ${this.knowledge.rounds}`);
      const state = startOf(lessonText(plan));
      for (let question; (question = currentQuestion(state));) {
        const now = state.now + REWARD_MS + 2000;
        for (const picked of new Set([firstPick(question), question.wanted]))
          choose(state, question.choices.indexOf(picked), now);
      }
      this.knowledge = learned(ENGLISH, this.knowledge, state.answers);
      return state;
    },
  };
}

test('the subjects hold every letter and digit once', () => {
  expect(Object.values(SUBJECTS).map((order) => [...order].sort().join(''))).toEqual([
    ENGLISH.capitals,
    DIGITS,
  ]);
});

test('one who knows everything is through in five rounds of about a minute, and the digits in three', () => {
  fc.assert(
    fc.property(fc.string(), fc.boolean(), (seed, canSpeak) => {
      for (const [subject, most] of [
        ['letters', 5],
        ['digits', 3],
      ] as const) {
        const learner = child(seed, canSpeak, subject);
        for (let round = 0; round < most; round++) expect(learner.play(knowsAll).now).toBeLessThan(65_000);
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
      timesAsked(learner, confuses, 7);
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

test('a beginner meets each step in turn, twins only once both are known, and gets through', () => {
  fc.assert(
    fc.property(fc.string(), fc.boolean(), (seed, canSpeak) => {
      const [learner, random] = [child(seed, canSpeak), seedRandom(seed)];
      const [seen, steps] = [{}, new Set()];
      // Each meeting with a letter makes a guess less likely.
      const guesses = ({ wanted, choices }) => {
        const meetings = (seen[wanted.toUpperCase()] = (seen[wanted.toUpperCase()] ?? 0) + 1);
        return nextFloat(random) < meetings / 5 ? wanted : pick(random, [...choices]);
      };
      while (!learner.isThrough && learner.knowledge.rounds < 40) {
        const before = learner.knowledge;
        const { questions } = learner.play(guesses);
        for (const { step, wanted, choices } of questions) {
          steps.add(step);
          const twin = [...choices].find((other) => ENGLISH.lookAlikes.includes(pairOf(wanted, other)));
          const isOpen = twin && openPairs(ENGLISH, before).some(({ pair }) => pair === pairOf(wanted, twin));
          if (isOpen) expect([isKnown(before, wanted), isKnown(before, twin)]).toEqual([true, true]);
        }
        const alone = questions.filter(({ step }) => step !== 'twins');
        expect(new Set(alone.map(({ wanted }) => wanted.toUpperCase())).size).toBeLessThanOrEqual(7);
      }
      expect(learner.isThrough).toBe(true);
      expect(['shape', 'case', 'name', 'picture'].map((step) => steps.has(step))).toEqual([
        true,
        true,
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
    wanted === 'O' && !isRetry ? choices.replace('O', '')[0] : wanted;
  expect(learner.play(missesO).questions.filter(({ wanted }) => wanted === 'O')).toHaveLength(2);
  const next = learner.play(knowsAll).questions.map(({ wanted }) => wanted);
  expect([next.includes('O'), next.includes('T')]).toEqual([true, false]);
});

test('a child who never gets one right is given no more than nine letters, and every round ends', () => {
  const learner = child('a', true);
  for (let round = 0; round < 12; round++)
    learner.play(({ wanted, choices }) => choices.replace(wanted, '')[0]);
  expect(Object.keys(learner.knowledge.symbols).length).toBeLessThanOrEqual(9);
  expect(stickersOf(learner.knowledge)).toEqual([]);
});

test('a letter that was found by its shine is not counted as known, and a sticker outlasts a miss', () => {
  const answered = (...picks: [number, number][]) => {
    const state = startOf('pAAB');
    for (const [index, at] of picks) choose(state, index, at);
    return state.answers;
  };
  expect(isKnown(learned(ENGLISH, noKnowledge(), answered([0, SHINE_MS])), 'A')).toBe(false);
  const slipped = learned(
    ENGLISH,
    learned(ENGLISH, noKnowledge(), answered([0, 1])),
    answered([1, 1], [0, 2]),
  );
  expect([isKnown(slipped, 'A'), stickersOf(slipped)]).toEqual([false, ['A']]);
});

test('no pick counts while a picture has the screen', () => {
  const state = startOf('sAAB sBAB');
  expect([choose(state, 0, 0), choose(state, 0, REWARD_MS - 1), choose(state, 1, REWARD_MS)]).toEqual([
    ['right'],
    [],
    ['won'],
  ]);
});

test.each([undefined, '', 'sABC', 'sAAA', 'xAAB', 's日日A', 'sAAB '.repeat(17).trim()])(
  'the lesson %j is refused',
  (level) => {
    expect(() => startOf(level!)).toThrow();
  },
);
