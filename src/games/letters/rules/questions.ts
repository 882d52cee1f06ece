import * as v from 'valibot';

/** How a letter is asked for, from the easiest way to the hardest. A letter that has passed them all is known. */
export const STEPS = ['shape', 'case', 'name', 'picture'] as const;
/** How a word is asked for: by its sounds, to be built from a heap, and to be read. */
export const WORD_STEPS = ['hear', 'build', 'read'] as const;

export type WordStep = (typeof WORD_STEPS)[number];
/** `sound` comes between the name and the picture where there is a voice. `twins` sets two that get mixed up side by side. */
export type Step = (typeof STEPS)[number] | WordStep | 'sound' | 'twins' | 'trace';

export interface Question {
  step: Step;
  /** A letter, a digit or a word. */
  wanted: string;
  /** From left to right. To build a word they are letters, and to hear or read one they are words. */
  choices: string[];
  /** For the step `picture`: which of the letter's examples is shown, where it is not the letter's own. */
  picture?: string;
  /** It was missed earlier in this round. */
  isRetry?: boolean;
}

export const MOST_QUESTIONS = 16;
/** The longest word, and three letters that are not in it. */
export const MOST_CHOICES = 11;

export const isWordStep = (step: Step): step is WordStep => WORD_STEPS.some((each) => each === step);

/** What must be picked, in order. */
export const wantedPicks = ({ step, wanted }: Question): string[] =>
  step === 'build' ? [...wanted] : [wanted];

const CODES: Record<Step, string> = {
  shape: 's',
  case: 'c',
  name: 'n',
  sound: 'o',
  picture: 'p',
  twins: 't',
  trace: 'w',
  hear: 'h',
  build: 'b',
  read: 'r',
};

const SYMBOL = String.raw`[\p{Script=Latin}\p{Script=Cyrillic}\d]`;
const ON_LETTER = new RegExp(`^([scnoptw])(${SYMBOL})(${SYMBOL}{1,4})(?::([\\w-]+))?$`, 'u');
const ON_WORD = new RegExp(`^([hbr]):(${SYMBOL}+):(${SYMBOL}+(?:,${SYMBOL}+)*)$`, 'u');

function questionIn(text: string): Question {
  const [, code, wanted, choices, picture] = ON_LETTER.exec(text) ?? ON_WORD.exec(text)!;
  const step = (Object.keys(CODES) as Step[]).find((each) => CODES[each] === code)!;
  return {
    step,
    wanted,
    choices: choices.split(isWordStep(step) ? ',' : ''),
    ...(picture && { picture: picture.replaceAll('_', ' ') }),
  };
}

function canBeAnswered(question: Question): boolean {
  const { step, choices } = question;
  const picks = wantedPicks(question);
  const times = (list: string[], item: string): number => list.filter((each) => each === item).length;
  if (picks.some((pick) => times(choices, pick) !== times(picks, pick))) return false;
  if (step === 'build') return choices.length <= MOST_CHOICES && choices.every(({ length }) => length === 1);
  return step === 'trace'
    ? choices.length === 1
    : choices.length > 1 && choices.length <= 4 && new Set(choices).size === choices.length;
}

export const LessonText = v.pipe(
  v.string(),
  v.transform((text) => text.split(' ')),
  v.maxLength(MOST_QUESTIONS),
  v.array(
    v.pipe(
      v.string(),
      v.check((text) => ON_LETTER.test(text) || ON_WORD.test(text)),
      v.transform(questionIn),
      v.check(canBeAnswered),
    ),
  ),
);

/**
 * A lesson as a setup stores it, with spaces between the questions. `cbdbp` is the step `case`, the answer b, and
 * the choices d, b and p. `pCMCS:cake` shows the cake for C, and `b:cat:t,m,c,a` builds "cat" from four letters.
 */
export const lessonText = (questions: readonly Question[]): string =>
  questions
    .map(({ step, wanted, choices, picture }) =>
      isWordStep(step)
        ? [CODES[step], wanted, choices.join()].join(':')
        : CODES[step] + wanted + choices.join('') + (picture ? `:${picture.replaceAll(' ', '_')}` : ''),
    )
    .join(' ');
