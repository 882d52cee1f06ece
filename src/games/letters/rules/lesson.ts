import * as v from 'valibot';
import { wholeNumber } from '../../../arcade/rules/bounds.js';
import type { Rules } from '../../../arcade/rules/rules.js';
import { letterOf, wordOf, type Alphabet } from './alphabet.js';
import { packing } from './packing.js';
import {
  isWordStep,
  LessonText,
  MOST_CHOICES,
  MOST_QUESTIONS,
  wantedPicks,
  type Question,
  type Step,
} from './questions.js';
import type { LettersEvent, Miss } from './round.js';

/** A right pick. Building a word takes one for each letter, and any other question takes one. */
export interface RightPick {
  /** Its place among the choices. */
  index: number;
  at: number;
  /** The wrong picks before it. */
  wrong: string[];
  /** It had begun to shine. */
  wasShown: boolean;
}

export interface Answer {
  question: Question;
  at: number;
  picks: RightPick[];
  /** Found with no miss, before anything showed where it was. Building a word allows one slip. */
  isKnown: boolean;
}

export interface LessonState {
  questions: Question[];
  answers: Answer[];
  /** The letters so far of the word that is being built. */
  picks: RightPick[];
  /** Wrong picks since the last right one, by their place among the choices. */
  misses: Miss[];
  /** A name is spelled in order, and tracing cannot go wrong, so neither asks twice. */
  asksAgain: boolean;
  now: number;
}

/** After a right answer, its picture is shown for this long. */
export const REWARD_MS = 2400;
/** Where the tree has sounds to say as well. */
const LONG_REWARD_MS = 4000;
/** After this long, the wanted letter shines. */
export const SHINE_MS = 20_000;
const MISSES_FOR_HINT = 2;
/** A missed question comes back after this many others. */
const RETRY_GAP = 2;

export const rewardMsOf = (step: Step): number =>
  step === 'sound' || isWordStep(step) ? LONG_REWARD_MS : REWARD_MS;

/** Undefined once the last is answered. */
export const currentQuestion = ({ questions, answers }: LessonState): Question | undefined =>
  questions[answers.length];

/** The choice that is right now. Undefined once the last question is answered. */
export function wantedNow(state: LessonState): string | undefined {
  const question = currentQuestion(state);
  return question && wantedPicks(question)[state.picks.length];
}

export function askedAt({ answers }: LessonState): number {
  const last = answers.at(-1);
  return last ? last.at + rewardMsOf(last.question.step) : 0;
}

/** When the right choice starts to shine, after misses or a long wait. */
export function shinesAt(state: LessonState): number {
  const waited = (state.picks.at(-1)?.at ?? askedAt(state)) + SHINE_MS;
  return Math.min(waited, state.misses[MISSES_FOR_HINT - 1]?.at ?? Infinity);
}

function askAgain({ questions, answers }: LessonState, question: Question): void {
  // The choices move along, so that remembering the place is no help.
  const [first, ...rest] = question.choices;
  questions.splice(answers.length + RETRY_GAP, 0, { ...question, choices: [...rest, first], isRetry: true });
}

function finishQuestion(state: LessonState, question: Question): void {
  const { picks, now } = state;
  const slips = picks.flatMap(({ wrong }) => wrong).length;
  const isKnown = slips <= (question.step === 'build' ? 1 : 0) && !picks.some(({ wasShown }) => wasShown);
  state.answers.push({ question, at: now, picks, isKnown });
  state.picks = [];
  if (!isKnown && state.asksAgain && !question.isRetry && state.questions.length < MOST_QUESTIONS)
    askAgain(state, question);
}

function answer(state: LessonState, index: number): LettersEvent[] | undefined {
  const { misses, picks, now } = state;
  const question = currentQuestion(state);
  if (!question?.choices[index] || now < askedAt(state) || picks.some((pick) => pick.index === index))
    return undefined;
  if (question.choices[index] !== wantedNow(state)) {
    misses.push({ index, at: now });
    return [misses.length === MISSES_FOR_HINT ? 'hint' : 'wrong'];
  }
  const wrong = [...new Set(misses.map((miss) => question.choices[miss.index]))];
  picks.push({ index, at: now, wrong, wasShown: now >= shinesAt(state) });
  state.misses = [];
  if (picks.length === wantedPicks(question).length) finishQuestion(state, question);
  return [currentQuestion(state) ? 'right' : 'won'];
}

/** A save may be older than the alphabet's list of words, and a stranger's code may name any word or letter. */
function isIn(alphabet: Alphabet, { step, wanted, choices }: Question): boolean {
  if (step === 'trace') return letterOf(alphabet, wanted) !== undefined;
  return !isWordStep(step) || (step === 'build' ? [wanted] : choices).every((word) => wordOf(alphabet, word));
}

/** A round of questions that nobody can lose. To pick a choice, by its place, is the only action. */
export const lessonRules = (alphabet: Alphabet): Rules<LessonState, number, LettersEvent> => ({
  version: 1,
  actionSchema: wholeNumber(0, MOST_CHOICES - 1),
  start: ({ mode, level }) => ({
    questions: v.parse(
      v.pipe(
        LessonText,
        v.check((all) => all.every((question) => isIn(alphabet, question))),
      ),
      level,
    ),
    answers: [],
    picks: [],
    misses: [],
    asksAgain: mode !== 'name' && mode !== 'trace',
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
});
