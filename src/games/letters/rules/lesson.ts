import * as v from 'valibot';
import { wholeNumber } from '../../../arcade/rules/bounds.js';
import type { Rules } from '../../../arcade/rules/rules.js';
import { packing } from './packing.js';
import type { LettersEvent, Miss } from './round.js';

/** How a letter is asked for, from the easiest way to the hardest. */
export const STEPS = ['shape', 'case', 'name', 'picture'] as const;
/** `twins` sets two that get mixed up side by side. */
export type Step = (typeof STEPS)[number] | 'twins';

export interface Question {
  step: Step;
  wanted: string;
  /** From left to right. */
  choices: string;
  /** It was missed earlier in this round. */
  isRetry?: boolean;
}

export interface Answer {
  question: Question;
  at: number;
  /** The wrong picks before it. */
  wrong: string;
  /** Found at the first pick, before anything showed where it was. */
  isKnown: boolean;
}

export interface LessonState {
  questions: Question[];
  answers: Answer[];
  /** Wrong picks since the last right one, by their place among the choices. */
  misses: Miss[];
  /** A name is spelled in order, so nothing is asked twice. */
  asksAgain: boolean;
  now: number;
}

/** After a right answer, its picture is shown for this long. */
export const REWARD_MS = 2400;
/** After this long, the wanted letter shines. */
export const SHINE_MS = 20_000;
export const MOST_QUESTIONS = 16;
const MOST_CHOICES = 4;
const MISSES_FOR_HINT = 2;
/** A missed question comes back after this many others. */
const RETRY_GAP = 2;

const CODES: Record<string, Step> = { s: 'shape', c: 'case', n: 'name', p: 'picture', t: 'twins' };

const LessonText = v.pipe(
  v.string(),
  v.transform((text) => text.split(' ')),
  v.maxLength(MOST_QUESTIONS),
  v.array(
    v.pipe(
      v.string(),
      v.regex(/^[scnpt][\p{Script=Latin}\p{Script=Cyrillic}\d]{3,5}$/u),
      v.transform((word): Question => ({ step: CODES[word[0]], wanted: word[1], choices: word.slice(2) })),
      v.check(({ wanted, choices }) => choices.includes(wanted) && new Set(choices).size === choices.length),
    ),
  ),
);

/** A lesson as a setup stores it, a word for each question. `cbdbp` is the step `case`, the answer b, and the choices d, b, p. */
export const lessonText = (questions: readonly Question[]): string =>
  questions.map(({ step, wanted, choices }) => step[0] + wanted + choices).join(' ');

/** Undefined once the last is answered. */
export const currentQuestion = ({ questions, answers }: LessonState): Question | undefined =>
  questions[answers.length];

export function askedAt({ answers }: LessonState): number {
  return answers.length > 0 ? answers.at(-1)!.at + REWARD_MS : 0;
}

/** When misses made the answer shine, if they have. */
export function lessonHintAt({ misses }: LessonState): number | undefined {
  return misses[MISSES_FOR_HINT - 1]?.at;
}

function askAgain({ questions, answers }: LessonState, question: Question): void {
  // The choices move along, so that remembering the place is no help.
  const choices = question.choices.slice(1) + question.choices[0];
  questions.splice(answers.length + RETRY_GAP, 0, { ...question, choices, isRetry: true });
}

function answer(state: LessonState, index: number): LettersEvent[] | undefined {
  const { misses, now } = state;
  const question = currentQuestion(state);
  if (!question?.choices[index] || now < askedAt(state)) return undefined;
  if (question.choices[index] !== question.wanted) {
    misses.push({ index, at: now });
    return [misses.length === MISSES_FOR_HINT ? 'hint' : 'wrong'];
  }
  const wrong = [...new Set(misses.map((miss) => question.choices[miss.index]))].join('');
  const isKnown = wrong === '' && now - askedAt(state) < SHINE_MS;
  state.answers.push({ question, at: now, wrong, isKnown });
  state.misses = [];
  if (!isKnown && state.asksAgain && !question.isRetry && state.questions.length < MOST_QUESTIONS)
    askAgain(state, question);
  return [currentQuestion(state) ? 'right' : 'won'];
}

/** A round of questions that nobody can lose. To pick a choice, by its place, is the only action. */
export const lessonRules: Rules<LessonState, number, LettersEvent> = {
  version: 1,
  actionSchema: wholeNumber(0, MOST_CHOICES - 1),
  start: ({ mode, level }) => ({
    questions: v.parse(LessonText, level),
    answers: [],
    misses: [],
    asksAgain: mode !== 'name',
    now: 0,
  }),
  timeOf: ({ now }) => now,
  act: answer,
  advance(state, time) {
    state.now = time;
    return [];
  },
  outcome: (state) => (currentQuestion(state) ? undefined : {}),
  tally: ({ answers }) => answers.length,
  packing,
  hasBegun: ({ answers }) => answers.length > 0,
};
