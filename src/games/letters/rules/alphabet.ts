import type { PhraseKey } from './phrase-keys.js';
import { isDigit, symbolOf } from './symbols.js';

/** Something to say. A speech program reads the text, unless it takes one of the notations that are given. */
export interface Spoken {
  text: string;
  /** In eSpeak's notation. */
  phonemes?: string;
  ipa?: string;
}

/** A word, and the name of the drawing that shows it. */
export interface Example {
  word: string;
  picture: string;
}

export interface AlphabetLetter extends Example {
  capital: string;
  small: string;
  name: Spoken;
  /** Undefined for a silent letter, such as Spanish H. */
  sound?: Spoken;
  /** Its own word, and then every other that begins with the letter and its sound. */
  examples: Example[];
}

/** One or more letters of a word that make one sound, or none if they are silent. */
export interface WordPart {
  letters: string;
  sound?: Spoken;
}

/** A word to hear as sounds and to build. Its parts spell it: "fish" is f, i and sh. */
export interface Word extends Example {
  parts: WordPart[];
}

export interface Phrase {
  shown: string;
  /** Where the voice needs other punctuation than the eye. */
  said?: string;
}

/** All that Letters knows of a language. It is read from a text file, which docs/alphabets.md describes. */
export interface Alphabet {
  /** Names the player's progress, such as `ru`. */
  code: string;
  /** In the language itself. */
  name: string;
  /** The language tag of the voice, such as `es` or `pt-BR`. */
  voice: string;
  letters: AlphabetLetter[];
  /** The capitals of `letters`, in order. Every letter is one UTF-16 unit. */
  capitals: string;
  /** The capitals in the order in which Learn brings them. */
  teachingOrder: string;
  /** Pairs that most children mix up, each in the order of `pairOf`. */
  lookAlikes: string[];
  /** Pairs that are too alike in the game's font to be offered together. */
  neverTogether: string[];
  /** Letters that become another when tipped over. Topsy-turvy deals them in the form that is given here. */
  turnable: string;
  /** Three rows of capitals, with every letter once. */
  keyboard: string[];
  /** What the pictures of 0 to 9 show, such as "two berries". */
  numbers: string[];
  words: Word[];
  /** Each phrase has one wording, or several to choose from. */
  phrases: Record<PhraseKey, Phrase[]>;
  /** Five verses of four lines. */
  story: string[][];
  /** The nine letters that act the story. The last one tickles the tree's nose. */
  storyLetters: string;
  /** Words that voices get wrong, each with a spelling that they get right. */
  respellings: [written: string, said: string][];
}

/** Undefined for a digit, and for a letter of a name that the alphabet lacks. */
export function letterOf({ letters }: Alphabet, character: string): AlphabetLetter | undefined {
  const symbol = symbolOf(character);
  return letters.find(({ capital }) => capital === symbol);
}

/** What a letter or a digit is for. A digit's picture is that many berries, and is named by the digit. */
export function exampleOf(alphabet: Alphabet, character: string): Example | undefined {
  if (isDigit(character)) return { word: alphabet.numbers[Number(character)], picture: character };
  return letterOf(alphabet, character);
}

export const wordOf = ({ words }: Alphabet, text: string): Word | undefined =>
  words.find(({ word }) => word === text);

/** A word's sounds in order, without its silent parts. */
export const soundsOf = ({ parts }: Word): Spoken[] => parts.flatMap(({ sound }) => sound ?? []);

/** False for a word that only holds its letter, as "box" does X. */
export const beginsWith = (word: string, character: string): boolean =>
  symbolOf(word[0]) === symbolOf(character);

export const nameOf = (alphabet: Alphabet, character: string): Spoken =>
  letterOf(alphabet, character)?.name ?? { text: character };
