import { pick, seedRandom } from '../../../core/random.js';
import type { Alphabet } from './alphabet.js';
import { withOthers } from './choices.js';
import { MOST_QUESTIONS, type Question } from './questions.js';
import { isSmall, pairOf, symbolOf } from './symbols.js';

const SCRIPTS = [/\p{Script=Latin}/u, /\p{Script=Cyrillic}/u];

/** A name's letters, each with its accents. Spaces, hyphens and the like are left out. */
export function lettersOf(name: string): string[] {
  // The first form takes ligatures apart, and joins each accent to its letter. ʼ and ʻ count as letters in Unicode.
  const letters = name.normalize('NFKC').match(/(?!\p{Lm})\p{L}\p{M}*/gu) ?? [];
  return letters.slice(0, MOST_QUESTIONS);
}

export const isInScriptOf = ({ capitals }: Alphabet, letter: string): boolean =>
  SCRIPTS.some((script) => script.test(capitals) && script.test(letter));

/** A short word with a picture, for a child whose name cannot be spelt. */
export function wordToSpell({ letters, words }: Alphabet, seed: string): string {
  const all = [...new Set([...letters, ...words].map(({ word }) => word))];
  const shortest = Math.min(...all.map(({ length }) => length));
  return pick(
    seedRandom(seed),
    all.filter(({ length }) => length <= Math.max(4, shortest)),
  );
}

/** The same letter without its accent, which a small child could not tell from it. */
const baseOf = (letter: string): string => symbolOf(letter.normalize('NFD')[0]);

/** A question for each letter, in order. */
export function planSpelling(alphabet: Alphabet, letters: readonly string[], seed: string): Question[] {
  const random = seedRandom(seed);
  const clashes = (one: string, other: string): boolean =>
    alphabet.lookAlikes.includes(pairOf(one, other)) || baseOf(one) === baseOf(other);
  return letters.map((wanted) => {
    const others = alphabet.letters.map(({ capital, small }) => (isSmall(wanted) ? small : capital));
    return {
      step: 'shape',
      wanted,
      choices: withOthers(alphabet, random, [wanted], { others, count: 4, clashes }),
    };
  });
}
