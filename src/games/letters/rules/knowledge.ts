import * as v from 'valibot';
import { Count, wholeNumber } from '../../../arcade/rules/bounds.js';
import { daysAfter, isDate } from '../../../core/calendar.js';
import { letterOf, type Alphabet } from './alphabet.js';
import type { Answer } from './lesson.js';
import { isWordStep, STEPS, WORD_STEPS } from './questions.js';
import { isDigit, pairOf, symbolOf } from './symbols.js';

const MOST_OWED = 6;
/**
 * A pair that is mixed up "owes" right answers, and is practised until it owes none. Picking d for b adds this
 * many, and each right answer with the two side by side takes one off. Look-alikes start by owing this many too.
 */
const OWED_FOR_A_MISS = 2;
const MOST_REVIEWS = 4;
/** A known letter comes back after this many days, and then after this many more. Found both times, it is mastered. */
export const RETURN_GAPS = [1, 3];
/** With one answer among four cards, a child who only guesses would master a letter every week. */
const ANSWERS_A_RETURN = 2;

export const DateSchema = v.pipe(v.string(), v.check(isDate));

const SymbolProgressSchema = v.object({
  /** The index in `STEPS` of the symbol's next step. `STEPS.length` means that it is known. */
  step: wholeNumber(0, STEPS.length),
  /** The round in which it should come again. */
  due: Count,
  wasMissed: v.boolean(),
  /** Rounds in a row in which it was known. Each doubles the wait for the next. */
  reviews: wholeNumber(0, MOST_REVIEWS),
  /** A sticker is never taken back. */
  hasSticker: v.boolean(),
  /** It is no step of `STEPS`, since a letter can be known with no voice, and must learn its sound when one comes. */
  knowsSound: v.optional(v.boolean(), false),
  /** The later days on which it has come back and been found. */
  returns: v.optional(wholeNumber(0, RETURN_GAPS.length), 0),
  /** The day from which it is next to come back. */
  backOn: v.optional(DateSchema),
});

const WordProgressSchema = v.object({
  /** The index in `WORD_STEPS` of the word's next step. `WORD_STEPS.length` means that it has been read. */
  step: wholeNumber(0, WORD_STEPS.length),
  lastRound: Count,
});

const MixUpSchema = v.object({ times: Count, owed: wholeNumber(0, MOST_OWED) });

export const KnowledgeSchema = v.object({
  rounds: Count,
  /** New letters have given no trouble, so the next ones skip the easy steps. */
  isFluent: v.boolean(),
  symbols: v.record(v.pipe(v.string(), v.regex(/^[\p{Lu}\d]$/u)), SymbolProgressSchema),
  mixUps: v.record(v.pipe(v.string(), v.regex(/^[\p{L}\d]{2}$/u)), MixUpSchema),
  words: v.optional(v.record(v.string(), WordProgressSchema), () => ({})),
});

/** What one child knows of the letters, or of the digits. */
export type Knowledge = v.InferOutput<typeof KnowledgeSchema>;
export type SymbolProgress = v.InferOutput<typeof SymbolProgressSchema>;
export type MixUp = v.InferOutput<typeof MixUpSchema> & { pair: string };

export const noKnowledge = (): Knowledge => ({
  rounds: 0,
  isFluent: false,
  symbols: {},
  mixUps: {},
  words: {},
});

export const isKnown = ({ symbols }: Knowledge, character: string): boolean =>
  symbols[symbolOf(character)]?.step === STEPS.length;

export const isMastered = ({ symbols }: Knowledge, symbol: string): boolean =>
  symbols[symbol]?.returns === RETURN_GAPS.length;

/** For a known letter: whether finding it today would count towards mastering it. */
export const isDueBack = ({ returns, backOn = '' }: SymbolProgress, today: string): boolean =>
  returns < RETURN_GAPS.length && today >= backOn;

export const isRead = ({ words }: Knowledge, word: string): boolean =>
  words[word]?.step === WORD_STEPS.length;

function mixUpOf({ lookAlikes }: Alphabet, { mixUps }: Knowledge, pair: string): MixUp {
  return { pair, ...(mixUps[pair] ?? { times: 0, owed: lookAlikes.includes(pair) ? OWED_FOR_A_MISS : 0 }) };
}

/** The pairs that still need practice, worst first. A pair that is no look-alike counts from its second mix-up. */
export function openPairs(alphabet: Alphabet, knowledge: Knowledge): MixUp[] {
  // A parent's alphabet may have lost a letter since it was mixed up.
  const isInAlphabet = (one: string): boolean => isDigit(one) || letterOf(alphabet, one) !== undefined;
  const mixedUp = Object.keys(knowledge.mixUps).filter((pair) => [...pair].every(isInAlphabet));
  return [...new Set([...alphabet.lookAlikes, ...mixedUp])]
    .map((pair) => mixUpOf(alphabet, knowledge, pair))
    .filter(({ pair, times, owed }) => owed > 0 && (times > 1 || alphabet.lookAlikes.includes(pair)))
    .sort((one, other) => other.owed - one.owed || other.times - one.times);
}

function noteMixUps(
  alphabet: Alphabet,
  knowledge: Knowledge,
  { question, picks: [{ wrong }], isKnown }: Answer,
): void {
  const { step, wanted, choices, isRetry } = question;
  const toldApart =
    isKnown && !isRetry && step === 'twins' ? choices.find((choice) => choice !== wanted) : undefined;
  for (const other of toldApart ? [toldApart] : wrong) {
    const { pair, times, owed } = mixUpOf(alphabet, knowledge, pairOf(wanted, other));
    knowledge.mixUps[pair] = toldApart
      ? { times, owed: Math.max(0, owed - 1) }
      : { times: times + 1, owed: Math.min(MOST_OWED, owed + OWED_FOR_A_MISS) };
  }
}

/** A right answer passes its step and those before it, up to the round's first miss. A miss goes back to its step. */
function stepAfter(steps: readonly string[], from: number, answers: readonly Answer[]): number {
  let [step, wasMissed] = [from, false];
  for (const { question, isKnown } of answers) {
    const asked = steps.indexOf(question.step);
    wasMissed ||= !isKnown;
    if (asked >= 0) step = !isKnown ? Math.min(step, asked) : wasMissed ? step : Math.max(step, asked + 1);
  }
  return step;
}

/** For a letter that is known after this round. One that was missed, or was learned before there were days, starts now. */
function returned(
  before: SymbolProgress | undefined,
  answers: readonly Answer[],
  today: string,
): Pick<SymbolProgress, 'returns' | 'backOn'> {
  if (before?.backOn === undefined || answers.some(({ isKnown }) => !isKnown))
    return { returns: 0, backOn: daysAfter(today, RETURN_GAPS[0]) };
  if (!isDueBack(before, today) || answers.length < ANSWERS_A_RETURN)
    return { returns: before.returns, backOn: before.backOn };
  return { returns: before.returns + 1, backOn: daysAfter(today, RETURN_GAPS[before.returns + 1] ?? 0) };
}

function progressed(
  before: SymbolProgress | undefined,
  answers: Answer[],
  round: number,
  today: string,
): SymbolProgress {
  const step = stepAfter(STEPS, before?.step ?? 0, answers);
  const wasMissed = answers.some(({ isKnown }) => !isKnown);
  const bySound = answers.filter(({ question }) => question.step === 'sound');
  const knows = step === STEPS.length;
  const reviews = knows ? Math.min(MOST_REVIEWS, (before?.reviews ?? 0) + 1) : 0;
  return {
    step,
    due: round + (wasMissed ? 1 : 2 ** (reviews + 1)),
    wasMissed,
    reviews,
    hasSticker: knows || before?.hasSticker === true,
    knowsSound: bySound.length > 0 ? bySound.every(({ isKnown }) => isKnown) : before?.knowsSound === true,
    ...(knows ? returned(before, answers, today) : { returns: 0 }),
  };
}

/** What is known after a round with these answers, on this date. */
export function learned(
  alphabet: Alphabet,
  before: Knowledge,
  answers: readonly Answer[],
  today: string,
): Knowledge {
  const after = { ...structuredClone(before), rounds: before.rounds + 1 };
  const onLetters = answers.filter(({ question }) => !isWordStep(question.step));
  const onWords = answers.filter(({ question }) => isWordStep(question.step) && !question.isRetry);
  const tests = onLetters.filter(({ question }) => !question.isRetry && question.step !== 'twins');
  const symbols = [...new Set(tests.map(({ question }) => symbolOf(question.wanted)))];
  for (const symbol of symbols) {
    const own = tests.filter(({ question }) => symbolOf(question.wanted) === symbol);
    after.symbols[symbol] = progressed(before.symbols[symbol], own, before.rounds, today);
  }
  for (const word of new Set(onWords.map(({ question }) => question.wanted))) {
    const own = onWords.filter(({ question }) => question.wanted === word);
    after.words[word] = {
      step: stepAfter(WORD_STEPS, before.words[word]?.step ?? 0, own),
      lastRound: before.rounds,
    };
  }
  for (const answer of onLetters) noteMixUps(alphabet, after, answer);
  const misses = tests.filter(({ isKnown }) => !isKnown).length;
  const areMostNew = symbols.filter((symbol) => !before.symbols[symbol]).length > symbols.length / 2;
  after.isFluent = before.isFluent ? misses <= 1 : misses === 0 && areMostNew;
  return after;
}

export const stickersOf = ({ symbols }: Knowledge): string[] =>
  Object.keys(symbols)
    .filter((symbol) => symbols[symbol].hasSticker)
    .sort();
