export const DIGITS = '0123456789';

export const isDigit = (character: string): boolean => DIGITS.includes(character);

/** A symbol is a capital or a digit. It stands for the small letter too. */
export const symbolOf = (character: string): string =>
  // Unicode's own capital of ß is the two letters SS.
  character === 'ß' ? 'ẞ' : character.toUpperCase();

export const isSmall = (character: string): boolean => character !== symbolOf(character);

export const pairOf = (one: string, other: string): string => [one, other].sort().join('');
