import { shuffled, type Random } from '../../../core/random.js';
import { soundsOf, type Alphabet, type Word } from './alphabet.js';
import { looksAlike, soundKey, soundsAlike, withOthers } from './choices.js';
import { isKnown, isRead, type Knowledge } from './knowledge.js';
import { WORD_STEPS, type Question, type WordStep } from './questions.js';
import { isSmall, symbolOf } from './symbols.js';

const PICTURES = 3;
/** Letters in the heap that are not in the word. */
const SPARE_LETTERS = 3;

export interface PlanInputs {
  alphabet: Alphabet;
  knowledge: Knowledge;
  canSpeak: boolean;
  today: string;
  /** The capitals that a parent has chosen for this week, if any. */
  chosen: string;
}

/** The words whose letters are all known. */
export const offeredWords = ({ words }: Alphabet, knowledge: Knowledge): Word[] =>
  words.filter(({ word }) => [...word].every((letter) => isKnown(knowledge, letter)));

function heapOf({ alphabet, knowledge }: PlanInputs, random: Random, { word }: Word): string[] {
  const isLookAlike = looksAlike(alphabet, knowledge);
  const isInCapitals = ![...word].some(isSmall);
  return withOthers(alphabet, random, [...word], {
    others: alphabet.letters.map(({ capital, small }) => (isInCapitals ? capital : small)),
    count: word.length + SPARE_LETTERS,
    clashes: (one, other) =>
      symbolOf(one) === symbolOf(other) || isLookAlike(one, other) || soundsAlike(alphabet, one, other),
  });
}

/** To be read, a word stands beside the one most like it, so that its first letter or its length is not enough. */
function picturesOf({ words }: Alphabet, random: Random, wanted: Word, step: WordStep): string[] {
  const heard = (word: Word): string => soundsOf(word).map(soundKey).join();
  const likeness = ({ word }: Word): number =>
    [...word].filter((letter, place) => letter === wanted.word[place]).length +
    Number(word[0] === wanted.word[0]);
  const others = shuffled(
    random,
    words.filter((other) => other !== wanted),
  );
  const closest = step === 'read' ? others.toSorted((a, b) => likeness(b) - likeness(a)).slice(0, 1) : [];
  const cards = [wanted];
  for (const other of [...closest, ...others])
    if (
      cards.length < PICTURES &&
      cards.every((card) => card.picture !== other.picture && heard(card) !== heard(other))
    )
      cards.push(other);
  return shuffled(random, cards).map(({ word }) => word);
}

/** A word is never read in the round in which it is built, since that would test only the memory of a moment. */
function nextSteps({ knowledge, canSpeak }: PlanInputs, { word }: Word): WordStep[] {
  const steps = WORD_STEPS.slice(knowledge.words[word]?.step ?? 0, -1).filter(
    (step) => step !== 'hear' || canSpeak,
  );
  return steps.length > 0 ? steps : ['read'];
}

/** Words under way, then new ones with this week's letters, then the shortest new ones, then those read longest ago. */
function wordsByNeed({ alphabet, knowledge, chosen }: PlanInputs, random: Random): Word[] {
  const rank = ({ word }: Word): [group: number, place: number] => {
    const progress = knowledge.words[word];
    if (progress) return [isRead(knowledge, word) ? 3 : 0, progress.lastRound];
    return [[...word].some((letter) => chosen.includes(symbolOf(letter))) ? 1 : 2, word.length];
  };
  return shuffled(random, offeredWords(alphabet, knowledge)).sort((one, other) => {
    const [a, b] = [rank(one), rank(other)];
    return a[0] - b[0] || a[1] - b[1];
  });
}

/** At most this many questions on words. A word is heard and then built at once, while its sounds are fresh. */
export function planWords(inputs: PlanInputs, random: Random, most: number): Question[] {
  const questions: Question[] = [];
  for (const word of wordsByNeed(inputs, random)) {
    const steps = nextSteps(inputs, word);
    if (questions.length + steps.length > most) break;
    for (const step of steps) {
      const choices =
        step === 'build' ? heapOf(inputs, random, word) : picturesOf(inputs.alphabet, random, word, step);
      // An alphabet with one word has no other picture to offer.
      if (choices.length > 1) questions.push({ step, wanted: word.word, choices });
    }
  }
  return questions;
}
