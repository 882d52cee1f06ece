import type { GameContext } from '../../arcade/game.js';
import type { Setup } from '../../arcade/rules/rules.js';
import { alphabetOf, shippedAlphabet, shippedCodes, FIRST_LANGUAGE } from './alphabets.js';
import { canDraw } from './art/letter.js';
import type { LessonWords } from './lesson-presenter.js';
import type { Alphabet } from './rules/alphabet.js';
import type { LessonState } from './rules/lesson.js';
import { phraseSpeech, phraseText } from './rules/phrases.js';
import { lessonText } from './rules/questions.js';
import { isInScriptOf, lettersOf, planSpelling, wordToSpell } from './rules/spelling.js';

function whyNotSpelt(name: string): string | undefined {
  const letters = lettersOf(name);
  const strangers = [...new Set(letters.filter((letter) => !canDraw(letter)))];
  if (name === '') return 'Add your name under Players to spell it.';
  if (letters.length === 0) return 'This name has no letters.';
  if (strangers.length === 0) return undefined;
  return `Letters draws only Latin and Cyrillic, and cannot draw ${strangers.slice(0, 4).join(' ')}.`;
}

/**
 * Plans the round of My name. A name in the other script, such as Миша for a player of English, is spelt with a
 * shipped alphabet of that script: the player's own has no names for its letters, and no voice to say it.
 */
export function plannedName({ screen, player: name }: GameContext, setup: Setup): Setup {
  const own = alphabetOf(setup);
  const trouble = whyNotSpelt(name);
  if (trouble) {
    const word = wordToSpell(own, setup.seed);
    screen.toast(`${trouble} Here is a word to spell.`);
    return { ...setup, level: lessonText(planSpelling(own, lettersOf(word), setup.seed)) };
  }
  const letters = lettersOf(name);
  const fits = (alphabet: Alphabet): boolean => isInScriptOf(alphabet, letters[0]);
  const other = fits(own) ? undefined : [FIRST_LANGUAGE, ...shippedCodes()].map(shippedAlphabet).find(fits);
  return {
    ...setup,
    choices: { ...setup.choices, name, spelling: other?.code },
    level: lessonText(planSpelling(other ?? own, letters, setup.seed)),
  };
}

export function nameWords(alphabet: Alphabet, state: LessonState, setup: Setup): LessonWords {
  const name = typeof setup.choices?.name === 'string' ? setup.choices.name : undefined;
  const word = name ?? state.questions.map(({ wanted }) => wanted).join('');
  return {
    greeting: phraseSpeech(alphabet, name ? 'spell name' : 'spell word', { name: word, word }),
    closing: phraseSpeech(alphabet, 'that spells', { word }),
    footnote: phraseText(alphabet, 'that spells', { word }),
  };
}
