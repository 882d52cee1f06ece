import * as v from 'valibot';
import { Count, wholeNumber } from '../../../arcade/rules/bounds.js';
import type { Alphabet } from './alphabet.js';
import { STEPS, type Answer } from './lesson.js';
import { pairOf, symbolOf } from './symbols.js';

const MOST_OWED = 6;
/**
 * A pair that is mixed up "owes" right answers, and is practised until it owes none. Picking d for b adds this
 * many, and each right answer with the two side by side takes one off. Look-alikes start by owing this many too.
 */
const OWED_FOR_A_MISS = 2;
const MOST_REVIEWS = 4;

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
});

const MixUpSchema = v.object({ times: Count, owed: wholeNumber(0, MOST_OWED) });

export const KnowledgeSchema = v.object({
  rounds: Count,
  /** New letters have given no trouble, so the next ones skip the easy steps. */
  isFluent: v.boolean(),
  symbols: v.record(v.pipe(v.string(), v.regex(/^[\p{Lu}\d]$/u)), SymbolProgressSchema),
  mixUps: v.record(v.pipe(v.string(), v.regex(/^[\p{L}\d]{2}$/u)), MixUpSchema),
});

/** What one child knows of the letters, or of the digits. */
export type Knowledge = v.InferOutput<typeof KnowledgeSchema>;
export type SymbolProgress = v.InferOutput<typeof SymbolProgressSchema>;
export type MixUp = v.InferOutput<typeof MixUpSchema> & { pair: string };

export const noKnowledge = (): Knowledge => ({ rounds: 0, isFluent: false, symbols: {}, mixUps: {} });

export const isKnown = ({ symbols }: Knowledge, character: string): boolean =>
  symbols[symbolOf(character)]?.step === STEPS.length;

function mixUpOf({ lookAlikes }: Alphabet, { mixUps }: Knowledge, pair: string): MixUp {
  return { pair, ...(mixUps[pair] ?? { times: 0, owed: lookAlikes.includes(pair) ? OWED_FOR_A_MISS : 0 }) };
}

/** The pairs that still need practice, worst first. A pair that is no look-alike counts from its second mix-up. */
export function openPairs(alphabet: Alphabet, knowledge: Knowledge): MixUp[] {
  return [...new Set([...alphabet.lookAlikes, ...Object.keys(knowledge.mixUps)])]
    .map((pair) => mixUpOf(alphabet, knowledge, pair))
    .filter(({ pair, times, owed }) => owed > 0 && (times > 1 || alphabet.lookAlikes.includes(pair)))
    .sort((one, other) => other.owed - one.owed || other.times - one.times);
}

function noteMixUps(alphabet: Alphabet, knowledge: Knowledge, { question, wrong, isKnown }: Answer): void {
  const { step, wanted, choices, isRetry } = question;
  const toldApart = isKnown && !isRetry && step === 'twins' ? choices.replace(wanted, '') : '';
  for (const other of wrong + toldApart) {
    const { pair, times, owed } = mixUpOf(alphabet, knowledge, pairOf(wanted, other));
    knowledge.mixUps[pair] = toldApart
      ? { times, owed: Math.max(0, owed - 1) }
      : { times: times + 1, owed: Math.min(MOST_OWED, owed + OWED_FOR_A_MISS) };
  }
}

/** A right answer passes its step and those before it, up to the round's first miss. */
function progressed(before: SymbolProgress | undefined, answers: Answer[], round: number): SymbolProgress {
  let step = before?.step ?? 0;
  let wasMissed = false;
  for (const { question, isKnown } of answers) {
    const asked = STEPS.findIndex((each) => each === question.step);
    wasMissed ||= !isKnown;
    step = !isKnown ? Math.min(step, asked) : wasMissed ? step : Math.max(step, asked + 1);
  }
  const knows = step === STEPS.length;
  const reviews = knows ? Math.min(MOST_REVIEWS, (before?.reviews ?? 0) + 1) : 0;
  const wait = wasMissed ? 1 : 2 ** (reviews + 1);
  return { step, due: round + wait, wasMissed, reviews, hasSticker: knows || before?.hasSticker === true };
}

/** What is known after a round with these answers. */
export function learned(alphabet: Alphabet, before: Knowledge, answers: readonly Answer[]): Knowledge {
  const after = { ...structuredClone(before), rounds: before.rounds + 1 };
  const tests = answers.filter(({ question }) => !question.isRetry && question.step !== 'twins');
  const symbols = [...new Set(tests.map(({ question }) => symbolOf(question.wanted)))];
  for (const symbol of symbols) {
    const own = tests.filter(({ question }) => symbolOf(question.wanted) === symbol);
    after.symbols[symbol] = progressed(before.symbols[symbol], own, before.rounds);
  }
  for (const answer of answers) noteMixUps(alphabet, after, answer);
  const misses = tests.filter(({ isKnown }) => !isKnown).length;
  const areMostNew = symbols.filter((symbol) => !before.symbols[symbol]).length > symbols.length / 2;
  after.isFluent = before.isFluent ? misses <= 1 : misses === 0 && areMostNew;
  return after;
}

export const stickersOf = ({ symbols }: Knowledge): string[] =>
  Object.keys(symbols)
    .filter((symbol) => symbols[symbol].hasSticker)
    .sort();
