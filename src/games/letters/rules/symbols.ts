export const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
export const DIGITS = '0123456789';

export const isDigit = (character: string): boolean => DIGITS.includes(character);

/** A symbol is a capital or a digit. It stands for the small letter too. */
export const symbolOf = (character: string): string => character.toUpperCase();

/** The thing that each letter is for, in the alphabet's order. */
export const WORDS = [
  ...['apple', 'ball', 'cat', 'duck', 'elephant', 'fish', 'grapes', 'house', 'ice cream'],
  ...['jellyfish', 'key', 'leaf', 'moon', 'nest', 'owl', 'pig', 'queen', 'rainbow'],
  ...['sun', 'turtle', 'umbrella', 'van', 'whale', 'xylophone', 'yo-yo', 'zebra'],
];
const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

/** What a character's picture shows. A digit's is that many berries. */
export function wordOf(character: string): string {
  if (!isDigit(character)) return WORDS[ALPHABET.indexOf(symbolOf(character))];
  return `${NUMBERS[Number(character)]} ${character === '1' ? 'berry' : 'berries'}`;
}

/** Pairs that most children mix up, each in the order of `pairOf`. */
export const TWINS = ['bd', 'pq', 'MW', 'nu', '69'];

export const pairOf = (one: string, other: string): string => [one, other].sort().join('');
