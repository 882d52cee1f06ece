import * as v from 'valibot';
import { nextFloat, nextInt, seedRandom, shuffled } from '../../../core/random.js';

export const RULES_VERSION = 1;
export const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const COLOUR_COUNT = 10;
export const PRAISES = [
  'You found them all!',
  'What sharp eyes you have!',
  'Hooray, all twenty-six!',
  'Every letter is home again!',
  'Splendid searching!',
  'The tree says thank you!',
];

const MISSES_FOR_HINT = 3;
const GENTLE_TILT = 16;
const STEEP_TILT = 120;
/** Letters that turn into one another when tipped over. */
const LOOK_ALIKES = 'NZMWECUHIbqdp';
/** The hard mode deals these in lower case, where each is another one turned round. */
const SMALL_WHEN_HARD = 'bdpq';

const wholeNumber = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

const LetterSchema = v.object({
  /** Its place in the alphabet. */
  index: wholeNumber(0, ALPHABET.length - 1),
  character: v.pipe(v.string(), v.regex(/^[A-Za-z]$/)),
  colour: wholeNumber(0, COLOUR_COUNT - 1),
  /** Degrees, clockwise. */
  tilt: v.number(),
  /** From 0 to 1: where it lies in whatever room its row has to spare. */
  lift: v.number(),
  hasBaseline: v.boolean(),
});

export const StateSchema = v.object({
  /** From the top of the heap to its bottom, left to right. */
  heap: v.pipe(
    v.array(LetterSchema),
    v.length(ALPHABET.length),
    v.check((heap) => new Set(heap.map(({ index }) => index)).size === ALPHABET.length),
  ),
  /** When each letter was found; its length is the index of the letter to find. */
  foundAt: v.pipe(v.array(v.number()), v.maxLength(ALPHABET.length)),
  /** Wrong picks since the last right one. */
  misses: v.array(v.object({ index: v.number(), at: v.number() })),
  praise: wholeNumber(0, PRAISES.length - 1),
});

export type Letter = v.InferOutput<typeof LetterSchema>;
export type LettersState = v.InferOutput<typeof StateSchema>;
export type Verdict = 'right' | 'won' | 'wrong' | 'hint' | 'ignored';

function formOf(capital: string, mode: string): string {
  const small = capital.toLowerCase();
  return mode === 'lower' || (mode === 'hard' && SMALL_WHEN_HARD.includes(small)) ? small : capital;
}

export function deal(seed: string, mode: string): LettersState {
  const random = seedRandom(seed);
  const order = shuffled(
    random,
    [...ALPHABET].map((_, index) => index),
  );
  // One shuffled run of the colours, repeated: all are used, and neighbours differ.
  const colours = shuffled(
    random,
    Array.from({ length: COLOUR_COUNT }, (_, colour) => colour),
  );
  const mostTilt = mode === 'hard' ? STEEP_TILT : GENTLE_TILT;
  const heap = order.map((index, place): Letter => {
    const character = formOf(ALPHABET[index], mode);
    return {
      index,
      character,
      colour: colours[place % COLOUR_COUNT],
      tilt: nextInt(random, -mostTilt, mostTilt),
      lift: nextFloat(random),
      hasBaseline: mode === 'hard' && LOOK_ALIKES.includes(character),
    };
  });
  return { heap, foundAt: [], misses: [], praise: nextInt(random, 0, PRAISES.length - 1) };
}

export function isFound(state: LettersState, { index }: Letter): boolean {
  return index < state.foundAt.length;
}

/** Undefined once Z is found. */
export function target(state: LettersState): Letter | undefined {
  return state.heap.find(({ index }) => index === state.foundAt.length);
}

/** When the hint for this letter began, if it has. */
export function hintedAt(state: LettersState): number | undefined {
  return state.misses.length >= MISSES_FOR_HINT ? state.misses.at(-1)?.at : undefined;
}

/** Picks the letter with this place in the alphabet. */
export function choose(state: LettersState, index: number, time: number): Verdict {
  const wanted = state.foundAt.length;
  if (index < wanted || wanted === ALPHABET.length) return 'ignored';
  if (index !== wanted) {
    state.misses = [...state.misses, { index, at: time }].slice(-MISSES_FOR_HINT);
    return hintedAt(state) === undefined ? 'wrong' : 'hint';
  }
  state.foundAt.push(time);
  state.misses = [];
  return state.foundAt.length === ALPHABET.length ? 'won' : 'right';
}
