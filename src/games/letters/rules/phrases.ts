import type { Alphabet, Phrase, Spoken } from './alphabet.js';
import type { PhraseKey, PHRASES } from './phrase-keys.js';

type Blanks<Key extends PhraseKey, Value> = Record<(typeof PHRASES)[Key][number], Value>;

/** Pieces of one sentence, which hold their own spaces. */
export type Speech = readonly Spoken[];

export const BLANK = /\{([^{}]*)\}/g;

function wordingOf({ phrases }: Alphabet, key: PhraseKey, choice: number): Phrase {
  return phrases[key][choice % phrases[key].length];
}

/** A phrase as it is shown. Any whole number serves as the `choice` among its wordings. */
export function phraseText<Key extends PhraseKey>(
  alphabet: Alphabet,
  key: Key,
  blanks: Blanks<Key, string>,
  choice = 0,
): string {
  const values: Record<string, string> = blanks;
  return wordingOf(alphabet, key, choice).shown.replace(BLANK, (_, name: string) => values[name]);
}

/** Text of the alphabet's own, such as a verse, as the voice is to read it. */
export function speechOf({ respellings }: Alphabet, text: string): Speech {
  return [{ text: respellings.reduce((said, [from, to]) => said.split(from).join(to), text) }];
}

/** A phrase as it is said. It always ends a sentence, so that the voice pauses before the next. */
export function phraseSpeech<Key extends PhraseKey>(
  alphabet: Alphabet,
  key: Key,
  blanks: Blanks<Key, string | Spoken | Speech>,
  choice = 0,
): Speech {
  const values: Record<string, string | Spoken | Speech> = blanks;
  const { shown, said = shown } = wordingOf(alphabet, key, choice);
  // Splitting at the blanks leaves their names at the odd places.
  return (/[.!?…]$/.test(said) ? said : `${said}.`).split(BLANK).flatMap((piece, index) => {
    const value = index % 2 === 1 ? values[piece] : piece;
    return typeof value === 'string' ? speechOf(alphabet, value) : value;
  });
}

/** Sounds one by one, with a pause after each but the last. */
export const soundedOut = (sounds: readonly Spoken[]): Speech =>
  sounds.flatMap((sound, index) => (index > 0 ? [{ text: ', ' }, sound] : [sound]));
