import { expect, test } from 'vitest';
import { daysAfter } from '../../../src/core/calendar.js';
import { nextFloat, pick, seedRandom } from '../../../src/core/random.js';
import { shippedAlphabet, shippedCodes } from '../../../src/games/letters/alphabets.js';
import { isKnown, isMastered, isRead } from '../../../src/games/letters/rules/knowledge.js';
import { isWordStep } from '../../../src/games/letters/rules/questions.js';
import { symbolOf } from '../../../src/games/letters/rules/symbols.js';
import { pupil } from './pupil.js';

const ROUNDS_A_DAY = 3;
const MOST_DAYS = 60;

/**
 * A model of a child, which knows nothing at first. Each meeting with a letter closes part of the gap to knowing
 * it, and each night forgets some, less for a letter met on many days. It has no memory for words: it gets one
 * right only by recalling every letter in it. Whatever it does not recall, it guesses.
 */
function memory(seed: string, gain: number) {
  const random = seedRandom(seed);
  const letters = new Map<string, { strength: number; days: Set<string> }>();
  function recalls(character: string, today: string): boolean {
    const letter = letters.get(symbolOf(character)) ?? { strength: 0, days: new Set() };
    const isRecalled = nextFloat(random) < letter.strength * 0.98;
    letters.set(symbolOf(character), {
      strength: letter.strength + (1 - letter.strength) * gain,
      days: letter.days.add(today),
    });
    return isRecalled;
  }
  return {
    answer: ({ wanted, choices }, today: string) =>
      [...wanted].map((character) => recalls(character, today)).every(Boolean)
        ? wanted
        : pick(random, choices),
    sleep: () => letters.forEach((letter) => (letter.strength *= 1 - 0.2 / letter.days.size ** 2)),
  };
}

/** Plays day after day, until every letter is mastered and every word is read. */
function childhood(code: string, canSpeak: boolean, seed: string, gain = 0.35) {
  const alphabet = shippedAlphabet(code);
  const [child, mind] = [pupil(alphabet, { seed, canSpeak }), memory(seed, gain)];
  const [steps, knownOn, masteredOn] = [
    new Set<string>(),
    new Map<string, number>(),
    new Map<string, number>(),
  ];
  const read = () => alphabet.words.filter(({ word }) => isRead(child.knowledge, word)).length;
  const days = { firstWord: Infinity, allKnown: Infinity, done: Infinity };
  for (let day = 1; day <= MOST_DAYS && days.done === Infinity; day++) {
    for (let round = 0; round < ROUNDS_A_DAY; round++) {
      const before = child.knowledge;
      for (const { step, wanted } of child.play((question) => mind.answer(question, child.today)).questions) {
        steps.add(step);
        if (isWordStep(step)) expect([...wanted].filter((letter) => !isKnown(before, letter))).toEqual([]);
      }
      for (const capital of alphabet.capitals) {
        if (isKnown(child.knowledge, capital) && !knownOn.has(capital)) knownOn.set(capital, day);
        if (isMastered(child.knowledge, capital) && !masteredOn.has(capital)) masteredOn.set(capital, day);
      }
    }
    if (read() > 0) days.firstWord = Math.min(days.firstWord, day);
    if (knownOn.size === alphabet.letters.length) days.allKnown = Math.min(days.allKnown, day);
    if (masteredOn.size === alphabet.letters.length && read() === alphabet.words.length) days.done = day;
    mind.sleep();
    child.today = daysAfter(child.today, 1);
  }
  return { days, steps, waits: [...masteredOn].map(([capital, day]) => day - knownOn.get(capital)!) };
}

test.each(shippedCodes().flatMap((code) => [true, false].map((canSpeak) => ({ code, canSpeak }))))(
  'a child goes from no letters to reading every word in $code, with a voice: $canSpeak',
  ({ code, canSpeak }) => {
    for (const seed of ['a', 'b']) {
      const { days, steps, waits } = childhood(code, canSpeak, seed);
      expect(days.done).toBeLessThanOrEqual(MOST_DAYS);
      expect(days.firstWord).toBeLessThan(days.allKnown);
      expect(Math.min(...waits)).toBeGreaterThanOrEqual(4);
      expect(['name', 'sound', 'hear', 'build', 'read'].map((step) => steps.has(step))).toEqual([
        canSpeak,
        canSpeak,
        canSpeak,
        true,
        true,
      ]);
    }
  },
);

test('a child who only guesses does not get through', () => {
  const { days, waits } = childhood('en', true, 'a', 0);
  expect([days.allKnown, days.done]).toEqual([Infinity, Infinity]);
  expect(waits.length).toBeLessThanOrEqual(2);
});
