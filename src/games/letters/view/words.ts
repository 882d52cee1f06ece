import { beginsWith, exampleOf, letterOf, nameOf, type Alphabet } from '../rules/alphabet.js';
import { phraseSpeech, phraseText, speechOf, type Speech } from '../rules/phrases.js';
import { isDigit, isSmall, symbolOf } from '../rules/symbols.js';
import type { Prompt } from './frame.js';

const rewardKey = (word: string, character: string): 'is for' | 'is in' =>
  beginsWith(word, character) ? 'is for' : 'is in';

/** A name may hold a letter that the alphabet lacks. That has no word, and the voice has no name for it. */
export function rewardText(alphabet: Alphabet, letter: string): string {
  const { word } = exampleOf(alphabet, letter) ?? {};
  if (!word) return phraseText(alphabet, 'praise', {});
  return isDigit(letter) ? word : phraseText(alphabet, rewardKey(word, letter), { letter, word });
}

export function rewardSpeech(alphabet: Alphabet, character: string): Speech {
  const { word } = exampleOf(alphabet, character) ?? {};
  if (!word) return phraseSpeech(alphabet, 'praise', {});
  if (isDigit(character)) return speechOf(alphabet, `${word}!`);
  return phraseSpeech(alphabet, rewardKey(word, character), { letter: nameOf(alphabet, character), word });
}

export const missText = (alphabet: Alphabet, letter: string): string =>
  phraseText(alphabet, 'that is', { letter });

export const missSpeech = (alphabet: Alphabet, character: string): Speech =>
  exampleOf(alphabet, character)
    ? phraseSpeech(alphabet, 'that is', { letter: nameOf(alphabet, character) })
    : phraseSpeech(alphabet, 'not that', {});

export function promptSpeech(alphabet: Alphabet, { wanted, step }: Prompt): Speech {
  if (isDigit(wanted))
    return phraseSpeech(alphabet, step === 'picture' ? 'how many' : 'find number', { number: wanted });
  const known = letterOf(alphabet, wanted);
  if (!known) return phraseSpeech(alphabet, 'find this', {});
  const { name: letter, word } = known;
  if (step === 'picture')
    return phraseSpeech(alphabet, beginsWith(word, wanted) ? 'first letter' : 'inner letter', {
      word,
      letter,
    });
  if (step === 'case')
    return phraseSpeech(alphabet, isSmall(wanted) ? 'find small' : 'find capital', { letter });
  return phraseSpeech(alphabet, step === 'twins' ? 'which one' : 'find letter', { letter });
}

/** What the sign shows. What is asked by name is shown after all if the voice has gone. */
export function signContentOf(
  alphabet: Alphabet,
  { wanted, step }: Prompt,
  canSpeak: boolean,
): { shows: 'voice' } | { shows: 'picture'; picture: string } | { shows: 'letter'; character: string } {
  const { picture } = exampleOf(alphabet, wanted) ?? {};
  if (step === 'name' && canSpeak) return { shows: 'voice' };
  if (picture && (step === 'picture' || (step === 'twins' && isDigit(wanted))))
    return { shows: 'picture', picture };
  const otherCase = isSmall(wanted) ? symbolOf(wanted) : wanted.toLowerCase();
  return { shows: 'letter', character: step === 'shape' ? wanted : otherCase };
}
