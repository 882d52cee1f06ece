import { shuffled, type Random } from '../../../core/random.js';
import { letterOf, type Alphabet, type Spoken } from './alphabet.js';
import { isKnown, openPairs, type Knowledge } from './knowledge.js';
import { pairOf } from './symbols.js';

/** A child who guesses mixes every letter up with every other, which would leave no cards to deal. */
const MOST_KEPT_APART = 8;

/** Whether two cards must not be dealt together. */
export type Clash = (one: string, other: string) => boolean;

/** The wanted cards, and others up to `count` in all, shuffled. No card that is added clashes with any of the rest. */
export function withOthers(
  { neverTogether }: Alphabet,
  random: Random,
  wanted: readonly string[],
  { others, count, clashes }: { others: readonly string[]; count: number; clashes: Clash },
): string[] {
  const cards = [...wanted];
  const fits = (other: string): boolean =>
    cards.every(
      (card) => card !== other && !neverTogether.includes(pairOf(card, other)) && !clashes(card, other),
    );
  for (const other of shuffled(random, others.filter(fits)))
    if (cards.length < count && fits(other)) cards.push(other);
  // One card is no question, and an alphabet's file may call every letter a look-alike.
  if (cards.length === 1) cards.push(others.find((other) => other !== cards[0])!);
  return shuffled(random, cards);
}

/** Look-alikes, and the pairs that this child mixes up most, are kept apart until both are known alone. */
export function looksAlike(alphabet: Alphabet, knowledge: Knowledge): Clash {
  const pairs = [
    ...alphabet.lookAlikes,
    ...openPairs(alphabet, knowledge)
      .slice(0, MOST_KEPT_APART)
      .map(({ pair }) => pair),
  ];
  return (one, other) =>
    pairs.includes(pairOf(one, other)) && !(isKnown(knowledge, one) && isKnown(knowledge, other));
}

/** Equal for sounds that the voice says alike. */
export const soundKey = ({ phonemes, text }: Spoken): string => phonemes ?? text;

/** Such as C and K in English. */
export function soundsAlike(alphabet: Alphabet, ...pair: [string, string]): boolean {
  const [one, other] = pair.map((character) => letterOf(alphabet, character)?.sound);
  return one !== undefined && other !== undefined && soundKey(one) === soundKey(other);
}
