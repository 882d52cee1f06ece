import {
  beginsWith,
  exampleOf,
  letterOf,
  nameOf,
  soundsOf,
  wordOf,
  type Alphabet,
  type Example,
  type Spoken,
  type Word,
} from '../rules/alphabet.js';
import { phraseSpeech, phraseText, soundedOut, speechOf, type Speech } from '../rules/phrases.js';
import { isWordStep, type Question } from '../rules/questions.js';
import { isDigit, isSmall, symbolOf } from '../rules/symbols.js';
import type { Prompt } from './frame.js';
import type { PlacedLetter } from './layout.js';

/** What was found, and how it was asked for. */
type Found = Pick<Question, 'wanted'> & Partial<Pick<Question, 'step' | 'picture'>>;

/** A name may hold a letter that the alphabet lacks. That has no example, and the voice has no name for it. */
export function exampleFor(alphabet: Alphabet, { wanted, step, picture }: Found): Example | undefined {
  if (step && isWordStep(step)) return wordOf(alphabet, wanted);
  return (
    letterOf(alphabet, wanted)?.examples.find((each) => each.picture === picture) ??
    exampleOf(alphabet, wanted)
  );
}

const rewardKey = (word: string, character: string): 'is for' | 'is in' =>
  beginsWith(word, character) ? 'is for' : 'is in';

export function rewardText(alphabet: Alphabet, found: Found): string {
  const { word } = exampleFor(alphabet, found) ?? {};
  const { wanted: letter, step } = found;
  if (!word) return phraseText(alphabet, 'praise', {});
  if (isDigit(letter) || (step && isWordStep(step))) return word;
  return phraseText(alphabet, rewardKey(word, letter), { letter, word });
}

function soundSpeech(alphabet: Alphabet, character: string): Speech | undefined {
  const { name: letter, sound } = letterOf(alphabet, character) ?? {};
  return letter && sound && phraseSpeech(alphabet, 'letter says', { letter, sound });
}

/** A letter's sound is taught when it is found by its name, which is the step before the sound is asked for. */
export function rewardSpeech(alphabet: Alphabet, found: Found): Speech {
  const { word } = exampleFor(alphabet, found) ?? {};
  const { wanted, step } = found;
  if (!word) return phraseSpeech(alphabet, 'praise', {});
  if (step && isWordStep(step))
    return phraseSpeech(alphabet, 'sounds make', {
      sounds: soundedOut(soundsOf(wordOf(alphabet, word)!)),
      word,
    });
  if (isDigit(wanted)) return speechOf(alphabet, `${word}!`);
  const example = phraseSpeech(alphabet, rewardKey(word, wanted), { letter: nameOf(alphabet, wanted), word });
  const sound = soundSpeech(alphabet, wanted);
  if (!sound) return example;
  return step === 'name' ? sound : step === 'sound' ? [...sound, { text: ' ' }, ...example] : example;
}

export function missText(alphabet: Alphabet, { character, picture }: PlacedLetter): string {
  if (picture) return phraseText(alphabet, 'that picture', { word: character });
  if (isDigit(character)) return phraseText(alphabet, 'that number', { number: character });
  return phraseText(alphabet, 'that is', { letter: character });
}

export function missSpeech(
  alphabet: Alphabet,
  { character, picture }: PlacedLetter,
  step?: Prompt['step'],
): Speech {
  if (picture) return phraseSpeech(alphabet, 'that picture', { word: character });
  if (isDigit(character)) return phraseSpeech(alphabet, 'that number', { number: character });
  if (!letterOf(alphabet, character)) return phraseSpeech(alphabet, 'not that', {});
  const sound = step === 'sound' || step === 'build' ? soundSpeech(alphabet, character) : undefined;
  return sound ?? phraseSpeech(alphabet, 'that is', { letter: nameOf(alphabet, character) });
}

/** The sound of the letter at this place in a word, if it makes its usual one there, and makes it alone. */
function usualSoundAt(alphabet: Alphabet, { parts }: Word, place: number): Spoken | undefined {
  const { letters, sound } = parts.flatMap((part) => [...part.letters].map(() => part))[place];
  return letters.length === 1 && sound === letterOf(alphabet, letters)!.sound ? sound : undefined;
}

function wordSpeech(alphabet: Alphabet, word: Word, { step, wanted, place = 0 }: Prompt): Speech {
  if (step === 'read') return phraseSpeech(alphabet, 'read word', {});
  if (step === 'hear') return phraseSpeech(alphabet, 'which picture', { sounds: soundedOut(soundsOf(word)) });
  const sound = usualSoundAt(alphabet, word, place);
  const next = sound
    ? phraseSpeech(alphabet, 'find sound', { sound })
    : phraseSpeech(alphabet, 'find letter', { letter: nameOf(alphabet, wanted) });
  return place > 0
    ? next
    : [...phraseSpeech(alphabet, 'build word', { word: word.word }), { text: ' ' }, ...next];
}

export function promptSpeech(alphabet: Alphabet, prompt: Prompt): Speech {
  const { wanted, step } = prompt;
  if (prompt.word) return wordSpeech(alphabet, prompt.word, prompt);
  if (isDigit(wanted))
    return phraseSpeech(alphabet, step === 'picture' ? 'how many' : 'find number', { number: wanted });
  const known = letterOf(alphabet, wanted);
  if (!known) return phraseSpeech(alphabet, 'find this', {});
  const { name: letter, sound } = known;
  const { word } = exampleFor(alphabet, prompt)!;
  if (step === 'picture')
    return phraseSpeech(alphabet, beginsWith(word, wanted) ? 'first letter' : 'inner letter', {
      word,
      letter,
    });
  if (step === 'sound' && sound) return phraseSpeech(alphabet, 'find sound', { sound });
  if (step === 'trace') return phraseSpeech(alphabet, 'trace letter', { letter });
  if (step === 'case')
    return phraseSpeech(alphabet, isSmall(wanted) ? 'find small' : 'find capital', { letter });
  return phraseSpeech(alphabet, step === 'twins' ? 'which one' : 'find letter', { letter });
}

type SignContent =
  | { shows: 'voice' }
  | { shows: 'question mark' }
  | { shows: 'picture'; picture: string }
  | { shows: 'letter'; character: string };

/** What the sign shows. What is asked by ear is shown after all if the voice has gone. */
export function signContentOf(alphabet: Alphabet, prompt: Prompt, canSpeak: boolean): SignContent {
  const { wanted, step, word } = prompt;
  if (canSpeak && (step === 'name' || step === 'sound' || step === 'hear')) return { shows: 'voice' };
  if (word)
    return step === 'build' ? { shows: 'picture', picture: word.picture } : { shows: 'question mark' };
  const { picture } = exampleFor(alphabet, prompt) ?? {};
  if (picture && (step === 'picture' || (step === 'twins' && isDigit(wanted))))
    return { shows: 'picture', picture };
  const otherCase = isSmall(wanted) ? symbolOf(wanted) : wanted.toLowerCase();
  return { shows: 'letter', character: step === 'shape' || step === 'trace' ? wanted : otherCase };
}
